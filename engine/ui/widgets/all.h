/* ui/widgets/all.h: every type of widget. A new one is a file in this folder and a name here. */
#pragma once
#include "ui/widget.h"

// clang-format off
#define LT_WIDGET_TYPES(TYPE) \
    TYPE(sheet) TYPE(window) TYPE(title_bar) TYPE(close_button) TYPE(panel) TYPE(row) TYPE(column) \
    TYPE(grid) TYPE(label) TYPE(button) TYPE(image) TYPE(progress_bar)

#define LT_DECLARE_WIDGET_TYPE(name) extern const lt_widget_type lt_##name##_class;
LT_WIDGET_TYPES(LT_DECLARE_WIDGET_TYPE)
// clang-format on

/* For a class's `holds`: any widget but a sheet or a window. */
bool lt_holds_plain_widgets(const lt_object *parent, const lt_class *child);
