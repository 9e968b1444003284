#include "base/utf8.h"

uint32_t lt_utf8_previous(const char *text, size_t *at) {
    size_t end = *at, start = end - 1;
    while (start > 0 && end - start < LT_UTF8_MAX_BYTES && lt_utf8_continues(text[start])) start--;
    size_t next = start;
    uint32_t code = lt_utf8_next(text, end, &next);
    *at = next == end ? start : end - 1;
    return next == end ? code : LT_REPLACEMENT_CHARACTER;
}

size_t lt_utf8_encode(uint32_t code, char out[LT_UTF8_MAX_BYTES]) {
    static const unsigned char leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6) out[i] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(leads[length] | code);
    return length;
}

size_t lt_utf8_count(const char *text, size_t length) {
    size_t count = 0;
    for (size_t at = 0; at < length; count++) lt_utf8_next(text, length, &at);
    return count;
}

size_t lt_utf8_prefix(const char *text, size_t length, size_t limit) {
    if (length <= limit) return length;
    for (int steps = 1; steps < LT_UTF8_MAX_BYTES && limit > 0 && lt_utf8_continues(text[limit]); steps++)
        limit--;
    return limit;
}

size_t lt_utf8_valid_length(const char *text, size_t length) {
    for (size_t start = 0, at = 0; at < length; start = at)
        if (lt_utf8_next(text, length, &at) == LT_REPLACEMENT_CHARACTER && at == start + 1) return start;
    return length;
}

void lt_utf8_append_valid(lt_string *out, const char *text, size_t length) {
    for (size_t at = 0; at < length;) {
        char bytes[LT_UTF8_MAX_BYTES];
        lt_string_append(out, bytes, lt_utf8_encode(lt_utf8_next(text, length, &at), bytes));
    }
}

size_t lt_utf8_bom_length(const char *text, size_t length) {
    return length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

bool lt_is_utf16(const char *text, size_t length) {
    return length >= 2 && (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0);
}

size_t lt_utf8_space_length(const char *text, const char *end) {
    if (text >= end) return 0;
    size_t length = 0;
    uint32_t code = lt_utf8_next(text, (size_t)(end - text), &length);
    return code == ' ' || (code >= '\t' && code <= '\r') || code == 0xA0 || code == 0x3000 ? length : 0;
}
