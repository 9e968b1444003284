/* base/array.h: growing arrays of any type. All zero is an empty array; free(array.items) ends one.
   The macros evaluate `array` more than once. */
#pragma once
#include "base/memory.h"

#define LT_ARRAY(type)                                                                                       \
    struct {                                                                                                 \
        type *items;                                                                                         \
        size_t count, capacity;                                                                              \
    }

static inline void *lt_array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size) {
    if (wanted <= *capacity) return items;
    *capacity = wanted > 2 * *capacity ? wanted : 2 * *capacity;
    return lt_realloc(items, *capacity * item_size);
}

#define LT_ITEM_SIZE(array) sizeof(typeof(*(array).items))
#define LT_RESERVE(array, wanted)                                                                            \
    ((array).items = lt_array_grow((array).items, &(array).capacity, (wanted), LT_ITEM_SIZE(array)))
#define LT_PUSH(array, ...)                                                                                  \
    (LT_RESERVE(array, (array).count + 1), (array).items[(array).count] = (__VA_ARGS__),                     \
     (void)(array).count++)
#define LT_LAST(array) ((array).items[(array).count - 1])
#define LT_REMOVE_AT(array, index)                                                                           \
    ((array).count--, memmove(&(array).items[index], &(array).items[(index) + 1],                            \
                              ((array).count - (index)) * LT_ITEM_SIZE(array)))

/* `item` points at each element in turn. The array must not grow meanwhile. */
#define LT_EACH(item, array)                                                                                 \
    for (typeof(&*(array).items) item = (array).items; (item) && (item) < (array).items + (array).count;     \
         (item)++)
