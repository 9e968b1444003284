/* base/memory.h: allocation that cannot fail, arenas and owned strings. Release blocks with free. */
#pragma once
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define LT_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define LT_NEW(type) ((type *)lt_alloc(sizeof(type)))
#define LT_PRINTF(format_at, arguments_at) __attribute__((format(printf, format_at, arguments_at)))

[[noreturn]] void lt_out_of_memory(void);
/* These end the process with a message when memory runs out. lt_alloc gives zeroed memory. */
[[gnu::returns_nonnull]] void *lt_alloc(size_t size);
[[gnu::returns_nonnull]] void *lt_realloc(void *block, size_t size);
char *lt_copy_text(const char *text, size_t length);
char *lt_format(const char *format, ...) LT_PRINTF(1, 2);

/* How often the functions above have been called; a steady frame adds nothing to it. */
uint64_t lt_allocation_count(void);
/* All that the process holds from malloc, its libraries included. It walks the heap. */
size_t lt_allocated_bytes(void);

/* Many small blocks that are freed together. All zero is an empty arena. */
typedef struct {
    struct lt_arena_chunk *chunk;
    size_t used;
} lt_arena;

void *lt_arena_alloc(lt_arena *arena, size_t size); /* zeroed */
char *lt_arena_text(lt_arena *arena, const char *text, size_t length);
/* Ends all blocks, and keeps the newest chunk for those that follow. */
void lt_arena_reset(lt_arena *arena);
void lt_arena_free(lt_arena *arena);

/* Text that keeps its buffer from one value to the next. All zero is the empty string. */
typedef struct {
    char *bytes;
    uint32_t length, capacity;
} lt_string;

void lt_string_set(lt_string *string, const char *text, size_t length);
/* Puts `text`, which must not lie inside the string, in place of `removed` bytes at `at`. */
void lt_string_splice(lt_string *string, size_t at, size_t removed, const char *text, size_t length);
void lt_string_free(lt_string *string);

static inline void lt_string_append(lt_string *string, const char *text, size_t length) {
    lt_string_splice(string, string->length, 0, text, length);
}

static inline const char *lt_string_text(const lt_string *string) {
    return string->bytes ? string->bytes : "";
}
