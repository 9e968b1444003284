/* Finishing a line: its width, an ellipsis, justification, its direction and its height. */
#include "text/setter.h"

/* Returns the first of the spaces that hang at its end. */
static uint32_t measure(const lt_setter *s, lt_line *line) {
    const lt_glyph *glyphs = s->layout->glyphs.items;
    uint32_t count = line->end_glyph;
    line->width = line->full_width;
    while (count > line->first_glyph && lt_character_hangs(lt_setter_character(s, glyphs[count - 1].cluster)))
        line->width = glyphs[--count].x;
    return count;
}

/* Beside Latin letters the dots sit on the baseline, and beside ideographs in the middle. */
static lt_shaped ellipsis_after(lt_font *font, uint32_t character) {
    static const char latin[] = "a…";
    size_t count, skipped = character >= LT_FIRST_LONE_CHARACTER;
    const lt_shaped *shaped =
        lt_shape_piece(font, latin + skipped, sizeof latin - 1 - skipped, false, &count);
    return count ? shaped[count - 1] : (lt_shaped){};
}

static void cut(const lt_setter *s, lt_line *line) {
    lt_text_layout *layout = s->layout;
    const lt_text_style *style = &layout->style;
    const lt_glyph *glyphs = layout->glyphs.items;
    uint32_t count = line->end_glyph, cluster;
    lt_shaped dots;
    float x = line->full_width, width;
    for (;;) {
        cluster = count > line->first_glyph ? glyphs[count - 1].cluster : line->start;
        uint32_t last = count > line->first_glyph ? lt_setter_character(s, cluster) : 0;
        dots = ellipsis_after(style->font, last);
        width = x + (float)dots.advance *
                        (style->rich ? lt_run_size(style, lt_rich_text_run_at(style->rich, cluster))
                                     : style->size) /
                        LT_UNITS_PER_EM;
        if (count == line->first_glyph || (width <= style->cut_width && !lt_character_hangs(last))) break;
        do count--;
        while (count > line->first_glyph &&
               (glyphs[count - 1].cluster == glyphs[count].cluster || glyphs[count].x > style->cut_width));
        line->end = glyphs[count].cluster;
        x = glyphs[count].x;
    }
    layout->glyphs.count = count;
    LT_PUSH(layout->glyphs, (lt_glyph){dots.id, cluster, x, dots.dx, dots.dy});
    line->end_glyph = count + 1;
    line->width = line->full_width = width;
    line->is_cut = true;
}

static bool is_square(uint32_t character) {
    bool is_hangul = character >= 0xAC00 && character <= 0xD7A3;
    return character >= 0x2E80 && !is_hangul && (character < 0xFB00 || character >= 0xFE30);
}

/* Whether room can be put before the glyph: after a space, and beside an ideograph or kana. */
static bool is_gap(const lt_setter *s, const lt_glyph *glyph) {
    if (glyph[-1].cluster == glyph->cluster) return false;
    uint32_t before = lt_setter_character(s, glyph[-1].cluster),
             after = lt_setter_character(s, glyph->cluster);
    const lt_ruby *ruby = lt_ruby_from(s->layout, glyph->cluster);
    return (before == ' ' || is_square(before) || is_square(after)) && after != ' ' &&
           !(ruby && ruby->start < glyph->cluster);
}

static void justify(const lt_setter *s, lt_line *line, uint32_t visible_end) {
    lt_glyph *glyphs = s->layout->glyphs.items;
    /* An indent stays as it is. */
    uint32_t first = line->first_glyph;
    while (first < visible_end && lt_character_hangs(lt_setter_character(s, glyphs[first].cluster))) first++;
    int gap_count = 0, passed = 0;
    for (uint32_t i = first + 1; i < visible_end; i++) gap_count += is_gap(s, &glyphs[i]);
    float spare = s->layout->style.wrap_width - line->width;
    if (gap_count == 0 || spare <= 0) return;
    for (uint32_t i = first + 1; i < line->end_glyph; i++) {
        passed += i < visible_end && is_gap(s, &glyphs[i]);
        glyphs[i].x += spare * (float)passed / (float)gap_count;
    }
    line->width += spare;
    line->full_width += spare;
}

/* A larger run stands on the same baseline. Ruby gets its room in every line, so that they stay evenly apart.
 */
static void make_room(lt_text_layout *layout, lt_line *line) {
    const lt_text_style *style = &layout->style;
    bool has_ruby = layout->extras && layout->extras->rubies.count;
    float excess = 0;
    for (const lt_text_run *run = lt_rich_text_run_at(style->rich, line->start);
         run <= &LT_LAST(style->rich->runs) && run->start < line->end; run++)
        excess = fmaxf(excess, lt_run_size(style, run) - style->size);
    float share_above = style->font->is_vertical ? 0.5F : 0.76F, room = 1.4F * excess;
    line->drop =
        layout->extra_height + roundf(room * share_above + (has_ruby ? 0.5F * (style->size + excess) : 0));
    layout->extra_height = line->drop + roundf(room * (1 - share_above));
}

void lt_setter_end_line(lt_setter *s, size_t end, size_t next_start) {
    const float rounding = 0.01F;
    lt_text_layout *layout = s->layout;
    const lt_text_style *style = &layout->style;
    lt_line line = {(uint32_t)s->start, (uint32_t)end, (uint32_t)s->first_glyph,
                    .full_width = (float)s->pen * s->unit};
    while (layout->glyphs.count > s->first_glyph && LT_LAST(layout->glyphs).cluster >= end)
        line.full_width = layout->glyphs.items[--layout->glyphs.count].x;
    line.end_glyph = (uint32_t)layout->glyphs.count;
    line.is_backward = s->levels && s->levels[s->start] & LT_IN_BACKWARD_PARAGRAPH;
    uint32_t visible_end = measure(s, &line);

    bool hides_rest = layout->lines.count + 1 >= s->max_lines && next_start < s->length;
    if (style->cut_width > 0 && s->length && (hides_rest || line.width > style->cut_width + rounding)) {
        cut(s, &line);
        visible_end = line.end_glyph;
    } else if (style->justifies && end == next_start && end < s->length) {
        justify(s, &line, visible_end);
    }
    if (s->levels) lt_bidi_reorder(layout, &line, visible_end);
    if (style->rich) make_room(layout, &line);

    LT_PUSH(layout->lines, line);
    layout->width = fmaxf(layout->width, line.width);
    s->pen = 0;
    s->start = s->refused_until = next_start;
    s->first_glyph = layout->glyphs.count;
}
