/* text/strike.h: glyphs at one size on one screen, found in the atlas or drawn into it. */
#pragma once
#include "text/internal.h"

enum { LT_PHASES = 4 }; /* places within a pixel where a small glyph can start */

typedef struct {
    lt_fonts *fonts;
    uint64_t key;
    float em, outline; /* as they are drawn, in pixels */
    float stretch;     /* very large glyphs are drawn smaller, and stretched by this */
    int phase_mask;
} lt_strike;

/* Both lengths are in device pixels. */
lt_strike lt_strike_of(lt_fonts *fonts, float em, float outline);
const lt_atlas_slot *lt_strike_draw(const lt_strike *strike, uint64_t key, uint32_t id, int phase);

/* nullptr if the atlas has no room. */
static inline const lt_atlas_slot *lt_strike_glyph(const lt_strike *strike, uint32_t id, int phase) {
    uint64_t key = strike->key | (uint64_t)phase << 32 | id;
    const lt_atlas_slot *slot = lt_atlas_find(&strike->fonts->atlas, key);
    return slot ? slot : lt_strike_draw(strike, key, id, phase);
}

/* Lets lt_text_prepare_early go through the font's `code_points` at that size, if it is the first. */
void lt_font_note_use(lt_font *font, float em);
