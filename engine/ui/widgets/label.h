/* ui/widgets/label.h: the base of the widgets that show text. */
#pragma once
#include "ui/widgets/all.h"

typedef struct {
    lt_widget widget;
    lt_string text;
    int align, vertical_align;
    double line_height;
    lt_text_layout layout;
    bool is_laid_out; /* the layout is of the present text */
} lt_label;

void lt_label_set_text(lt_label *label, const char *text, size_t length);
float lt_label_line_height(const lt_label *label);
lt_point lt_label_measure(lt_widget *widget, float width);
/* Its text alone, in its client area. */
void lt_label_paint_text(lt_widget *widget, lt_painter *painter);
