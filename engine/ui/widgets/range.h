/* ui/widgets/range.h: the base of the bars, which show a number between two others. */
#pragma once
#include "ui/widgets/all.h"

typedef struct {
    lt_widget widget;
    double value, min, max, step;
    float grip; /* where in its thumb the mouse holds it */
    int axis;   /* 0 across, 1 down */
} lt_range;

extern const lt_widget_type lt_range_class;

double lt_range_value(const lt_range *range);
/* From 0 at Min to 1 at Max. */
float lt_range_fraction(const lt_range *range);
/* A size, or a part of `rect`, in terms of the bar's own direction. */
lt_point lt_range_size(const lt_range *range, float length, float thickness);
lt_rect lt_range_span(const lt_range *range, lt_rect rect, float start, float length);

/* For the bars that the player moves. Lengths count along the client area. */
extern const lt_widget_type lt_slider_class;
float lt_range_length(const lt_range *range);
float lt_range_along(const lt_range *range, lt_point point);
/* How far a key moves it. */
double lt_range_step(const lt_range *range);
/* Sets the value as the player does. */
void lt_range_move(lt_range *range, double value);
/* The keys and the wheel. */
bool lt_range_act(lt_range *range, const lt_ui_action *action, double page, bool grows_upward);
