/* base/handle.h: references that can outlive what they refer to. A stale one finds nothing. */
#pragma once
#include "base/array.h"

/* All zero refers to nothing. */
typedef struct {
    uint32_t slot, generation;
} lt_handle;

typedef struct {
    void *target;
    uint32_t generation, next_free;
} lt_handle_slot;

/* All zero is an empty table; free(table.slots.items) ends one. */
typedef struct {
    LT_ARRAY(lt_handle_slot) slots;
    uint32_t first_free; /* a slot's number plus one */
    size_t live_count;
} lt_handles;

lt_handle lt_handles_add(lt_handles *table, void *target);
void lt_handles_remove(lt_handles *table, lt_handle handle);

static inline void *lt_handles_get(const lt_handles *table, lt_handle handle) {
    if (handle.slot >= table->slots.count) return nullptr;
    const lt_handle_slot *slot = &table->slots.items[handle.slot];
    return slot->generation == handle.generation ? slot->target : nullptr;
}
