#include "ui/layers.h"
#include "ui/painter.h"
#include "ui/widgets/items.h"
#include "ui/widgets/label.h"
#include "ui/widgets/list.h"

enum { ARROW_ROOM = 22 };

typedef struct {
    lt_label label;
    lt_string placeholder;
} combo_box;

static const char placeholder_part[] = "ComboBox.Placeholder";

static void ready(lt_object *object) {
    lt_widget_create_part((lt_widget *)object, &lt_drop_down_class);
}

static void add_insets(lt_widget *widget, float insets[4]) {
    (void)widget;
    insets[2] += ARROW_ROOM;
}

static lt_point measure(lt_widget *widget, float width) {
    (void)width;
    return (lt_point){glm_max(lt_items_widest(widget), lt_label_measure(widget, 0).x),
                      lt_label_line_height((lt_label *)widget)};
}

static void arrange(lt_widget *widget) {
    combo_box *self = (combo_box *)widget;
    const lt_widget *chosen = lt_items_get(widget, widget->selected);
    const lt_string *text = chosen ? &((const lt_label *)chosen)->text : &self->placeholder;
    lt_label_set_text(&self->label, lt_string_text(text), text->length);
    LT_EACH_ITEM (item, widget) lt_widget_set_state(item, LT_STATE_CHECKED, item == chosen);
}

static void paint(lt_widget *widget, lt_painter *painter) {
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_rect arrow = {widget->rect.width - ARROW_ROOM - 4, 0, ARROW_ROOM, widget->rect.height};
    lt_paint_icon(painter, arrow, 14, widget->state & LT_STATE_OPEN ? LT_ICON_UP : LT_ICON_DOWN,
                  painter->look.text_color);
    painter->clip =
        lt_box_intersect(painter->clip, lt_painter_box(painter, (lt_rect){0, 0, arrow.x, arrow.height}));
    if (!lt_items_selected(widget))
        painter->look.text_color = lt_widget_look(widget, placeholder_part).text_color;
    lt_label_paint_text(widget, painter);
}

static bool act(lt_widget *widget, const lt_ui_action *action) {
    if (action->kind == LT_UI_ACTIVATE && action->button == LT_MOUSE_LEFT) {
        if (widget->state & LT_STATE_OPEN)
            lt_popup_close((lt_widget *)lt_drop_down_of(&widget->object));
        else
            lt_drop_down_open(widget, lt_items_selected(widget));
    }
    return action->kind == LT_UI_PRESS || action->kind == LT_UI_ACTIVATE;
}

static bool holds_items(const lt_object *parent, const lt_class *child) {
    (void)parent;
    return child == &lt_list_item_class.class;
}

static void read_text(lt_object *object, lt_value *value) {
    if (!lt_items_selected((lt_widget *)object)) *value = lt_text_value("");
}

static const lt_prop props[] = {
    {"Text",
     {LT_STRING},
     offsetof(lt_label, text),
     .flags = LT_PROP_READ_ONLY | LT_PROP_LAID_OUT,
     .read = read_text,
     .doc = "That of the selected item."},
    LT_SELECTED_INDEX_PROP("0", "The number of the selected ListItem, from 1; 0 is none."),
    {"Placeholder",
     {LT_STRING},
     offsetof(combo_box, placeholder),
     .flags = LT_PROP_TRANSLATED,
     .dirties = LT_UI_CONTENT,
     .doc = "Shown while nothing is selected."},
    {}};

const lt_widget_type lt_combo_box_class = {
    {.name = "ComboBox",
     .base = &lt_button_class.class,
     .size = sizeof(combo_box),
     .props = props,
     .ready = ready,
     .holds = holds_items,
     .content = lt_drop_down_of,
     .verify = lt_items_verify,
     .defaults = (const lt_default[]){{"Align", "Left"}, {}},
     .doc = "Shows one of its `ListItem` children, and opens a list of them all."},
    .hooks = {.measure = measure, .add_insets = add_insets, .arrange = arrange, .paint = paint, .act = act},
    .parts = (const char *const[]){placeholder_part, nullptr}};
