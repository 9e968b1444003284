/* Filling lines with glyphs, and breaking them. */
#include "text/setter.h"

enum { TAB_SPACES = 4 };

static bool is_line_break(uint32_t character) {
    return (character >= '\n' && character <= '\r') || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

static bool is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

static int64_t sized(const lt_setter *s, int64_t advance) {
    return advance * s->ratio >> LT_RATIO_BITS;
}

/* 0 if the character has not been seen standing alone. */
static unsigned cached_traits(const lt_setter *s, uint32_t character) {
    uint32_t index = character - LT_FIRST_LONE_CHARACTER;
    const unsigned is_cached = 0x100;
    return index < LT_LONE_CHARACTER_COUNT && s->font->lone[index].id
               ? s->font->lone[index].breaks | is_cached
               : 0;
}

/* Beside an ideograph, the rules look no further than the pair, so ICU's answer can be remembered. */
static size_t last_break(const lt_setter *s, size_t limit) {
    while (limit > s->start) {
        size_t previous = limit;
        unsigned after = cached_traits(s, lt_setter_character(s, limit));
        unsigned before = cached_traits(s, lt_utf8_previous(s->text, &previous));
        if (!before || !after || !((before | after) & LT_IS_IDEOGRAPH))
            return s->start + lt_last_break(s->font->breaker, s->text + s->start, s->length - s->start,
                                            limit - s->start);
        if (before & LT_MAY_END_LINE && after & LT_MAY_START_LINE) break;
        limit = previous;
    }
    return limit;
}

/* The text under one ruby stays together. */
static size_t start_of_whole(const lt_setter *s, size_t at) {
    const lt_ruby *ruby = lt_ruby_from(s->layout, at);
    return ruby && ruby->start < at && ruby->start >= s->start ? ruby->start : at;
}

/* A word that is wider than the line is cut, but never so that punctuation is stranded. */
static bool may_cut_at(const lt_setter *s, size_t at) {
    size_t previous = at;
    return lt_break_traits_of(s->font->breaker, lt_setter_character(s, at)) & LT_MAY_START_LINE &&
           lt_break_traits_of(s->font->breaker, lt_utf8_previous(s->text, &previous)) & LT_MAY_END_LINE &&
           start_of_whole(s, at) == at;
}

/* The character at `at` does not fit. Ends the line if that is possible, and returns whether it was. */
static bool wrap(lt_setter *s, size_t at) {
    if (at <= s->refused_until || lt_character_hangs(lt_setter_character(s, at))) return false;
    size_t place = s->refused_until == s->start ? last_break(s, at) : s->start;
    while (start_of_whole(s, place) < place) place = last_break(s, start_of_whole(s, place));
    size_t glyph = s->layout->glyphs.count;
    for (size_t cut = at; place == s->start && cut > s->refused_until;
         cut = s->layout->glyphs.items[--glyph].cluster) {
        if (may_cut_at(s, cut)) place = cut;
        if (glyph == s->first_glyph) break;
    }
    if (place == s->start) return s->refused_until = at, false;
    lt_setter_end_line(s, place, place);
    return true;
}

/* The usual case for Chinese: one table look-up a character. Stops before a character that needs more. */
static size_t set_lone_characters(lt_setter *s, size_t at, int64_t wrap_at) {
    enum { STRETCH = 256 };
    size_t length = s->length, stop = at + STRETCH < s->run_end ? at + STRETCH : s->run_end;
    LT_RESERVE(s->layout->glyphs, s->layout->glyphs.count + (stop - at + 2) / 3);
    lt_glyph *out = s->layout->glyphs.items + s->layout->glyphs.count;
    const lt_lone_character *table = s->font->lone;
    const char *text = s->text;
    int64_t pen = s->pen, ratio = s->ratio;
    float unit = s->unit;
    /* U+FFFD, which one stray byte gives, is not in the table, so each of these is three bytes. */
    while (at < stop) {
        size_t next = at;
        uint32_t index = lt_utf8_next(text, length, &next) - LT_FIRST_LONE_CHARACTER;
        if (index >= LT_LONE_CHARACTER_COUNT || !table[index].id) break;
        int64_t end = pen + (table[index].advance * ratio >> LT_RATIO_BITS);
        if (end > wrap_at) break;
        *out++ = (lt_glyph){.id = table[index].id, .cluster = (uint32_t)at, .x = (float)pen * unit};
        pen = end;
        at = next;
    }
    s->pen = pen;
    s->layout->glyphs.count = (size_t)(out - s->layout->glyphs.items);
    return at;
}

/* A space is a piece of its own. Other pieces end before a space or a character that stands alone. */
static size_t piece_end(lt_setter *s, size_t start) {
    size_t end = start;
    uint32_t first = lt_utf8_next(s->text, s->length, &end);
    bool takes_only_marks = first == ' ' || lt_character_may_stand_alone(first),
         runs_backward = lt_character_runs_backward(first);
    for (size_t next = end; end < s->run_end && end - start < LT_MAX_PIECE_BYTES; end = next) {
        uint32_t character = lt_utf8_next(s->text, s->length, &next);
        if (character == ' ' || is_control(character) || is_line_break(character) ||
            lt_character_may_stand_alone(character))
            break;
        if ((takes_only_marks || end - start >= LT_MAX_PIECE_BYTES / 2) && !lt_character_joins(character))
            break;
        if (s->levels && s->levels[end] != s->levels[start]) break;
        runs_backward |= lt_character_runs_backward(character);
    }
    s->needs_levels |= runs_backward && !s->levels;
    return end;
}

/* Returns false if it did not fit, and the line has been ended. */
static bool set_glyph(lt_setter *s, lt_shaped glyph, size_t cluster) {
    int64_t advance = sized(s, glyph.advance);
    if (advance > 0 && s->pen + advance > s->wrap && wrap(s, cluster)) return false;
    LT_PUSH(s->layout->glyphs,
            (lt_glyph){glyph.id, (uint32_t)cluster, (float)s->pen * s->unit, glyph.dx, glyph.dy});
    s->pen += advance;
    return true;
}

/* Returns where to go on: after the piece, or at the start of a new line. */
static size_t set_piece(lt_setter *s, size_t start) {
    size_t end = piece_end(s, start), count;
    const lt_shaped *shaped =
        lt_shape_piece(s->font, s->text + start, end - start, s->levels && s->levels[start] & 1, &count);
    for (size_t i = 0; i < count; i++)
        if (!set_glyph(s, shaped[i], start + shaped[i].cluster)) return s->start;
    return end;
}

static void set_tab(lt_setter *s, size_t at) {
    size_t count;
    const lt_shaped *space = lt_shape_piece(s->font, " ", 1, false, &count);
    if (count == 0 || space->advance <= 0) return;
    LT_PUSH(s->layout->glyphs,
            (lt_glyph){.id = space->id, .cluster = (uint32_t)at, .x = (float)s->pen * s->unit});
    int64_t stop = (int64_t)TAB_SPACES * space->advance;
    s->pen += stop - s->pen % stop;
}

/* A mark or a variation selector is shaped together with the character that it follows. */
static size_t take_back_base(lt_setter *s, size_t at, uint32_t character) {
    lt_text_layout *layout = s->layout;
    if (at <= s->run_start || layout->glyphs.count == s->first_glyph ||
        !(LT_LAST(layout->glyphs).id & LT_GLYPH_SNAPS) || !lt_character_joins(character))
        return at;
    size_t base = at;
    uint32_t index = lt_utf8_previous(s->text, &base) - LT_FIRST_LONE_CHARACTER;
    if (base != LT_LAST(layout->glyphs).cluster || index >= LT_LONE_CHARACTER_COUNT ||
        !s->font->lone[index].id)
        return at;
    layout->glyphs.count--;
    s->pen -= sized(s, s->font->lone[index].advance);
    return base;
}

/* Sets what starts at `at`, within the present run, and returns where to go on. */
static size_t set_plain(lt_setter *s, size_t at) {
    size_t next = at;
    uint32_t character = lt_utf8_next(s->text, s->length, &next), index = character - LT_FIRST_LONE_CHARACTER;
    if (is_line_break(character)) {
        next += character == '\r' && next < s->length && s->text[next] == '\n';
        if (!s->is_in_ruby) lt_setter_end_line(s, at, next);
        return next;
    }
    if (character == '\t') set_tab(s, at);
    if (is_control(character)) return next;
    if (index < LT_LONE_CHARACTER_COUNT) {
        const lt_lone_character *lone = &s->font->lone[index];
        if (!lone->is_known) lt_shape_lone_character(s->font, character);
        int64_t end = s->pen + sized(s, lone->advance);
        if (lone->id && end <= s->wrap) return set_lone_characters(s, at, s->wrap);
        if (lone->id) return wrap(s, at) ? s->start : set_lone_characters(s, at, end);
    }
    return set_piece(s, take_back_base(s, at, character));
}

static bool sets_alike(const lt_text_run *a, const lt_text_run *b) {
    return a->size == b->size && a->is_bold == b->is_bold && a->ruby == b->ruby && !a->icon && !b->icon;
}

/* The run is sought from the present one, which is its neighbour or in the same line. */
static const lt_text_run *run_at(const lt_setter *s, size_t at) {
    const lt_rich_text *rich = s->layout->style.rich;
    const lt_text_run *run = s->run ? s->run : rich->runs.items;
    while (run->start > at) run--;
    while (run < &LT_LAST(rich->runs) && run[1].start <= at) run++;
    return run;
}

/* Runs that differ only in colour are set as one, so that not even their kerning changes. */
static void enter_run(lt_setter *s, size_t at) {
    const lt_text_style *style = &s->layout->style;
    const lt_text_run *first = run_at(s, at), *last = first;
    while (first > style->rich->runs.items && sets_alike(first - 1, first)) first--;
    while (last < &LT_LAST(style->rich->runs) && sets_alike(last, last + 1)) last++;
    s->run = first;
    s->run_start = first->start;
    s->run_end = lt_run_end(style->rich, last);
    s->ratio = llround(ldexp(lt_run_size(style, first) / style->size, LT_RATIO_BITS));
    s->font = first->is_bold ? lt_font_variant(style->font, true, style->font->is_vertical) : style->font;
    if (!s->font->is_open) lt_font_open(s->font);
}

static size_t set_next(lt_setter *s, size_t at);

/* Under a ruby that is wider than it, a text is centred. */
static size_t set_under_ruby(lt_setter *s, lt_ruby *ruby) {
    lt_text_layout *layout = s->layout;
    int64_t wrap_at = s->wrap, pen = s->pen;
    size_t first = layout->glyphs.count;
    s->wrap = INT64_MAX;
    s->is_in_ruby = true;
    for (size_t at = ruby->start; at < ruby->end;) at = set_next(s, at);
    s->is_in_ruby = false;
    s->wrap = wrap_at;
    ruby->base_width = (float)(s->pen - pen) * s->unit;
    float margin = fmaxf(ruby->width - ruby->base_width, 0) / 2;
    int64_t end_pen = s->pen + llroundf(2 * margin / s->unit);
    size_t end = layout->glyphs.count;
    for (size_t i = first; i < end; i++) layout->glyphs.items[i].x += margin;

    layout->glyphs.count = first;
    s->pen = pen;
    if (end_pen > wrap_at && wrap(s, ruby->start)) return s->start;
    layout->glyphs.count = end;
    s->pen = end_pen;
    return ruby->end;
}

static size_t set_next(lt_setter *s, size_t at) {
    if (!s->layout->style.rich) return set_plain(s, at);
    if (at < s->run_start || at >= s->run_end) enter_run(s, at);
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): rich text enters a run at its first character
    if (s->run->ruby && !s->is_in_ruby) return set_under_ruby(s, lt_ruby_from(s->layout, at));
    const lt_image *icon = s->run->icon;
    if (!icon) return set_plain(s, at);
    double aspect =
        s->font->is_vertical ? (double)icon->height / icon->width : (double)icon->width / icon->height;
    return set_glyph(s, (lt_shaped){.advance = (int16_t)(LT_ICON_EMS * LT_UNITS_PER_EM * fmin(aspect, 12))},
                     at)
               ? s->run_end
               : s->start;
}

