#include "ui/painter.h"
#include "ui/widgets/range.h"

enum { THUMB_SIDE = 18, GROOVE_THICKNESS = 6 };

static const char groove_part[] = "TrackBar.Groove", fill_part[] = "TrackBar.Fill",
                  thumb_part[] = "TrackBar.Thumb";

static lt_point measure(lt_widget *widget, float width) {
    (void)width;
    return lt_range_size((lt_range *)widget, 160, THUMB_SIDE);
}

static float thumb_side(const lt_widget *widget) {
    return glm_min(THUMB_SIDE, glm_min(widget->client.width, widget->client.height));
}

/* Where the thumb starts. An upright bar has its least value at the bottom. */
static float thumb_start(const lt_range *range) {
    float share = lt_range_fraction(range);
    return (lt_range_length(range) - thumb_side(&range->widget)) * (range->axis ? 1 - share : share);
}

static lt_rect centred(const lt_range *range, float thickness) {
    lt_rect rect = range->widget.client;
    if (range->axis)
        return (lt_rect){rect.x + roundf((rect.width - thickness) / 2), rect.y, thickness, rect.height};
    return (lt_rect){rect.x, rect.y + roundf((rect.height - thickness) / 2), rect.width, thickness};
}

static void paint(lt_widget *widget, lt_painter *painter) {
    const lt_range *range = (lt_range *)widget;
    float side = thumb_side(widget), start = roundf(thumb_start(range)), middle = start + side / 2;
    lt_rect groove = centred(range, GROOVE_THICKNESS);
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    lt_paint_part(painter, groove, groove_part);
    lt_paint_part(
        painter,
        lt_range_span(range, groove, range->axis ? middle : 0, range->axis ? groove.height - middle : middle),
        fill_part);
    lt_paint_part(painter, lt_range_span(range, centred(range, side), start, side), thumb_part);
}

static void follow_mouse(lt_range *range, lt_point point) {
    float travel = lt_range_length(range) - thumb_side(&range->widget);
    double share = travel > 0 ? (lt_range_along(range, point) - range->grip) / travel : 0;
    lt_range_move(range, range->min + (range->axis ? 1 - share : share) * (range->max - range->min));
}

static bool act(lt_widget *widget, const lt_ui_action *action) {
    lt_range *range = (lt_range *)widget;
    if (action->kind == LT_UI_PRESS) {
        float into_thumb = lt_range_along(range, action->point) - thumb_start(range);
        bool is_on_thumb = into_thumb >= 0 && into_thumb <= thumb_side(widget);
        range->grip = is_on_thumb ? into_thumb : thumb_side(widget) / 2;
        if (is_on_thumb) return true;
    }
    if (action->kind == LT_UI_PRESS || action->kind == LT_UI_DRAG)
        return follow_mouse(range, action->point), true;
    /* The wheel scrolls a page of sliders, unless the player has turned to this one. */
    if (action->kind == LT_UI_WHEEL && !(widget->state & LT_STATE_FOCUSED)) return false;
    return lt_range_act(range, action, 3 * lt_range_step(range), true);
}

const lt_widget_type lt_track_bar_class = {
    {.name = "TrackBar",
     .base = &lt_slider_class.class,
     .doc = "A slider. Upright, its least value is at the bottom."},
    .hooks = {.measure = measure, .paint = paint, .act = act},
    .parts = (const char *const[]){groove_part, fill_part, thumb_part, nullptr}};
