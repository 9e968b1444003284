/* app/gather.h: the characters that a game's files can show. */
#pragma once
#include "base/report.h"
#include "base/utf8.h"

/* All zero is an empty set. */
typedef struct {
    uint8_t bits[LT_LAST_CODE_POINT / 8 + 1];
} lt_characters;

static inline bool lt_characters_has(const lt_characters *set, uint32_t code) {
    return code <= LT_LAST_CODE_POINT && set->bits[code / 8] >> code % 8 & 1;
}

static inline void lt_characters_add(lt_characters *set, uint32_t code) {
    set->bits[code / 8] |= (uint8_t)(1 << code % 8);
}

/* Control characters and surrogates have no glyph. */
static inline bool lt_character_can_show(uint32_t code) {
    return code >= ' ' && (code < 0x7F || code >= 0xA0) && (code < 0xD800 || code > 0xDFFF);
}

/* Adds those that can show, and skips bytes that are not UTF-8. */
void lt_characters_add_text(lt_characters *set, const char *text, size_t length);
/* Adds those of a file, a folder or a whole game. Faults in files are reported; it fails if the path names
   nothing to read. */
bool lt_characters_gather(lt_characters *set, const char *path, lt_report *report, lt_error *error);
