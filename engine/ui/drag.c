/* Drag and drop. The widget keeps its slot, and is drawn where the mouse has taken it, over everything. */
#include "ui/events.h"
#include "ui/input.h"
#include "ui/layers.h"

static lt_point distance(const lt_ui *ui) {
    return (lt_point){ui->mouse.at.x - ui->mouse.pressed_at.x, ui->mouse.at.y - ui->mouse.pressed_at.y};
}

void lt_drag_lift(lt_widget *widget) {
    widget->ui->mouse.lifted = widget->object.handle;
    lt_layers_changed(widget);
}

void lt_drag_move(lt_ui *ui) {
    lt_widget *widget = lt_widget_from_handle(ui, ui->mouse.lifted);
    if (!widget) return;
    lt_widget_rearrange(widget);
    lt_widget_emit(widget, (lt_event){&lt_dragged_event, .delta = distance(ui)});
}

/* The widget that listens, so that a drop on a slot's icon is a drop on the slot. */
static lt_widget *receiver_around(lt_widget *hit) {
    for (lt_widget *widget = hit; widget; widget = widget->parent)
        if (widget->object.template || lt_event_has_handler(&widget->object, &lt_received_event))
            return widget;
    return hit;
}

void lt_drag_end(lt_ui *ui, bool is_dropped, lt_widget *onto) {
    lt_widget *widget = lt_widget_from_handle(ui, ui->mouse.lifted);
    ui->mouse.lifted = (lt_handle){};
    if (!widget) return;
    lt_widget_rearrange(widget);
    lt_layers_changed(widget);
    if (!is_dropped || !lt_widget_is_live(widget)) return;
    lt_point delta = distance(ui);
    onto = lt_widget_is_live(onto) ? receiver_around(onto) : nullptr;
    lt_widget_emit(onto, (lt_event){&lt_received_event, .other = &widget->object});
    lt_widget_emit(widget, (lt_event){&lt_dropped_event, .other = (lt_object *)onto, .delta = delta});
}
