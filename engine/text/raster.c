/* Outlines to coverage. HarfBuzz reads the font, so stb_truetype never parses a damaged file. */
#include "text/internal.h"

#include <stb_truetype.h>

enum { MAX_VERTICES = 1 << 14, MAX_COORDINATE = 4 * LT_UNITS_PER_EM };

typedef struct lt_rasteriser {
    hb_draw_funcs_t *pen;
    LT_ARRAY(stbtt_vertex) vertices;
    float low[2], high[2];
    lt_arena arena;
    uint8_t weight[256];
} rasteriser;

/* The first point is the end, and the others are control points. */
static void add_vertex(rasteriser *r, unsigned char type, const float *coordinates, int count) {
    if (r->vertices.count == MAX_VERTICES) return;
    short held[6] = {0};
    for (int i = 0; i < count; i++) {
        held[i] = lt_pixel((float)lt_clamp(coordinates[i], -MAX_COORDINATE, MAX_COORDINATE));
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
    hb_draw_funcs_set_move_to_func(r->pen, on_move, NULL, NULL);
    hb_draw_funcs_set_line_to_func(r->pen, on_line, NULL, NULL);
    hb_draw_funcs_set_quadratic_to_func(r->pen, on_quadratic, NULL, NULL);
    hb_draw_funcs_set_cubic_to_func(r->pen, on_cubic, NULL, NULL);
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

const lt_atlas_slot *lt_rasterise(lt_fonts *fonts, uint64_t key, uint32_t id, float size, float shift) {
    rasteriser *r = fonts->rasteriser ? fonts->rasteriser : (fonts->rasteriser = create_rasteriser());
    r->vertices.count = 0;
    r->low[0] = r->low[1] = MAX_COORDINATE;
    r->high[0] = r->high[1] = -MAX_COORDINATE;
    hb_font_get_glyph_shape(fonts->faces.items[id >> 16 & LT_MAX_FACES]->font, id & 0xFFFF, r->pen, r);

    float scale = size / LT_UNITS_PER_EM;
    int left = (int)floorf(r->low[0] * scale + shift), top = (int)floorf(-r->high[1] * scale);
    int width = (int)ceilf(r->high[0] * scale + shift) - left, height = (int)ceilf(-r->low[1] * scale) - top;
    if (width <= 0 || height <= 0 || lt_max(width, height) > LT_ATLAS_MAX_BITMAP_SIDE) width = height = 0;

    stbtt__bitmap bitmap = {.w = width, .h = height, .stride = LT_ATLAS_PAGE_SIDE};
    lt_atlas_slot *slot = lt_atlas_add(&fonts->atlas, key, width, height, &bitmap.pixels);
    if (!slot || width == 0) return slot;
    slot->left = (int16_t)left;
    slot->top = (int16_t)top;
    const float flatness = 0.2F;
    stbtt_Rasterize(&bitmap, flatness, r->vertices.items, (int)r->vertices.count, scale, scale, shift, 0,
                    left, top, 1, &r->arena);
    lt_arena_reset(&r->arena);
    for (uint8_t *row = bitmap.pixels; height-- > 0; row += bitmap.stride)
        for (int x = 0; x < width; x++) row[x] = r->weight[row[x]];
    return slot;
}
