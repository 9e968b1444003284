/* Routes the mouse: what is under it, presses, drags and clicks. Any handler may destroy any widget, so
   widgets are remembered by handle, and checked after each event. */
#include "ui/events.h"
#include "ui/widgets/window.h"

static const float drag_threshold = 6;
static const double multi_click_seconds = 0.4;

static lt_point in_units(const lt_widget *widget, lt_point point) {
    float ratio = widget->scale > 0 ? widget->ui->screen.scale / widget->scale : 1;
    return (lt_point){point.x * ratio, point.y * ratio};
}

static bool has_mouse_handler(const lt_widget *widget) {
    LT_EACH (handler, widget->object.handlers)
        if (handler->event->fields & LT_EVENT_HAS_POINT) return true;
    return false;
}

/* Bare text and clear panels let the mouse through, unless someone listens to them. */
static bool takes_mouse(const lt_widget *widget) {
    if (widget->is_opaque || has_mouse_handler(widget)) return true;
    lt_look look = lt_widget_look(widget, NULL);
    return look.background.a > 0 || look.background_end.a > 0 || look.frame;
}

static lt_widget *hit_in(lt_widget *widget, lt_point point) {
    if (!widget->is_shown || widget->lets_mouse_through) return NULL;
    lt_point own = in_units(widget, point);
    lt_box clip = widget->clip;
    lt_rect visible = {clip.left, clip.top, (float)(clip.right - clip.left), (float)(clip.bottom - clip.top)};
    if (!lt_rect_contains(widget->rect, own) ||
        !lt_rect_contains(visible, (lt_point){own.x * widget->scale, own.y * widget->scale}))
        return NULL;
    for (int is_chrome = 1; is_chrome >= 0; is_chrome--) {
        for (lt_object *child = widget->object.last_child; child; child = child->previous) {
            lt_widget *hit =
                ((lt_widget *)child)->is_chrome == is_chrome ? hit_in((lt_widget *)child, point) : NULL;
            if (hit) return hit;
        }
    }
    return takes_mouse(widget) ? widget : NULL;
}

static lt_widget *hit(lt_ui *ui) {
    lt_ui_lay_out(ui);
    lt_widget *found = NULL;
    for (size_t i = ui->layouts.count; i-- > 0 && ui->mouse.is_inside && !found;)
        LT_EACH_CHILD (sheet, ui->layouts.items[i])
            if (!found) found = hit_in((lt_widget *)sheet, ui->mouse.at);
    return found;
}

static bool is_live(const lt_widget *widget) {
    return widget && !widget->object.is_destroyed && widget->is_shown && widget->is_usable;
}

static lt_handle handle_of(const lt_widget *widget) {
    return widget ? widget->object.handle : (lt_handle){0};
}

static void emit(lt_widget *widget, const lt_event_type *type, lt_mouse_button button, lt_point delta) {
    if (!widget || !widget->is_usable) return;
    lt_event_emit(&widget->object, (lt_event){type, .point = widget->ui->mouse.at, .delta = delta,
                                              .button = lt_mouse_button_names[button]});
}

static bool act(lt_widget *widget, lt_ui_action action) {
    if (!is_live(widget) || !widget->hooks.act) return false;
    const lt_ui *ui = widget->ui;
    lt_point at = in_units(widget, ui->mouse.at), from = in_units(widget, ui->mouse.pressed_at);
    action.point = (lt_point){at.x - widget->rect.x, at.y - widget->rect.y};
    if (action.kind != LT_UI_WHEEL) action.delta = (lt_point){at.x - from.x, at.y - from.y};
    action.click_count = ui->mouse.click_count;
    return widget->hooks.act(widget, &action);
}

/* Returns the widget that took it. */
static lt_widget *offer(lt_widget *widget, lt_ui_action action) {
    while (widget && !act(widget, action)) widget = widget->parent;
    return widget;
}

static bool is_within(const lt_widget *widget, const lt_widget *ancestor) {
    return widget && ancestor && lt_object_is_within(&widget->object, &ancestor->object);
}

/* Only what can look different is told, so that crossing a window does not repaint it. */
static void show_state(lt_widget *widget, unsigned state, bool is_on) {
    if (!widget->object.is_destroyed && (widget->style || widget->is_control))
        lt_widget_set_state(widget, state, is_on);
}

static void set_hovered(lt_ui *ui, lt_widget *widget) {
    size_t kept = 0;
    lt_handle_list *chain = &ui->mouse.hovered;
    while (kept < chain->count && is_within(widget, lt_widget_from_handle(ui, chain->items[kept]))) kept++;
    while (chain->count > kept) {
        lt_widget *left = lt_widget_from_handle(ui, chain->items[--chain->count]);
        if (left) show_state(left, LT_STATE_HOVER, false);
        emit(left, &lt_mouse_leave_event, LT_MOUSE_LEFT, (lt_point){0});
    }
    while (widget && !widget->object.is_destroyed && chain->count < widget->object.depth) {
        lt_widget *entered = widget;
        while (entered->object.depth > chain->count + 1) entered = entered->parent;
        LT_PUSH(*chain, entered->object.handle);
        show_state(entered, LT_STATE_HOVER, true);
        emit(entered, &lt_mouse_enter_event, LT_MOUSE_LEFT, (lt_point){0});
    }
}

/* While the left button is held, only what it pressed can be hovered. Returns what is under the mouse. */
static lt_widget *update_hover(lt_ui *ui) {
    lt_widget *under = hit(ui), *captor = lt_widget_from_handle(ui, ui->mouse.captor);
    ui->mouse.needs_hover_check = false;
    bool is_over_captor = captor && (ui->mouse.is_dragging || is_within(under, captor));
    if (captor) show_state(captor, LT_STATE_PRESSED, is_over_captor);
    set_hovered(ui, !captor ? under : is_over_captor ? captor : NULL);
    return under;
}

