/* world/row_set.h: a set of rows, such as those that have changed. Emptying it in rising order takes
   time by the rows in it, however far apart they lie. */
#pragma once
#include <stddef.h>
#include <stdint.h>

enum { LT_BLOCK_ROWS = 64 };

/* Bit i stands for the row `first` + i. */
typedef struct {
    uint32_t first;
    uint64_t bits;
} lt_row_block;

/* All zero is empty, with no room. */
typedef struct {
    uint64_t *blocks;
    uint64_t *summaries; /* a bit for each block that has rows */
    size_t summary_count;
    size_t lowest; /* the summaries before it are empty */
} lt_row_set;

void lt_row_set_reserve(lt_row_set *set, size_t row_count);
void lt_row_set_clear(lt_row_set *set);
void lt_row_set_free(lt_row_set *set);
/* The block must have rows. */
void lt_row_set_add_block(lt_row_set *set, lt_row_block block);
void lt_row_set_add_run(lt_row_set *set, uint32_t first, uint32_t count);
/* Removes the lowest block that has rows. Its `bits` are 0 if there is none. */
lt_row_block lt_row_set_take(lt_row_set *set);

static inline void lt_row_set_add(lt_row_set *set, uint32_t row) {
    uint64_t *bits = &set->blocks[row / LT_BLOCK_ROWS], bit = (uint64_t)1 << row % LT_BLOCK_ROWS;
    if (*bits)
        *bits |= bit;
    else
        lt_row_set_add_block(set, (lt_row_block){row - row % LT_BLOCK_ROWS, bit});
}

/* Removes the lowest of its rows, of which there must be one. */
static inline uint32_t lt_row_block_take(lt_row_block *block) {
    uint32_t row = block->first + (uint32_t)__builtin_ctzll(block->bits);
    block->bits &= block->bits - 1;
    return row;
}
