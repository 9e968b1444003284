/* text/setter.h: the line being filled, as layout.c, line.c, ruby.c and bidi.c share it. */
#pragma once
#include "base/utf8.h"
#include "text/internal.h"

enum { LT_RATIO_BITS = 12 };
/* Beside a byte's embedding level. */
enum { LT_LEVEL_MASK = 0x7F, LT_IN_BACKWARD_PARAGRAPH = 0x80 };

typedef struct lt_text_extras {
    LT_ARRAY(lt_ruby) rubies;
    LT_ARRAY(lt_glyph) ruby_glyphs;
    size_t last_ruby; /* that was sought: the next is near it */
    /* Empty unless some of the text runs from right to left. */
    LT_ARRAY(uint8_t) levels; /* by byte */
    LT_ARRAY(float) advances; /* by glyph */
    LT_ARRAY(uint32_t) order; /* of one line's glyphs */
} lt_text_extras;

typedef struct {
    lt_text_layout *layout;
    const char *text;
    size_t length, max_lines;
    float unit;        /* pixels to a unit of the font, at the text's own size */
    int64_t pen, wrap; /* in those units, so that sums are exact */
    size_t start, first_glyph;
    size_t refused_until; /* no break was found up to this byte */

    /* From `run_start` up to `run_end`, the text has one font and size. */
    size_t run_start, run_end;
    lt_font *font;
    int64_t ratio; /* of that size to the text's own, with LT_RATIO_BITS after the point */
    const lt_text_run *run;
    bool is_in_ruby;

    const uint8_t *levels;
    bool needs_levels; /* it has met right-to-left text without them */
} lt_setter;

static inline uint32_t lt_setter_character(const lt_setter *s, size_t at) {
    return lt_utf8_next(s->text, s->length, &at);
}

/* Such a character may hang past the end of a line. */
static inline bool lt_character_hangs(uint32_t character) {
    return character == ' ' || character == '\t' || character == 0x3000;
}

static inline lt_text_extras *lt_text_extras_of(lt_text_layout *layout) {
    return layout->extras ? layout->extras : (layout->extras = LT_NEW(lt_text_extras));
}

/* line.c. Ends the line before the byte `end`, dropping the glyphs from there on. */
void lt_setter_end_line(lt_setter *s, size_t end, size_t next_start);

/* ruby.c */
void lt_rubies_lay_out(lt_text_layout *layout);
/* The first ruby that ends after that byte, or nullptr. */
lt_ruby *lt_ruby_from(const lt_text_layout *layout, size_t at);

/* bidi.c */
bool lt_character_runs_backward(uint32_t character);
void lt_bidi_find_levels(lt_text_extras *extras, const char *text, size_t length);
/* Puts the line's glyphs where the eye reads them. Those from `visible_end` on are spaces that hang. */
void lt_bidi_reorder(lt_text_layout *layout, const lt_line *line, uint32_t visible_end);
