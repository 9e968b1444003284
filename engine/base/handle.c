#include "base/handle.h"

lt_handle lt_handles_add(lt_handles *table, void *target) {
    if (!table->first_free) {
        LT_PUSH(table->slots, (lt_handle_slot){.generation = 1});
        table->first_free = (uint32_t)table->slots.count;
    }
    uint32_t index = table->first_free - 1;
    lt_handle_slot *slot = &table->slots.items[index];
    table->first_free = slot->next_free;
    table->live_count++;
    slot->target = target;
    return (lt_handle){index, slot->generation};
}

void lt_handles_remove(lt_handles *table, lt_handle handle) {
    table->slots.items[handle.slot] =
        (lt_handle_slot){.generation = handle.generation + 1, .next_free = table->first_free};
    table->first_free = handle.slot + 1;
    table->live_count--;
}
