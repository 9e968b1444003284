/* The small readings, such as pinyin and furigana, that stand over a text. */
#include "text/setter.h"

static void add_ruby(lt_text_layout *layout, const lt_text_run *run, size_t end) {
    const lt_text_style *style = &layout->style;
    lt_fonts *fonts = style->font->fonts;
    const char *note = style->rich->notes.bytes + run->ruby;
    /* Syllables of Latin letters must not touch. */
    size_t at = 0;
    bool is_latin = !note[0] || lt_utf8_next(note, strlen(note), &at) < LT_FIRST_LONE_CHARACTER;
    float base_size = lt_run_size(style, run), size = base_size / 2;
    lt_text_layout *scratch = &fonts->scratch_layout;
    lt_text_lay_out(scratch, note, strlen(note), (lt_text_style){.font = style->font, .size = size}, 1,
                    fonts->text_at);

    lt_text_extras *extras = lt_text_extras_of(layout);
    float margin = is_latin ? size / 8 : 0;
    lt_ruby ruby = {run->start,
                    (uint32_t)end,
                    (uint32_t)extras->ruby_glyphs.count,
                    .size = size,
                    .width = scratch->width + 2 * margin,
                    .base_size = base_size};
    LT_EACH (glyph, scratch->glyphs) {
        glyph->x += margin;
        LT_PUSH(extras->ruby_glyphs, *glyph);
    }
    ruby.end_glyph = (uint32_t)extras->ruby_glyphs.count;
    LT_PUSH(extras->rubies, ruby);
}

void lt_rubies_lay_out(lt_text_layout *layout) {
    const lt_rich_text *rich = layout->style.rich;
    for (const lt_text_run *run = rich->runs.items, *last; run <= &LT_LAST(rich->runs); run = last + 1) {
        for (last = run; last < &LT_LAST(rich->runs) && last[1].ruby == run->ruby;) last++;
        if (run->ruby && lt_run_end(rich, last) > run->start) add_ruby(layout, run, lt_run_end(rich, last));
    }
}

lt_ruby *lt_ruby_from(const lt_text_layout *layout, size_t at) {
    lt_text_extras *extras = layout->extras;
    if (!extras || !extras->rubies.count) return nullptr;
    lt_ruby *rubies = extras->rubies.items;
    size_t count = extras->rubies.count, index = extras->last_ruby < count ? extras->last_ruby : count;
    while (index > 0 && rubies[index - 1].end > at) index--;
    while (index < count && rubies[index].end <= at) index++;
    extras->last_ruby = index;
    return index < count ? &rubies[index] : nullptr;
}
