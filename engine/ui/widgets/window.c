/* Window, with its TitleBar and CloseButton. */
#include "ui/widgets/window.h"

#include "data/property.h"
#include "ui/painter.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

/* This much of a title bar stays in the sheet, so that the window can be dragged back. */
enum { MIN_GRIP = 48, CLOSE_MARGIN = 4 };

typedef struct {
    lt_panel panel;
    lt_label *title_bar;
    lt_widget *close_button;
    bool has_title_bar, has_close_button, is_movable;
    lt_slot dragged_from;
} window;

static const lt_event_type closed_event = {"Closed", 0, false, "The player closed it, which only hides it."};

static float title_height(const window *self) {
    if (!self->has_title_bar || !self->title_bar) return 0;
    lt_look look = lt_widget_look(&self->title_bar->widget, NULL);
    return lt_label_line_height(self->title_bar) + (float)(look.padding[1] + look.padding[3]);
}

static void add_insets(lt_widget *widget, float insets[4]) {
    insets[1] += title_height((window *)widget);
}

static lt_point measure(lt_widget *widget, float width) {
    (void)width;
    const window *self = (window *)widget;
    return (lt_point){self->has_title_bar ? lt_widget_natural_width(&self->title_bar->widget) : 0, 0};
}

static void arrange(lt_widget *widget) {
    window *self = (window *)widget;
    self->title_bar->widget.slot = (lt_slot){.size = {widget->rect.width, title_height(self)}};
}

static void show_parts(lt_widget *widget) {
    window *self = (window *)widget;
    lt_property_assign(&self->title_bar->widget.object, "Visible", self->has_title_bar ? "true" : "false");
    lt_property_assign(&self->close_button->object, "Visible", self->has_close_button ? "true" : "false");
}

static void ready(lt_object *object) {
    window *self = (window *)object;
    self->title_bar = (lt_label *)lt_widget_create_part(&self->panel.widget, &lt_title_bar_class);
    self->close_button = lt_widget_create_part(&self->title_bar->widget, &lt_close_button_class);
}

static bool accept_title(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_object *bar = &((window *)object)->title_bar->widget.object;
    bar->at = object->at;
    return lt_property_set(bar, lt_type_field(bar->type, "Text"), value, LT_BY_ENGINE, at, error);
}

static void read_title(lt_object *object, lt_value *value) {
    lt_object *bar = &((window *)object)->title_bar->widget.object;
    lt_property_get(bar, lt_type_field(bar->type, "Text"), value);
}

static const lt_text_layout *whole_text(lt_widget *widget, const lt_string **text) {
    lt_widget *bar = &((window *)widget)->title_bar->widget;
    return bar->hooks.whole_text(bar, text);
}

void lt_window_raise_around(lt_widget *widget) {
    while (widget && !lt_widget_is(widget, &lt_window_class)) widget = widget->parent;
    if (!widget || !widget->object.next) return;
    lt_object_move_to_end(&widget->object);
    widget->ui->is_draw_list_stale = true;
    lt_damage_add(&widget->ui->damage,
                  lt_box_unite(widget->bounds,
                               lt_box_intersect(lt_rect_to_box(widget->rect, widget->scale), widget->clip)));
}

#define AT(member) offsetof(window, member)
static const lt_prop props[] = {
    {"Text",
     {LT_STRING},
     .flags = LT_PROP_NOT_STORED,
     .accept = accept_title,
     .read = read_title,
     .doc = "Its title."},
    {"TitleBar",
     {LT_BOOL},
     AT(has_title_bar),
     "true",
     LT_UI_OWN | LT_UI_CONTENT,
     .doc = "Whether it has one."},
    {"Closable",
     {LT_BOOL},
     AT(has_close_button),
     "true",
     LT_UI_OWN,
     .doc = "Whether the title bar has a close button."},
    {"Movable", {LT_BOOL}, AT(is_movable), "true", .doc = "Whether the title bar drags it."},
    {0}};

const lt_widget_type lt_window_class = {
    {.name = "Window",
     .base = &lt_panel_class.class,
     .size = sizeof(window),
     .props = props,
     .events = (const lt_event_type *const[]){&closed_event, NULL},
     .ready = ready,
     .doc = "A panel with a title bar. It lies directly in a sheet, and comes to the front when pressed."},
    .hooks = {.measure = measure,
              .add_insets = add_insets,
              .arrange = arrange,
              .on_own_change = show_parts,
              .whole_text = whole_text},
    .is_opaque = true};

