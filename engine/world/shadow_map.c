#include "world/shadow_map.h"

#include "base/rotation.h"
#include "world/draw.h"

/* Each map's far end, as a share of the ShadowDistance. */
static const double ends[LT_CASCADES] = {0.11, 0.33, 1};

static int side_of(const lt_light *light, const lt_gfx *gfx) {
    int side = light->shadow_resolution  ? lt_max(light->shadow_resolution, 256)
               : lt_gfx_is_software(gfx) ? 1024
                                         : 2048;
    return lt_min(side, lt_gfx_max_side(gfx) / LT_CASCADES);
}

/* Around the sphere of a slice of the view. Its size does not change as the camera turns, and it moves by
   whole texels, so the shadows' edges keep still. */
static lt_float4 fit_cascade(const lt_lens *lens, const lt_shadow_view *view, double near, double far,
                             int side) {
    const double margin = 1.06; /* lights.glsl keeps clear of the edges */
    double corner = hypot(lens->reach[0], lens->reach[1]), spread = lens->is_orthographic ? 0 : corner;
    double ahead = fmin(far, (near + far) / 2 * (1 + spread * spread));
    double radius = margin * hypot(far - ahead, lens->is_orthographic ? corner : far * corner),
           texel = 2 * radius / side;
    lt_float4 cascade = {0, 0, 0, (float)(1 / radius)};
    for (int axis = 0; axis < 3; axis++) {
        double place = 0;
        for (int i = 0; i < 3; i++) place += view->axes[axis][i] * (lens->eye[i] + ahead * lens->axes[2][i]);
        cascade[axis] = (float)(round(place / texel) * texel);
    }
    return cascade;
}

static lt_shadow_view aim(const lt_sight *sight, int side) {
    const lt_light *light = sight->shadow_light;
    lt_float4 ahead = -lt_light_backward(light);
    lt_float4 right = lt_unit4(lt_cross4(ahead, (lt_float4){0, 1}), (lt_float4){1});
    lt_shadow_view view = {{right, lt_cross4(right, ahead), ahead}};
    double near = 0, distance = fmin(light->shadow_distance, sight->lens.far);
    for (int i = 0; i < LT_CASCADES; near = ends[i++] * distance)
        view.cascades[i] = fit_cascade(&sight->lens, &view, near, ends[i] * distance, side);
    view.filter = (lt_float4){2 / (float)side, 0.6F * (float)light->shadow_softness};
    return view;
}

/* An unlit thing is most often a lamp or a backdrop. */
static bool casts(const lt_batch_key *key) {
    return key->shadow_flags & LT_CASTS ||
           (!(key->shadow_flags & LT_CASTS_NOT) && key->features & LT_DRAW_LIT);
}

static void draw_cascade(const lt_pass *pass, int index, int side) {
    lt_world *world = pass->sight->world;
    const lt_shadow_view *view = &pass->sight->view.shadows;
    lt_float4 cascade = view->cascades[index], scale = (lt_float4){1, 1, 1} * cascade[3];
    lt_affine to_map = {.columns[3] = -cascade * scale};
    for (int i = 0; i < 3; i++)
        to_map.columns[i] = (lt_float4){view->axes[0][i], view->axes[1][i], view->axes[2][i]} * scale;
    world->casters.count = 0;
    for (uint32_t row = 0; row < world->row_count; row++) {
        if (!lt_row_is_drawn(world, row) || !casts(&world->batches.items[world->batch_of[row]])) continue;
        lt_affine box = lt_row_affine(world, row);
        box = lt_affine_product(&to_map, &box);
        lt_bounds bounds = lt_affine_box(&box, (lt_float4){}, (lt_float4){0.5F, 0.5F, 0.5F});
        if (lt_bounds_overlap(bounds, (lt_bounds){{-1, -1, -INFINITY}, {1, 1, 1}}) &&
            lt_sight_includes(pass->sight, row))
            LT_PUSH(world->casters, row);
    }
    lt_projector projector = {.eye = -view->axes[2], .kept = {0, 0, 0, 1}};
    for (int i = 0; i < 4; i++)
        projector.matrix[i] = to_map.columns[i] * (lt_float4){1.0F / LT_CASCADES, 1, 1};
    projector.matrix[3] += (lt_float4){(2 * (float)index + 1) / LT_CASCADES - 1, 0, 0, 1};
    if (world->casters.count)
        lt_pass_draw_silhouettes(
            pass, world->casters.items, world->casters.count, &projector,
            (lt_draw_state){.tests_depth = true,
                            .writes_depth = true,
                            .clamps_depth = true,
                            .scissor = lt_box_of(index * side, 0, (index + 1) * side, side)});
}

void lt_shadow_map_draw(const lt_pass *pass) {
    lt_sight *sight = pass->sight;
    const lt_world *world = sight->world;
    int side = side_of(sight->shadow_light, pass->gfx);
    lt_shadow_view view = aim(sight, side);
    bool is_stale = lt_target_ensure(pass->gfx, &sight->shadow_map,
                                     (lt_target_desc){LT_CASCADES * side, side, .has_depth = true,
                                                      .shows_depth = true, .lacks_color = true});
    is_stale |= memcmp((const void *)&view, (const void *)&sight->view.shadows, sizeof view) != 0 ||
                sight->shadowed_change != world->change_count || world->shaded_finishes.count;
    sight->shadow_depths = lt_target_depths(sight->shadow_map);
    if (!is_stale) return;
    sight->view.shadows = view;
    sight->shadowed_change = world->change_count;
    lt_pass own = {sight, pass->gfx, sight->shadow_map};
    lt_pass_send(&own);
    lt_target_clear(own.target, (lt_color){}, true);
    for (int i = 0; i < LT_CASCADES; i++) draw_cascade(&own, i, side);
}
