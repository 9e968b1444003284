#include "base/utf8.h"
#include "text/internal.h"

enum { TAB_SPACES = 4 };

/* The line being filled. */
typedef struct {
    lt_text_layout *layout;
    lt_font *font;
    const char *text;
    size_t length;
    float unit;        /* pixels to a unit of the font */
    int64_t pen, wrap; /* in the font's units, so that sums are exact */
    size_t start, first_glyph;
    size_t refused_until; /* no break was found up to this byte */
} setter;

static bool is_line_break(uint32_t character) {
    return (character >= '\n' && character <= '\r') || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

static bool is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

/* Such a character may hang past the end of a line. */
static bool is_space(uint32_t character) {
    return character == ' ' || character == '\t' || character == 0x3000;
}

static uint32_t character_at(const setter *s, size_t at) {
    return lt_utf8_next(s->text, s->length, &at);
}

static void end_line(setter *s, size_t end, size_t next_start) {
    lt_text_layout *layout = s->layout;
    const lt_glyph *glyphs = layout->glyphs.items;
    size_t count = layout->glyphs.count;
    lt_line line = {(uint32_t)s->start, (uint32_t)end, (uint32_t)s->first_glyph,
                    .full_width = (float)s->pen * s->unit};
    while (count > s->first_glyph && glyphs[count - 1].cluster >= end) line.full_width = glyphs[--count].x;
    line.end_glyph = (uint32_t)(layout->glyphs.count = count);
    line.width = line.full_width;
    while (count > s->first_glyph && is_space(character_at(s, glyphs[count - 1].cluster)))
        line.width = glyphs[--count].x;

    LT_PUSH(layout->lines, line);
    layout->width = fmaxf(layout->width, line.width);
    s->pen = 0;
    s->start = s->refused_until = next_start;
    s->first_glyph = layout->glyphs.count;
}

/* 0 if the character has not been seen standing alone. */
static unsigned cached_traits(const setter *s, uint32_t character) {
    uint32_t index = character - LT_FIRST_LONE_CHARACTER;
    const unsigned is_cached = 0x100;
    return index < LT_LONE_CHARACTER_COUNT && s->font->lone[index].id
               ? s->font->lone[index].breaks | is_cached
               : 0;
}

/* Beside an ideograph, the rules look no further than the pair, so ICU's answer can be remembered. */
static size_t last_break(const setter *s, size_t limit) {
    while (limit > s->start) {
        size_t previous = limit;
        unsigned after = cached_traits(s, character_at(s, limit));
        unsigned before = cached_traits(s, lt_utf8_previous(s->text, &previous));
        if (!before || !after || !((before | after) & LT_IS_IDEOGRAPH))
            return s->start + lt_last_break(s->font->breaker, s->text + s->start, s->length - s->start,
                                            limit - s->start);
        if (before & LT_MAY_END_LINE && after & LT_MAY_START_LINE) break;
        limit = previous;
    }
    return limit;
}

/* A word that is wider than the line is cut, but never so that punctuation is stranded. */
static bool may_cut_at(const setter *s, size_t at) {
    size_t previous = at;
    return lt_break_traits_of(s->font->breaker, character_at(s, at)) & LT_MAY_START_LINE &&
           lt_break_traits_of(s->font->breaker, lt_utf8_previous(s->text, &previous)) & LT_MAY_END_LINE;
}

/* The character at `at` does not fit. Ends the line if that is possible, and returns whether it was. */
static bool wrap(setter *s, size_t at) {
    if (at <= s->refused_until || is_space(character_at(s, at))) return false;
    size_t place = s->refused_until == s->start ? last_break(s, at) : s->start;
    size_t glyph = s->layout->glyphs.count;
    for (size_t cut = at; place == s->start && cut > s->refused_until;
         cut = s->layout->glyphs.items[--glyph].cluster) {
        if (may_cut_at(s, cut)) place = cut;
        if (glyph == s->first_glyph) break;
    }
    if (place == s->start) return s->refused_until = at, false;
    end_line(s, place, place);
    return true;
}

/* The usual case for Chinese: one table look-up a character. Stops before a character that needs more. */
static size_t set_lone_characters(setter *s, size_t at, int64_t wrap_at) {
    enum { STRETCH = 256 };
    LT_RESERVE(s->layout->glyphs,
               s->layout->glyphs.count + (s->length - at < STRETCH ? s->length - at : STRETCH));
    lt_glyph *out = s->layout->glyphs.items + s->layout->glyphs.count;
    const lt_lone_character *table = s->font->lone;
    const char *text = s->text;
    size_t length = s->length, stop = at + STRETCH < length ? at + STRETCH : length;
    int64_t pen = s->pen;
    float unit = s->unit;
    while (at < stop) {
        size_t next = at;
        uint32_t index = lt_utf8_next(text, length, &next) - LT_FIRST_LONE_CHARACTER;
        if (index >= LT_LONE_CHARACTER_COUNT || !table[index].id || pen + table[index].advance > wrap_at)
            break;
        *out++ = (lt_glyph){.id = table[index].id, .cluster = (uint32_t)at, .x = (float)pen * unit};
        pen += table[index].advance;
        at = next;
    }
    s->pen = pen;
    s->layout->glyphs.count = (size_t)(out - s->layout->glyphs.items);
    return at;
}

/* A space is a piece of its own. Other pieces end before a space or a character that stands alone. */
static size_t piece_end(const setter *s, size_t start) {
    size_t end = start;
    uint32_t first = lt_utf8_next(s->text, s->length, &end);
    bool takes_only_marks = first == ' ' || lt_character_may_stand_alone(first);
    for (size_t next = end; end < s->length && end - start < LT_MAX_PIECE_BYTES; end = next) {
        uint32_t character = lt_utf8_next(s->text, s->length, &next);
        if (character == ' ' || is_control(character) || is_line_break(character) ||
            lt_character_may_stand_alone(character))
            break;
        if ((takes_only_marks || end - start >= LT_MAX_PIECE_BYTES / 2) && !lt_character_joins(character))
            break;
    }
    return end;
}

/* Returns where to go on: after the piece, or at the start of a new line. */
static size_t set_piece(setter *s, size_t start) {
    size_t end = piece_end(s, start), count;
    const lt_shaped *shaped = lt_shape_piece(s->font, s->text + start, end - start, &count);
    for (size_t i = 0; i < count; i++) {
        size_t cluster = start + shaped[i].cluster;
        if (shaped[i].advance > 0 && s->pen + shaped[i].advance > s->wrap && wrap(s, cluster))
            return s->start;
        LT_PUSH(s->layout->glyphs, (lt_glyph){shaped[i].id, (uint32_t)cluster, (float)s->pen * s->unit,
                                              shaped[i].dx, shaped[i].dy});
        s->pen += shaped[i].advance;
    }
    return end;
}

static void set_tab(setter *s, size_t at) {
    size_t count;
    const lt_shaped *space = lt_shape_piece(s->font, " ", 1, &count);
    if (count == 0 || space->advance <= 0) return;
    LT_PUSH(s->layout->glyphs,
            (lt_glyph){.id = space->id, .cluster = (uint32_t)at, .x = (float)s->pen * s->unit});
    int64_t stop = (int64_t)TAB_SPACES * space->advance;
    s->pen += stop - s->pen % stop;
}

/* Sets what starts at `at`, whatever it is, and returns where to go on. */
static size_t set_next(setter *s, size_t at) {
    size_t next = at;
    uint32_t character = lt_utf8_next(s->text, s->length, &next), index = character - LT_FIRST_LONE_CHARACTER;
    if (is_line_break(character)) {
        next += character == '\r' && next < s->length && s->text[next] == '\n';
        end_line(s, at, next);
        return next;
    }
    if (character == '\t') set_tab(s, at);
    if (is_control(character)) return next;
    if (index < LT_LONE_CHARACTER_COUNT) {
        const lt_lone_character *lone = &s->font->lone[index];
        if (!lone->is_known) lt_shape_lone_character(s->font, character);
        if (lone->id && s->pen + lone->advance <= s->wrap) return set_lone_characters(s, at, s->wrap);
        if (lone->id) return wrap(s, at) ? s->start : set_lone_characters(s, at, s->pen + lone->advance);
    }
    /* A mark or a variation selector is shaped together with the character that it follows. */
    lt_text_layout *layout = s->layout;
    if (layout->glyphs.count > s->first_glyph && LT_LAST(layout->glyphs).id & LT_GLYPH_SNAPS &&
        lt_character_joins(character)) {
        size_t base = at;
        uint32_t base_index = lt_utf8_previous(s->text, &base) - LT_FIRST_LONE_CHARACTER;
        if (base == LT_LAST(layout->glyphs).cluster) {
            layout->glyphs.count--;
            s->pen -= s->font->lone[base_index].advance;
            at = base;
        }
    }
    return set_piece(s, at);
}

void lt_text_lay_out(lt_text_layout *layout, const char *text, size_t length, lt_text_style style,
                     size_t max_lines, lt_position at) {
    const double rounding = 0.01; /* text that was measured to fit must fit */
    if (length > 0 && !style.font->is_open) lt_font_open(style.font);
    style.font->fonts->text_at = at;
    layout->style = style;
    layout->glyphs.count = layout->lines.count = 0;
    layout->width = 0;
    setter s = {.layout = layout,
                .font = style.font,
                .text = text,
                .length = length,
                .unit = style.size / LT_UNITS_PER_EM};
    s.wrap = style.wrap_width > 0 ? (int64_t)((style.wrap_width + rounding) / s.unit) : INT64_MAX;

    size_t next = 0;
    while (next < length && (layout->lines.count < max_lines || layout->lines.count == 0))
        next = set_next(&s, next);
    layout->is_whole = next == length;
    if (layout->is_whole) end_line(&s, length, length);
}

void lt_text_layout_free(lt_text_layout *layout) {
    free(layout->glyphs.items);
    free(layout->lines.items);
    *layout = (lt_text_layout){0};
}
