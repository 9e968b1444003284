#include "ui/widgets/scroll_bar.h"

#include "ui/painter.h"
#include "ui/widgets/range.h"

enum { THICKNESS = 14, SHORTEST_THUMB = 24 };
static const float first_repeat = 0.5F, later_repeats = 0.06F;

typedef struct {
    lt_range range;
    double page;
    bool has_arrows;
    /* While the mouse holds an arrow or the track: how far each repeat goes, and up to where. */
    double repeat_step;
    float repeat_in, held_at;
} scroll_bar;

static const char thumb_part[] = "ScrollBar.Thumb";

static lt_point measure(lt_widget *widget, float width) {
    (void)width;
    return lt_range_size((lt_range *)widget, 160, THICKNESS);
}

static float arrow_length(const scroll_bar *self) {
    const lt_rect *client = &self->range.widget.client;
    return self->has_arrows
               ? glm_min(self->range.axis ? client->width : client->height, lt_range_length(&self->range) / 4)
               : 0;
}

static float track_length(const scroll_bar *self) {
    return lt_range_length(&self->range) - 2 * arrow_length(self);
}

static double page_of(const scroll_bar *self) {
    return self->page > 0 ? self->page : 0.4 * (self->range.max - self->range.min);
}

static float thumb_length(const scroll_bar *self) {
    double page = page_of(self), whole = page + self->range.max - self->range.min, track = track_length(self);
    return roundf(
        (float)lt_clamp(whole > 0 ? track * page / whole : track, fmin(SHORTEST_THUMB, track / 2), track));
}

static float thumb_start(const scroll_bar *self) {
    return arrow_length(self) + (track_length(self) - thumb_length(self)) * lt_range_fraction(&self->range);
}

static void paint(lt_widget *widget, lt_painter *painter) {
    const scroll_bar *self = (scroll_bar *)widget;
    const lt_range *range = &self->range;
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_paint_part(painter,
                  lt_range_span(range, widget->client, roundf(thumb_start(self)), thumb_length(self)),
                  thumb_part);
    float side = arrow_length(self);
    if (side == 0) return;
    lt_paint_icon(painter, lt_range_span(range, widget->client, 0, side), side * 0.85F,
                  range->axis ? LT_ICON_UP : LT_ICON_LEFT, painter->look.text_color);
    lt_paint_icon(painter, lt_range_span(range, widget->client, lt_range_length(range) - side, side),
                  side * 0.85F, range->axis ? LT_ICON_DOWN : LT_ICON_RIGHT, painter->look.text_color);
}

/* -1 before the thumb, 1 after it, and 0 on it. */
static int side_of_thumb(const scroll_bar *self, float along) {
    return along < thumb_start(self) ? -1 : along > thumb_start(self) + thumb_length(self);
}

static void repeat(scroll_bar *self) {
    if (side_of_thumb(self, self->held_at) * self->repeat_step > 0)
        lt_range_move(&self->range, lt_range_value(&self->range) + self->repeat_step);
}

static bool tick(lt_widget *widget, float seconds) {
    scroll_bar *self = (scroll_bar *)widget;
    if (!lt_widget_is_live(widget)) self->repeat_step = 0;
    if (self->repeat_step != 0 && (self->repeat_in -= seconds) <= 0) {
        self->repeat_in = later_repeats;
        repeat(self);
    }
    return self->repeat_step != 0;
}

static void press(scroll_bar *self, float along) {
    bool is_on_arrow =
        self->has_arrows && (along < arrow_length(self) || along > arrow_length(self) + track_length(self));
    self->range.grip = along - thumb_start(self);
    self->held_at = along;
    self->repeat_step =
        side_of_thumb(self, along) * (is_on_arrow ? lt_range_step(&self->range) : page_of(self));
    self->repeat_in = first_repeat;
    repeat(self);
    lt_widget_animate(&self->range.widget);
}

static bool act(lt_widget *widget, const lt_ui_action *action) {
    scroll_bar *self = (scroll_bar *)widget;
    lt_range *range = &self->range;
    float along = lt_range_along(range, action->point), travel = track_length(self) - thumb_length(self);
    switch (action->kind) {
    case LT_UI_PRESS: press(self, along); return true;
    case LT_UI_DRAG:
        if (self->repeat_step == 0 && travel > 0)
            lt_range_move(range, range->min + (along - range->grip - arrow_length(self)) / travel *
                                                  (range->max - range->min));
        return true;
    case LT_UI_RELEASE:
    case LT_UI_CANCEL: self->repeat_step = 0; return true;
    case LT_UI_ACTIVATE: return true;
    default: return !widget->object.is_part && lt_range_act(range, action, page_of(self), false);
    }
}

lt_widget *lt_scroll_bar_create_part(lt_widget *owner, int axis) {
    scroll_bar *self = (scroll_bar *)lt_widget_create_part(owner, &lt_scroll_bar_class);
    self->range.axis = axis;
    self->has_arrows = self->range.widget.is_focusable = false;
    return &self->range.widget;
}

void lt_scroll_bar_show(lt_widget *bar, double offset, double range, double page) {
    scroll_bar *self = (scroll_bar *)bar;
    if (self->range.value == offset && self->range.max == range && self->page == page) return;
    self->range.value = offset;
    self->range.max = range;
    self->page = page;
    lt_widget_repaint(bar);
}

static const lt_prop props[] = {{"Page",
                                 {LT_NUMBER, 0, 1e15},
                                 offsetof(scroll_bar, page),
                                 .dirties = LT_UI_PAINT,
                                 .doc = "How much is in view at a time: the thumb's length, and what a click "
                                        "beside it moves. 0 is 0.4 of the range."},
                                {"Arrows",
                                 {LT_BOOL},
                                 offsetof(scroll_bar, has_arrows),
                                 "true",
                                 LT_UI_PAINT,
                                 .doc = "Whether it has a button at each end."},
                                {}};

const lt_widget_type lt_scroll_bar_class = {
    {.name = "ScrollBar",
     .base = &lt_slider_class.class,
     .size = sizeof(scroll_bar),
     .props = props,
     .doc = "A thumb in a track. Panels and lists make their own."},
    .hooks = {.measure = measure, .paint = paint, .act = act, .tick = tick},
    .parts = (const char *const[]){thumb_part, nullptr}};
