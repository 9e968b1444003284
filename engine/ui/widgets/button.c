#include "ui/widgets/label.h"

static bool act(lt_widget *widget, const lt_ui_action *action) {
    (void)widget;
    return action->kind == LT_UI_PRESS || action->kind == LT_UI_ACTIVATE;
}

const lt_widget_type lt_button_class = {
    {.name = "Button",
     .base = &lt_label_class.class,
     .defaults = (const lt_default[]){{"Align", "Center"}, {"Focusable", "true"}, {}},
     .holds = lt_holds_plain_widgets,
     .doc = "Text to click on. It may hold other widgets, such as an icon."},
    .hooks = {.act = act},
    .is_control = true};
