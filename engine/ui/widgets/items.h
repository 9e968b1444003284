/* ui/widgets/items.h: for the widgets that select one of their children. Items are numbered from 1. */
#pragma once
#include "ui/widget.h"

int lt_items_count(lt_widget *holder);
/* Given that of the item that exists before it, or 0. */
int lt_items_number(const lt_widget *item, int previous);
/* nullptr if there is no such item, or it is a virtual row that is out of view. */
lt_widget *lt_items_get(lt_widget *holder, int index);
/* The number of the item that is, or holds, `widget`; 0 if none does. */
int lt_items_index_of(lt_widget *holder, const lt_widget *widget);
/* 0 if none is. */
int lt_items_selected(lt_widget *holder);
/* As the player does. */
void lt_items_select(lt_widget *holder, int index);
/* The first item that can be selected, going from `index` by `step`; 0 if there is none. */
int lt_items_find_usable(lt_widget *holder, int index, int step);
float lt_items_widest(lt_widget *holder);
/* Keeps the same item selected when one before it is destroyed. */
void lt_items_note_removal(lt_widget *item);

/* For the holder's class. */
lt_object *lt_items_picked(lt_object *object, const lt_field_set *edited);
void lt_items_pick(lt_object *object, lt_object *item);
bool lt_items_verify(lt_object *object, lt_error *error);
void lt_items_read_selected(lt_object *object, lt_value *value);

#define LT_SELECTED_INDEX_PROP(initial, what)                                                                \
    {"SelectedIndex", {LT_INTEGER, 0, INT32_MAX}, offsetof(lt_widget, selected),  initial,                   \
     LT_UI_ARRANGE,   LT_PROP_LAID_OUT,           .read = lt_items_read_selected, .doc = what}

#define LT_EACH_ITEM(item, holder)                                                                           \
    LT_EACH_WIDGET (item, (lt_widget *)lt_object_content(&(holder)->object))                                 \
        if (!(item)->object.is_part)
