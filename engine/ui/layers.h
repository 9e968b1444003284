/* ui/layers.h: what lies over what: sheets, their windows, modal windows, popups and a dragged widget. */
#pragma once
#include "ui/widget.h"

static inline bool lt_widget_is_lifted(const lt_widget *widget) {
    lt_handle lifted = widget->ui->mouse.lifted;
    return lifted.slot == widget->object.handle.slot && lifted.generation == widget->object.handle.generation;
}

/* Whether it is drawn apart from its parent. */
static inline bool lt_widget_is_layer(const lt_widget *widget) {
    return widget->is_window || widget->is_popup || lt_widget_is_lifted(widget);
}

/* Fills ui->layers with those that are shown. */
void lt_layers_list(lt_ui *ui);
/* For a widget whose place among the layers has changed. */
void lt_layers_changed(lt_widget *widget);
/* The modal window in front, or nullptr. */
lt_widget *lt_layers_modal(const lt_ui *ui);
/* Brings the window that holds the widget, if one does, in front of the others. */
void lt_window_raise_around(lt_widget *widget);

/* Also closes the popups that it does not lie in. */
void lt_popup_open(lt_widget *popup);
/* Closes the popups whose owners do not hold `kept`, which may be nullptr. Returns whether there was one. */
bool lt_popups_close(lt_ui *ui, const lt_widget *kept);
/* Closes this one, and those that it has opened. */
void lt_popup_close(lt_widget *popup);
/* The one in front, or nullptr. */
lt_widget *lt_popup_top(const lt_ui *ui);
/* Closes those whose owners are gone, hidden, disabled or under a modal window. */
void lt_popups_check(lt_ui *ui);
/* Gives it a slot beside its parent, on the screen. */
void lt_popup_place(lt_widget *popup);

/* hit.c. What takes the mouse, or nullptr. */
lt_widget *lt_ui_hit(lt_ui *ui);