static void move_window(window *self, lt_point delta) {
    lt_widget *widget = &self->panel.widget;
    const lt_slot *from = &self->dragged_from;
    lt_rect room = widget->parent->client;
    double x = lt_clamp(from->at[0] + delta.x, glm_min(MIN_GRIP - from->size[0], 0), room.width - MIN_GRIP);
    double y = lt_clamp(from->at[1] + delta.y, 0, room.height - title_height(self));
    /* An anchor takes it out of any flow, and this one makes X and Y plain positions. */
    if (widget->anchor || widget->parent->flow.kind != LT_FLOW_FREE) widget->anchor = 1;
    widget->dimension[0] = (lt_length){.pixels = x};
    widget->dimension[1] = (lt_length){.pixels = y};
    lt_widget_changed(widget, LT_UI_PLACE);
}

static bool act_on_title(lt_widget *widget, const lt_ui_action *action) {
    window *self = (window *)widget->parent;
    if (!self->is_movable) return false;
    if (action->kind == LT_UI_PRESS) self->dragged_from = self->panel.widget.slot;
    if (action->kind == LT_UI_DRAG) move_window(self, action->delta);
    return action->kind == LT_UI_PRESS || action->kind == LT_UI_DRAG;
}

static void add_title_insets(lt_widget *widget, float insets[4]) {
    const window *self = (window *)widget->parent;
    if (self->has_close_button) insets[2] += title_height(self) - CLOSE_MARGIN;
}

static void arrange_title(lt_widget *widget) {
    float side = glm_max(widget->rect.height - 2 * CLOSE_MARGIN, 0);
    ((window *)widget->parent)->close_button->slot =
        (lt_slot){{widget->rect.width - side - CLOSE_MARGIN, CLOSE_MARGIN}, {side, side}};
}

/* The box goes on below the clip, so that only its top corners are round. */
static void paint_title(lt_widget *widget, lt_painter *painter) {
    lt_rect rect = lt_widget_own_rect(widget);
    lt_look look = painter->look;
    look.radius = lt_widget_look(widget->parent, NULL).radius;
    painter->clip = lt_box_intersect(painter->clip, lt_painter_box(painter, rect));
    lt_paint_box(painter, (lt_rect){0, 0, rect.width, rect.height + (float)(look.radius + look.border_width)},
                 &look);
    lt_paint_part(painter, (lt_rect){0, rect.height - 1, rect.width, 1}, "TitleBar.Line");
    rect.width = widget->client.x + widget->client.width;
    painter->clip = lt_box_intersect(painter->clip, lt_painter_box(painter, rect));
    lt_label_paint_text(widget, painter);
}

const lt_widget_type lt_title_bar_class = {{.name = "TitleBar",
                                            .base = &lt_label_class.class,
                                            .is_internal = true,
                                            .doc = "The top of a window. Each window makes its own."},
                                           .hooks = {.add_insets = add_title_insets,
                                                     .arrange = arrange_title,
                                                     .paint = paint_title,
                                                     .act = act_on_title},
                                           .parts = (const char *const[]){"TitleBar.Line", NULL},
                                           .is_opaque = true};

static bool act_on_close(lt_widget *widget, const lt_ui_action *action) {
    if (action->kind == LT_UI_ACTIVATE && action->button == LT_MOUSE_LEFT) {
        lt_object *owner = &widget->parent->parent->object;
        lt_property_assign(owner, "Visible", "false");
        lt_event_emit(owner, (lt_event){.type = &closed_event});
    }
    return action->kind == LT_UI_PRESS || action->kind == LT_UI_ACTIVATE;
}

static void paint_close(lt_widget *widget, lt_painter *painter) {
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_paint_icon(painter, lt_widget_own_rect(widget), widget->rect.height * 0.6F, LT_ICON_CLOSE,
                  painter->look.text_color);
}

const lt_widget_type lt_close_button_class = {{.name = "CloseButton",
                                               .base = &lt_widget_class.class,
                                               .is_internal = true,
                                               .doc = "In a title bar; it hides the window."},
                                              .hooks = {.paint = paint_close, .act = act_on_close},
                                              .is_control = true};
