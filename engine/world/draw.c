/* Sends what has changed to the GPU, and draws the meshes in view. */
#include "gfx/program.h"
#include "gfx/texture.h"
#include "world/effect.h"

/* The maps of a material come first. */
enum {
    HUE_MASK_UNIT = LT_MAP_COUNT,
    TRANSFORM_UNIT,
    SURFACE_UNIT,
    ROW_UNIT,
    RECORD_UNIT,
    DELTA_UNIT,
    PLANE_UNIT
};
enum { ONE_FIXED_LIGHT = 1 << LT_FEATURE_COUNT, MAX_FIXED_LIGHTS = 16 }; /* COUNT in surface.glsl */
enum { RANGE_UNIFORM, MATERIAL_UNIFORM, MORPH_UNIFORM };

#define FEATURE_NAME(name) #name,
static const lt_shader shader = {
    .file = "surface.glsl",
    .features = (const char *const[]){LT_SURFACE_FEATURES(FEATURE_NAME) nullptr},
    .samplers = (const char *const[]){"picture", "normal_map", "glow_map", "hue_mask", "transforms",
                                      "surfaces", "rows", "records", "deltas", "planes", nullptr},
    .uniforms = (const char *const[]){"range", "material", "morphs", nullptr},
    .libraries = (const char *const[]){"view.glsl", nullptr},
};

static void send_rows(lt_buffer *buffer, const void *rows, size_t row_count, size_t row_bytes,
                      lt_row_set *unsent) {
    const size_t tolerated_gap =
        8 * (size_t)LT_BLOCK_ROWS; /* sending this much is cheaper than one more call */
    for (lt_row_block block = lt_row_set_take(unsent); block.bits;) {
        size_t first = block.first + (size_t)__builtin_ctzll(block.bits), end;
        do {
            end = block.first + LT_BLOCK_ROWS - (size_t)__builtin_clzll(block.bits);
            block = lt_row_set_take(unsent);
        } while (block.bits && block.first <= end + tolerated_gap);
        lt_buffer_update(buffer, rows, row_count * row_bytes, first * row_bytes, end * row_bytes);
    }
}

static lt_buffer *bound(lt_gfx *gfx, lt_buffer **buffer, lt_buffer_kind kind, int unit) {
    if (!*buffer) *buffer = lt_buffer_create(gfx, kind);
    lt_buffer_bind(*buffer, unit);
    return *buffer;
}

static void send_world(lt_world *world, lt_gfx *gfx) {
    send_rows(bound(gfx, &world->transform_buffer, LT_BUFFER_VEC4, TRANSFORM_UNIT), world->transforms,
              world->row_count, sizeof(lt_transform), &world->unsent_transforms);
    send_rows(bound(gfx, &world->surface_buffer, LT_BUFFER_UVEC4, SURFACE_UNIT), world->surfaces,
              world->row_count, sizeof(lt_surface), &world->unsent_surfaces);
    if (world->records.count)
        send_rows(bound(gfx, &world->record_buffer, LT_BUFFER_VEC4, RECORD_UNIT), world->records.items,
                  world->records.count / LT_RECORD_BLOCK_TEXELS, LT_RECORD_BLOCK_TEXELS * sizeof(lt_float4),
                  &world->unsent_records);
    size_t plane_bytes = world->clip_planes.count * sizeof(lt_float4);
    if (plane_bytes)
        lt_buffer_update(bound(gfx, &world->plane_buffer, LT_BUFFER_VEC4, PLANE_UNIT),
                         world->clip_planes.items, plane_bytes, 0, plane_bytes);
}

static void send_sight(lt_sight *sight, lt_gfx *gfx) {
    size_t row_bytes = sight->rows_to_draw.count * sizeof(uint32_t);
    lt_buffer_update(bound(gfx, &sight->row_buffer, LT_BUFFER_UINT, ROW_UNIT), sight->rows_to_draw.items,
                     row_bytes, 0, sight->are_rows_unsent ? row_bytes : 0);
    sight->are_rows_unsent = false;
    size_t used =
        offsetof(lt_view, lights) + (size_t)lt_max(sight->most_lights, 1) * sizeof sight->view.lights[0];
    lt_buffer_update(bound(gfx, &sight->view_buffer, LT_BUFFER_UNIFORMS, 0), &sight->view, sizeof sight->view,
                     0, used);
}

/* A software driver reads a loop's uniforms anew for each pixel, so it gets a program without the loop.
   A GPU is spared the compiling when lights are added. */
static unsigned lighting_variant(const lt_sight *sight, const lt_gfx *gfx) {
    if (!sight->has_local_lights && sight->view.ambient[3] <= 1) return ONE_FIXED_LIGHT;
    bool is_fixed = lt_gfx_is_software(gfx) && sight->most_lights <= MAX_FIXED_LIGHTS;
    return LT_DRAW_MANY_LIGHTS | (is_fixed ? (unsigned)sight->most_lights * ONE_FIXED_LIGHT : 0);
}

