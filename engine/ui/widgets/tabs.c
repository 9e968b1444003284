/* Tabs, its pages, and their buttons. */
#include "ui/input.h"
#include "ui/painter.h"
#include "ui/widgets/items.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

typedef struct {
    lt_panel panel;
    lt_handle button;
} tab;

static const char line_part[] = "Tabs.Line", marker_part[] = "TabButton.Marker";

static lt_label *button_of(const lt_widget *page) {
    return (lt_label *)lt_widget_from_handle(page->ui, ((const tab *)page)->button);
}

static float header_height(lt_widget *tabs) {
    const lt_widget *first = lt_items_get(tabs, 1);
    if (!first || !button_of(first)) return 0;
    lt_look look = lt_widget_look(&button_of(first)->widget, nullptr);
    return lt_label_line_height(button_of(first)) + (float)(look.padding[1] + look.padding[3]);
}

static void add_insets(lt_widget *widget, float insets[4]) {
    insets[1] += header_height(widget);
}

static lt_point measure(lt_widget *widget, float width) {
    (void)width;
    lt_point size = {};
    LT_EACH_ITEM (page, widget)
        size.x += page->is_visible ? lt_widget_natural_width(&button_of(page)->widget) : 0;
    return size;
}

/* The selected page or, if that is hidden or disabled, the nearest that is not. */
static int shown_page(lt_widget *tabs) {
    int selected = lt_items_selected(tabs), after = lt_items_find_usable(tabs, selected, 1),
        before = lt_items_find_usable(tabs, selected, -1);
    return after ? after : before ? before : selected;
}

static void read_selected(lt_object *object, lt_value *value) {
    value->integer = shown_page((lt_widget *)object);
}

static void arrange(lt_widget *widget) {
    const lt_widget *shown = lt_items_get(widget, shown_page(widget));
    float squeeze = glm_min(widget->rect.width / glm_max(measure(widget, 0).x, 1), 1),
          height = header_height(widget), x = 0;
    LT_EACH_ITEM (page, widget) {
        lt_widget *button = &button_of(page)->widget;
        lt_widget_conceal(page, page != shown);
        lt_widget_conceal(button, !page->is_visible);
        lt_widget_set_state(button, LT_STATE_CHECKED, page == shown);
        button->is_focusable = page == shown;
        if (button->is_enabled != page->is_enabled)
            button->is_enabled = page->is_enabled, lt_widget_changed(button, LT_UI_INHERIT);
        button->slot =
            (lt_slot){{x, 0}, {page->is_visible ? lt_widget_natural_width(button) * squeeze : 0, height}};
        x += button->slot.size[0];
    }
}

static void paint(lt_widget *widget, lt_painter *painter) {
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    float line = lt_widget_hairline(widget);
    lt_paint_part(painter, (lt_rect){0, header_height(widget) - line, widget->rect.width, line}, line_part);
}

static bool turn_to(lt_widget *tabs, int index) {
    if (!index) return false;
    lt_items_select(tabs, index);
    lt_ui_lay_out(tabs->ui);
    lt_focus_set(tabs->ui, &button_of(lt_items_get(tabs, index))->widget, false);
    return true;
}

static bool act(lt_widget *widget, const lt_ui_action *action) {
    if (action->kind != LT_UI_KEY) return false;
    lt_key key = action->key;
    bool is_on_header = action->origin->parent == widget && action->origin->is_chrome,
         is_arrow = key == LT_KEY_LEFT || key == LT_KEY_RIGHT;
    if (!(is_arrow && is_on_header) && key != LT_KEY_TAB && key != LT_PAD_LEFT_BUMPER &&
        key != LT_PAD_RIGHT_BUMPER)
        return false;
    int step =
        key == LT_KEY_LEFT || key == LT_PAD_LEFT_BUMPER || (key == LT_KEY_TAB && action->has_shift) ? -1 : 1;
    return turn_to(widget, lt_items_find_usable(widget, shown_page(widget) + step, step)) ||
           (!is_arrow &&
            turn_to(widget, lt_items_find_usable(widget, step > 0 ? 1 : lt_items_count(widget), step)));
}

static void create(lt_object *object) {
    lt_widget *widget = (lt_widget *)object;
    widget->always_selects = widget->is_container = widget->can_wrap = true;
}

