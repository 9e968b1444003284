#include "ui/widgets/items.h"

#include "data/binding.h"

int lt_items_count(lt_widget *holder) {
    const lt_virtual_rows *rows = holder->virtual_rows;
    if (rows) return rows->before + rows->count + rows->after;
    int count = 0;
    LT_EACH_ITEM (item, holder) count++;
    return count;
}

int lt_items_number(const lt_widget *item, int previous) {
    const lt_virtual_rows *rows = item->parent->virtual_rows;
    if (rows && item->object.template) return rows->before + (int)item->object.item_index;
    return rows && previous >= rows->before ? lt_max(previous, rows->before + rows->count) + 1 : previous + 1;
}

lt_widget *lt_items_get(lt_widget *holder, int index) {
    int count = 0;
    LT_EACH_ITEM (item, holder) {
        if ((count = lt_items_number(item, count)) == index) return item;
    }
    return nullptr;
}

int lt_items_index_of(lt_widget *holder, const lt_widget *widget) {
    const lt_object *content = lt_object_content(&holder->object);
    while (widget && widget->object.parent != content) widget = widget->parent;
    int count = 0;
    LT_EACH_ITEM (item, holder) {
        count = lt_items_number(item, count);
        if (item == widget) return count;
    }
    return 0;
}

int lt_items_selected(lt_widget *holder) {
    int count = lt_items_count(holder);
    if (holder->always_selects) return lt_min(lt_max(holder->selected, 1), count);
    return holder->selected <= count ? holder->selected : 0;
}

void lt_items_select(lt_widget *holder, int index) {
    if (index == 0 || index == lt_items_selected(holder)) return;
    holder->selected = index;
    lt_widget_rearrange(holder);
    if (!holder->is_popup) lt_widget_post_change(holder, "SelectedIndex", true);
}

/* nullptr past the first or last item that is there. */
static const lt_widget *item_beside(const lt_widget *item, int step) {
    const lt_object *other = &item->object;
    for (int left = abs(step); other && left > 0;) {
        other = step > 0 ? other->next : other->previous;
        if (other && !other->is_part) left--;
    }
    return (const lt_widget *)other;
}

int lt_items_find_usable(lt_widget *holder, int index, int step) {
    int count = lt_items_count(holder);
    for (const lt_widget *item = lt_items_get(holder, index); index >= 1 && index <= count;
         index += step, item = holder->virtual_rows ? lt_items_get(holder, index) : item_beside(item, step))
        if (!item || (item->is_visible && item->is_enabled && !item->is_decoration)) return index;
    return 0;
}

float lt_items_widest(lt_widget *holder) {
    float widest = 0;
    LT_EACH_ITEM (item, holder) widest = glm_max(widest, item->hooks.measure(item, 0).x);
    return widest;
}

/* Else the number is the file's or a binding's, and stays through an edit. */
static bool has_own_choice(lt_widget *holder, const lt_field_set *edited) {
    lt_object *object = &holder->object;
    const lt_field *field = holder->selected ? lt_type_field(object->type, "SelectedIndex") : nullptr;
    return field && !lt_field_set_has(edited, field->index) && !lt_binding_of(object, field) &&
           (object->is_touched || lt_field_set_has(&object->by_script, field->index));
}

lt_object *lt_items_picked(lt_object *object, const lt_field_set *edited) {
    lt_widget *holder = (lt_widget *)object;
    return has_own_choice(holder, edited) ? (lt_object *)lt_items_get(holder, holder->selected) : nullptr;
}

void lt_items_pick(lt_object *object, lt_object *item) {
    lt_widget *holder = (lt_widget *)object;
    int index = lt_items_index_of(holder, (lt_widget *)item);
    if (index) holder->selected = index;
}

void lt_items_note_removal(lt_widget *item) {
    lt_widget *holder = (lt_widget *)lt_object_holder(&item->object);
    if (!holder->selected || item->object.template) return;
    if (item->object.is_discarded && !has_own_choice(holder, &(lt_field_set){})) return;
    int count = 0;
    LT_EACH_ITEM (other, holder) {
        if ((count = lt_items_number(other, count)) > holder->selected) return;
        if (other != item) continue;
        if (count < holder->selected)
            holder->selected--;
        else if (!holder->always_selects)
            holder->selected = 0;
        return;
    }
}

bool lt_items_verify(lt_object *object, lt_error *error) {
    lt_widget *holder = (lt_widget *)object;
    /* A script may still add the items. */
    int count = lt_items_count(holder);
    return !count || holder->selected <= count || lt_object_content(object)->holds_rows ||
           lt_fail(error, "SelectedIndex is %d, but there are only %d to select from, counted from 1",
                   holder->selected, count);
}

void lt_items_read_selected(lt_object *object, lt_value *value) {
    value->integer = lt_items_selected((lt_widget *)object);
}
