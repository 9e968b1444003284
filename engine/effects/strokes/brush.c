/* Gathers quads that look alike, and draws them in one call. */
#include "effects/strokes/internal.h"
#include "gfx/texture.h"

/* OpenGL promises a buffer of 65,536 texels. */
enum { MOST_QUADS = 65536 * sizeof(lt_float4) / sizeof(lt_stroke_quad), MOST_LOOKS = 16 };
enum { PICTURE_UNIT, QUAD_UNIT };
enum { RANGE_UNIFORM, PLANES_UNIFORM };
enum { ADDS = 1 << 0, FOGGED = 1 << 1, CLIPPED = 1 << 2, FIRST_MARK = 1 << 3 };

static const char *const features[] = {"ADDS", "FOGGED", "CLIPPED", nullptr},
                         *const samplers[] = {"picture", "quads", nullptr},
                         *const uniforms[] = {"range", "planes", nullptr},
                         *const libraries[] = {"view.glsl", "stroke.glsl", nullptr};
static const lt_shader quad_shader = {"stroke_quads.glsl", features, samplers, uniforms, libraries},
                       line_shader = {"stroke_lines.glsl", features, samplers, uniforms, libraries};

typedef struct {
    lt_stroke_look look;
    LT_ARRAY(lt_stroke_quad) quads;
} batch;

struct lt_brush {
    batch batches[MOST_LOOKS], *current;
    int open_count; /* with more than one, they all add, so their order is of no account */
    lt_trail_points curve;
    lt_buffer *buffer;
    lt_geometry *quad;
};

lt_brush *lt_brush_of(lt_effects *effects) {
    if (!effects->brush) effects->brush = LT_NEW(lt_brush);
    return effects->brush;
}

void lt_brush_destroy(lt_brush *brush) {
    if (!brush) return;
    for (int i = 0; i < MOST_LOOKS; i++) free(brush->batches[i].quads.items);
    free(brush->curve.items);
    lt_buffer_destroy(brush->buffer);
    lt_geometry_destroy(brush->quad);
    free(brush);
}

lt_trail_points *lt_brush_curve(lt_brush *brush) {
    return &brush->curve;
}

static void send(lt_brush *brush, lt_gfx *gfx, const batch *b) {
    static const uint32_t indices[] = {0, 2, 1, 1, 2, 3};
    static const lt_geometry_source source = {.vertex_count = 4, .indices = indices, .index_count = 6};
    const size_t vertices_an_instance = 4096, size = b->quads.count * sizeof(lt_stroke_quad);
    if (!brush->quad) {
        brush->quad = lt_geometry_create(gfx, &source, vertices_an_instance);
        brush->buffer = lt_buffer_create(gfx, LT_BUFFER_VEC4);
    }
    lt_buffer_update(brush->buffer, b->quads.items, size, 0, size);
    lt_buffer_bind(brush->buffer, QUAD_UNIT);
}

static void draw(lt_brush *brush, const lt_pass *pass, batch *b) {
    if (!b->quads.count) return;
    const lt_stroke_look *look = &b->look;
    send(brush, pass->gfx, b);
    if (look->image)
        lt_texture_bind(lt_texture_of_image(pass->gfx, look->image), PICTURE_UNIT, LT_SAMPLE_SMOOTH);
    lt_gfx_set_state(pass->gfx, (lt_draw_state){.blends = true,
                                                .tests_depth = look->tests_depth,
                                                .clip_planes = look->clipper ? LT_MAX_CLIP_PLANES : 0});
    unsigned variant = (look->adds ? ADDS : 0) | (look->is_fogged ? FOGGED : 0) |
                       (look->clipper ? CLIPPED : 0) | look->mark * FIRST_MARK;
    lt_program *program =
        lt_program_use(pass->gfx, look->mark == LT_MARK_LINE ? &line_shader : &quad_shader, variant);
    if (look->clipper)
        lt_program_set_vec4s(program, PLANES_UNIFORM,
                             (const float *)&pass->sight->world->clip_planes
                                 .items[(size_t)(look->clipper - 1) * LT_MAX_CLIP_PLANES],
                             LT_MAX_CLIP_PLANES);
    lt_geometry_draw(brush->quad, program, RANGE_UNIFORM, 0, b->quads.count);
    b->quads.count = 0;
}

void lt_brush_flush(lt_brush *brush, const lt_pass *pass) {
    for (int i = 0; i < brush->open_count; i++) draw(brush, pass, &brush->batches[i]);
    brush->open_count = 0;
}

static bool are_alike(const lt_stroke_look *a, const lt_stroke_look *b) {
    return a->mark == b->mark && a->image == b->image && a->clipper == b->clipper && a->adds == b->adds &&
           a->tests_depth == b->tests_depth && a->is_fogged == b->is_fogged;
}

void lt_brush_dip(lt_brush *brush, const lt_pass *pass, lt_stroke_look look) {
    for (int i = 0; i < brush->open_count; i++)
        if (are_alike(&(brush->current = &brush->batches[i])->look, &look)) return;
    if (!look.adds || !brush->batches[0].look.adds || brush->open_count == MOST_LOOKS)
        lt_brush_flush(brush, pass);
    brush->current = &brush->batches[brush->open_count++];
    brush->current->look = look;
}

lt_stroke_quad *lt_brush_add(lt_brush *brush, const lt_pass *pass) {
    batch *b = brush->current;
    if (b->quads.count == MOST_QUADS) draw(brush, pass, b);
    LT_RESERVE(b->quads, b->quads.count + 1);
    return &b->quads.items[b->quads.count++];
}

/* A reflection may have fewer pixels than the picture that it is for. */
float lt_pass_pixel_scale(const lt_effects *effects, const lt_pass *pass) {
    const lt_sight *sight = pass->sight;
    if (!sight->is_side_view) return effects->screen->scale;
    const lt_sight *main = lt_sight_for(sight->world, sight->widget, (lt_handle){}, 0);
    return effects->screen->scale * sight->view.frame[1] / main->view.frame[1];
}
