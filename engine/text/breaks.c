/* Where lines may break: the Unicode rules, as ICU has them. */
#include "base/utf8.h"
#include "text/internal.h"

#include <unicode/ubrk.h>
#include <unicode/uchar.h>

/* No rule looks further ahead than a few characters. */
enum { LOOKAHEAD_BYTES = 48 };

struct lt_line_breaker {
    char *locale;
    UBreakIterator *iterator; /* opened when first needed */
    UText text;
};

lt_line_breaker *lt_line_breaker_create(const char *language) {
    /* ICU's usual rules for Japanese would let a small kana start a line. */
    bool is_japanese = strcmp(lt_font_region(language), "JP") == 0;
    lt_line_breaker *breaker = LT_NEW(lt_line_breaker);
    *breaker = (lt_line_breaker){.locale = lt_format("%s%s", language, is_japanese ? "@lb=strict" : ""),
                                 .text = UTEXT_INITIALIZER};
    return breaker;
}

void lt_line_breaker_destroy(lt_line_breaker *breaker) {
    if (!breaker) return;
    ubrk_close(breaker->iterator);
    utext_close(&breaker->text);
    free(breaker->locale);
    free(breaker);
}

static bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/* In plain Latin prose no rule comes before the break at a word's start. 0 if `limit` is in anything else. */
static size_t start_of_word(const char *text, size_t length, size_t limit) {
    if (limit >= length || !is_letter(text[limit])) return 0;
    while (limit > 0 && is_letter(text[limit - 1])) limit--;
    if (limit < 2 || text[limit - 1] != ' ') return 0;
    char before = text[limit - 2];
    return is_letter(before) || before == ',' || before == '.' ? limit : 0;
}

size_t lt_last_break(lt_line_breaker *breaker, const char *text, size_t length, size_t limit) {
    size_t word = start_of_word(text, length, limit);
    if (word) return word;
    UErrorCode status = U_ZERO_ERROR;
    if (!breaker->iterator) breaker->iterator = ubrk_open(UBRK_LINE, breaker->locale, nullptr, 0, &status);
    utext_openUTF8(&breaker->text, text, (int64_t)lt_utf8_prefix(text, length, limit + LOOKAHEAD_BYTES),
                   &status);
    if (U_FAILURE(status)) return 0;
    ubrk_setUText(breaker->iterator, &breaker->text, &status);
    lt_utf8_next(text, length, &limit);
    int32_t place = ubrk_preceding(breaker->iterator, (int32_t)limit);
    return place > 0 ? (size_t)place : 0;
}

static bool may_break_between(lt_line_breaker *breaker, uint32_t before, uint32_t after) {
    char pair[2 * LT_UTF8_MAX_BYTES];
    size_t middle = lt_utf8_encode(before, pair);
    return lt_last_break(breaker, pair, middle + lt_utf8_encode(after, pair + middle), middle) == middle;
}

uint8_t lt_break_traits_of(lt_line_breaker *breaker, uint32_t character) {
    const uint32_t ideograph = 0x4E00;
    if (u_hasBinaryProperty((UChar32)character, UCHAR_UNIFIED_IDEOGRAPH))
        return LT_IS_IDEOGRAPH | LT_MAY_START_LINE | LT_MAY_END_LINE;
    return (may_break_between(breaker, ideograph, character) ? LT_MAY_START_LINE : 0) |
           (may_break_between(breaker, character, ideograph) ? LT_MAY_END_LINE : 0);
}
