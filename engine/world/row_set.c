#include "world/row_set.h"

#include "base/memory.h"

enum { SUMMARY_BLOCKS = 64, SUMMARY_ROWS = SUMMARY_BLOCKS * LT_BLOCK_ROWS };

static uint64_t *lengthen(uint64_t *words, size_t old_count, size_t count) {
    words = lt_realloc(words, count * sizeof *words);
    memset(words + old_count, 0, (count - old_count) * sizeof *words);
    return words;
}

void lt_row_set_reserve(lt_row_set *set, size_t row_count) {
    size_t count = (row_count + SUMMARY_ROWS - 1) / SUMMARY_ROWS;
    if (count <= set->summary_count) return;
    set->blocks = lengthen(set->blocks, set->summary_count * SUMMARY_BLOCKS, count * SUMMARY_BLOCKS);
    set->summaries = lengthen(set->summaries, set->summary_count, count);
    set->summary_count = count;
}

void lt_row_set_clear(lt_row_set *set) {
    while (lt_row_set_take(set).bits) continue;
}

void lt_row_set_free(lt_row_set *set) {
    free(set->blocks);
    free(set->summaries);
}

void lt_row_set_add_block(lt_row_set *set, lt_row_block block) {
    size_t index = block.first / LT_BLOCK_ROWS, summary = index / SUMMARY_BLOCKS;
    set->blocks[index] |= block.bits;
    set->summaries[summary] |= (uint64_t)1 << index % SUMMARY_BLOCKS;
    if (summary < set->lowest) set->lowest = summary;
}

void lt_row_set_add_run(lt_row_set *set, uint32_t first, uint32_t count) {
    for (uint32_t end = first + count, start; first < end; first = start + LT_BLOCK_ROWS) {
        start = first - first % LT_BLOCK_ROWS;
        uint64_t below_end = end - start < LT_BLOCK_ROWS ? ~(UINT64_MAX << (end - start)) : UINT64_MAX;
        lt_row_set_add_block(set, (lt_row_block){start, below_end & UINT64_MAX << (first - start)});
    }
}

lt_row_block lt_row_set_take(lt_row_set *set) {
    while (set->lowest < set->summary_count && !set->summaries[set->lowest]) set->lowest++;
    if (set->lowest == set->summary_count) return (lt_row_block){};
    uint64_t *summary = &set->summaries[set->lowest];
    size_t index = set->lowest * SUMMARY_BLOCKS + (size_t)__builtin_ctzll(*summary);
    lt_row_block block = {(uint32_t)(index * LT_BLOCK_ROWS), set->blocks[index]};
    *summary &= *summary - 1;
    set->blocks[index] = 0;
    return block;
}
