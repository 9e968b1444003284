/* base/sort.h: sorting that allocates nothing. */
#pragma once
#include "base/memory.h"

typedef struct {
    float key;
    uint32_t value;
} lt_sort_item;

/* By rising key; equal ones keep their order. `scratch` has room for as many items. */
void lt_sort(lt_sort_item *items, lt_sort_item *scratch, size_t count);
