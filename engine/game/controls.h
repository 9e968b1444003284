/* game/controls.h: keys, mouse buttons, the wheel, sticks and triggers as one kind of thing: a control, which
   has a name, and a level from 0 to 1. */
#pragma once
#include "base/report.h"
#include "platform/input.h"

/* Keys keep their own numbers. An axis has two, the negative way first, though a trigger never goes that way.
 */
typedef enum {
    LT_CONTROL_KEYS,
    LT_CONTROL_BUTTONS = LT_KEY_COUNT,
    LT_CONTROL_WHEEL_DOWN = LT_CONTROL_BUTTONS + LT_MOUSE_BUTTON_COUNT,
    LT_CONTROL_WHEEL_UP,
    LT_CONTROL_AXES,
    LT_CONTROL_COUNT = LT_CONTROL_AXES + 2 * LT_AXIS_COUNT
} lt_control;

typedef struct {
    lt_control control;
    float level;
} lt_control_change;

/* nullptr for a trigger's negative way. */
const char *lt_control_name(lt_control control);
/* In any letter case. */
bool lt_control_find(const char *name, lt_control *out, lt_error *error);
/* Returns how many changes the input makes, in order. A turn of the wheel is a press and a release. */
int lt_control_changes(lt_input input, lt_control_change out[2]);

/* The frames, from 1, in which something was last pressed and released. */
typedef struct {
    int64_t pressed_in, released_in;
} lt_edges;

static inline void lt_edges_note(lt_edges *edges, bool was_down, bool is_down, int64_t frames_played) {
    if (is_down != was_down) *(is_down ? &edges->pressed_in : &edges->released_in) = frames_played + 1;
}
