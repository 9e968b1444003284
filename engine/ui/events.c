#include "ui/events.h"

#include "data/object.h"

enum { BUTTON_FIELDS = LT_EVENT_HAS_POINT | LT_EVENT_HAS_BUTTON };

const lt_event_type lt_click_event = {"Click", BUTTON_FIELDS, true,
                                      "The left button went down and up on it, however slowly."};
const lt_event_type lt_double_click_event = {"DoubleClick", BUTTON_FIELDS, true,
                                             "Follows the second of two quick clicks."};
const lt_event_type lt_triple_click_event = {"TripleClick", BUTTON_FIELDS, true,
                                             "Follows the third of three quick clicks."};
const lt_event_type lt_mouse_button_down_event = {"MouseButtonDown", BUTTON_FIELDS, true,
                                                  "A mouse button was pressed."};
const lt_event_type lt_mouse_button_up_event = {
    "MouseButtonUp", BUTTON_FIELDS, true,
    "A mouse button was released. It goes to where the button was pressed."};
const lt_event_type lt_mouse_enter_event = {"MouseEnter", LT_EVENT_HAS_POINT, false,
                                            "The mouse came over it or its children."};
const lt_event_type lt_mouse_leave_event = {"MouseLeave", LT_EVENT_HAS_POINT, false,
                                            "The mouse left it and its children."};
const lt_event_type lt_mouse_move_event = {
    "MouseMove", LT_EVENT_HAS_POINT | LT_EVENT_HAS_DELTA, true,
    "The mouse moved. While a button is held, it goes to where that was pressed."};
const lt_event_type lt_mouse_wheel_event = {"MouseWheel", LT_EVENT_HAS_POINT | LT_EVENT_HAS_DELTA, true,
                                            "The wheel turned by `dy` notches, with up positive."};
const lt_event_type lt_key_down_event = {"KeyDown", LT_EVENT_HAS_KEY, true, "A key was pressed, or repeats."};
const lt_event_type lt_key_up_event = {"KeyUp", LT_EVENT_HAS_KEY, true, "A key was released."};
const lt_event_type lt_character_key_event = {"CharacterKey", LT_EVENT_HAS_TEXT, true,
                                              "A character was typed."};
const lt_event_type lt_shown_event = {"Shown", 0, false, "It came to be shown."};
const lt_event_type lt_hidden_event = {"Hidden", 0, false, "It or an ancestor was hidden."};
const lt_event_type lt_enabled_event = {"Enabled", 0, false, "It came to be enabled."};
const lt_event_type lt_disabled_event = {"Disabled", 0, false, "It or an ancestor was disabled."};
const lt_event_type lt_position_changed_event = {"PositionChanged", 0, false, "It moved in the window."};
const lt_event_type lt_size_changed_event = {"SizeChanged", 0, false, "Its size changed."};
const lt_event_type lt_child_added_event = {"ChildAdded", 0, false, "It gained a child."};
const lt_event_type lt_child_removed_event = {"ChildRemoved", 0, false, "It lost a child."};

const lt_event_type lt_gain_focus_event = {"GainFocus", 0, false, "It got the focus."};
const lt_event_type lt_lose_focus_event = {"LoseFocus", 0, false, "It lost the focus."};
const lt_event_type lt_dragged_event = {"Dragged", LT_EVENT_HAS_POINT | LT_EVENT_HAS_DELTA, true,
                                        "A `Draggable` widget has been dragged by `dx`, `dy` in all."};
const lt_event_type lt_dropped_event = {
    "Dropped", LT_EVENT_HAS_POINT | LT_EVENT_HAS_DELTA | LT_EVENT_HAS_OTHER, true,
    "It was let go, and is back in its place. `other` is the widget that it was over, or nil."};
const lt_event_type lt_received_event = {"Received", LT_EVENT_HAS_POINT | LT_EVENT_HAS_OTHER, true,
                                         "The widget `other` was dropped on it."};
const lt_event_type lt_link_click_event = {"LinkClick", LT_EVENT_HAS_TEXT, true,
                                           "A link in rich text was clicked. `text` is what its tag names."};
const lt_event_type lt_enter_pressed_event = {
    "EnterPressed", LT_EVENT_HAS_TEXT, true, "Enter was pressed in a TextBox or Console, which held `text`."};

static bool has_own_value(const lt_object *object) {
    return lt_type_field(object->type, "SelectedIndex") != nullptr;
}

const lt_event_type lt_changed_event = {
    "Changed", 0, true,
    "The player changed its value. It passes by lists and tabs, whose own selection it would be taken for.",
    has_own_value};

const lt_event_type *const lt_widget_events[] = {&lt_click_event,
                                                 &lt_double_click_event,
                                                 &lt_triple_click_event,
                                                 &lt_mouse_button_down_event,
                                                 &lt_mouse_button_up_event,
                                                 &lt_mouse_enter_event,
                                                 &lt_mouse_leave_event,
                                                 &lt_mouse_move_event,
                                                 &lt_mouse_wheel_event,
                                                 &lt_key_down_event,
                                                 &lt_key_up_event,
                                                 &lt_character_key_event,
                                                 &lt_gain_focus_event,
                                                 &lt_lose_focus_event,
                                                 &lt_changed_event,
                                                 &lt_enter_pressed_event,
                                                 &lt_link_click_event,
                                                 &lt_dragged_event,
                                                 &lt_dropped_event,
                                                 &lt_received_event,
                                                 &lt_shown_event,
                                                 &lt_hidden_event,
                                                 &lt_enabled_event,
                                                 &lt_disabled_event,
                                                 &lt_position_changed_event,
                                                 &lt_size_changed_event,
                                                 &lt_child_added_event,
                                                 &lt_child_removed_event,
                                                 nullptr};
