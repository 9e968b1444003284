/* script/heap.h: Lua's memory. Lua orders a table's keys by their addresses and by a random seed;
   this heap gives the same addresses and the same seed in every run, so `pairs` can be repeated. */
#pragma once
#include "base/array.h"

enum { LT_MAX_LUA_MIB = 1024, LT_HEAP_SIZE_CLASSES = 32 };

/* All zero is an empty heap. */
typedef struct {
    void *free_blocks[LT_HEAP_SIZE_CLASSES];
    LT_ARRAY(char *) chunks;
    char *next, *end; /* what is left of the newest chunk */
    size_t used;
    void *state; /* the first block */
    bool is_seeded;
    /* Runs before a block is refused. Lua's stacks are then fit to be read. */
    void (*on_refusal)(void *context);
    void *context;
} lt_heap;

/* A lua_Alloc. */
void *lt_heap_allocate(void *context, void *block, size_t old_size, size_t new_size);
void lt_heap_free(lt_heap *heap);
