/* Planar shadows. For each light and each plane that receivers' tops lie in, the casters are flattened onto
   the plane, and mark the stencil where a receiver is seen at or behind it. One quad in the plane then
   darkens the marked pixels whose receiver is at or before it. So a pixel is darkened once, and only on a
   receiver's top. */
#include "effects/internal.h"

enum { MOST_MARKS = LT_STENCIL_RECEIVER - 1, MOST_PLANES = 32, MOST_LIGHTS = 4 };

static const lt_shader shader = {
    .file = "shadow.glsl",
    .features = (const char *const[]){nullptr},
    .samplers = (const char *const[]){nullptr},
    .uniforms = (const char *const[]){"patch_of_plane", nullptr},
    .libraries = (const char *const[]){"view.glsl", "lights.glsl", nullptr},
};

/* `frame` has a unit normal between two unit vectors in the plane. `extent` is the receivers' in that frame.
 */
typedef struct {
    lt_affine frame, inverse;
    lt_bounds extent;
    float remoteness;
} plane;

typedef struct lt_shadow_work {
    plane planes[MOST_PLANES];
    int plane_count, marks;
    LT_ARRAY(uint32_t) casters, chosen;
} work;

void lt_shadow_work_destroy(work *w) {
    if (!w) return;
    free(w->casters.items);
    free(w->chosen.items);
    free(w);
}

static lt_bounds seen_in(const plane *p, const lt_affine *box) {
    lt_affine own = lt_affine_product(&p->inverse, box);
    return lt_affine_box(&own, (lt_float4){}, (lt_float4){0.5F, 0.5F, 0.5F});
}

/* Its row's unit cube, or the square of a Plane. */
static lt_affine box_of(const lt_world *world, uint32_t row) {
    const lt_batch_key *key = &world->batches.items[world->batch_of[row]];
    lt_affine box = lt_row_affine(world, row);
    if (!key->mesh && key->shape == LT_SHAPE_PLANE) box.columns[1] *= 1e-6F;
    return box;
}

static void add_receiver(work *w, const lt_sight *sight, uint32_t row) {
    lt_affine box = box_of(sight->world, row);
    lt_float4 normal = lt_unit4(lt_cross4(box.columns[2], box.columns[0]), (lt_float4){0, 1});
    if (lt_dot4(normal, box.columns[1]) < 0) normal = -normal;
    lt_float4 top = box.columns[3] + box.columns[1] / 2, across = lt_unit4(box.columns[0], (lt_float4){1});
    plane own = {{{across, normal, lt_cross4(across, normal), top}},
                 .extent = LT_NO_BOUNDS,
                 lt_length4(top - sight->eye) - lt_length4(box.columns[0] + box.columns[2]) / 2};
    plane *p = w->planes, *farthest = p;
    for (; p < w->planes + w->plane_count; p++) {
        lt_float4 offset = top - p->frame.columns[3];
        if (lt_length4(normal - p->frame.columns[1]) < 1e-5F &&
            fabsf(lt_dot4(offset, normal)) < 1e-5F * (1 + lt_length4(offset)))
            break;
        if (p->remoteness > farthest->remoteness) farthest = p;
    }
    if (p == w->planes + w->plane_count) {
        if (w->plane_count == MOST_PLANES && farthest->remoteness <= own.remoteness) return;
        p = w->plane_count < MOST_PLANES ? &w->planes[w->plane_count++] : farthest;
        *p = own;
        p->inverse = lt_affine_inverse(&own.frame);
    }
    p->extent = lt_bounds_unite(p->extent, seen_in(p, &box));
    p->remoteness = glm_min(p->remoteness, own.remoteness);
}

/* `light` is a point and 1, or a way and 0. The last lane of the result is a weight, which is not above 0 if
   the point casts nothing onto the plane. All is in the plane's frame, or in the world with `normal` as the
   plane. */
static lt_float4 flatten(lt_float4 point, lt_float4 light, lt_float4 equation) {
    return point * lt_dot4(equation, light) - light * lt_dot4(equation, point);
}

/* In the plane's frame. Empty if it has no shadow there. */
static lt_bounds shadow_of(const plane *p, const lt_affine *box, lt_float4 light) {
    lt_bounds own = seen_in(p, box), shadow = LT_NO_BOUNDS;
    if (own.high[1] <= 1e-4F * lt_length4(own.high - own.low) || (light[3] > 0 && own.low[1] >= light[1]))
        return shadow;
    own.low[1] = glm_max(own.low[1], 0);
    for (int i = 0; i < 8; i++) {
        lt_float4 corner = {(i & 1 ? own.high : own.low)[0], (i & 2 ? own.high : own.low)[1],
                            (i & 4 ? own.high : own.low)[2], 1};
        lt_float4 flat = flatten(corner, light, (lt_float4){0, 1});
        if (flat[3] <= 0) return p->extent;
        shadow = lt_bounds_with(shadow, (lt_float4){flat[0], 0, flat[2]} / flat[3]);
    }
    shadow = (lt_bounds){lt_max4(shadow.low, p->extent.low), lt_min4(shadow.high, p->extent.high)};
    return shadow.low[0] < shadow.high[0] && shadow.low[2] < shadow.high[2] ? shadow : LT_NO_BOUNDS;
}

