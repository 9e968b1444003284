/* Which widget is under the mouse. */
#include "ui/layers.h"
#include "ui/viewport.h"

/* Those of a sheet are for what bubbles up to it; it would otherwise take the whole screen from the game. */
static bool has_mouse_handler(const lt_widget *widget) {
    if (!widget->parent) return false;
    LT_EACH (handler, widget->object.handlers)
        if (handler->event->fields & LT_EVENT_HAS_POINT) return true;
    return false;
}

static bool answers_mouse(const lt_widget *widget) {
    return widget->is_control || widget->is_draggable || widget->tooltip.length ||
           widget->scroll_range[0] > 0 || widget->scroll_range[1] > 0 || has_mouse_handler(widget);
}

/* Bare text and clear panels let the mouse through, unless someone listens to them. */
static bool takes_mouse(const lt_widget *widget) {
    if (widget->is_opaque || answers_mouse(widget)) return true;
    lt_look look = lt_widget_look(widget, nullptr);
    return look.background.a > 0 || look.background_end.a > 0 || look.frame;
}

static bool box_contains(lt_box box, lt_point point) {
    return point.x >= (float)box.left && point.x < (float)box.right && point.y >= (float)box.top &&
           point.y < (float)box.bottom;
}

/* A control's icon or caption is the control, for the mouse; a link in it is not. */
static lt_widget *retarget(lt_widget *control, lt_widget *hit, lt_point mouse) {
    if (hit->hooks.claims && hit->hooks.claims(hit, lt_widget_own_point(hit, mouse))) return hit;
    const lt_widget *widget = hit;
    while (widget != control && !answers_mouse(widget)) widget = widget->parent;
    return widget == control ? control : hit;
}

static lt_widget *hit_in(lt_widget *widget, lt_point mouse) {
    if (!widget->is_shown || widget->lets_mouse_through) return nullptr;
    lt_point own = lt_widget_own_point(widget, mouse);
    if (!lt_rect_contains(lt_widget_own_rect(widget), own) ||
        !box_contains(widget->clip, lt_widget_unturn(widget, mouse)))
        return nullptr;
    float scale = widget->ui->screen.scale;
    if (widget->turn && !box_contains(widget->turn->scissor, (lt_point){mouse.x * scale, mouse.y * scale}))
        return nullptr;
    if (widget->hooks.claims && widget->hooks.claims(widget, own)) return widget;
    for (int is_chrome = 1; is_chrome >= 0; is_chrome--) {
        for (lt_widget *child = (lt_widget *)widget->object.last_child; child;
             child = (lt_widget *)child->object.previous) {
            lt_widget *hit =
                child->is_chrome == is_chrome && !lt_widget_is_layer(child) ? hit_in(child, mouse) : nullptr;
            if (hit) return widget->is_control ? retarget(widget, hit, mouse) : hit;
        }
    }
    return takes_mouse(widget) ? widget : nullptr;
}

static bool is_passed_through(const lt_widget *layer) {
    while (layer && !layer->lets_mouse_through) layer = layer->parent;
    return layer != nullptr;
}

static lt_widget *hit_at(lt_ui *ui, lt_point point) {
    lt_layers_list(ui);
    for (size_t i = ui->layers.count; i-- > 0;) {
        lt_widget *layer = ui->layers.items[i];
        lt_widget *hit =
            lt_widget_is_lifted(layer) || is_passed_through(layer) ? nullptr : hit_in(layer, point);
        if (hit || layer->is_modal) return hit;
    }
    return nullptr;
}

lt_widget *lt_ui_hit(lt_ui *ui) {
    lt_ui_lay_out(ui);
    return ui->mouse.is_inside ? hit_at(ui, ui->mouse.at) : nullptr;
}

bool lt_ui_widget_at(lt_ui *ui, lt_point point, lt_object **widget) {
    lt_ui_lay_out(ui);
    lt_widget *hit = hit_at(ui, point);
    *widget = (lt_object *)hit;
    return hit ? hit->is_usable : !lt_layers_modal(ui);
}

bool lt_ui_has_mouse(const lt_ui *ui) {
    return ui->mouse.is_inside;
}

bool lt_ui_holds_mouse(const lt_ui *ui) {
    return ui->popups.count || lt_widget_from_handle(ui, ui->mouse.captor);
}

bool lt_ui_has_pressed_widget(const lt_ui *ui, lt_mouse_button button) {
    return ui->mouse.pressed[button].generation != 0;
}
