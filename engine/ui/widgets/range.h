/* ui/widgets/range.h: the base of the bars, which show a number between two others. */
#pragma once
#include "ui/widgets/all.h"

typedef struct {
    lt_widget widget;
    double value, min, max;
    int axis; /* 0 across, 1 down */
} lt_range;

extern const lt_widget_type lt_range_class;

double lt_range_value(const lt_range *range);
/* From 0 at Min to 1 at Max. */
float lt_range_fraction(const lt_range *range);
/* A size, or a part of `rect`, in terms of the bar's own direction. */
lt_point lt_range_size(const lt_range *range, float length, float thickness);
lt_rect lt_range_span(const lt_range *range, lt_rect rect, float start, float length);
