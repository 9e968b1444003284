/* text/segments.h: where a text's graphemes and words begin, by the Unicode rules. Places are in bytes. */
#pragma once
#include "base/memory.h"

typedef enum { LT_GRAPHEMES, LT_WORDS } lt_segment_kind;

/* All zero is ready for use. */
typedef struct {
    struct UBreakIterator *iterators[2];
    struct UText *text;
} lt_segmenter;

/* The boundary `count` segments after `at`, or before it for a negative count. It stops at the text's ends.
 */
size_t lt_segment_step(lt_segmenter *segmenter, lt_segment_kind kind, const lt_string *text, size_t at,
                       int64_t count);
/* Of the graphemes before `end`. */
size_t lt_grapheme_count(lt_segmenter *segmenter, const lt_string *text, size_t end);
void lt_segmenter_free(lt_segmenter *segmenter);
