/* game/actions.h: the named actions of game.xml, which controls drive, and capturing a control to bind to
 * one. */
#pragma once
#include "data/event.h"
#include "game/controls.h"

struct lt_game;

enum { LT_MAX_ACTION_KEYS = 16, LT_MAX_ACTIONS = 1000 };

typedef struct {
    int count;
    lt_control controls[LT_MAX_ACTION_KEYS];
} lt_action_keys;

typedef struct {
    lt_object object;
    lt_string name, keys_text;
    double dead_zone;
    lt_action_keys keys, keys_of_file;
    double level; /* of its strongest control */
    bool is_held;
    bool is_announced; /* the last event said that it is held */
    lt_edges edges;
} lt_action;

/* All zero is ready for use. */
typedef struct {
    LT_ARRAY(lt_action *) all; /* in the file's order */
    lt_map by_name;
    float levels[LT_CONTROL_COUNT]; /* that the interface has left for the game */

    /* For capture.c. */
    bool is_pushed[LT_CONTROL_COUNT];   /* whoever got the press */
    bool is_captured[LT_CONTROL_COUNT]; /* and not yet let go */
    uint32_t served_handler;
} lt_actions;

/* Its context is the lt_game. */
extern const lt_class lt_action_class;
extern const lt_event_type lt_action_pressed_event, lt_action_released_event;

void lt_actions_free(lt_actions *actions);
/* Before and after an edit of game.xml. */
void lt_actions_withdraw(lt_actions *actions);
void lt_actions_enlist_all(struct lt_game *game);
/* Brings the actions into line with the levels and their keys, and fires their events. */
void lt_actions_update(struct lt_game *game);
/* For input that the interface has left. */
void lt_actions_take(struct lt_game *game, lt_input input);

/* Adds the control of that name, unless it is there. */
bool lt_action_keys_add(lt_action_keys *keys, const char *name, lt_error *error);
/* From 0 at the edge of the dead zone to 1. */
double lt_action_strength(const lt_action *action);
/* Of left, right, down and up. It has a round dead zone, and a length of at most 1. */
void lt_actions_direction(lt_action *const ways[4], double out[2]);

/* capture.c. A handler of this event on the Game takes the next press, before the interface, and is removed.
 */
extern const lt_event_type lt_key_captured_event;
/* Must see all input. Returns whether it is such a press, or what follows from one. */
bool lt_capture_take(struct lt_game *game, lt_input input);
