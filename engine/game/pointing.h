/* game/pointing.h: the mouse over the world: the events of nodes, and cameras that orbit. */
#pragma once
#include "base/handle.h"
#include "platform/input.h"

struct lt_game;

/* All zero is ready for use; free(hovered.items) ends one. */
typedef struct {
    LT_ARRAY(lt_handle) hovered; /* from the outermost node inwards */
    uint64_t hover_round;
    lt_handle pressed[LT_MOUSE_BUTTON_COUNT];
    lt_handle orbited; /* the camera that a drag turns */
    lt_mouse_button orbit_button;
    lt_point pressed_at;
    bool has_orbited;
} lt_pointing;

/* For input that the interface has just had. `moved` is how far the mouse has come with it. */
void lt_pointing_take(struct lt_game *game, lt_input input, lt_point moved, bool is_consumed);
/* Nodes move under a mouse that is still, so each frame calls this too. */
void lt_pointing_check_hover(struct lt_game *game);
