/* ui/widgets/window.h: what window.c, title_bar.c and the focus share. */
#pragma once
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

typedef struct {
    lt_panel panel;
    lt_label *title_bar;
    lt_widget *close_button;
    bool has_title_bar, has_close_button, is_movable, is_resizable;
    lt_slot dragged_from;
    int held_edges[2];    /* while it is resized: -1 for the left, 1 for the right or the bottom */
    lt_handle last_focus; /* while another modal window is over it */
} lt_window_widget;

float lt_window_title_height(const lt_window_widget *self);
/* As the player does: to where it was when the drag began, plus `delta` in its own units. */
void lt_window_drag(lt_window_widget *self, lt_point delta);
void lt_window_dismiss(lt_window_widget *self);