void lt_ui_check_hover(lt_ui *ui) {
    if (ui->mouse.needs_hover_check) update_hover(ui);
}

static bool has_left_press_point(const lt_ui *ui) {
    return hypotf(ui->mouse.at.x - ui->mouse.pressed_at.x, ui->mouse.at.y - ui->mouse.pressed_at.y) >
           drag_threshold;
}

static bool move_to(lt_ui *ui, lt_point point) {
    lt_point delta = {point.x - ui->mouse.at.x, point.y - ui->mouse.at.y};
    ui->mouse.at = point;
    ui->mouse.is_inside = true;
    if (act(lt_widget_from_handle(ui, ui->mouse.captor), (lt_ui_action){.kind = LT_UI_DRAG}))
        ui->mouse.is_dragging = true;
    lt_widget *target = update_hover(ui);
    bool is_consumed = target != NULL;
    for (int button = LT_MOUSE_BUTTON_COUNT; button-- > 0;) {
        if (!ui->mouse.is_down[button]) continue;
        target = lt_widget_from_handle(ui, ui->mouse.pressed[button]);
        is_consumed = ui->mouse.is_consumed[button];
    }
    emit(target, &lt_mouse_move_event, LT_MOUSE_LEFT, delta);
    return is_consumed;
}

static void count_click(lt_ui *ui, const lt_widget *target) {
    bool is_repeat = target == lt_widget_from_handle(ui, ui->mouse.last_pressed) &&
                     !has_left_press_point(ui) && ui->time - ui->mouse.pressed_time <= multi_click_seconds;
    ui->mouse.click_count = is_repeat ? ui->mouse.click_count % 3 + 1 : 1;
    ui->mouse.last_pressed = handle_of(target);
    ui->mouse.pressed_at = ui->mouse.at;
    ui->mouse.pressed_time = ui->time;
}

static void end_capture(lt_ui *ui, lt_ui_action_kind how) {
    lt_widget *captor = lt_widget_from_handle(ui, ui->mouse.captor);
    ui->mouse.captor = (lt_handle){0};
    ui->mouse.is_dragging = false;
    if (!captor) return;
    show_state(captor, LT_STATE_PRESSED, false);
    act(captor, (lt_ui_action){.kind = how});
}

static bool press(lt_ui *ui, lt_mouse_button button) {
    if (button == LT_MOUSE_LEFT) end_capture(ui, LT_UI_CANCEL);
    lt_widget *target = update_hover(ui);
    ui->mouse.is_down[button] = true;
    ui->mouse.is_consumed[button] = target != NULL;
    ui->mouse.pressed[button] = handle_of(target);
    if (!target || target->object.is_destroyed) return target != NULL;
    lt_window_raise_around(target);
    if (button == LT_MOUSE_LEFT) {
        count_click(ui, target);
        ui->mouse.captor =
            handle_of(target->is_usable ? offer(target, (lt_ui_action){.kind = LT_UI_PRESS}) : NULL);
        update_hover(ui);
    }
    emit(target, &lt_mouse_button_down_event, button, (lt_point){0});
    return true;
}

static void click(lt_ui *ui, lt_widget *target, lt_mouse_button button) {
    if (!is_live(target)) return;
    offer(target, (lt_ui_action){LT_UI_ACTIVATE, .button = button});
    if (button != LT_MOUSE_LEFT) return;
    int count = ui->mouse.click_count;
    emit(target, &lt_click_event, button, (lt_point){0});
    if (count > 1)
        emit(target, count == 2 ? &lt_double_click_event : &lt_triple_click_event, button, (lt_point){0});
}

static bool release(lt_ui *ui, lt_mouse_button button) {
    lt_widget *under = hit(ui), *pressed = lt_widget_from_handle(ui, ui->mouse.pressed[button]);
    if (!ui->mouse.is_down[button]) return under != NULL;
    bool is_consumed = ui->mouse.is_consumed[button];
    bool was_dragged = button == LT_MOUSE_LEFT && ui->mouse.is_dragging && has_left_press_point(ui);
    ui->mouse.is_down[button] = false;
    if (button == LT_MOUSE_LEFT) end_capture(ui, LT_UI_RELEASE);
    emit(pressed, &lt_mouse_button_up_event, button, (lt_point){0});
    if (!was_dragged && is_within(under, pressed)) click(ui, pressed, button);
    update_hover(ui);
    return is_consumed;
}

static bool turn_wheel(lt_ui *ui, lt_point notches) {
    lt_widget *target = update_hover(ui);
    offer(target, (lt_ui_action){LT_UI_WHEEL, .delta = notches});
    emit(target, &lt_mouse_wheel_event, LT_MOUSE_LEFT, notches);
    return target != NULL;
}

bool lt_ui_inject_mouse(lt_ui *ui, lt_input input) {
    switch (input.kind) {
    case LT_INPUT_BUTTON_DOWN: return press(ui, input.button);
    case LT_INPUT_BUTTON_UP: return release(ui, input.button);
    case LT_INPUT_MOUSE_WHEEL: return turn_wheel(ui, input.point);
    case LT_INPUT_MOUSE_POSITION: return move_to(ui, input.point);
    case LT_INPUT_MOUSE_MOVE:
        return move_to(ui, (lt_point){ui->mouse.at.x + input.point.x, ui->mouse.at.y + input.point.y});
    default: break;
    }
    bool was_over_interface = hit(ui) != NULL;
    ui->mouse.is_inside = false;
    update_hover(ui);
    return was_over_interface;
}