static void darken(const lt_pass *pass, const plane *p, lt_bounds area, int light, uint8_t mark) {
    static const lt_blend multiplying = {LT_FACTOR_TARGET_COLOR, LT_FACTOR_ZERO};
    lt_float4 centre = (area.low + area.high) * (lt_float4){0.5F, 0, 0.5F},
              half = (area.high - area.low) * 0.51F;
    lt_float4 numbers[] = {lt_affine_point(&p->frame, centre), p->frame.columns[0] * half[0],
                           p->frame.columns[2] * half[2], p->frame.columns[1]};
    numbers[3][3] = (float)light;
    lt_gfx_set_state(pass->gfx, (lt_draw_state){.blends = true,
                                                .factors = &multiplying,
                                                .tests_depth = true,
                                                .passes_if_behind = true,
                                                .depth_shift = 1,
                                                .stencil = {mark, UINT8_MAX}});
    lt_program_set_vec4s(lt_program_use(pass->gfx, &shader, 0), 0, (const float *)numbers, LT_COUNT(numbers));
    lt_gfx_draw_corners(pass->gfx, 1);
}

/* Returns whether the light shines on the plane. */
static bool cast(work *w, const lt_pass *pass, const plane *p, int index) {
    auto source = &pass->sight->view.lights[index];
    bool is_near = source->place[3] > 0;
    lt_float4 light = lt_point_of(is_near ? source->place : source->direction);
    lt_float4 own = is_near ? lt_affine_point(&p->inverse, light) : lt_affine_direction(&p->inverse, light);
    lt_float4 gap = lt_max4(lt_max4(p->extent.low - own, own - p->extent.high), (lt_float4){});
    light[3] = own[3] = is_near;
    if (own[1] < 1e-3F || lt_dot4(gap, gap) * source->place[3] >= 1) return false;
    lt_bounds area = LT_NO_BOUNDS;
    w->chosen.count = 0;
    LT_EACH (row, w->casters) {
        lt_affine box = box_of(pass->sight->world, *row);
        lt_bounds shadow = shadow_of(p, &box, own);
        if (!lt_bounds_are_empty(shadow)) area = lt_bounds_unite(area, shadow), LT_PUSH(w->chosen, *row);
    }
    if (!w->chosen.count || w->marks == MOST_MARKS) return true;
    lt_projector projector = {.eye = light, .kept = p->frame.columns[1]};
    projector.kept[3] = -lt_dot4(projector.kept, p->frame.columns[3]);
    for (int i = 0; i < 4; i++) {
        lt_float4 unit = {};
        unit[i] = 1;
        lt_float4 flat = flatten(unit, light, projector.kept);
        glm_mat4_mulv(pass->sight->view.view_projection, (float *)&flat, (float *)&projector.matrix[i]);
    }
    uint8_t mark = (uint8_t)(LT_STENCIL_RECEIVER | ++w->marks);
    lt_pass_draw_silhouettes(pass, w->chosen.items, w->chosen.count, &projector,
                             (lt_draw_state){.tests_depth = true,
                                             .depth_shift = -1,
                                             .stencil = {mark, LT_STENCIL_RECEIVER, MOST_MARKS}});
    darken(pass, p, area, index, mark);
    return true;
}

void lt_planar_shadows_draw(void *context, const lt_pass *pass) {
    lt_effects *effects = context;
    const lt_sight *sight = pass->sight;
    const lt_world *world = sight->world;
    work *w = effects->shadow_work ? effects->shadow_work : (effects->shadow_work = LT_NEW(work));
    w->plane_count = w->marks = 0, w->casters.count = 0;
    LT_EACH (draw, sight->draws) {
        const lt_batch_key *key = &world->batches.items[draw->batch];
        for (uint32_t i = 0;
             key->shadow_flags & LT_RECEIVES && !(key->features & LT_DRAW_TRANSPARENT) && i < draw->count;
             i++)
            add_receiver(w, sight, sight->rows_to_draw.items[draw->first + i]);
    }
    for (uint32_t row = 0; w->plane_count && row < world->row_count; row++)
        if (lt_row_is_drawn(world, row) &&
            world->batches.items[world->batch_of[row]].shadow_flags & LT_CASTS &&
            lt_sight_includes(sight, row))
            LT_PUSH(w->casters, row);
    for (const plane *p = w->planes; p < w->planes + w->plane_count; p++)
        for (int i = 0, count = 0; i < (int)sight->view.ambient[3] && count < MOST_LIGHTS; i++)
            if (sight->lights[i] != sight->shadow_light &&
                !(lt_node_shadow_flags(&sight->lights[i]->node) & LT_CASTS_NOT))
                count += cast(w, pass, p, i);
}
