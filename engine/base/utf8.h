/* base/utf8.h: UTF-8 in and out. Bytes that are not UTF-8 read as U+FFFD, one each. */
#pragma once
#include "base/memory.h"

enum { LT_REPLACEMENT_CHARACTER = 0xFFFD, LT_LAST_CODE_POINT = 0x10FFFF, LT_UTF8_MAX_BYTES = 4 };

static inline bool lt_utf8_continues(char byte) {
    return (byte & 0xC0) == 0x80;
}

/* Reads the character at *at, which must be less than `length`, and steps past it. */
static inline uint32_t lt_utf8_next(const char *text, size_t length, size_t *at) {
    const unsigned char *bytes = (const unsigned char *)text + *at;
    size_t left = length - *at;
    uint32_t lead = bytes[0];
    if ((lead & 0xF0) == 0xE0 && left >= 3 && ((bytes[1] | bytes[2] << 8) & 0xC0C0) == 0x8080) {
        uint32_t code = (lead & 0x0F) << 12 | (bytes[1] & 0x3FU) << 6 | (bytes[2] & 0x3FU);
        if (code >= 0x800 && (code & 0xF800) != 0xD800) return *at += 3, code;
    } else if (lead < 0x80) {
        return *at += 1, lead;
    } else if (lead >= 0xC2 && lead < 0xE0 && left >= 2 && (bytes[1] & 0xC0) == 0x80) {
        return *at += 2, (lead & 0x1F) << 6 | (bytes[1] & 0x3FU);
    } else if ((lead & 0xF8) == 0xF0 && left >= 4 &&
               ((bytes[1] | bytes[2] << 8 | bytes[3] << 16) & 0xC0C0C0) == 0x808080) {
        uint32_t code =
            (lead & 0x07) << 18 | (bytes[1] & 0x3FU) << 12 | (bytes[2] & 0x3FU) << 6 | (bytes[3] & 0x3FU);
        if (code >= 0x10000 && code <= LT_LAST_CODE_POINT) return *at += 4, code;
    }
    return *at += 1, LT_REPLACEMENT_CHARACTER;
}

/* Reads the character that ends at *at, which must be above 0, and steps before it. */
uint32_t lt_utf8_previous(const char *text, size_t *at);
/* Returns the number of bytes written. */
size_t lt_utf8_encode(uint32_t code, char out[LT_UTF8_MAX_BYTES]);
size_t lt_utf8_count(const char *text, size_t length);
/* The longest length up to `limit` that does not cut a character. */
size_t lt_utf8_prefix(const char *text, size_t length, size_t limit);
/* How many bytes there are before the first that is not UTF-8. */
size_t lt_utf8_valid_length(const char *text, size_t length);
/* Appends the text with U+FFFD in place of each invalid byte. */
void lt_utf8_append_valid(lt_string *out, const char *text, size_t length);
/* The length of the byte order mark that the text starts with: 3 or 0. */
size_t lt_utf8_bom_length(const char *text, size_t length);
/* Whether the text starts with the byte order mark of UTF-16. */
bool lt_is_utf16(const char *text, size_t length);
/* The length of the white space character at `text`, or 0. No-break and ideographic spaces count. */
size_t lt_utf8_space_length(const char *text, const char *end);
