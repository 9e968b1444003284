#include "base/memory.h"

#include <malloc.h>
#include <stdio.h>

enum { FIRST_CHUNK_BYTES = 4096, LARGEST_GROWN_CHUNK_BYTES = 1 << 20 };

struct lt_arena_chunk {
    struct lt_arena_chunk *older;
    size_t size;
    alignas(max_align_t) char bytes[];
};

static thread_local uint64_t allocations;

void lt_out_of_memory(void) {
    fputs("leitai: error: out of memory\n", stderr);
    _Exit(1);
}

static void *checked(void *block) {
    if (!block) lt_out_of_memory();
    allocations++;
    return block;
}

void *lt_alloc(size_t size) {
    return checked(calloc(1, size ? size : 1));
}

void *lt_realloc(void *block, size_t size) {
    return checked(realloc(block, size ? size : 1));
}

char *lt_copy_text(const char *text, size_t length) {
    return memcpy(lt_alloc(length + 1), text, length);
}

char *lt_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text;
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return checked(length < 0 ? nullptr : text);
}

uint64_t lt_allocation_count(void) {
    return allocations;
}

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes(void); // NOLINT(bugprone-reserved-identifier)

size_t lt_allocated_bytes(void) {
    return __sanitizer_get_current_allocated_bytes();
}
#else
size_t lt_allocated_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
#endif

void *lt_arena_alloc(lt_arena *arena, size_t size) {
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!arena->chunk || arena->used + size > arena->chunk->size) {
        size_t room = arena->chunk ? 2 * arena->chunk->size : FIRST_CHUNK_BYTES;
        if (room > LARGEST_GROWN_CHUNK_BYTES) room = LARGEST_GROWN_CHUNK_BYTES;
        if (room < size) room = size;
        struct lt_arena_chunk *chunk = lt_realloc(nullptr, sizeof *chunk + room);
        chunk->older = arena->chunk;
        chunk->size = room;
        *arena = (lt_arena){.chunk = chunk};
    }
    arena->used += size;
    return memset(arena->chunk->bytes + arena->used - size, 0, size);
}

char *lt_arena_text(lt_arena *arena, const char *text, size_t length) {
    return memcpy(lt_arena_alloc(arena, length + 1), text, length);
}

void lt_arena_reset(lt_arena *arena) {
    while (arena->chunk && arena->chunk->older) {
        struct lt_arena_chunk *older = arena->chunk->older;
        arena->chunk->older = older->older;
        free(older);
    }
    arena->used = 0;
}

void lt_arena_free(lt_arena *arena) {
    lt_arena_reset(arena);
    free(arena->chunk);
    arena->chunk = nullptr;
}

static void reserve_text(lt_string *string, size_t length) {
    if (length < string->capacity) return;
    if (length > UINT32_MAX / 2) lt_out_of_memory(); /* the capacity would wrap */
    string->capacity = (uint32_t)(length + length / 2 + 16);
    string->bytes = lt_realloc(string->bytes, string->capacity);
}

void lt_string_set(lt_string *string, const char *text, size_t length) {
    if (length == 0 && !string->bytes) return;
    reserve_text(string, length);
    memmove(string->bytes, text, length);
    string->bytes[length] = 0; // NOLINT(clang-analyzer-security.ArrayBound): reserved above
    string->length = (uint32_t)length;
}

void lt_string_splice(lt_string *string, size_t at, size_t removed, const char *text, size_t length) {
    size_t tail = string->length - at - removed;
    reserve_text(string, at + length + tail);
    memmove(string->bytes + at + length, string->bytes + at + removed, tail);
    memcpy(string->bytes + at, text, length);
    string->length = (uint32_t)(at + length + tail);
    string->bytes[string->length] = 0; // NOLINT(clang-analyzer-security.ArrayBound): reserved above
}

void lt_string_free(lt_string *string) {
    free(string->bytes);
    *string = (lt_string){};
}
