#include "text/strike.h"

#include "base/utf8.h"
#include "text/paint.h"

enum {
    SIZE_STEPS = 16, /* to a pixel: sizes closer than this share their bitmaps */
    OUTLINE_STEPS = 4,
    WIDEST_OUTLINE = 48,
    LARGEST_PHASED_EM = 48,
    LARGEST_DRAWN_EM = 640,
    EARLY_CHARACTERS_A_FRAME = 48,
};

lt_strike lt_strike_of(lt_fonts *fonts, float em, float outline) {
    float stretch = em > LARGEST_DRAWN_EM ? em / LARGEST_DRAWN_EM : 1;
    uint64_t steps = (uint64_t)lt_clamp(em * SIZE_STEPS + 0.5F, 1, LARGEST_DRAWN_EM * SIZE_STEPS);
    uint64_t outline_steps =
        (uint64_t)lt_clamp(outline / stretch * OUTLINE_STEPS + 0.5F, 0, WIDEST_OUTLINE * OUTLINE_STEPS);
    return (lt_strike){fonts,
                       outline_steps << 48 | steps * LT_PHASES << 32,
                       (float)steps / SIZE_STEPS,
                       (float)outline_steps / OUTLINE_STEPS,
                       stretch,
                       em <= LARGEST_PHASED_EM ? LT_PHASES - 1 : 0};
}

const lt_atlas_slot *lt_strike_draw(const lt_strike *strike, uint64_t key, uint32_t id, int phase) {
    const lt_atlas_slot *slot =
        lt_rasterise(strike->fonts, key, id, strike->em, (float)phase / LT_PHASES, strike->outline);
    if (slot) return slot;
    strike->fonts->unplaced_glyphs++;
    lt_report_warning(strike->fonts->report, (lt_position){},
                      "one frame shows more glyphs than the atlas holds, so some are left out; use fewer "
                      "large sizes at a time");
    return nullptr;
}

void lt_font_note_use(lt_font *font, float em) {
    if (font->early_size > 0 || !font->def || !font->def->code_points.count) return;
    font->early_size = em;
    LT_PUSH(font->fonts->preparing, font);
}

/* Work done ahead never pushes out what is on screen: it keeps to half of the atlas. */
static bool has_spare_room(const lt_fonts *fonts) {
    return fonts->atlas.page_count <= fonts->atlas.max_pages / 2;
}

void lt_text_preload(lt_text_style style, float scale, const char *text, size_t length) {
    lt_strike s = lt_strike_of(style.font->fonts, style.size * scale, 0);
    lt_text_layout *layout = &s.fonts->scratch_layout;
    lt_text_lay_out(layout, text, length, style, SIZE_MAX, (lt_position){});
    LT_EACH (glyph, layout->glyphs)
        for (int phase = glyph->id & LT_GLYPH_SNAPS ? 0 : s.phase_mask; phase >= 0 && has_spare_room(s.fonts);
             phase--)
            lt_strike_glyph(&s, glyph->id, phase);
}

/* Characters that the font's own files lack are skipped, and neither sought elsewhere nor reported. */
static void prepare_character(lt_font *font, uint32_t character) {
    LT_EACH (face, font->faces) {
        if (!lt_face_has(*face, character)) continue;
        char text[LT_UTF8_MAX_BYTES];
        lt_text_preload((lt_text_style){.font = font, .size = font->early_size}, 1, text,
                        lt_utf8_encode(character, text));
        return;
    }
}

void lt_text_prepare_early(lt_fonts *fonts) {
    for (int done = 0; done < EARLY_CHARACTERS_A_FRAME && fonts->preparing.count && has_spare_room(fonts);
         done++) {
        lt_font *font = fonts->preparing.items[0];
        lt_code_range range = font->def->code_points.items[font->early_range];
        uint32_t character = range.first + font->early_offset++;
        prepare_character(font, character);
        if (character < range.last) continue;
        font->early_offset = 0;
        if (++font->early_range == font->def->code_points.count) LT_REMOVE_AT(fonts->preparing, 0);
    }
}
