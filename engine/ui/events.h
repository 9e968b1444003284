/* ui/events.h: the events of widgets. */
#pragma once
#include "data/class.h"

/* A press that moves further than this is a drag, and no click. */
enum { LT_DRAG_THRESHOLD = 6 };

extern const lt_event_type lt_click_event, lt_double_click_event, lt_triple_click_event,
    lt_mouse_button_down_event, lt_mouse_button_up_event, lt_mouse_enter_event, lt_mouse_leave_event,
    lt_mouse_move_event, lt_mouse_wheel_event, lt_key_down_event, lt_key_up_event, lt_character_key_event,
    lt_shown_event, lt_hidden_event, lt_enabled_event, lt_disabled_event, lt_position_changed_event,
    lt_size_changed_event, lt_child_added_event, lt_child_removed_event, lt_gain_focus_event,
    lt_lose_focus_event, lt_dragged_event, lt_dropped_event, lt_received_event, lt_changed_event,
    lt_link_click_event, lt_enter_pressed_event;

/* Those that every widget has. It ends with nullptr. */
extern const lt_event_type *const lt_widget_events[];
