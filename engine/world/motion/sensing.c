/* Enter and Leave, from what a node overlaps now and what it overlapped before. */
#include "world/motion/motion.h"

static int compare(const void *one, const void *other) {
    const lt_handle *a = one, *b = other;
    return a->slot != b->slot ? (a->slot > b->slot) - (a->slot < b->slot)
                              : (a->generation > b->generation) - (a->generation < b->generation);
}

bool lt_handle_list_has(const lt_handle_list *list, lt_handle handle) {
    return list->count && bsearch(&handle, list->items, list->count, sizeof handle, compare);
}

/* It drops repeats. Floats hold every slot exactly. */
static void sort(lt_motion *motion, lt_handle_list *list) {
    static_assert(LT_MAX_OBJECTS < 1 << FLT_MANT_DIG);
    size_t count = list->count;
    if (count < 2) return;
    motion->sorted.count = 0;
    LT_RESERVE(motion->sorted, 2 * count);
    LT_EACH (handle, *list) LT_PUSH(motion->sorted, (lt_sort_item){(float)handle->slot, handle->generation});
    lt_sort_item *items = motion->sorted.items;
    lt_sort(items, items + count, count);
    list->count = 0;
    for (size_t i = 0; i < count; i++)
        if (i == 0 || items[i].key != items[i - 1].key)
            list->items[list->count++] = (lt_handle){(uint32_t)items[i].key, items[i].value};
}

static void post_each_lacking(const lt_node *node, const lt_event_type *type, const lt_handle_list *list,
                              const lt_handle_list *other_list, bool is_mutual) {
    LT_EACH (handle, *list) {
        if (lt_handle_list_has(other_list, *handle)) continue;
        lt_motion_post(node->world, type, node->object.handle, *handle);
        if (is_mutual) lt_motion_post(node->world, type, *handle, node->object.handle);
    }
}

void lt_motion_take_sensed(const lt_node *node, lt_handle_list *inside, bool is_mutual) {
    lt_handle_list *sensed = &node->world->motion->sensed;
    sort(node->world->motion, sensed);
    post_each_lacking(node, &lt_leave_event, inside, sensed, is_mutual);
    post_each_lacking(node, &lt_enter_event, sensed, inside, is_mutual);
    inside->count = 0;
    LT_EACH (handle, *sensed) LT_PUSH(*inside, *handle);
}
