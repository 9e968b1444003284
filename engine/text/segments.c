#include "text/segments.h"

#include <unicode/ubrk.h>

static UBreakIterator *iterate(lt_segmenter *segmenter, lt_segment_kind kind, const lt_string *text) {
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator **iterator = &segmenter->iterators[kind];
    if (!*iterator)
        *iterator = ubrk_open(kind == LT_WORDS ? UBRK_WORD : UBRK_CHARACTER, "", nullptr, 0, &status);
    segmenter->text = utext_openUTF8(segmenter->text, lt_string_text(text), text->length, &status);
    if (U_FAILURE(status)) lt_out_of_memory();
    ubrk_setUText(*iterator, segmenter->text, &status);
    return *iterator;
}

size_t lt_segment_step(lt_segmenter *segmenter, lt_segment_kind kind, const lt_string *text, size_t at,
                       int64_t count) {
    UBreakIterator *iterator = iterate(segmenter, kind, text);
    for (; count > 0 && at < text->length; count--) at = (size_t)ubrk_following(iterator, (int32_t)at);
    for (; count < 0 && at > 0; count++) {
        int32_t before = ubrk_preceding(iterator, (int32_t)at);
        at = before > 0 ? (size_t)before : 0;
    }
    return at;
}

size_t lt_grapheme_count(lt_segmenter *segmenter, const lt_string *text, size_t end) {
    UBreakIterator *iterator = iterate(segmenter, LT_GRAPHEMES, text);
    size_t count = 0;
    for (int32_t at = ubrk_first(iterator); at != UBRK_DONE && (size_t)at < end; at = ubrk_next(iterator))
        count++;
    return count;
}

void lt_segmenter_free(lt_segmenter *segmenter) {
    for (size_t i = 0; i < LT_COUNT(segmenter->iterators); i++) ubrk_close(segmenter->iterators[i]);
    utext_close(segmenter->text);
}
