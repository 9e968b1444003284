/* Text that runs both ways. ICU finds the embedding levels, once such text has been met. */
#include "text/setter.h"

#include <unicode/ubidi.h>
#include <unicode/uchar.h>

bool lt_character_runs_backward(uint32_t character) {
    if (character < 0x590) return false;
    UCharDirection direction = u_charDirection((UChar32)character);
    return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC ||
           direction == U_RIGHT_TO_LEFT_EMBEDDING || direction == U_RIGHT_TO_LEFT_OVERRIDE ||
           direction == U_RIGHT_TO_LEFT_ISOLATE;
}

/* Each paragraph goes the way of its first letter. */
static void find_paragraph_levels(UBiDi *bidi, UChar *units, const char *text, size_t length, uint8_t *out) {
    int32_t count = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character = lt_utf8_next(text, length, &at);
        U16_APPEND_UNSAFE(units, count, character);
    }
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi, units, count, UBIDI_DEFAULT_LTR, nullptr, &status);
    const UBiDiLevel *levels = ubidi_getLevels(bidi, &status);
    if (U_FAILURE(status)) lt_out_of_memory();
    int direction = ubidi_getParaLevel(bidi) & 1 ? LT_IN_BACKWARD_PARAGRAPH : 0;
    for (size_t at = 0; at < length;) {
        size_t start = at;
        uint32_t character = lt_utf8_next(text, length, &at);
        memset(out + start, (*levels & LT_LEVEL_MASK) | direction, at - start);
        levels += U16_LENGTH(character);
    }
}

void lt_bidi_find_levels(lt_text_extras *extras, const char *text, size_t length) {
    LT_RESERVE(extras->levels, length + 1);
    extras->levels.count = length + 1;
    UChar *units = lt_alloc(length * sizeof *units);
    UBiDi *bidi = ubidi_open();
    for (size_t start = 0, end; start < length; start = end) {
        const char *newline = memchr(text + start, '\n', length - start);
        end = newline ? (size_t)(newline - text) + 1 : length;
        find_paragraph_levels(bidi, units, text + start, end - start, extras->levels.items + start);
    }
    extras->levels.items[length] = extras->levels.items[length - 1];
    ubidi_close(bidi);
    free(units);
}

static void reverse(uint32_t *first, uint32_t *end) {
    for (; first < --end; first++) {
        uint32_t kept = *first;
        *first = *end;
        *end = kept;
    }
}

static int level_of(const lt_text_layout *layout, const lt_line *line, uint32_t glyph) {
    if (line->is_cut && glyph == line->end_glyph - 1) return line->is_backward;
    return layout->extras->levels.items[layout->glyphs.items[glyph].cluster] & LT_LEVEL_MASK;
}

void lt_bidi_reorder(lt_text_layout *layout, const lt_line *line, uint32_t visible_end) {
    lt_text_extras *extras = layout->extras;
    lt_glyph *glyphs = layout->glyphs.items;
    LT_RESERVE(extras->advances, extras->advances.count = line->end_glyph);
    extras->order.count = 0;
    int highest = 0;
    for (uint32_t i = line->first_glyph; i < line->end_glyph; i++) {
        extras->advances.items[i] =
            (i + 1 < line->end_glyph ? glyphs[i + 1].x : line->full_width) - glyphs[i].x;
        if (i < visible_end) LT_PUSH(extras->order, i);
        highest = lt_max(highest, level_of(layout, line, i));
    }
    if (extras->order.count == 0) return;
    for (uint32_t *order = extras->order.items, *end = order + extras->order.count; highest > 0; highest--) {
        for (uint32_t *first = order, *last; first < end; first = last + (last < end)) {
            for (last = first; last < end && level_of(layout, line, *last) >= highest;) last++;
            if (last > first) reverse(first, last);
        }
    }
    float x = glyphs[line->first_glyph].x;
    LT_EACH (index, extras->order) {
        glyphs[*index].x = x;
        x += extras->advances.items[*index];
    }
    x = 0;
    for (uint32_t i = visible_end; i < line->end_glyph && line->is_backward; i++)
        glyphs[i].x = x -= extras->advances.items[i];
}
