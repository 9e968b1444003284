/* Hovering, pressing, capture and clicks. */
#include "ui/events.h"
#include "ui/input.h"
#include "ui/layers.h"
#include "ui/widgets/tooltip.h"

static const double multi_click_seconds = 0.4;

static void emit(lt_widget *widget, const lt_event_type *type, lt_mouse_button button, lt_point delta) {
    lt_widget_emit(widget, (lt_event){type, .delta = delta, .button = lt_mouse_button_names[button]});
}

/* Whether the interface consumes the mouse wherever it is. */
static bool is_exclusive(const lt_ui *ui) {
    return ui->popups.count || lt_layers_modal(ui);
}

/* Only what can look different is told, so that crossing a window does not repaint it. */
static void show_state(lt_widget *widget, unsigned state, bool is_on) {
    bool is_highlight = state == LT_STATE_HOVER && widget->parent && widget->parent->is_popup &&
                        !widget->is_chrome; /* the popup sets it */
    if (!widget->object.is_destroyed && (widget->style || widget->is_control || !is_on) && !is_highlight)
        lt_widget_set_state(widget, state, is_on);
}

static void set_hovered(lt_ui *ui, lt_widget *widget) {
    size_t kept = 0;
    lt_handle_list *chain = &ui->mouse.hovered;
    while (kept < chain->count && lt_widget_is_within(widget, lt_widget_from_handle(ui, chain->items[kept])))
        kept++;
    /* A handler that injects a move has the last word. */
    uint64_t round = ++ui->mouse.hover_round;
    while (chain->count > kept && round == ui->mouse.hover_round) {
        lt_widget *left = lt_widget_from_handle(ui, chain->items[--chain->count]);
        if (left) show_state(left, LT_STATE_HOVER, false);
        emit(left, &lt_mouse_leave_event, LT_MOUSE_LEFT, (lt_point){});
    }
    while (widget && !widget->object.is_destroyed && chain->count < widget->object.depth &&
           round == ui->mouse.hover_round) {
        lt_widget *entered = widget;
        while (entered->object.depth > chain->count + 1) entered = entered->parent;
        LT_PUSH(*chain, entered->object.handle);
        show_state(entered, LT_STATE_HOVER, true);
        lt_widget_play_sound(entered, LT_HOVER_SOUND);
        emit(entered, &lt_mouse_enter_event, LT_MOUSE_LEFT, (lt_point){});
    }
}

/* While the left button is held, only what it pressed can be hovered. Returns what is under the mouse. */
static lt_widget *update_hover(lt_ui *ui) {
    lt_widget *under = lt_ui_hit(ui), *captor = lt_widget_from_handle(ui, ui->mouse.captor);
    ui->mouse.needs_hover_check = false;
    bool is_over_captor = captor && (ui->mouse.is_dragging || lt_widget_is_within(under, captor));
    if (captor) show_state(captor, LT_STATE_PRESSED, is_over_captor);
    set_hovered(ui, !captor ? under : is_over_captor ? captor : nullptr);
    return under;
}

void lt_ui_check_hover(lt_ui *ui) {
    if (ui->mouse.needs_hover_check) update_hover(ui);
}

static bool has_left_press_point(const lt_ui *ui) {
    return hypotf(ui->mouse.at.x - ui->mouse.pressed_at.x, ui->mouse.at.y - ui->mouse.pressed_at.y) >
           LT_DRAG_THRESHOLD;
}

static void end_capture(lt_ui *ui, lt_ui_action_kind how) {
    lt_widget *captor = lt_widget_from_handle(ui, ui->mouse.captor);
    ui->mouse.captor = (lt_handle){};
    ui->mouse.is_dragging = false;
    if (!captor) return;
    show_state(captor, LT_STATE_PRESSED, false);
    lt_widget_act(captor, (lt_ui_action){.kind = how});
}

/* The nearest widget that can be dragged or scrolled takes the press over, and it is no click any more. */
static void grab(lt_ui *ui) {
    lt_widget *widget = lt_widget_from_handle(ui, ui->mouse.pressed[LT_MOUSE_LEFT]);
    while (widget && !(widget->is_draggable && lt_widget_is_live(widget)) &&
           !lt_widget_act(widget, (lt_ui_action){.kind = LT_UI_GRAB}))
        widget = widget->is_popup ? nullptr : widget->parent;
    if (!widget) return;
    end_capture(ui, LT_UI_CANCEL);
    ui->mouse.is_dragging = true;
    if (widget->is_draggable)
        lt_drag_lift(widget);
    else
        ui->mouse.captor = widget->object.handle;
}

static void drag(lt_ui *ui) {
    lt_ui_action action = {.kind = LT_UI_DRAG};
    if (!lt_widget_act(lt_widget_from_handle(ui, ui->mouse.captor), action)) {
        if (ui->mouse.is_dragging || !has_left_press_point(ui)) return;
        grab(ui);
        lt_widget_act(ui->mouse.is_dragging ? lt_widget_from_handle(ui, ui->mouse.captor) : nullptr, action);
    } else {
        ui->mouse.is_dragging = true;
    }
}

