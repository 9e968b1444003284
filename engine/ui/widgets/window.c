#include "ui/widgets/window.h"

#include "data/property.h"
#include "ui/layers.h"
#include "ui/painter.h"

/* MIN_GRIP of a title bar stays in the sheet, so that the window can be dragged back. */
enum { MIN_GRIP = 48, EDGE = 3, CORNER = 14, LEAST_WIDTH = 96, LEAST_BODY = 32 };

static const lt_event_type closed_event = {"Closed", 0, false, "The player closed it, which only hides it."};
static const char backdrop_part[] = "Window.Backdrop", grip_part[] = "Window.Grip";

float lt_window_title_height(const lt_window_widget *self) {
    if (!self->has_title_bar || !self->title_bar) return 0;
    lt_look look = lt_widget_look(&self->title_bar->widget, nullptr);
    return lt_label_line_height(self->title_bar) + (float)(look.padding[1] + look.padding[3]);
}

static void add_insets(lt_widget *widget, float insets[4]) {
    insets[1] += lt_window_title_height((lt_window_widget *)widget);
}

static lt_point measure(lt_widget *widget, float width) {
    (void)width;
    const lt_window_widget *self = (lt_window_widget *)widget;
    return (lt_point){self->has_title_bar ? lt_widget_natural_width(&self->title_bar->widget) : 0, 0};
}

static void arrange(lt_widget *widget) {
    lt_window_widget *self = (lt_window_widget *)widget;
    self->title_bar->widget.slot = (lt_slot){.size = {widget->rect.width, lt_window_title_height(self)}};
}

static void paint(lt_widget *widget, lt_painter *painter) {
    lt_rect rect = lt_widget_own_rect(widget);
    if (widget->is_modal) {
        lt_screen screen = widget->ui->screen;
        lt_paint_part(painter,
                      (lt_rect){-widget->rect.x, -widget->rect.y, (float)screen.width / widget->scale,
                                (float)screen.height / widget->scale},
                      backdrop_part);
    }
    lt_paint_box(painter, rect, &painter->look);
    if (((lt_window_widget *)widget)->is_resizable)
        lt_paint_icon(painter, (lt_rect){rect.width - CORNER, rect.height - CORNER, CORNER - 2, CORNER - 2},
                      CORNER - 4, LT_ICON_GRIP, lt_widget_look(widget, grip_part).text_color);
}

/* It leaves any anchor or flow, and X and Y become plain positions. */
static void put_at(lt_widget *widget, double x, double y) {
    if (widget->anchor || widget->parent->flow.kind != LT_FLOW_FREE) widget->anchor = 1;
    widget->dimension[0] = (lt_length){.pixels = x};
    widget->dimension[1] = (lt_length){.pixels = y};
    lt_widget_changed(widget, LT_UI_PLACE);
}

void lt_window_drag(lt_window_widget *self, lt_point delta) {
    lt_widget *widget = &self->panel.widget;
    const lt_slot *from = &self->dragged_from;
    const lt_widget *sheet = widget->parent;
    double zoom = widget->scale / sheet->scale, left = -sheet->client.x, top = -sheet->client.y;
    put_at(
        widget,
        lt_clamp(from->at[0] + delta.x * zoom, left + glm_min(MIN_GRIP - from->size[0], 0),
                 left + sheet->rect.width - MIN_GRIP),
        lt_clamp(from->at[1] + delta.y * zoom, top, top + sheet->rect.height - lt_window_title_height(self)));
}

static void resize(lt_window_widget *self, lt_point delta) {
    lt_widget *widget = &self->panel.widget;
    const lt_slot *from = &self->dragged_from;
    const lt_widget *sheet = widget->parent;
    const double least[] = {LEAST_WIDTH, lt_window_title_height(self) + LEAST_BODY},
                 moves[] = {delta.x, delta.y};
    const double before[] = {from->at[0] + sheet->client.x, from->at[1] + sheet->client.y},
                 room[] = {sheet->rect.width, sheet->rect.height};
    for (int axis = 0; axis < 2; axis++) {
        int edge = self->held_edges[axis];
        double most =
            fmax(edge < 0 ? before[axis] + from->size[axis] : room[axis] - before[axis], from->size[axis]);
        if (widget->max_size[axis] > 0) most = fmin(most, widget->max_size[axis]);
        double size = lt_clamp(from->size[axis] + edge * moves[axis],
                               fmax(widget->min_size[axis], fmin(least[axis], from->size[axis])), most);
        if (edge) widget->dimension[2 + axis] = (lt_length){.pixels = size};
    }
    put_at(widget, from->at[0] + (self->held_edges[0] < 0 ? from->size[0] - widget->dimension[2].pixels : 0),
           from->at[1]);
}

/* Returns whether the point is on an edge that resizes it. */
static bool find_edges(const lt_window_widget *self, lt_point point, int edges[2]) {
    lt_rect rect = self->panel.widget.rect;
    bool is_corner = point.x >= rect.width - CORNER && point.y >= rect.height - CORNER;
    edges[0] = is_corner || point.x >= rect.width - EDGE ? 1 : -(point.x < EDGE);
    edges[1] = is_corner || point.y >= rect.height - EDGE;
    return self->is_resizable && point.y >= lt_window_title_height(self) && (edges[0] || edges[1]);
}

