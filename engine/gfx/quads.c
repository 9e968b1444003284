#include "gfx/quads.h"

#include "gfx/buffer.h"
#include "gfx/program.h"

/* Taking turns, a buffer is not written while the frames before still read it. */
enum { BUFFER_COUNT = 3, QUADS_PER_INSTANCE = 256 };
enum { HUE_STEPS = 1020 }; /* in a turn; the six primary and secondary hues are among them */
enum { MASK_UNIT, PICTURE_UNIT, QUAD_UNIT, HUE_MASK_UNIT };
enum { HAS_PICTURES = 1, HAS_DEPTHS = 2, IS_RECOLORED = 4, HAS_HUE_MASK = 8 };
enum { RANGE_UNIFORM, PLACING_UNIFORM, SHADING_UNIFORM };

static const lt_shader shader = {
    .file = "quads.glsl",
    .features = (const char *const[]){"PICTURES", "DEPTHS", "RECOLORED", "HUE_MASK", nullptr},
    .samplers = (const char *const[]){"masks", "picture", "quads", "hue_mask", nullptr},
    .uniforms = (const char *const[]){"range", "placing", "shading", nullptr},
};

typedef struct {
    size_t first, count;
    lt_quad_picture picture;
    lt_quad_finish finish; /* its material is nullptr for ordinary quads */
    lt_quad_transform transform;
    size_t shading; /* from 1; 0: none */
} run;

struct lt_quads {
    lt_gfx *gfx;
    LT_ARRAY(lt_quad) quads;
    LT_ARRAY(run) runs;
    LT_ARRAY(lt_quad_shading) shadings;
    size_t shading;
    lt_geometry *corners;
    lt_buffer *buffers[BUFFER_COUNT];
    int current;
    bool is_uploaded, has_depths;
};

lt_quads *lt_quads_create(lt_gfx *gfx) {
    static const uint32_t indices[] = {0, 1, 2, 2, 1, 3};
    lt_quads *quads = LT_NEW(lt_quads);
    quads->gfx = gfx;
    quads->corners =
        lt_geometry_create(gfx, &(lt_geometry_source){.vertex_count = 4, indices, LT_COUNT(indices)},
                           4 * (size_t)QUADS_PER_INSTANCE);
    for (int i = 0; i < BUFFER_COUNT; i++) quads->buffers[i] = lt_buffer_create(gfx, LT_BUFFER_UVEC4);
    return quads;
}

void lt_quads_destroy(lt_quads *quads) {
    if (!quads) return;
    lt_geometry_destroy(quads->corners);
    for (int i = 0; i < BUFFER_COUNT; i++) lt_buffer_destroy(quads->buffers[i]);
    free(quads->quads.items);
    free(quads->runs.items);
    free(quads->shadings.items);
    free(quads);
}

void lt_quads_use_depth(lt_quads *quads) {
    quads->has_depths = true;
}

void lt_quads_clear(lt_quads *quads) {
    quads->quads.count = quads->runs.count = quads->shadings.count = quads->shading = 0;
    quads->is_uploaded = false;
}

void lt_quads_shade(lt_quads *quads, const lt_quad_shading *shading) {
    if (shading &&
        !(quads->shadings.count &&
          memcmp((const void *)shading, (const void *)&LT_LAST(quads->shadings), sizeof *shading) == 0))
        LT_PUSH(quads->shadings, *shading);
    quads->shading = shading ? quads->shadings.count : 0;
}

lt_quad *lt_quads_reserve(lt_quads *quads, size_t count) {
    LT_RESERVE(quads->quads, quads->quads.count + count + 1);
    return quads->quads.items + quads->quads.count;
}

static bool moves_alike(const lt_quad_transform *a, const lt_quad_transform *b) {
    bool is_same = lt_box_equal(a->scissor, b->scissor);
    for (size_t i = 0; i < LT_COUNT(a->m); i++) is_same &= a->m[i] == b->m[i];
    return is_same;
}

static bool can_share_call(lt_quad_picture a, lt_quad_picture b) {
    return !a.texture || !b.texture ||
           (a.texture == b.texture && a.is_recolored == b.is_recolored && a.hue_mask == b.hue_mask);
}

static void commit(lt_quads *quads, size_t count, lt_quad_picture picture, const lt_quad_finish *finish,
                   const lt_quad_transform *transform) {
    static const lt_quad_transform in_place = {.m = {1, 0, 0, 1, 0, 0}};
    if (count == 0) return;
    if (!transform) transform = &in_place;
    const run *last = quads->runs.count ? &LT_LAST(quads->runs) : nullptr;
    if (!last || !can_share_call(picture, last->picture) || !lt_quad_finish_equal(finish, &last->finish) ||
        !moves_alike(transform, &last->transform) || last->shading != quads->shading)
        LT_PUSH(quads->runs, (run){.first = quads->quads.count,
                                   .finish = *finish,
                                   .transform = *transform,
                                   .shading = quads->shading});
    if (picture.texture) LT_LAST(quads->runs).picture = picture;
    LT_LAST(quads->runs).count += count;
    quads->quads.count += count;
}

