/* game/game.h: a running game: its files, its scene, its time, and what joins the interface and the world. */
#pragma once
#include "data/event.h"
#include "data/shaders.h"
#include "effects/effects.h"
#include "effects/particles/particles.h"
#include "game/actions.h"
#include "game/display.h"
#include "game/pointing.h"
#include "game/recording.h"
#include "game/settings.h"
#include "game/stage.h"
#include "game/stopwatch.h"
#include "game/tweens.h"
#include "ui/overlay/overlays.h"
#include "ui/ui.h"
#include "world/world.h"

/* How the game was started. Zero leaves a choice to game.xml. */
typedef struct {
    const char *path; /* a file or folder on disk, or a name to seek in the game around the working folder */
    const char *language;
    int width, height;
    float scale;
    bool is_headless, has_fixed_step, lacks_vsync;
    bool shows_debug_overlay;
    bool watches;            /* files are taken up as they are saved */
    bool keeps_picture;      /* for a screenshot */
    lt_recording *recording; /* or nullptr; it must outlast the game */
    lt_window *window;       /* or nullptr; an earlier game has left it, and showing this one takes it over */
} lt_launch;

/* The time that one frame lets pass. */
typedef struct {
    double game_seconds, real_seconds; /* pause and the time scale touch only the first */
    int fixed_steps;
    double fixed_seconds; /* of each */
} lt_step_time;

/* How the frame reaches the scripts. */
typedef struct {
    void *context;
    void (*update)(void *context, const lt_step_time *time);
    void (*render)(void *context);
    size_t (*memory)(void *context); /* the bytes that it uses */
} lt_frame_hooks;

/* How the game reaches what lies over it for its author. All zero: there is nothing. */
typedef struct {
    void *context;
    bool (*take)(void *context, lt_input input); /* it comes first, and returns whether it keeps the input */
    void (*draw)(void *context, lt_target *target);
    void (*note_print)(void *context, const char *text, size_t length);
    lt_ui *ui; /* nullptr until it first shows something */
    bool has_keys;
} lt_debugger_hooks;

typedef struct lt_game {
    lt_launch launch;
    lt_report *report;
    lt_files *files;
    const lt_file *start; /* the file that the launch names, or nullptr */
    lt_images *images;
    lt_materials *materials;
    lt_models *models;
    lt_fonts *fonts;
    struct lt_audio *audio;
    LT_ARRAY(lt_handle) sound_nodes;
    lt_registry *registry;
    lt_ui *ui;
    lt_overlays *overlays;
    lt_effects *effects;
    lt_shaders *shaders;
    lt_particle_library *particles;

    lt_settings *settings;
    struct lt_scene *scene;     /* the top one */
    lt_string previewed_system; /* it outlasts an edit of the previewed file */
    lt_stage stage;
    lt_tweens *tweens;
    lt_display *display; /* nullptr until lt_game_show */
    lt_screen screen;
    bool is_resized; /* scripts are yet to be told */
    lt_frame_hooks hooks;
    struct lt_sketch *sketch; /* nullptr until a script draws */
    bool is_rendering;

    lt_debugger_hooks debugger;
    bool shows_debug_overlay;
    struct lt_debug_overlay *debug_overlay;
    lt_stopwatch stopwatch; /* it runs only for that */

    double time, unscaled_time;
    double last_frame_at; /* on the clock */
    double fixed_share;   /* of a fixed step, which has passed since the last */
    int64_t frame_count;
    bool is_quitting;
    int exit_status;

    /* What the interface has left for the game. */
    bool is_key_down[LT_KEY_COUNT], is_button_down[LT_MOUSE_BUTTON_COUNT];
    lt_edges key_edges[LT_KEY_COUNT], button_edges[LT_MOUSE_BUTTON_COUNT];
    float tilts[LT_AXIS_COUNT];
    lt_actions actions;
    lt_pointing pointing;
} lt_game;

/* Loads the game and its first scene without OpenGL. Faults in its files are reported, and the game
   may then lack a scene, and must not be played. Returns nullptr and fills `error` if the path names nothing
   that can be played. */
lt_game *lt_game_open(const lt_launch *launch, lt_report *report, lt_error *error);
/* Only its files and classes, with nothing loaded. *start is the file that the path names, if it does. */
lt_game *lt_game_create(const lt_launch *launch, lt_report *report, const lt_file **start, lt_error *error);
void lt_game_close(lt_game *game);
/* Opens the window, or the headless context. */
bool lt_game_show(lt_game *game, lt_error *error);
/* Frees the models, pixels and textures that the last scene switch has left unused. */
void lt_game_release_media(lt_game *game);
void lt_game_forget_textures(void *context, const lt_image *image);
/* The frame that is under way is finished. */
void lt_game_quit(lt_game *game, int exit_status);

/* frame.c */
extern const lt_event_type lt_frame_started_event, lt_frame_queued_event, lt_frame_ended_event,
    lt_resized_event, lt_reloaded_event;
void lt_game_play_frame(lt_game *game);
/* A frame of a game that an error has paused: only the debugger gets its input. It is drawn if it
   `must_draw`, or if the player has done something, which the result tells. */
bool lt_game_hold_frame(lt_game *game, bool must_draw);
/* Draws the present state, with no time passing. */
void lt_game_draw(lt_game *game);

/* input.c. Offers the input to the interface and then to the game. Returns whether the first consumed it. */
bool lt_game_inject(lt_game *game, lt_input input);

/* dump.c */
typedef struct {
    lt_gfx_stats drawn; /* in the last frame */
    size_t missing_glyphs, atlas_bytes;
} lt_game_stats;

lt_game_stats lt_game_statistics(lt_game *game);
bool lt_game_write_dump(lt_game *game, const char *path, lt_error *error);
