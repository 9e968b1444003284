/* The popup list of a ComboBox or MenuList. Its selection is only a highlight. */
#include "ui/input.h"
#include "ui/layers.h"
#include "ui/widgets/items.h"
#include "ui/widgets/list.h"

lt_object *lt_drop_down_of(lt_object *owner) {
    return owner->first_child;
}

void lt_drop_down_open(lt_widget *owner, int highlighted) {
    lt_widget *list = (lt_widget *)lt_drop_down_of(&owner->object);
    list->selected = highlighted;
    list->popup_side = owner->parent->is_popup ? LT_POPUP_BESIDE : LT_POPUP_BELOW;
    lt_popup_open(list);
    lt_widget_rearrange(list);
    lt_list_reveal(list, highlighted ? highlighted : 1);
}

static bool is_menu(const lt_widget *list) {
    return lt_widget_is(list->parent, &lt_menu_list_class);
}

static void highlight(lt_widget *list, int index) {
    if (!index || lt_items_find_usable(list, index, 1) != index) return;
    lt_items_select(list, index);
    lt_widget *item = lt_items_get(list, index);
    lt_popups_close(list->ui, item);
    if (lt_widget_is(item, &lt_menu_list_class) && !(item->state & LT_STATE_OPEN)) lt_drop_down_open(item, 0);
}

static bool press_key(lt_widget *list, const lt_ui_action *action) {
    lt_key key = action->key;
    if (key == LT_KEY_ESCAPE) return lt_popup_close(list), true;
    if (key == LT_KEY_LEFT || key == LT_KEY_RIGHT)
        return is_menu(list) && lt_menu_turn(list, key == LT_KEY_RIGHT ? 1 : -1);
    if (lt_list_move_selection(list, action)) return true;
    /* A menu goes round. */
    return is_menu(list) && (key == LT_KEY_UP || key == LT_KEY_DOWN) &&
           lt_list_move_selection(list, &(lt_ui_action){.key = key == LT_KEY_UP ? LT_KEY_END : LT_KEY_HOME});
}

static bool choose(lt_widget *list, const lt_ui_action *action) {
    int index = lt_items_index_of(list, action->origin);
    if (action->button != LT_MOUSE_LEFT || !index || lt_items_find_usable(list, index, 1) != index)
        return true;
    if (is_menu(list)) return lt_popups_close(list->ui, nullptr), true;
    lt_items_select(list->parent, index);
    lt_popup_close(list);
    return true;
}

static bool act(lt_widget *widget, const lt_ui_action *action) {
    switch (action->kind) {
    case LT_UI_HOVER: highlight(widget, lt_items_index_of(widget, action->origin)); return true;
    case LT_UI_KEY: return press_key(widget, action);
    case LT_UI_ACTIVATE: return choose(widget, action);
    default: return lt_scroll_act(widget, action);
    }
}

static void create(lt_object *object) {
    lt_widget *widget = (lt_widget *)object;
    widget->is_popup = widget->is_concealed = true;
}

const lt_widget_type lt_drop_down_class = {
    {.name = "DropDown",
     .base = &lt_list_class.class,
     .is_internal = true,
     .create = create,
     .defaults = (const lt_default[]){{"Focusable", "false"}, {"MinSize", "96 0"}, {"MaxSize", "0 400"}, {}},
     .doc = "The list that a ComboBox or MenuList opens."},
    .hooks = {.act = act}};
