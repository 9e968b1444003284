/* game/stage.h: the stack of scenes, and going from one to another. */
#pragma once
#include "base/array.h"
#include "game/veil.h"
#include "platform/input.h"

enum { LT_MAX_SCENES = 100 };

struct lt_game;
struct lt_scene;

typedef enum { LT_SWITCH, LT_PUSH, LT_POP } lt_move_kind;

typedef struct {
    lt_move_kind kind;
    const lt_file *file; /* nullptr for a pop */
    lt_transition transition;
    int argument; /* the script layer's reference to what the scene is given */
} lt_move;

/* How the stage reaches the scripts of the present scene. */
typedef struct {
    void *context;
    /* Both take over the reference to the argument, unless there is an error. */
    void (*enter)(void *context, int argument);
    void (*reenter)(void *context, int argument);
    void (*exit)(void *context);
    /* The scene has gone, so what it owned can be let go. */
    void (*sweep)(void *context);
} lt_scene_hooks;

/* All zero is ready for use. */
typedef struct {
    lt_scene_hooks hooks;
    LT_ARRAY(lt_move) moves;
    bool is_popping; /* the top scene is in its `exit` */
    lt_move failed;
    bool has_failed; /* that move has met an error */
    lt_veil veil;
    double next_progress_at;     /* in real time, while a scene loads */
    LT_ARRAY(lt_input) deferred; /* what the player did meanwhile */
} lt_stage;

/* How many scenes there will be once the moves that wait are made. */
int lt_stage_depth(const struct lt_game *game);
/* Whether the last move that waits is like this one, as after a double click. */
bool lt_stage_awaits(const lt_stage *stage, const lt_move *move);
/* Call it between frames. It goes on with the transition, and makes the moves that are due. */
void lt_stage_advance(struct lt_game *game, double real_seconds);
/* If the last move has met an error, its scene starts afresh. */
void lt_stage_retry(struct lt_game *game);
/* Lets each scene exit, from the top down. All but the lowest are destroyed. */
void lt_stage_exit(struct lt_game *game);
/* The top scene or, if that has no nodes, the nearest below it that has. */
struct lt_scene *lt_stage_backdrop(const struct lt_game *game);
void lt_stage_free(struct lt_game *game);