static bool move_to(lt_ui *ui, lt_point point) {
    lt_point delta = {point.x - ui->mouse.at.x, point.y - ui->mouse.at.y};
    ui->mouse.at = point;
    ui->mouse.is_inside = true;
    ui->keys.lead = false;
    if (ui->mouse.is_down[LT_MOUSE_LEFT]) drag(ui);
    lt_drag_move(ui);
    lt_widget *target = update_hover(ui);
    if (!ui->mouse.is_dragging) lt_widget_offer(target, (lt_ui_action){.kind = LT_UI_HOVER});
    bool is_consumed = target || is_exclusive(ui);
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
    ui->mouse.last_pressed = lt_widget_handle(target);
    ui->mouse.pressed_at = ui->mouse.at;
    ui->mouse.pressed_time = ui->time;
}

/* Popups, title bars and scroll bars leave the focus where it is. */
static void move_focus(lt_ui *ui, lt_widget *target) {
    if (ui->popups.count) return;
    lt_widget *taker = target;
    while (taker && !(taker->is_focusable && taker->is_usable)) taker = taker->parent;
    if (taker || !target || !target->is_chrome) lt_focus_set(ui, taker, false);
}

static bool press(lt_ui *ui, lt_mouse_button button) {
    if (button == LT_MOUSE_LEFT) {
        end_capture(ui, LT_UI_CANCEL);
        lt_drag_end(ui, false, nullptr);
    }
    lt_tooltip_dismiss(ui);
    lt_widget *target = update_hover(ui);
    bool is_consumed = ui->mouse.is_consumed[button] = target || is_exclusive(ui);
    /* A press outside a popup only closes it. */
    if (lt_popups_close(ui, target) && !ui->popups.count)
        target = nullptr;
    else if (!(target && target->object.is_destroyed) && (target || !is_consumed))
        move_focus(ui, target);
    if (target && target->object.is_destroyed) target = nullptr;
    ui->mouse.is_down[button] = true;
    ui->mouse.pressed[button] = lt_widget_handle(target);
    if (button == LT_MOUSE_LEFT) count_click(ui, target);
    if (!target) return is_consumed;
    lt_window_raise_around(target);
    if (button == LT_MOUSE_LEFT) {
        ui->mouse.captor = lt_widget_handle(
            target->is_usable ? lt_widget_offer(target, (lt_ui_action){.kind = LT_UI_PRESS}) : nullptr);
        update_hover(ui);
    }
    emit(target, &lt_mouse_button_down_event, button, (lt_point){});
    return true;
}

static bool release(lt_ui *ui, lt_mouse_button button) {
    lt_widget *under = lt_ui_hit(ui), *pressed = lt_widget_from_handle(ui, ui->mouse.pressed[button]);
    if (!ui->mouse.is_down[button]) return under || is_exclusive(ui);
    bool is_left = button == LT_MOUSE_LEFT, is_consumed = ui->mouse.is_consumed[button];
    const lt_widget *captor = lt_widget_from_handle(ui, ui->mouse.captor);
    bool was_dragged = is_left && ui->mouse.is_dragging && (has_left_press_point(ui) || captor != pressed);
    int count = is_left ? ui->mouse.click_count : 1;
    ui->mouse.is_down[button] = false;
    if (is_left) {
        end_capture(ui, LT_UI_RELEASE);
        lt_drag_end(ui, true, under);
    }
    emit(pressed, &lt_mouse_button_up_event, button, (lt_point){});
    if (!was_dragged && lt_widget_is_within(under, pressed) && lt_widget_is_live(pressed)) {
        lt_widget_click(pressed, button);
        if (count > 1)
            emit(pressed, count == 2 ? &lt_double_click_event : &lt_triple_click_event, button, (lt_point){});
    }
    update_hover(ui);
    return is_consumed;
}

static bool turn_wheel(lt_ui *ui, lt_point notches) {
    lt_tooltip_dismiss(ui);
    lt_widget *target = update_hover(ui);
    bool is_consumed = target || is_exclusive(ui);
    /* What a popup hangs from stays put. */
    const lt_widget *popup = ui->popups.count ? lt_widget_from_handle(ui, ui->popups.items[0]) : nullptr;
    if (popup && !lt_widget_is_within(target, popup)) return true;
    if (!lt_widget_emit(target, (lt_event){&lt_mouse_wheel_event, .delta = notches}))
        lt_widget_offer(target, (lt_ui_action){LT_UI_WHEEL, .delta = notches});
    return is_consumed;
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
    bool was_over_interface = lt_ui_hit(ui) != nullptr;
    ui->mouse.is_inside = false;
    update_hover(ui);
    return was_over_interface;
}