static bool claims(lt_widget *widget, lt_point point) {
    return find_edges((lt_window_widget *)widget, point, (int[2]){});
}

void lt_window_dismiss(lt_window_widget *self) {
    lt_widget *widget = &self->panel.widget;
    widget->is_visible = false;
    lt_widget_post_change(widget, "Visible", false);
    lt_widget_changed(widget, LT_UI_INHERIT);
    lt_widget_post(widget, &closed_event);
}

static bool act(lt_widget *widget, const lt_ui_action *action) {
    lt_window_widget *self = (lt_window_widget *)widget;
    if (action->kind == LT_UI_PRESS && action->origin == widget &&
        find_edges(self, action->point, self->held_edges))
        return self->dragged_from = widget->slot, true;
    if (action->kind == LT_UI_GRAB) self->held_edges[0] = self->held_edges[1] = 0;
    if (action->kind == LT_UI_DRAG && (self->held_edges[0] || self->held_edges[1]))
        return resize(self, action->delta), true;
    if (action->kind == LT_UI_KEY && action->key == LT_KEY_ESCAPE && widget->is_modal &&
        self->has_close_button && !action->is_repeat)
        return lt_window_dismiss(self), true;
    return lt_scroll_act(widget, action);
}

static void apply_settings(lt_widget *widget) {
    lt_window_widget *self = (lt_window_widget *)widget;
    lt_widget_conceal(&self->title_bar->widget, !self->has_title_bar);
    lt_widget_conceal(self->close_button, !self->has_close_button);
    lt_widget_invalidate_layout(&self->title_bar->widget, LT_UI_CONTENT);
    lt_layers_changed(widget);
}

static void create(lt_object *object) {
    lt_widget *widget = (lt_widget *)object;
    widget->is_window = true;
    LT_PUSH(widget->ui->windows, widget);
}

static void ready(lt_object *object) {
    lt_window_widget *self = (lt_window_widget *)object;
    self->title_bar = (lt_label *)lt_widget_create_part(&self->panel.widget, &lt_title_bar_class);
    self->close_button = lt_widget_create_part(&self->title_bar->widget, &lt_close_button_class);
}

static void destroy(lt_object *object) {
    lt_widget_list *windows = &((lt_widget *)object)->ui->windows;
    size_t place = windows->count - 1;
    while (&windows->items[place]->object != object) place--;
    LT_REMOVE_AT(*windows, place);
}

/* A window that is shown by itself comes to the front; those of a sheet that is switched to keep their order.
 */
static void on_shown(lt_widget *widget) {
    if (!widget->parent->is_inheriting) lt_window_raise_around(widget);
}

static void raise_window(lt_object *object, const lt_value *arguments) {
    (void)arguments;
    lt_window_raise_around((lt_widget *)object);
}

static bool accept_title(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_label *bar = ((lt_window_widget *)object)->title_bar;
    bar->widget.object.at = object->at;
    lt_label_set_text(bar, value->text, value->text_length);
    return true;
}

static void read_title(lt_object *object, lt_value *value) {
    const lt_string *title = &((lt_window_widget *)object)->title_bar->text;
    *value = (lt_value){.text = lt_string_text(title), .text_length = title->length};
}

static const lt_text_layout *whole_text(lt_widget *widget, const lt_string **text) {
    lt_widget *bar = &((lt_window_widget *)widget)->title_bar->widget;
    return bar->hooks.whole_text(bar, text);
}

#define AT(member) offsetof(lt_window_widget, member)
static const lt_prop props[] = {
    {"Text",
     {LT_STRING},
     .flags = LT_PROP_NOT_STORED | LT_PROP_TRANSLATED,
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
     .doc = "Whether the title bar has a close button, and Escape closes it when it is modal."},
    {"Movable", {LT_BOOL}, AT(is_movable), "true", .doc = "Whether the title bar drags it."},
    {"Resizable",
     {LT_BOOL},
     AT(is_resizable),
     "true",
     LT_UI_PAINT,
     .doc = "Whether its sides and its bottom can be dragged, within `MinSize` and `MaxSize`."},
    {"Modal",
     {LT_BOOL},
     offsetof(lt_widget, is_modal),
     .dirties = LT_UI_OWN,
     .doc = "While it is shown, it dims all else, and takes all input."},
    {}};

const lt_widget_type lt_window_class = {
    {.name = "Window",
     .base = &lt_panel_class.class,
     .size = sizeof(lt_window_widget),
     .props = props,
     .events = (const lt_event_type *const[]){&closed_event, nullptr},
     .methods = (const lt_method[]){{"raise", raise_window, "Brings it in front of the other windows."}, {}},
     .create = create,
     .ready = ready,
     .destroy = destroy,
     .doc = "A panel with a title bar. It lies directly in a sheet, over its other widgets, and comes to the "
            "front when it is shown or pressed."},
    .hooks = {.measure = measure,
              .add_insets = add_insets,
              .arrange = arrange,
              .claims = claims,
              .paint = paint,
              .act = act,
              .on_own_change = apply_settings,
              .on_shown = on_shown,
              .whole_text = whole_text},
    .parts = (const char *const[]){backdrop_part, grip_part, nullptr},
    .is_opaque = true,
    .needs_parent = true};
