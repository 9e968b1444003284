#include "text/paint.h"

#include "text/setter.h"
#include "text/strike.h"

/* The shadow, the outline or the glyphs themselves. */
typedef struct {
    const lt_text_layout *layout;
    const lt_text_placing *placing;
    lt_quad_list *out;
    lt_box bounds;
    bool is_fill;
    uint32_t color;
    float outline;
    lt_point offset;
} pass;

/* `along` runs with the text, from the start of a line; `across` towards the next line, from its middle. */
typedef struct {
    float along, across;
} place;

static bool is_vertical(const lt_text_layout *layout) {
    return layout->style.font->is_vertical;
}

static place line_origin(const lt_text_layout *layout, const lt_text_placing *placing, size_t index) {
    const lt_line *line = &layout->lines.items[index];
    float align = placing->align >= 0 ? placing->align : (float)line->is_backward;
    return (place){((is_vertical(layout) ? placing->area.height : placing->area.width) - line->width) * align,
                   (float)(((double)index + 0.5) * placing->line_height + line->drop)};
}

static lt_point to_point(const lt_text_layout *layout, const lt_text_placing *placing, place at) {
    const lt_rect *area = &placing->area;
    return is_vertical(layout) ? (lt_point){area->x + area->width - at.across, area->y + at.along}
                               : (lt_point){area->x + at.along, area->y + at.across};
}

