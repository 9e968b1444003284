#include "base/map.h"

uint32_t lt_hash(const void *data, size_t length) {
    const unsigned char *bytes = data;
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
    uint64_t hash = length, word;
    for (; length >= sizeof word; length -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = (hash ^ word) * golden_ratio;
        hash ^= hash >> 32;
    }
    for (word = 0; length > 0; length--) word = word << 8 | bytes[length - 1];
    hash = (hash ^ word) * golden_ratio;
    return (uint32_t)(((hash ^ hash >> 32) * golden_ratio) >> 32);
}

/* The key's entry, or the unused one where it belongs. */
static lt_map_entry *probe(const lt_map *map, const void *key, size_t length, uint32_t hash) {
    for (size_t at = hash;; at++) {
        lt_map_entry *entry = &map->entries[at & (map->capacity - 1)];
        if (!entry->key) return entry;
        if (entry->hash == hash && entry->length == length && memcmp(entry->key, key, length) == 0)
            return entry;
    }
}

static void grow(lt_map *map) {
    lt_map old = *map;
    map->capacity = old.capacity ? 2 * old.capacity : 16;
    map->entries = lt_alloc(map->capacity * sizeof *map->entries);
    LT_EACH_ENTRY (entry, old) *probe(map, entry->key, entry->length, entry->hash) = *entry;
    free(old.entries);
}

void *lt_map_get(const lt_map *map, const void *key, size_t length) {
    return map->count ? probe(map, key, length, lt_hash(key, length))->value : nullptr;
}

lt_map_entry *lt_map_put(lt_map *map, const void *key, size_t length) {
    if (2 * map->count >= map->capacity) grow(map);
    uint32_t hash = lt_hash(key, length);
    lt_map_entry *entry = probe(map, key, length, hash);
    if (!entry->key) {
        char *kept = map->borrows_keys ? (char *)key : lt_copy_text(key, length);
        *entry = (lt_map_entry){.key = kept, .length = (uint32_t)length, .hash = hash};
        map->count++;
    }
    return entry;
}

void lt_map_remove(lt_map *map, const void *key, size_t length) {
    if (!map->count) return;
    lt_map_entry *removed = probe(map, key, length, lt_hash(key, length));
    if (!removed->key) return;
    if (!map->borrows_keys) free(removed->key);
    map->count--;

    /* Entries that were pushed past the hole move back, so that probing needs no tombstones. */
    size_t mask = map->capacity - 1, hole = (size_t)(removed - map->entries);
    for (size_t at = (hole + 1) & mask; map->entries[at].key; at = (at + 1) & mask) {
        if (((at - map->entries[at].hash) & mask) < ((at - hole) & mask)) continue;
        map->entries[hole] = map->entries[at];
        hole = at;
    }
    map->entries[hole] = (lt_map_entry){};
}

void lt_map_free(lt_map *map, void (*release)(void *value)) {
    LT_EACH_ENTRY (entry, *map) {
        if (release) release(entry->value);
        if (!map->borrows_keys) free(entry->key);
    }
    free(map->entries);
    *map = (lt_map){};
}