static bool holds_pages(const lt_object *parent, const lt_class *child) {
    (void)parent;
    return child == &lt_tab_class.class;
}

static const lt_prop props[] = {{"SelectedIndex",
                                 {LT_INTEGER, 0, INT32_MAX},
                                 offsetof(lt_widget, selected),
                                 "1",
                                 LT_UI_ARRANGE,
                                 LT_PROP_LAID_OUT,
                                 .read = read_selected,
                                 .doc = "The number of the page that is shown, from 1."},
                                {}};

const lt_widget_type lt_tabs_class = {
    {.name = "Tabs",
     .base = &lt_widget_class.class,
     .props = props,
     .create = create,
     .holds = holds_pages,
     .verify = lt_items_verify,
     .doc = "Shows one of its `Tab` children, under a row of their titles."},
    .hooks = {.measure = measure, .add_insets = add_insets, .arrange = arrange, .paint = paint, .act = act},
    .parts = (const char *const[]){line_part, nullptr}};

/* Buttons stand before the pages, as they do for the eye and for the Tab key. */
static void place_button(lt_object *object, lt_object *former_parent) {
    (void)former_parent;
    lt_object *next = object->next;
    while (next && !lt_object_is(next, &lt_tab_class.class)) next = next->next;
    if (next) {
        next = &button_of((lt_widget *)next)->widget.object;
    } else {
        for (next = object->parent->first_child; lt_object_is(next, &lt_tab_button_class.class);)
            next = next->next;
    }
    lt_object_move(&button_of((lt_widget *)object)->widget.object, object->parent, next);
}

static void ready_page(lt_object *object) {
    lt_widget *page = (lt_widget *)object;
    ((tab *)page)->button = lt_widget_create_part(page->parent, &lt_tab_button_class)->object.handle;
    place_button(object, nullptr);
}

static void create_page(lt_object *object) {
    ((lt_widget *)object)->is_concealed = true;
}

static void destroy_page(lt_object *object) {
    lt_object_destroy((lt_object *)button_of((lt_widget *)object));
}

static bool accept_title(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_label_set_text(button_of((lt_widget *)object), value->text, value->text_length);
    return true;
}

static void read_title(lt_object *object, lt_value *value) {
    *value = lt_text_value(lt_string_text(&button_of((lt_widget *)object)->text));
}

static const lt_prop page_props[] = {{"Text",
                                      {LT_STRING},
                                      .flags = LT_PROP_NOT_STORED | LT_PROP_TRANSLATED,
                                      .accept = accept_title,
                                      .read = read_title,
                                      .doc = "Its title."},
                                     {}};

const lt_widget_type lt_tab_class = {{.name = "Tab",
                                      .base = &lt_panel_class.class,
                                      .size = sizeof(tab),
                                      .props = page_props,
                                      .create = create_page,
                                      .ready = ready_page,
                                      .moved = place_button,
                                      .destroy = destroy_page,
                                      .defaults = (const lt_default[]){{"Dimension", "0 0 100% 100%"}, {}},
                                      .doc = "One page of a Tabs."},
                                     .needs_parent = true};

static bool act_on_button(lt_widget *widget, const lt_ui_action *action) {
    if (action->kind == LT_UI_ACTIVATE && action->button == LT_MOUSE_LEFT) {
        LT_EACH_ITEM (page, widget->parent) {
            if (&button_of(page)->widget == widget)
                turn_to(widget->parent, lt_items_index_of(widget->parent, page));
        }
    }
    return action->kind == LT_UI_PRESS || action->kind == LT_UI_ACTIVATE;
}

static void paint_button(lt_widget *widget, lt_painter *painter) {
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_paint_part(painter, (lt_rect){0, widget->rect.height - 2, widget->rect.width, 2}, marker_part);
    lt_label_paint_text(widget, painter);
}

const lt_widget_type lt_tab_button_class = {{.name = "TabButton",
                                             .base = &lt_button_class.class,
                                             .is_internal = true,
                                             .holds = lt_holds_nothing,
                                             .doc = "The title of a Tab, which makes its own."},
                                            .hooks = {.paint = paint_button, .act = act_on_button},
                                            .parts = (const char *const[]){marker_part, nullptr}};
