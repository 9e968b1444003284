/* Outlines to coverage. HarfBuzz reads the font, so stb_truetype never parses a damaged file. */
#include "text/internal.h"

#include <stb_truetype.h>

enum { MAX_VERTICES = 1 << 14, MAX_COORDINATE = 4 * LT_UNITS_PER_EM };

typedef struct lt_rasteriser {
    hb_draw_funcs_t *pen;
    LT_ARRAY(stbtt_vertex) vertices;
    float low[2], high[2];
    bool is_sideways;
    lt_arena arena;
    uint8_t weight[256];
} rasteriser;

/* The first point is the end, and the others are control points. */
static void add_vertex(rasteriser *r, unsigned char type, const float *coordinates, int count) {
    if (r->vertices.count == MAX_VERTICES) return;
    short held[6] = {};
    for (int i = 0; i < count; i++) {
        float coordinate = !r->is_sideways ? coordinates[i]
                           : i % 2         ? -coordinates[i - 1]
                                           : coordinates[i + 1];
        held[i] = lt_pixel((float)lt_clamp(coordinate, -MAX_COORDINATE, MAX_COORDINATE));
        r->low[i % 2] = glm_min(r->low[i % 2], held[i]);
        r->high[i % 2] = glm_max(r->high[i % 2], held[i]);
    }
    LT_PUSH(r->vertices, (stbtt_vertex){held[0], held[1], held[2], held[3], held[4], held[5], type, 0});
}

static void on_move(hb_draw_funcs_t *pen, void *r, hb_draw_state_t *state, float x, float y, void *unused) {
    (void)pen, (void)state, (void)unused;
    add_vertex(r, STBTT_vmove, (float[]){x, y}, 2);
}

static void on_line(hb_draw_funcs_t *pen, void *r, hb_draw_state_t *state, float x, float y, void *unused) {
    (void)pen, (void)state, (void)unused;
    add_vertex(r, STBTT_vline, (float[]){x, y}, 2);
}

static void on_quadratic(hb_draw_funcs_t *pen, void *r, hb_draw_state_t *state, float control_x,
                         float control_y, float x, float y, void *unused) {
    (void)pen, (void)state, (void)unused;
    add_vertex(r, STBTT_vcurve, (float[]){x, y, control_x, control_y}, 4);
}

static void on_cubic(hb_draw_funcs_t *pen, void *r, hb_draw_state_t *state, float first_x, float first_y,
                     float second_x, float second_y, float x, float y, void *unused) {
    (void)pen, (void)state, (void)unused;
    add_vertex(r, STBTT_vcubic, (float[]){x, y, first_x, first_y, second_x, second_y}, 6);
}

