/* ui/widgets/all.h: every type of widget. A new one is a file in this folder and a name here. */
#pragma once
#include "ui/widget.h"

// clang-format off
#define LT_WIDGET_TYPES(TYPE) \
    TYPE(sheet) TYPE(window) TYPE(title_bar) TYPE(close_button) TYPE(panel) TYPE(row) TYPE(column) \
    TYPE(grid) TYPE(tabs) TYPE(tab) TYPE(tab_button) TYPE(label) TYPE(image) TYPE(separator) \
    TYPE(button) TYPE(check_box) TYPE(radio_button) TYPE(n_state_button) TYPE(state) TYPE(progress_bar) \
    TYPE(track_bar) TYPE(scroll_bar) TYPE(list) TYPE(list_item) TYPE(drop_down) TYPE(combo_box) \
    TYPE(menu) TYPE(menu_list) TYPE(text_box) TYPE(console) TYPE(tooltip) TYPE(repeater) \
    TYPE(viewport) TYPE(overlay) TYPE(overlay_panel) TYPE(border_panel) TYPE(text_area)

#define LT_DECLARE_WIDGET_TYPE(name) extern const lt_widget_type lt_##name##_class;
LT_WIDGET_TYPES(LT_DECLARE_WIDGET_TYPE)
// clang-format on

/* For a class's `holds`: any widget that needs no special parent. */
bool lt_holds_plain_widgets(const lt_object *parent, const lt_class *child);
/* Those, and ListItem. */
bool lt_holds_list_items(const lt_object *parent, const lt_class *child);
bool lt_holds_nothing(const lt_object *parent, const lt_class *child);