void lt_quads_commit(lt_quads *quads, size_t count, lt_quad_picture picture,
                     const lt_quad_transform *transform) {
    commit(quads, count, picture, &(lt_quad_finish){}, transform);
}

void lt_quads_commit_finished(lt_quads *quads, size_t count, const lt_quad_finish *finish,
                              const lt_quad_transform *transform) {
    commit(quads, count, (lt_quad_picture){}, finish, transform);
}

uint32_t lt_quad_hues(const lt_hues *hues) {
    uint32_t bits = 0;
    for (int i = 0; i < 3; i++) bits |= lt_hue_steps(hues, i, HUE_STEPS) << 10 * i;
    return bits;
}

lt_quad lt_quad_mapped(lt_box box, lt_box clip, const float uv[4]) {
    lt_quad quad = {.box = box, .clip = clip};
    memcpy(quad.texels, uv, sizeof quad.texels);
    memcpy(quad.colors, uv + 2, sizeof quad.colors);
    return quad;
}

static lt_program *use_ordinary(lt_quads *quads, const run *r, lt_texture *masks) {
    lt_gfx_set_state(
        quads->gfx,
        (lt_draw_state){.blends = true, .tests_depth = quads->has_depths, .scissor = r->transform.scissor});
    const lt_quad_shading *shading = r->shading ? &quads->shadings.items[r->shading - 1] : nullptr;
    lt_program *program = lt_program_use_with(
        quads->gfx, &shader, shading ? &shading->use.shader->code.snippet : nullptr,
        (r->picture.texture ? HAS_PICTURES : 0) | (quads->has_depths ? HAS_DEPTHS : 0) |
            (r->picture.is_recolored ? IS_RECOLORED : 0) | (r->picture.hue_mask ? HAS_HUE_MASK : 0));
    if (shading) {
        lt_texture_bind_shader_images(quads->gfx, &shading->use);
        lt_program_set_vec4s(program, SHADING_UNIFORM, shading->numbers.vectors[0],
                             LT_MAX_SNIPPET_VECTORS + 2);
    }
    bool is_moved = !lt_box_is_empty(r->transform.scissor);
    lt_texture_bind(masks, MASK_UNIT, is_moved ? LT_SAMPLE_SMOOTH : LT_SAMPLE_NEAREST);
    if (r->picture.texture) lt_texture_bind(r->picture.texture, PICTURE_UNIT, LT_SAMPLE_SMOOTH);
    if (r->picture.hue_mask) lt_texture_bind(r->picture.hue_mask, HUE_MASK_UNIT, LT_SAMPLE_SMOOTH);
    return program;
}

static void draw_run(lt_quads *quads, const run *r, const lt_target_desc *target, lt_texture *masks) {
    lt_program *program = r->finish.material
                              ? lt_quad_finish_use(quads->gfx, &r->finish, r->transform.scissor)
                              : use_ordinary(quads, r, masks);
    const float *m = r->transform.m;
    float across = 2.0F / (float)target->width, down = -2.0F / (float)target->height;
    lt_point mask_size = lt_texture_size(masks),
             picture_size = r->picture.texture ? lt_texture_size(r->picture.texture) : mask_size;
    const float placing[3][4] = {{m[0] * across, m[2] * across, m[4] * across - 1},
                                 {m[1] * down, m[3] * down, m[5] * down + 1},
                                 {1 / mask_size.x, 1 / mask_size.y, 1 / picture_size.x, 1 / picture_size.y}};
    lt_program_set_vec4s(program, PLACING_UNIFORM, placing[0], 3);
    lt_geometry_draw(quads->corners, program, RANGE_UNIFORM, r->first, r->count);
}

void lt_quads_draw(lt_quads *quads, lt_target *target, lt_texture *masks) {
    if (quads->quads.count == 0) return;
    if (!quads->is_uploaded) {
        size_t size = quads->quads.count * sizeof(lt_quad);
        quads->current = (quads->current + 1) % BUFFER_COUNT;
        lt_buffer_update(quads->buffers[quads->current], quads->quads.items, size, 0, size);
        quads->is_uploaded = true;
    }
    lt_target_bind(target);
    lt_buffer_bind(quads->buffers[quads->current], QUAD_UNIT);
    LT_EACH (r, quads->runs) draw_run(quads, r, lt_target_describe(target), masks);
}
