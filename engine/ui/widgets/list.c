/* List and ListItem. */
#include "ui/widgets/list.h"

#include "ui/widgets/items.h"
#include "ui/widgets/label.h"

bool lt_holds_list_items(const lt_object *parent, const lt_class *child) {
    return child == &lt_list_item_class.class || lt_holds_plain_widgets(parent, child);
}

void lt_list_reveal(lt_widget *list, int index) {
    lt_ui_lay_out(list->ui);
    const lt_virtual_rows *rows = list->virtual_rows;
    const lt_widget *item = lt_items_get(list, index);
    if (item) {
        lt_widget_reveal((lt_widget *)item);
    } else if (rows && index > rows->before && index <= rows->before + rows->count) {
        double line = floor((index - 1.0 - rows->before + rows->first_cell) / lt_max(rows->columns, 1));
        lt_scroll_show(list,
                       (lt_slot){{list->scroll[0], rows->top + line * (rows->row_height + list->flow.gap)},
                                 {0, rows->row_height}});
    }
}

/* The items side by side in its first line. */
static int columns_of(lt_widget *list) {
    if (list->virtual_rows) return lt_max(list->virtual_rows->columns, 1);
    const lt_widget *first = lt_items_get(list, 1);
    int count = 0;
    LT_EACH_ITEM (item, list) {
        if (list->flow.kind == LT_FLOW_COLUMN || item->slot.at[1] >= first->slot.at[1] + first->slot.size[1])
            break;
        count++;
    }
    return lt_max(count, 1);
}

static int rows_in_view(lt_widget *list) {
    int count = lt_max(lt_items_count(list), 1);
    return (int)lt_clamp(list->client.height / fmax(list->extent[1], 1) * count - 1, 1, count);
}

bool lt_list_move_selection(lt_widget *list, const lt_ui_action *action) {
    int count = lt_items_count(list), at = lt_items_selected(list), columns = columns_of(list), step = 1, to;
    switch (action->key) {
    case LT_KEY_UP: step = -columns, to = at ? at + step : count; break;
    case LT_KEY_DOWN: step = columns, to = at ? at + step : 1; break;
    case LT_KEY_LEFT: step = -1, to = at && (at - 1) % columns ? at - 1 : 0; break;
    case LT_KEY_RIGHT: to = columns > 1 && (!at || at % columns) ? at + 1 : 0; break;
    case LT_KEY_HOME: to = 1; break;
    case LT_KEY_END: step = -1, to = count; break;
    case LT_KEY_PAGE_UP: to = lt_max(at - rows_in_view(list), 1); break;
    case LT_KEY_PAGE_DOWN: step = -1, to = lt_min(at + rows_in_view(list), count); break;
    default: return false;
    }
    to = lt_items_find_usable(list, to, step);
    lt_items_select(list, to);
    lt_list_reveal(list, to);
    return to != 0;
}

static bool act(lt_widget *widget, const lt_ui_action *action) {
    int index = action->kind == LT_UI_ACTIVATE || action->kind == LT_UI_PRESS
                    ? lt_items_index_of(widget, action->origin)
                    : 0;
    if (index && lt_items_find_usable(widget, index, 1) == index) {
        if (action->kind == LT_UI_ACTIVATE) lt_items_select(widget, index);
        return action->kind == LT_UI_ACTIVATE;
    }
    if (action->kind == LT_UI_KEY && action->origin == widget && lt_list_move_selection(widget, action))
        return true;
    return lt_scroll_act(widget, action);
}

static void arrange(lt_widget *widget) {
    int index = 0;
    LT_EACH_ITEM (item, widget) {
        index = lt_items_number(item, index);
        /* A check box has that state for its own value; in a menu, the highlight is a hover. */
        if (widget->is_popup)
            lt_widget_set_state(item, LT_STATE_HOVER, index == widget->selected);
        else if (!lt_widget_is(item, &lt_check_box_class))
            lt_widget_set_state(item, LT_STATE_CHECKED, index == widget->selected);
    }
}

static void create(lt_object *object) {
    ((lt_widget *)object)->picks_rows = true;
}

static void show_item(lt_object *object, const lt_value *arguments) {
    lt_list_reveal((lt_widget *)object, arguments[0].integer);
}

static const lt_prop props[] = {
    LT_SELECTED_INDEX_PROP("0", "The number of the selected child, from 1; 0 is none."), {}};

static const lt_method methods[] = {{"scroll_to",
                                     show_item,
                                     "Scrolls so that the item with that number is in view.",
                                     {{"index", {LT_INTEGER}}},
                                     .needs_layout = true},
                                    {}};

const lt_widget_type lt_list_class = {
    {.name = "List",
     .base = &lt_panel_class.class,
     .props = props,
     .methods = methods,
     .create = create,
     .holds = lt_holds_list_items,
     .verify = lt_items_verify,
     .defaults = (const lt_default[]){{"Flow", "Column"}, {"Gap", "1"}, {"Focusable", "true"}, {}},
     .doc = "A scrolling column of which the player selects one child. Any widget can be a row."},
    .hooks = {.arrange = arrange, .act = act},
    .is_control = true};

static bool act_on_item(lt_widget *widget, const lt_ui_action *action) {
    (void)widget;
    return action->kind == LT_UI_PRESS;
}

const lt_widget_type lt_list_item_class = {
    {.name = "ListItem",
     .base = &lt_label_class.class,
     .holds = lt_holds_plain_widgets,
     .doc = "A line of a List, ComboBox or MenuList. It may hold other widgets."},
    .hooks = {.act = act_on_item},
    .is_control = true,
    .needs_parent = true};
