#include "script/heap.h"

#include <lua.h>
#include <sys/mman.h>

enum { STEP = 16, LARGEST_SMALL = STEP * LT_HEAP_SIZE_CLASSES, CHUNK_BYTES = 1 << 20 };

/* Far from where Linux and the sanitizers put anything. */
static const uintptr_t first_address = 0x200000000000;

/* Lua 5.4 has no call to choose its seed. This is the start of global_State in its lstate.h. */
static_assert(LUA_VERSION_NUM == 504, "check global_State in this version of Lua");
typedef struct {
    lua_Alloc allocator;
    void *allocator_data;
    size_t counters[4];
    struct {
        void *hash;
        int used, size;
    } strings;
    struct {
        void *value;
        char type;
    } registry, nil;
    unsigned seed;
} global_state;

/* lua_newstate allocates the state, fills it in, and only then allocates again and hashes any string. */
static void fix_seed(lt_heap *heap) {
    for (size_t at = 0; at + sizeof(global_state) <= heap->used; at += sizeof(void *)) {
        global_state *state = (global_state *)((char *)heap->state + at);
        if (state->allocator == lt_heap_allocate && state->allocator_data == heap) state->seed = 1;
    }
    heap->is_seeded = true;
}

static void *carve(lt_heap *heap, size_t size) {
    size = (size + STEP - 1) / STEP * STEP;
    if ((size_t)(heap->end - heap->next) < size) {
        void *wanted = (void *)(first_address + heap->chunks.count * CHUNK_BYTES);
        char *chunk = mmap(wanted, CHUNK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (chunk == MAP_FAILED) return nullptr;
        LT_PUSH(heap->chunks, chunk);
        heap->next = chunk;
        heap->end = chunk + CHUNK_BYTES;
    }
    heap->next += size;
    return heap->next - size;
}

static void *take(lt_heap *heap, size_t size) {
    if (size > LARGEST_SMALL) return malloc(size);
    void **list = &heap->free_blocks[(size - 1) / STEP], *block = *list;
    if (!block) return carve(heap, size);
    *list = *(void **)block;
    return block;
}

static void give_back(lt_heap *heap, void *block, size_t size) {
    if (size > LARGEST_SMALL) {
        free(block);
        return;
    }
    void **list = &heap->free_blocks[(size - 1) / STEP];
    *(void **)block = *list;
    *list = block;
}

/* A block that grows may be one of Lua's stacks, so it gets an overdraft, and the next new block is refused.
 */
static bool refuses(const lt_heap *heap, size_t old_size, size_t new_size) {
    const size_t limit = (size_t)LT_MAX_LUA_MIB << 20, largest_stack = 32 << 20;
    size_t wanted = heap->used + (new_size - old_size);
    if (wanted <= limit) return false;
    if (old_size && new_size <= largest_stack) return wanted > limit + 2 * largest_stack;
    heap->on_refusal(heap->context);
    return true;
}

void *lt_heap_allocate(void *context, void *block, size_t old_size, size_t new_size) {
    lt_heap *heap = context;
    /* The main thread can be a table's key too, so its address is fixed like a small block's. */
    if (!heap->state) return heap->state = carve(heap, heap->used = new_size);
    if (!heap->is_seeded) fix_seed(heap);
    if (!block) old_size = 0;
    if (block == heap->state || (new_size > old_size && refuses(heap, old_size, new_size))) return nullptr;

    void *moved = nullptr;
    if (old_size > LARGEST_SMALL && new_size > LARGEST_SMALL) {
        if (!(moved = realloc(block, new_size))) return nullptr;
    } else {
        if (new_size && !(moved = take(heap, new_size))) return nullptr;
        if (block && moved) memcpy(moved, block, old_size < new_size ? old_size : new_size);
        if (block) give_back(heap, block, old_size);
    }
    heap->used += new_size - old_size;
    return moved;
}

void lt_heap_free(lt_heap *heap) {
    LT_EACH (chunk, heap->chunks) munmap(*chunk, CHUNK_BYTES);
    free(heap->chunks.items);
}
