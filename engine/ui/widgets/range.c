#include "ui/widgets/range.h"

double lt_range_value(const lt_range *range) {
    return lt_clamp(range->value, range->min, range->max);
}

float lt_range_fraction(const lt_range *range) {
    return range->max > range->min ? (float)((lt_range_value(range) - range->min) / (range->max - range->min))
                                   : 0;
}

lt_point lt_range_size(const lt_range *range, float length, float thickness) {
    return range->axis ? (lt_point){thickness, length} : (lt_point){length, thickness};
}

lt_rect lt_range_span(const lt_range *range, lt_rect rect, float start, float length) {
    return range->axis ? (lt_rect){rect.x, rect.y + start, rect.width, length}
                       : (lt_rect){rect.x + start, rect.y, length, rect.height};
}

static void read_value(lt_object *object, lt_value *value) {
    value->number = lt_range_value((lt_range *)object);
}

static bool verify(lt_object *object, lt_error *error) {
    const lt_range *range = (lt_range *)object;
    return range->min <= range->max ||
           lt_fail(error, "Min (%g) is above Max (%g); lower Min, or raise Max", range->min, range->max);
}

static const char *const orientation_names[] = {"Horizontal", "Vertical", nullptr};

#define AT(member) offsetof(lt_range, member)
static const lt_prop props[] = {{"Min", {LT_NUMBER}, AT(min), "0", LT_UI_PAINT, .doc = "The least value."},
                                {"Max", {LT_NUMBER}, AT(max), "1", LT_UI_PAINT, .doc = "The greatest value."},
                                {"Value",
                                 {LT_NUMBER},
                                 AT(value),
                                 "0",
                                 LT_UI_PAINT,
                                 .read = read_value,
                                 .doc = "It is held between `Min` and `Max`."},
                                {"Orientation",
                                 {LT_ENUM, .names = orientation_names},
                                 AT(axis),
                                 .dirties = LT_UI_MEASURE,
                                 .doc = "The way that it lies."},
                                {}};

const lt_widget_type lt_range_class = {.class = {.name = "Bar",
                                                 .base = &lt_widget_class.class,
                                                 .size = sizeof(lt_range),
                                                 .props = props,
                                                 .verify = verify,
                                                 .doc = "A number between two others."}};

float lt_range_length(const lt_range *range) {
    return range->axis ? range->widget.client.height : range->widget.client.width;
}

float lt_range_along(const lt_range *range, lt_point point) {
    return range->axis ? point.y - range->widget.client.y : point.x - range->widget.client.x;
}

double lt_range_step(const lt_range *range) {
    return range->step > 0 ? range->step : (range->max - range->min) / 10;
}

void lt_range_move(lt_range *range, double value) {
    lt_widget *widget = &range->widget;
    if (range->step > 0 && value < range->max)
        value = range->min + round((value - range->min) / range->step) * range->step;
    /* Three steps of 0.1 then make 0.3, and ten of them 1. */
    double digits = pow(10, 11 - ceil(log10(fmax(fmax(fabs(range->min), fabs(range->max)), 1e-9))));
    value = lt_clamp(round(value * digits) / digits, range->min, range->max);
    if (value == lt_range_value(range)) return;
    range->value = value;
    lt_widget_repaint(widget);
    if (widget->object.is_part)
        lt_scroll_to(widget->parent, range->axis, value);
    else
        lt_widget_post_change(widget, "Value", true);
}

bool lt_range_act(lt_range *range, const lt_ui_action *action, double page, bool grows_upward) {
    double value = lt_range_value(range), step = lt_range_step(range), up = grows_upward ? 1 : -1;
    if (action->kind == LT_UI_WHEEL) return lt_range_move(range, value + action->delta.y * step * up), true;
    if (action->kind != LT_UI_KEY) return false;
    lt_key key = action->key;
    if (!range->axis && (key == LT_KEY_LEFT || key == LT_KEY_RIGHT))
        value += key == LT_KEY_RIGHT ? step : -step;
    else if (range->axis && (key == LT_KEY_UP || key == LT_KEY_DOWN))
        value += (key == LT_KEY_UP ? step : -step) * up;
    else if (key == LT_KEY_PAGE_UP || key == LT_KEY_PAGE_DOWN)
        value += (key == LT_KEY_PAGE_UP ? page : -page) * up;
    else if (key == LT_KEY_HOME || key == LT_KEY_END)
        value = key == LT_KEY_HOME ? range->min : range->max;
    else
        return false;
    lt_range_move(range, value);
    return true;
}

static const lt_prop slider_props[] = {{"Step",
                                        {LT_NUMBER, 0, 1e15},
                                        AT(step),
                                        .doc = "The player's values are `Min` plus a multiple of it. With 0 "
                                               "they are free, and a key moves a tenth of the range."},
                                       {}};

const lt_widget_type lt_slider_class = {{.name = "Slider",
                                         .base = &lt_range_class.class,
                                         .props = slider_props,
                                         .defaults = (const lt_default[]){{"Focusable", "true"}, {}},
                                         .doc = "A bar whose value the player sets."},
                                        .is_control = true};