/* Returns false if it must be done again, with levels. */
static bool set_lines(lt_text_layout *layout, const char *text, size_t length, size_t max_lines,
                      const uint8_t *levels) {
    const double rounding = 0.01; /* text that was measured to fit must fit */
    const lt_text_style *style = &layout->style;
    layout->glyphs.count = layout->lines.count = 0;
    layout->width = layout->extra_height = 0;
    lt_setter s = {layout,
                   text,
                   length,
                   max_lines,
                   style->size / LT_UNITS_PER_EM,
                   .run_end = style->rich ? 0 : length,
                   .font = style->font,
                   .ratio = 1 << LT_RATIO_BITS,
                   .levels = levels};
    s.wrap = style->wrap_width > 0 ? (int64_t)((style->wrap_width + rounding) / s.unit) : INT64_MAX;

    size_t next = 0;
    while (next < length && (layout->lines.count < max_lines || layout->lines.count == 0) && !s.needs_levels)
        next = set_next(&s, next);
    layout->is_whole = next == length;
    if (layout->is_whole && !(style->cut_width > 0 && layout->lines.count >= max_lines))
        lt_setter_end_line(&s, length, length);
    return !s.needs_levels;
}

void lt_text_lay_out(lt_text_layout *layout, const char *text, size_t length, lt_text_style style,
                     size_t max_lines, lt_position at) {
    if (length > 0 && !style.font->is_open) lt_font_open(style.font);
    style.font->fonts->text_at = at;
    layout->style = style;
    layout->font_edition = style.font->fonts->edition;
    lt_text_extras *extras = layout->extras;
    if (extras)
        extras->rubies.count = extras->ruby_glyphs.count = extras->levels.count = extras->advances.count = 0;
    if (style.rich) lt_rubies_lay_out(layout);
    if (set_lines(layout, text, length, max_lines, nullptr)) return;
    lt_bidi_find_levels(lt_text_extras_of(layout), text, length);
    set_lines(layout, text, length, max_lines, layout->extras->levels.items);
}

bool lt_text_has_font(const lt_text_layout *layout, const lt_font *font) {
    return layout->style.font == font && layout->font_edition == font->fonts->edition;
}

void lt_text_layout_free(lt_text_layout *layout) {
    lt_text_extras *extras = layout->extras;
    if (extras) {
        free(extras->rubies.items);
        free(extras->ruby_glyphs.items);
        free(extras->levels.items);
        free(extras->advances.items);
        free(extras->order.items);
        free(extras);
    }
    free(layout->glyphs.items);
    free(layout->lines.items);
    *layout = (lt_text_layout){};
}