static void bind_pictures(lt_gfx *gfx, const lt_batch_key *key) {
    static const lt_sampler repeating = {
        .shrinking = LT_FILTER_LINEAR, .growing = LT_FILTER_LINEAR, .level = LT_FILTER_LINEAR};
    const lt_model_material *material = key->mesh ? key->mesh->material : nullptr;
    const lt_sampler *sampler = material ? &material->maps[LT_MAP_COLOR].sampler : &repeating;
    if (key->image)
        lt_texture_bind_surface(gfx, key->image,
                                key->features & LT_DRAW_BLENDED ? LT_TEXELS_BLENDED : LT_TEXELS_LINEAR,
                                sampler, LT_MAP_COLOR);
    if (key->hue_mask)
        lt_texture_bind_surface(gfx, key->hue_mask, LT_TEXELS_AS_STORED, sampler, HUE_MASK_UNIT);
    for (int map = LT_MAP_NORMAL; material && map <= LT_MAP_GLOW; map++)
        if (key->features & (map == LT_MAP_NORMAL ? LT_DRAW_NORMAL_MAP : LT_DRAW_GLOW_MAP))
            lt_texture_bind_surface(gfx, material->maps[map].picture->image,
                                    map == LT_MAP_NORMAL ? LT_TEXELS_AS_STORED : LT_TEXELS_LINEAR,
                                    &material->maps[map].sampler, map);
}

static lt_geometry *ready_mesh(lt_gfx *gfx, lt_program *program, lt_mesh_data *mesh) {
    const lt_model_material *material = mesh->material;
    const lt_float4 numbers[] = {material->color, material->glow, {material->cutoff, material->normal_scale}};
    lt_program_set_vec4s(program, MATERIAL_UNIFORM, (const float *)numbers, LT_COUNT(numbers));
    if (mesh->target_count) {
        size_t size = 2 * (size_t)mesh->target_count * mesh->source.vertex_count * sizeof(lt_float4);
        lt_buffer_update(bound(gfx, &mesh->delta_buffer, LT_BUFFER_VEC4, DELTA_UNIT), mesh->deltas, size, 0,
                         0);
        lt_program_set_ivec3(program, MORPH_UNIFORM, (size_t)mesh->target_count, mesh->source.vertex_count,
                             3 * (size_t)mesh->joint_count);
    }
    if (!mesh->geometry) mesh->geometry = lt_geometry_create(gfx, &mesh->source, LT_VERTICES_AN_INSTANCE);
    return mesh->geometry;
}

static void draw_batch(lt_sight *sight, lt_gfx *gfx, const lt_draw *draw) {
    const lt_batch_key *key = &sight->world->batches.items[draw->batch];
    bool is_transparent = key->features & LT_DRAW_TRANSPARENT;
    lt_gfx_set_state(
        gfx, (lt_draw_state){.blends = is_transparent,
                             .tests_depth = true,
                             .writes_depth = !is_transparent,
                             .culls = !(key->features & LT_DRAW_TWO_SIDED),
                             .is_mirrored = key->is_mirrored,
                             .clip_planes = key->features & LT_DRAW_CLIPPED ? LT_MAX_CLIP_PLANES : 0});
    bind_pictures(gfx, key);
    lt_program *program = lt_program_use(
        gfx, &shader, key->features | (key->features & LT_DRAW_LIT ? lighting_variant(sight, gfx) : 0));
    lt_geometry **shape = &sight->world->shapes[key->shape];
    if (!key->mesh && !*shape) *shape = lt_shape_create(gfx, key->shape);
    lt_geometry_draw(key->mesh ? ready_mesh(gfx, program, key->mesh) : *shape, program, RANGE_UNIFORM,
                     draw->first, draw->count);
}

void lt_world_draw(lt_sight *sight, lt_gfx *gfx, lt_target *target, lt_color background) {
    sight->world->services.models->gfx = gfx;
    lt_pass pass = {sight, gfx, target};
    LT_EACH (e, sight->world->effects)
        if (lt_effect_is_shown(*e, sight) && (*e)->kind->prepare) (*e)->kind->prepare(*e, &pass);
    send_world(sight->world, gfx), send_sight(sight, gfx);
    lt_target_clear(target, background, true);
    LT_EACH (draw, sight->draws) draw_batch(sight, gfx, draw);
    lt_effect *last = nullptr;
    LT_EACH (e, sight->world->effects)
        if (lt_effect_is_shown(*e, sight)) (*e)->kind->draw(last = *e, &pass);
    if (last && last->kind->finish) last->kind->finish(last, &pass);
    lt_sight_draw_texts(sight, gfx, target);
    lt_gfx_counters(gfx)->scene_passes++;
}
