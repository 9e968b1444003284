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

static const char *const orientation_names[] = {"Horizontal", "Vertical", NULL};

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
                                {0}};

const lt_widget_type lt_range_class = {.class = {.name = "Bar",
                                                 .base = &lt_widget_class.class,
                                                 .size = sizeof(lt_range),
                                                 .props = props,
                                                 .verify = verify,
                                                 .doc = "A number between two others."}};
