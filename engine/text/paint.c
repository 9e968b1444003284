/* Laid-out text to quads, through the atlas. */
#include "base/utf8.h"
#include "text/internal.h"

enum {
    SIZE_STEPS = 16, /* to a pixel: sizes closer than this share their bitmaps */
    PHASES = 4,      /* places within a pixel where a small glyph can start */
    LARGEST_PHASED_EM = 48,
    LARGEST_DRAWN_EM = 640, /* larger glyphs are stretched */
    EARLY_CHARACTERS_A_FRAME = 48,
};

/* One font size on one screen. */
typedef struct {
    lt_fonts *fonts;
    uint64_t key;
    float em, stretch;
    int phase_mask;
} strike;

static strike strike_of(lt_text_style style, float scale) {
    float em = style.size * scale;
    uint32_t steps = (uint32_t)lt_clamp(roundf(em * SIZE_STEPS), 1, LARGEST_DRAWN_EM * SIZE_STEPS);
    return (strike){.fonts = style.font->fonts,
                    .key = (uint64_t)steps * PHASES << 32,
                    .em = (float)steps / SIZE_STEPS,
                    .stretch = em > LARGEST_DRAWN_EM ? em / LARGEST_DRAWN_EM : 1,
                    .phase_mask = em <= LARGEST_PHASED_EM ? PHASES - 1 : 0};
}

static const lt_atlas_slot *draw_glyph(const strike *s, uint64_t key, uint32_t id, int phase) {
    const lt_atlas_slot *slot = lt_rasterise(s->fonts, key, id, s->em, (float)phase / PHASES);
    if (slot) return slot;
    s->fonts->unplaced_glyphs++;
    lt_report_warning(s->fonts->report, (lt_position){0},
                      "one frame shows more glyphs than the atlas holds, so some are left out; use fewer "
                      "large sizes at a time");
    return NULL;
}

static inline const lt_atlas_slot *find_glyph(const strike *s, uint32_t id, int phase) {
    uint64_t key = s->key | (uint64_t)phase << 32 | id;
    const lt_atlas_slot *slot = lt_atlas_find(&s->fonts->atlas, key);
    return slot ? slot : draw_glyph(s, key, id, phase);
}

static void queue_early_work(lt_font *font, float em) {
    if (font->early_size > 0 || !font->def || !font->def->code_points.count) return;
    font->early_size = em;
    LT_PUSH(font->fonts->preparing, font);
}

static lt_box stretched(const lt_atlas_slot *slot, int x, int y, float stretch) {
    lt_rect rect = {(float)x / stretch + (float)slot->left, (float)y / stretch + (float)slot->top,
                    (float)(slot->texels[2] - slot->texels[0]), (float)(slot->texels[3] - slot->texels[1])};
    return lt_rect_to_box(rect, stretch);
}

/* `start` is the left end of the baseline, in device pixels. */
static lt_box paint_line(const strike *s, const lt_text_layout *layout, const lt_line *line, lt_point start,
                         const lt_text_placing *placing, lt_quad_list *out) {
    const float bias = 16384; /* keeps coordinates positive, so that a cast rounds them down */
    LT_RESERVE(*out, out->count + line->end_glyph - line->first_glyph);
    lt_quad *quad = out->items + out->count;
    const lt_quad blank = {.clip = placing->clip, .colors = {placing->color, placing->color}};
    float scale = placing->scale, unit = layout->style.size * scale / LT_UNITS_PER_EM,
          reach = 2 * s->em * s->stretch;
    float first_x = (float)blank.clip.left - reach, last_x = (float)blank.clip.right + reach;
    int baseline = lt_pixel(start.y), left = INT16_MAX, top = INT16_MAX, right = INT16_MIN,
        bottom = INT16_MIN;

    for (const lt_glyph *glyph = layout->glyphs.items + line->first_glyph,
                        *end = layout->glyphs.items + line->end_glyph;
         glyph < end; glyph++) {
        float exact = start.x + glyph->x * scale;
        if (exact < first_x || exact > last_x) continue;
        int x = (int)(exact + bias + 0.5F) - (int)bias, y = baseline, phase = 0;
        if (!(glyph->id & LT_GLYPH_SNAPS)) {
            int steps = (int)((exact + (float)glyph->dx * unit + bias) * PHASES +
                              (s->phase_mask ? 0.5F : PHASES / 2.0F));
            phase = steps & s->phase_mask;
            x = steps / PHASES - (int)bias;
            if (glyph->dy) y -= lt_pixel((float)glyph->dy * unit);
        }
        const lt_atlas_slot *slot = find_glyph(s, glyph->id, phase);
        if (!slot || slot->texels[0] == slot->texels[2]) continue;
        lt_box box =
            lt_box_of(x + slot->left, y + slot->top, x + slot->left + slot->texels[2] - slot->texels[0],
                      y + slot->top + slot->texels[3] - slot->texels[1]);
        if (s->stretch > 1) box = stretched(slot, x, y, s->stretch);
        *quad = blank;
        quad->box = box;
        memcpy(quad++->texels, slot->texels, sizeof slot->texels);
        left = lt_min(left, box.left), top = lt_min(top, box.top);
        right = lt_max(right, box.right), bottom = lt_max(bottom, box.bottom);
    }
    out->count = (size_t)(quad - out->items);
    return lt_box_of(left, top, right, bottom);
}

lt_box lt_text_paint(const lt_text_layout *layout, const lt_text_placing *placing, lt_quad_list *out) {
    const float baseline_below_centre = 0.37F; /* of an em: ideographs are then centred in their line */
    lt_box bounds = {0};
    if (layout->glyphs.count == 0) return bounds;
    strike s = strike_of(layout->style, placing->scale);
    queue_early_work(layout->style.font, s.em);
    float scale = placing->scale, size = layout->style.size, pitch = placing->line_height;
    double first_baseline = placing->area.y + pitch / 2 + size * baseline_below_centre;
    double line_count = (double)layout->lines.count;
    size_t first =
        (size_t)lt_clamp(((float)placing->clip.top / scale - size - first_baseline) / pitch, 0, line_count);
    size_t end = (size_t)lt_clamp(
        ((float)placing->clip.bottom / scale + 2 * size - first_baseline) / pitch + 1, 0, line_count);
    for (size_t i = first; i < end; i++) {
        const lt_line *line = &layout->lines.items[i];
        if (line->first_glyph == line->end_glyph) continue;
        lt_point start = {
            roundf((placing->area.x + (placing->area.width - line->width) * placing->align) * scale),
            (float)((first_baseline + (double)i * pitch) * scale)};
        bounds = lt_box_unite(bounds, paint_line(&s, layout, line, start, placing, out));
    }
    return lt_box_intersect(bounds, placing->clip);
}

/* Work done ahead never pushes out what is on screen: it keeps to half of the atlas. */
static bool has_spare_room(const lt_fonts *fonts) {
    return fonts->atlas.page_count <= fonts->atlas.max_pages / 2;
}

void lt_text_preload(lt_text_style style, float scale, const char *text, size_t length) {
    strike s = strike_of(style, scale);
    lt_text_layout *layout = &s.fonts->scratch_layout;
    lt_text_lay_out(layout, text, length, style, SIZE_MAX, (lt_position){0});
    LT_EACH (glyph, layout->glyphs)
        for (int phase = glyph->id & LT_GLYPH_SNAPS ? 0 : s.phase_mask; phase >= 0 && has_spare_room(s.fonts);
             phase--)
            find_glyph(&s, glyph->id, phase);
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