static rasteriser *create_rasteriser(void) {
    rasteriser *r = LT_NEW(rasteriser);
    r->pen = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(r->pen, on_move, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(r->pen, on_line, nullptr, nullptr);
    hb_draw_funcs_set_quadratic_to_func(r->pen, on_quadratic, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(r->pen, on_cubic, nullptr, nullptr);
    /* Blending sRGB values starves thin strokes; this gives them their weight back. */
    for (int i = 0; i < 256; i++) r->weight[i] = (uint8_t)lroundf(255 * powf((float)i / 255, 0.8F));
    return r;
}

void lt_rasteriser_destroy(rasteriser *r) {
    if (!r) return;
    hb_draw_funcs_destroy(r->pen);
    free(r->vertices.items);
    lt_arena_free(&r->arena);
    free(r);
}

/* Between the two rectangles. They wind opposite ways. */
static void add_box(rasteriser *r) {
    for (int inset = 0; inset <= 120; inset += 120) {
        float left = (float)(180 + inset), right = (float)(LT_MISSING_GLYPH_ADVANCE - 180 - inset),
              bottom = (float)inset, top = (float)(1520 - inset);
        const float corners[][2] = {
            {left, bottom}, {left, top}, {right, top}, {right, bottom}, {left, bottom}};
        for (int i = 0; i < 5; i++)
            add_vertex(r, i ? STBTT_vline : STBTT_vmove, corners[inset ? 4 - i : i], 2);
    }
}

/* Returns the pixels that it covers, from its origin. */
static lt_box trace(rasteriser *r, const lt_face *face, uint32_t id, float scale, float shift) {
    r->vertices.count = 0;
    r->low[0] = r->low[1] = MAX_COORDINATE;
    r->high[0] = r->high[1] = -MAX_COORDINATE;
    r->is_sideways = id & LT_GLYPH_IS_SIDEWAYS;
    if (face->image) {
        if (lt_box_is_empty(lt_image_glyph_cell(face, id))) return (lt_box){};
        add_vertex(r, STBTT_vmove, (float[]){0, LT_IMAGE_GLYPH_ASCENT * LT_UNITS_PER_EM}, 2);
        add_vertex(r, STBTT_vmove,
                   (float[]){lt_image_glyph_advance(face, id), (LT_IMAGE_GLYPH_ASCENT - 1) * LT_UNITS_PER_EM},
                   2);
        return lt_rect_to_box(
            (lt_rect){r->low[0], -r->high[1], r->high[0] - r->low[0], r->high[1] - r->low[1]}, scale);
    }
    if (face->number == 0 && (id & 0xFFFF) == LT_MISSING_GLYPH) add_box(r);
    hb_font_get_glyph_shape(face->font, id & 0xFFFF, r->pen, r);
    return lt_box_of((int)floorf(r->low[0] * scale + shift), (int)floorf(-r->high[1] * scale),
                     (int)ceilf(r->high[0] * scale + shift), (int)ceilf(-r->low[1] * scale));
}

static bool is_interior(lt_bitmap bitmap, int x, int y) {
    const uint8_t *pixel = bitmap.pixels + (ptrdiff_t)y * bitmap.stride + x;
    return x > 0 && y > 0 && x + 1 < bitmap.width && y + 1 < bitmap.height &&
           (pixel[0] & pixel[-1] & pixel[1] & pixel[-bitmap.stride] & pixel[bitmap.stride]) == 255;
}

/* Moves the edges out by `distance`. A pixel's coverage says how far into it the edge reaches. `to` has
 * `margin` more on each side. */
static void grow(lt_bitmap from, lt_bitmap to, float distance, int margin) {
    for (int y = 0; y < from.height; y++) {
        for (int x = 0; x < from.width; x++) {
            float coverage = (float)from.pixels[y * from.stride + x] / 255;
            int reach = coverage == 0 ? -1 : is_interior(from, x, y) ? 0 : margin;
            /* A pixel that the edge only grazes must not leap to the whole distance. */
            float radius = coverage + distance - glm_min(distance, 1) * glm_max(1 - 4 * coverage, 0);
            for (int down = -reach; down <= reach; down++) {
                uint8_t *out = to.pixels + (ptrdiff_t)(y + margin + down) * to.stride + x + margin;
                for (int across = -reach; across <= reach; across++)
                    out[across] = (uint8_t)lt_max(
                        out[across],
                        (int)(255 * glm_clamp_zo(radius - sqrtf((float)(across * across + down * down)))));
            }
        }
    }
}

const lt_atlas_slot *lt_rasterise(lt_fonts *fonts, uint64_t key, uint32_t id, float size, float shift,
                                  float outline) {
    const float flatness = 0.2F, scale = size / LT_UNITS_PER_EM;
    rasteriser *r = fonts->rasteriser ? fonts->rasteriser : (fonts->rasteriser = create_rasteriser());
    const lt_face *face = lt_face_of_glyph(fonts, id);
    lt_box box = trace(r, face, id, scale, shift);
    float growth = outline + (face->is_thickened ? size / 56 : 0);
    int margin = (int)ceilf(growth), width = box.right - box.left, height = box.bottom - box.top;
    if (width <= 0 || height <= 0 || lt_max(width, height) + 2 * margin > LT_ATLAS_MAX_BITMAP_SIDE)
        width = height = margin = 0;

    lt_bitmap out = {nullptr, width + 2 * margin, height + 2 * margin, LT_ATLAS_PAGE_SIDE};
    lt_atlas_slot *slot = lt_atlas_add(&fonts->atlas, key, out.width, out.height, &out.pixels);
    if (!slot || width == 0) return slot;
    slot->left = (int16_t)(box.left - margin);
    slot->top = (int16_t)(box.top - margin);
    lt_bitmap plain =
        margin ? (lt_bitmap){lt_arena_alloc(&r->arena, (size_t)width * (size_t)height), width, height, width}
               : out;
    if (face->image)
        lt_image_glyph_draw(face, id, plain);
    else
        stbtt_Rasterize(&(stbtt__bitmap){width, height, plain.stride, plain.pixels}, flatness,
                        r->vertices.items, (int)r->vertices.count, scale, scale, shift, 0, box.left, box.top,
                        1, &r->arena);
    if (margin) grow(plain, out, growth, margin);
    lt_arena_reset(&r->arena);
    for (uint8_t *row = out.pixels; !margin && !face->image && height-- > 0; row += out.stride)
        for (int x = 0; x < width; x++) row[x] = r->weight[row[x]];
    return slot;
}
