/* CheckBox and RadioButton. */
#include "ui/painter.h"
#include "ui/widgets/label.h"

enum { MARK_GAP = 8 };

typedef struct {
    lt_label label;
    bool is_checked;
} check_box;

static const char box_part[] = "CheckBox.Box", ring_part[] = "RadioButton.Ring",
                  dot_part[] = "RadioButton.Dot";

static float mark_side(const lt_widget *widget) {
    return 2 * roundf(widget->font_size * 0.56F);
}

static void add_insets(lt_widget *widget, float insets[4]) {
    insets[0] += mark_side(widget) + (((lt_label *)widget)->text.length ? (float)MARK_GAP : 0);
}

static lt_rect mark_rect(const lt_widget *widget, const lt_painter *painter) {
    float side = mark_side(widget);
    return (lt_rect){(float)painter->look.padding[0], roundf((widget->rect.height - side) / 2), side, side};
}

static void set_checked(lt_widget *widget, bool is_checked) {
    ((check_box *)widget)->is_checked = is_checked;
    lt_widget_set_state(widget, LT_STATE_CHECKED, is_checked);
}

/* Their data is told, since it would otherwise still say that they are checked. */
static void uncheck_siblings(lt_widget *widget, bool is_by_player) {
    LT_EACH_WIDGET (other, widget->parent) {
        if (other == widget || !lt_widget_is(other, &lt_radio_button_class) ||
            !((check_box *)other)->is_checked)
            continue;
        set_checked(other, false);
        if (is_by_player || other->object.bindings) lt_widget_post_change(other, "Checked", false);
    }
}

static bool accept_checked(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_widget *widget = (lt_widget *)object;
    set_checked(widget, value->boolean);
    if (value->boolean && lt_widget_is(widget, &lt_radio_button_class)) uncheck_siblings(widget, false);
    return true;
}

static bool act(lt_widget *widget, const lt_ui_action *action) {
    bool is_radio = lt_widget_is(widget, &lt_radio_button_class),
         was_checked = ((check_box *)widget)->is_checked;
    if (action->kind == LT_UI_ACTIVATE && action->button == LT_MOUSE_LEFT && !(is_radio && was_checked)) {
        if (is_radio) uncheck_siblings(widget, true);
        set_checked(widget, !was_checked);
        lt_widget_post_change(widget, "Checked", true);
    }
    return action->kind == LT_UI_PRESS || action->kind == LT_UI_ACTIVATE;
}

static void paint_check_box(lt_widget *widget, lt_painter *painter) {
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_rect rect = mark_rect(widget, painter);
    lt_look look = lt_widget_look(widget, box_part);
    lt_paint_box(painter, rect, &look);
    lt_paint_icon(painter, rect, rect.width * 0.8F, LT_ICON_CHECK, look.text_color);
    lt_label_paint_text(widget, painter);
}

static void paint_radio_button(lt_widget *widget, lt_painter *painter) {
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_rect rect = mark_rect(widget, painter);
    float inset = roundf(rect.width * 0.26F);
    lt_paint_part(painter, rect, ring_part);
    lt_paint_part(painter,
                  (lt_rect){rect.x + inset, rect.y + inset, rect.width - 2 * inset, rect.height - 2 * inset},
                  dot_part);
    lt_label_paint_text(widget, painter);
}

static void on_text_change(lt_widget *widget) {
    lt_label_text_changed(widget);
    lt_widget_invalidate_layout(widget, LT_UI_CONTENT);
}

static const lt_prop props[] = {{"Checked",
                                 {LT_BOOL},
                                 offsetof(check_box, is_checked),
                                 .accept = accept_checked,
                                 .doc = "Whether it is on."},
                                {}};

const lt_widget_type lt_check_box_class = {{.name = "CheckBox",
                                            .base = &lt_button_class.class,
                                            .size = sizeof(check_box),
                                            .props = props,
                                            .holds = lt_holds_nothing,
                                            .defaults = (const lt_default[]){{"Align", "Left"}, {}},
                                            .doc = "A box that a click turns on or off, with a caption."},
                                           .hooks = {.add_insets = add_insets,
                                                     .paint = paint_check_box,
                                                     .act = act,
                                                     .on_own_change = on_text_change},
                                           .parts = (const char *const[]){box_part, nullptr}};

const lt_widget_type lt_radio_button_class = {
    {.name = "RadioButton",
     .base = &lt_check_box_class.class,
     .doc = "Checking it unchecks the other radio buttons of its parent."},
    .hooks = {.paint = paint_radio_button},
    .parts = (const char *const[]){ring_part, dot_part, nullptr}};
