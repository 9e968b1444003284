/* NStateButton and its States. */
#include "ui/widgets/items.h"
#include "ui/widgets/label.h"

static void create(lt_object *object) {
    ((lt_widget *)object)->always_selects = true;
}

static lt_point measure(lt_widget *widget, float width) {
    (void)width;
    return (lt_point){lt_items_widest(widget), lt_label_line_height((lt_label *)widget)};
}

static void arrange(lt_widget *widget) {
    const lt_label *state = (lt_label *)lt_items_get(widget, lt_items_selected(widget));
    lt_label_set_text((lt_label *)widget, state ? lt_string_text(&state->text) : "",
                      state ? state->text.length : 0);
    const char *style = state ? state->widget.style : nullptr;
    if (style == widget->lent_style) return;
    widget->lent_style = style;
    lt_widget_changed(widget, LT_UI_INHERIT);
}

static void step(lt_widget *widget, int direction) {
    int next = lt_items_find_usable(widget, lt_items_selected(widget) + direction, direction);
    lt_items_select(
        widget,
        next ? next : lt_items_find_usable(widget, direction > 0 ? 1 : lt_items_count(widget), direction));
}

static bool act(lt_widget *widget, const lt_ui_action *action) {
    if (action->kind == LT_UI_ACTIVATE && action->button != LT_MOUSE_MIDDLE)
        step(widget, action->button == LT_MOUSE_LEFT ? 1 : -1);
    return action->kind == LT_UI_PRESS || action->kind == LT_UI_ACTIVATE;
}

static bool holds_states(const lt_object *parent, const lt_class *child) {
    (void)parent;
    return child == &lt_state_class.class;
}

static const lt_prop props[] = {{"Text",
                                 {LT_STRING},
                                 offsetof(lt_label, text),
                                 .flags = LT_PROP_READ_ONLY | LT_PROP_LAID_OUT,
                                 .doc = "That of its present state."},
                                LT_SELECTED_INDEX_PROP("1", "The number of its present state, from 1."),
                                {}};

const lt_widget_type lt_n_state_button_class = {
    {.name = "NStateButton",
     .base = &lt_button_class.class,
     .props = props,
     .create = create,
     .holds = holds_states,
     .verify = lt_items_verify,
     .doc = "A button that shows one of its `State` children. A click goes to the next, and a right click to "
            "the one before."},
    .hooks = {.measure = measure, .arrange = arrange, .act = act}};

static void create_state(lt_object *object) {
    lt_widget *widget = (lt_widget *)object;
    widget->is_chrome = widget->is_concealed = true;
}

const lt_widget_type lt_state_class = {
    {.name = "State",
     .base = &lt_label_class.class,
     .create = create_state,
     .doc = "One state of an NStateButton, which takes its `Text` and `Style`."},
    .needs_parent = true};
