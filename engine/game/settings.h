/* game/settings.h: the Game object: what game.xml says, and the events that belong to no widget. */
#pragma once
#include "data/object.h"
#include "effects/strokes/guides.h"

enum { LT_MAX_WINDOW_SIDE = 8192 };

typedef enum { LT_SMOOTH_AUTO, LT_SMOOTH_OFF, LT_SMOOTH_2X, LT_SMOOTH_4X, LT_SMOOTH_8X } lt_antialiasing;

typedef struct {
    lt_object object;
    lt_string title, id, scene_name, language, source_language;
    lt_string first_language; /* that of game.xml; empty while it is being read */
    const lt_file *first_scene;
    int width, height, antialiasing;
    double time_scale, fixed_rate, script_time_limit;
    double volume, group_volumes[5]; /* by lt_sound_group */
    bool is_full_screen, is_resizable, has_vsync, is_paused, has_developer_keys;
    lt_guides guides;
    bool has_new_language; /* scripts are yet to be told */
} lt_settings;

/* Its context is the lt_game. */
extern const lt_class lt_settings_class;

/* Gives Title and Id the name of the game's folder, unless they have been set. */
void lt_settings_name_by_folder(lt_settings *settings);
