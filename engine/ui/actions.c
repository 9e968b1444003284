#include "ui/events.h"
#include "ui/input.h"

bool lt_widget_act(lt_widget *widget, lt_ui_action action) {
    if (!lt_widget_is_live(widget) || !(widget->hooks.act || widget->hooks.act_first)) return false;
    const lt_ui *ui = widget->ui;
    float ratio = widget->scale > 0 ? ui->screen.scale / widget->scale : 1;
    if (!action.origin) action.origin = widget;
    action.point = lt_widget_own_point(widget, ui->mouse.at);
    if (action.kind != LT_UI_WHEEL)
        action.delta = (lt_point){(ui->mouse.at.x - ui->mouse.pressed_at.x) * ratio,
                                  (ui->mouse.at.y - ui->mouse.pressed_at.y) * ratio};
    action.click_count = ui->mouse.click_count;
    action.has_shift = ui->keys.is_down[LT_KEY_LEFT_SHIFT];
    action.has_ctrl = ui->keys.is_down[LT_KEY_LEFT_CONTROL];
    return (widget->hooks.act_first && widget->hooks.act_first(widget, &action)) ||
           (widget->hooks.act && widget->hooks.act(widget, &action));
}

lt_widget *lt_widget_offer(lt_widget *widget, lt_ui_action action) {
    action.origin = widget;
    while (widget && !lt_widget_act(widget, action)) widget = widget->is_popup ? nullptr : widget->parent;
    return widget;
}

void lt_widget_click(lt_widget *widget, lt_mouse_button button) {
    if (!lt_widget_is_live(widget)) return;
    if (button == LT_MOUSE_LEFT) lt_widget_play_sound(widget, LT_CLICK_SOUND);
    lt_widget_offer(widget, (lt_ui_action){LT_UI_ACTIVATE, .button = button});
    if (button == LT_MOUSE_LEFT)
        lt_widget_emit(widget, (lt_event){&lt_click_event, .button = lt_mouse_button_names[button]});
}
