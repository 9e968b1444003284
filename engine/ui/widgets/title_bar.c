/* A window's TitleBar and CloseButton. */
#include "ui/painter.h"
#include "ui/widgets/window.h"

enum { CLOSE_MARGIN = 4 };

static const char line_part[] = "TitleBar.Line";

static bool act_on_title(lt_widget *widget, const lt_ui_action *action) {
    lt_window_widget *window = (lt_window_widget *)widget->parent;
    if (action->kind == LT_UI_PRESS) window->dragged_from = window->panel.widget.slot;
    if (action->kind == LT_UI_DRAG && window->is_movable) lt_window_drag(window, action->delta);
    return action->kind == LT_UI_PRESS || action->kind == LT_UI_DRAG;
}

static void add_title_insets(lt_widget *widget, float insets[4]) {
    const lt_window_widget *window = (lt_window_widget *)widget->parent;
    if (window->has_close_button) insets[2] += lt_window_title_height(window) - CLOSE_MARGIN;
}

static void arrange_title(lt_widget *widget) {
    float side = glm_max(widget->rect.height - 2 * CLOSE_MARGIN, 0);
    ((lt_window_widget *)widget->parent)->close_button->slot =
        (lt_slot){{widget->rect.width - side - CLOSE_MARGIN, CLOSE_MARGIN}, {side, side}};
}

/* The box goes on below the clip, so that only its top corners are round. */
static void paint_title(lt_widget *widget, lt_painter *painter) {
    lt_rect rect = lt_widget_own_rect(widget);
    lt_look look = painter->look;
    look.radius = lt_widget_look(widget->parent, nullptr).radius;
    painter->clip = lt_box_intersect(painter->clip, lt_painter_box(painter, rect));
    lt_paint_box(painter, (lt_rect){0, 0, rect.width, rect.height + (float)(look.radius + look.border_width)},
                 &look);
    float line = lt_widget_hairline(widget);
    lt_paint_part(painter, (lt_rect){0, rect.height - line, rect.width, line}, line_part);
    rect.width = widget->client.x + widget->client.width;
    painter->clip = lt_box_intersect(painter->clip, lt_painter_box(painter, rect));
    lt_label_paint_text(widget, painter);
}

const lt_widget_type lt_title_bar_class = {{.name = "TitleBar",
                                            .base = &lt_label_class.class,
                                            .is_internal = true,
                                            .doc = "The top of a window. Each window makes its own."},
                                           .hooks = {.add_insets = add_title_insets,
                                                     .arrange = arrange_title,
                                                     .paint = paint_title,
                                                     .act = act_on_title},
                                           .parts = (const char *const[]){line_part, nullptr},
                                           .is_opaque = true};

static bool act_on_close(lt_widget *widget, const lt_ui_action *action) {
    if (action->kind == LT_UI_ACTIVATE && action->button == LT_MOUSE_LEFT)
        lt_window_dismiss((lt_window_widget *)widget->parent->parent);
    /* It takes the drag, so that the window's content does not scroll. */
    return action->kind == LT_UI_PRESS || action->kind == LT_UI_ACTIVATE || action->kind == LT_UI_GRAB;
}

static void paint_close(lt_widget *widget, lt_painter *painter) {
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_paint_icon(painter, lt_widget_own_rect(widget), widget->rect.height * 0.6F, LT_ICON_CLOSE,
                  painter->look.text_color);
}

const lt_widget_type lt_close_button_class = {{.name = "CloseButton",
                                               .base = &lt_widget_class.class,
                                               .is_internal = true,
                                               .doc = "In a title bar; it hides the window."},
                                              .hooks = {.paint = paint_close, .act = act_on_close},
                                              .is_control = true};