/* The first line whose middle lies further across than that. */
static size_t line_after(const lt_text_layout *layout, const lt_text_placing *placing, float across) {
    size_t low = 0, high = layout->lines.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (line_origin(layout, placing, middle).across <= across)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void find_visible_lines(const lt_text_layout *layout, const lt_text_placing *placing, size_t *first,
                               size_t *end) {
    *first = 0;
    *end = layout->lines.count;
    if (*end <= 2) return;
    const lt_box *clip = &placing->clip;
    float scale = placing->scale, right = placing->area.x + placing->area.width;
    float reach = 1.5F * layout->style.size + placing->outline +
                  fmaxf(fabsf(placing->shadow_offset.x), fabsf(placing->shadow_offset.y));
    *first = line_after(layout, placing,
                        (is_vertical(layout) ? right - (float)clip->right / scale
                                             : (float)clip->top / scale - placing->area.y) -
                            reach);
    *end = line_after(layout, placing,
                      (is_vertical(layout) ? right - (float)clip->left / scale
                                           : (float)clip->bottom / scale - placing->area.y) +
                          reach);
    /* A line with large runs reaches further. */
    if (layout->extra_height == 0) return;
    *first -= *first > 0;
    *end += *end < layout->lines.count;
}

static size_t shown_length(const lt_text_placing *placing) {
    return placing->hidden_length ? placing->length - placing->hidden_length : SIZE_MAX;
}

static lt_box stretched(const lt_atlas_slot *slot, int x, int y, float stretch) {
    lt_rect rect = {(float)x / stretch + (float)slot->left, (float)y / stretch + (float)slot->top,
                    (float)(slot->texels[2] - slot->texels[0]), (float)(slot->texels[3] - slot->texels[1])};
    return lt_rect_to_box(rect, stretch);
}

/* The glyph's origin, when the pen is `down` its column, whose middle is at `middle`. */
static lt_point column_origin(const lt_glyph *glyph, float middle, float down, float em) {
    float dx = (float)glyph->dx * em / LT_UNITS_PER_EM, dy = (float)glyph->dy * em / LT_UNITS_PER_EM;
    if (glyph->id & LT_GLYPH_IS_SIDEWAYS)
        return (lt_point){middle - LT_BASELINE_BELOW_CENTRE * em + dy, down + dx};
    return (lt_point){middle - em / 2 + dx, down + (0.5F + LT_BASELINE_BELOW_CENTRE) * em - dy};
}

static bool show_picture(const pass *p, const lt_glyph *glyph, lt_point origin, float em, lt_quad *quad) {
    const lt_face *face = lt_face_of_glyph(p->layout->style.font->fonts, glyph->id);
    if (!p->is_fill || face->image != p->placing->picture || glyph->id & LT_GLYPH_IS_SIDEWAYS) return false;
    lt_box cell = lt_image_glyph_cell(face, glyph->id);
    if (lt_box_is_empty(cell)) return false;
    float width = em * (float)lt_image_glyph_advance(face, glyph->id) / LT_UNITS_PER_EM;
    quad->box = lt_rect_to_box((lt_rect){origin.x, origin.y - LT_IMAGE_GLYPH_ASCENT * em, width, em}, 1);
    memcpy(quad->texels, &cell, sizeof quad->texels);
    quad->texels[0] |= LT_QUAD_IS_PICTURE;
    return !lt_box_is_empty(quad->box);
}

/* The gradient spans the em square, so that a comma has the colour of the foot of its neighbour. */
static void shade(const pass *p, size_t first, float baseline, float em) {
    float top = baseline - (0.5F + LT_BASELINE_BELOW_CENTRE) * em;
    for (lt_quad *quad = p->out->items + first; quad < p->out->items + p->out->count; quad++) {
        quad->colors[0] = lt_color_mix(p->placing->color, p->placing->end_color,
                                       is_vertical(p->layout) ? 0 : ((float)quad->box.top - top) / em);
        quad->colors[1] = lt_color_mix(p->placing->color, p->placing->end_color,
                                       is_vertical(p->layout) ? 1 : ((float)quad->box.bottom - top) / em);
    }
}

/* `at` is where they start, on the baseline or, in a column, in the middle. */
static void paint_glyphs(pass *p, const lt_glyph *glyph, const lt_glyph *end, place at, float size,
                         uint32_t color) {
    const float bias = 16384; /* keeps coordinates positive, so that a cast rounds them down */
    const lt_text_placing *placing = p->placing;
    const float scale = placing->scale, em = size * scale, unit = em / LT_UNITS_PER_EM;
    const lt_strike strike = lt_strike_of(p->layout->style.font->fonts, em, p->outline * scale);
    const lt_quad blank = {.clip = placing->clip, .colors = {color, color}};
    const bool is_column = is_vertical(p->layout);
    lt_point start = to_point(p->layout, placing, at);
    start = (lt_point){roundf(start.x * scale) + p->offset.x, roundf(start.y * scale) + p->offset.y};
    const float from = is_column ? start.y : start.x, reach = 2 * em + p->outline * scale;
    const float lowest = (float)(is_column ? blank.clip.top : blank.clip.left) - reach,
                highest = (float)(is_column ? blank.clip.bottom : blank.clip.right) + reach;
    int baseline = lt_pixel(start.y), left = INT16_MAX, top = INT16_MAX, right = INT16_MIN,
        bottom = INT16_MIN;

    size_t first = p->out->count;
    LT_RESERVE(*p->out, first + (size_t)(end - glyph));
    lt_quad *quad = p->out->items + first;
    for (; glyph < end; glyph++) {
        float exact = from + glyph->x * scale;
        if (exact < lowest || exact > highest) continue;
        int x = (int)(exact + bias + 0.5F) - (int)bias, y = baseline, phase = 0;
        bool is_picture = false;
        *quad = blank;
        if (is_column || !(glyph->id & LT_GLYPH_SNAPS)) {
            lt_point origin =
                is_column ? column_origin(glyph, start.x, exact, em)
                          : (lt_point){exact + (float)glyph->dx * unit, start.y - (float)glyph->dy * unit};
            int mask = is_column ? 0 : strike.phase_mask,
                steps = (int)((origin.x + bias) * LT_PHASES + (mask ? 0.5F : LT_PHASES / 2.0F));
            phase = steps & mask;
            x = steps / LT_PHASES - (int)bias;
            y = lt_pixel(origin.y);
            is_picture = glyph->id & LT_GLYPH_IS_IMAGE && show_picture(p, glyph, origin, em, quad);
        }
        lt_box box = quad->box;
        if (!is_picture) {
            const lt_atlas_slot *slot = lt_strike_glyph(&strike, glyph->id, phase);
            if (!slot || slot->texels[0] == slot->texels[2]) continue;
            box = lt_box_of(x + slot->left, y + slot->top, x + slot->left + slot->texels[2] - slot->texels[0],
                            y + slot->top + slot->texels[3] - slot->texels[1]);
            if (strike.stretch > 1) box = stretched(slot, x, y, strike.stretch);
            quad->box = box;
            memcpy(quad->texels, slot->texels, sizeof slot->texels);
        }
        quad++;
        left = lt_min(left, box.left), top = lt_min(top, box.top);
        right = lt_max(right, box.right), bottom = lt_max(bottom, box.bottom);
    }
    p->out->count = (size_t)(quad - p->out->items);
    p->bounds = lt_box_unite(p->bounds, lt_box_of(left, top, right, bottom));
    if (p->is_fill && color == placing->color && color != placing->end_color) shade(p, first, start.y, em);
}

/* A run's own colour fades with the text's. */
static uint32_t color_of(const lt_text_placing *placing, const lt_text_run *run) {
    if (!run->has_color) return run->link ? placing->link_color : placing->color;
    return (run->color & 0xFFFFFF) | ((run->color >> 24) * (placing->color >> 24) + 127) / 255 << 24;
}

/* How far across a line of that size is from the middle of its line: all stand on one baseline. */
static float middle_of(const lt_text_layout *layout, float size) {
    return is_vertical(layout) ? 0 : LT_BASELINE_BELOW_CENTRE * (layout->style.size - size);
}

static void paint_sized(pass *p, const lt_glyph *first, const lt_glyph *end, place middle, float size,
                        uint32_t color) {
    if (!is_vertical(p->layout)) middle.across += LT_BASELINE_BELOW_CENTRE * size;
    if (first < end) paint_glyphs(p, first, end, middle, size, p->is_fill ? color : p->color);
}

static void paint_rubies(pass *p, const lt_line *line, place origin, size_t shown) {
    const lt_text_layout *layout = p->layout;
    for (const lt_ruby *ruby = lt_ruby_from(layout, line->start);
         ruby && ruby->end <= line->end && ruby->end <= shown; ruby = lt_ruby_from(layout, ruby->end)) {
        float left = INFINITY;
        for (uint32_t i = lt_text_glyph_at(layout, line, ruby->start);
             i < line->end_glyph && layout->glyphs.items[i].cluster < ruby->end; i++)
            left = fminf(left, layout->glyphs.items[i].x);
        if (isinf(left)) continue;
        place middle = {origin.along + left + (ruby->base_width - ruby->width) / 2,
                        origin.across + middle_of(layout, ruby->base_size) -
                            (ruby->base_size + 1.2F * ruby->size) / 2};
        const lt_glyph *glyphs = layout->extras->ruby_glyphs.items;
        if (glyphs)
            paint_sized(p, glyphs + ruby->first_glyph, glyphs + ruby->end_glyph, middle, ruby->size,
                        color_of(p->placing, lt_rich_text_run_at(layout->style.rich, ruby->start)));
    }
}

static void paint_line(pass *p, size_t index) {
    const lt_text_layout *layout = p->layout;
    const lt_line *line = &layout->lines.items[index];
    const lt_rich_text *rich = layout->style.rich;
    const lt_glyph *glyphs = layout->glyphs.items;
    place origin = line_origin(layout, p->placing, index);
    size_t shown = shown_length(p->placing);
    uint32_t end = shown < SIZE_MAX ? lt_text_glyph_at(layout, line, shown) : line->end_glyph;
    if (!rich) {
        paint_sized(p, glyphs + line->first_glyph, glyphs + end, origin, layout->style.size,
                    p->placing->color);
        return;
    }
    for (uint32_t first = line->first_glyph, next; first < end; first = next) {
        const lt_text_run *run = lt_rich_text_run_at(rich, glyphs[first].cluster);
        for (next = first + 1; next < end && glyphs[next].cluster < lt_run_end(rich, run);) next++;
        float size = lt_run_size(&layout->style, run);
        paint_sized(p, glyphs + first, glyphs + next,
                    (place){origin.along, origin.across + middle_of(layout, size)}, size,
                    color_of(p->placing, run));
    }
    paint_rubies(p, line, origin, shown);
}

lt_box lt_text_paint(const lt_text_layout *layout, const lt_text_placing *placing, lt_quad_list *out) {
    if (layout->glyphs.count == 0) return (lt_box){};
    lt_font_note_use(layout->style.font, layout->style.size * placing->scale);
    size_t first, end;
    find_visible_lines(layout, placing, &first, &end);
    pass p = {layout, placing, out, .outline = placing->outline_color >> 24 ? placing->outline : 0};
    if (placing->shadow_color >> 24) {
        p.color = placing->shadow_color;
        p.offset = (lt_point){roundf(placing->shadow_offset.x * placing->scale),
                              roundf(placing->shadow_offset.y * placing->scale)};
        for (size_t i = first; i < end; i++) paint_line(&p, i);
    }
    p.color = placing->outline_color;
    p.offset = (lt_point){};
    for (size_t i = first; i < end && p.outline > 0; i++) paint_line(&p, i);
    p.outline = 0;
    p.is_fill = true;
    for (size_t i = first; i < end; i++) paint_line(&p, i);
    return lt_box_intersect(p.bounds, placing->clip);
}

static lt_rect to_rect(const lt_text_layout *layout, const lt_text_placing *placing, place corner,
                       float length, float thickness) {
    lt_point point = to_point(layout, placing, corner);
    return is_vertical(layout) ? (lt_rect){point.x - thickness, point.y, thickness, length}
                               : (lt_rect){point.x, point.y, length, thickness};
}

void lt_text_visit_runs(const lt_text_layout *layout, const lt_text_placing *placing,
                        void (*visit)(void *context, const lt_run_view *view), void *context) {
    const lt_rich_text *rich = layout->style.rich;
    size_t first = 0, end = 0, shown = shown_length(placing);
    if (rich) find_visible_lines(layout, placing, &first, &end);
    for (size_t i = first; i < end; i++) {
        const lt_line *line = &layout->lines.items[i];
        place origin = line_origin(layout, placing, i);
        for (const lt_text_run *run = lt_rich_text_run_at(rich, line->start);
             run <= &LT_LAST(rich->runs) && run->start < line->end; run++) {
            float size = lt_run_size(&layout->style, run), middle = origin.across + middle_of(layout, size),
                  side = size * (float)LT_ICON_EMS;
            lt_stretch stretch = {run->start, lt_run_end(rich, run) < shown ? lt_run_end(rich, run) : shown};
            while ((run->icon || run->is_underlined) && lt_text_next_stretch(layout, line, &stretch)) {
                float along = origin.along + fmaxf(stretch.left, 0),
                      length = fminf(stretch.right, line->width) - fmaxf(stretch.left, 0);
                float thickness = fmaxf(roundf(size * placing->scale / 16), 1) / placing->scale;
                visit(context,
                      &(lt_run_view){
                          run, to_rect(layout, placing, (place){along, middle - side / 2}, length, side),
                          to_rect(layout, placing, (place){along, middle + 0.56F * size}, length, thickness),
                          color_of(placing, run)});
            }
        }
    }
}
