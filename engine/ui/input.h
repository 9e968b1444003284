/* ui/input.h: how input reaches widgets. A handler may destroy anything or inject more input, so widgets
   are remembered by handle, and checked after each event. */
#pragma once
#include "ui/widget.h"

/* actions.c */
bool lt_widget_act(lt_widget *widget, lt_ui_action action);
/* To the widget and then its ancestors, up to the edge of a popup. Returns the one that took it, or nullptr.
 */
lt_widget *lt_widget_offer(lt_widget *widget, lt_ui_action action);
/* What a click does, whether it came from the mouse or from a key. */
void lt_widget_click(lt_widget *widget, lt_mouse_button button);

/* mouse.c */
bool lt_ui_inject_mouse(lt_ui *ui, lt_input input);
void lt_ui_check_hover(lt_ui *ui);

/* drag.c: dragging a `Draggable` widget. */
void lt_drag_lift(lt_widget *widget);
void lt_drag_move(lt_ui *ui);
/* Puts it back. If it `is_dropped`, it and `onto`, which may be nullptr, are told. */
void lt_drag_end(lt_ui *ui, bool is_dropped, lt_widget *onto);

/* keyboard.c */
bool lt_ui_inject_keyboard(lt_ui *ui, lt_input input);

/* focus.c */
lt_widget *lt_focus_get(const lt_ui *ui);
/* `widget` may be nullptr. */
void lt_focus_set(lt_ui *ui, lt_widget *widget, bool is_by_key);
/* For a file or script, which may still be about to show the widget or to fill it. */
void lt_focus_request(lt_widget *widget);
/* Takes the focus from it and all that is in it, and drops a request that would bring it there. */
void lt_focus_give_up(lt_widget *top);
/* Grants a request, follows modal windows, and takes the focus from a widget that can no longer have it. */
void lt_focus_check(lt_ui *ui);
/* Both return whether there is a widget to go to. */
bool lt_focus_step(lt_ui *ui, bool is_backward);
bool lt_focus_move(lt_ui *ui, lt_key arrow);
