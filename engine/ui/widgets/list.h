/* ui/widgets/list.h: what List shares with the DropDown of a ComboBox or MenuList. */
#pragma once
#include "ui/widgets/all.h"

/* Selects by the arrows, Home, End and the page keys. Returns false for other keys, and past an end. */
bool lt_list_move_selection(lt_widget *list, const lt_ui_action *action);
void lt_list_reveal(lt_widget *list, int index);

/* drop_down.c. The owner is the widget that the DropDown is a part of. */
lt_object *lt_drop_down_of(lt_object *owner);
/* `highlighted` is an item's number, or 0. */
void lt_drop_down_open(lt_widget *owner, int highlighted);

/* menu.c. Left and Right in an open menu. */
bool lt_menu_turn(lt_widget *drop_down, int direction);
