#include "base/sort.h"

/* A float's bits, turned so that they order as unsigned numbers do. */
static unsigned digit_of(float key, int shift) {
    uint32_t bits;
    memcpy(&bits, &key, sizeof bits);
    return (bits ^ (bits >> 31 ? 0xFFFFFFFFU : 0x80000000U)) >> shift & 0xFF;
}

static void sort_by_digit(const lt_sort_item *from, lt_sort_item *to, size_t count, int shift) {
    size_t starts[257] = {};
    for (size_t i = 0; i < count; i++) starts[digit_of(from[i].key, shift) + 1]++;
    for (size_t digit = 1; digit < LT_COUNT(starts); digit++) starts[digit] += starts[digit - 1];
    for (size_t i = 0; i < count; i++) to[starts[digit_of(from[i].key, shift)]++] = from[i];
}

void lt_sort(lt_sort_item *items, lt_sort_item *scratch, size_t count) {
    for (int shift = 0; shift < 32 && count > 1; shift += 16) {
        sort_by_digit(items, scratch, count, shift);
        sort_by_digit(scratch, items, count, shift + 8);
    }
}
