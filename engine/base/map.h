/* base/map.h: a hash map from bytes to pointers. It copies its keys. All zero is an empty map. */
#pragma once
#include "base/memory.h"

typedef struct {
    char *key; /* ends with a zero byte, and stays where it is until it is removed; nullptr: unused */
    uint32_t length, hash;
    void *value;
} lt_map_entry;

typedef struct {
    lt_map_entry *entries;
    size_t count, capacity;
    bool borrows_keys; /* they outlive it, so it makes no copies */
} lt_map;

uint32_t lt_hash(const void *data, size_t length);

/* nullptr if the key is absent. */
void *lt_map_get(const lt_map *map, const void *key, size_t length);
/* The key's entry, with a nullptr value if it is new. It is good until the map next changes. */
lt_map_entry *lt_map_put(lt_map *map, const void *key, size_t length);
void lt_map_remove(lt_map *map, const void *key, size_t length);
/* Leaves an empty map. `release`, unless nullptr, is given each value. */
void lt_map_free(lt_map *map, void (*release)(void *value));

static inline void *lt_map_named(const lt_map *map, const char *name) {
    return lt_map_get(map, name, strlen(name));
}

#define LT_EACH_ENTRY(entry, map)                                                                            \
    for (lt_map_entry *entry = (map).entries; (entry) && (entry) < (map).entries + (map).capacity;           \
         (entry)++)                                                                                          \
        if ((entry)->key)
