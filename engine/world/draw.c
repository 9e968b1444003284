/* Sends what has changed to the GPU, and draws the meshes in view. */
#include "world/draw.h"

#include "gfx/texture.h"

/* The maps of a material come first. */
enum {
    HUE_MASK_UNIT = LT_MAP_COUNT,
    TRANSFORM_UNIT,
    SURFACE_UNIT,
    ROW_UNIT,
    RECORD_UNIT,
    DELTA_UNIT,
    PLANE_UNIT,
    NUMBER_UNIT,
    SHADOW_UNIT,
    SKY_UNIT
};
static const uint64_t one_fixed_light = (uint64_t)1 << LT_FEATURE_COUNT; /* COUNT in surface.glsl */
enum { MAX_FIXED_LIGHTS = 16 };
enum { RANGE_UNIFORM, MATERIAL_UNIFORM, MORPH_UNIFORM, PROJECTOR_UNIFORM };

#define FEATURE_NAME(name) #name,
static const lt_shader shader = {
    .file = "surface.glsl",
    .features = (const char *const[]){LT_SURFACE_FEATURES(FEATURE_NAME) nullptr},
    .samplers = (const char *const[]){"picture", "normal_map", "glow_map", "metal_map", "occlusion_map",
                                      "hue_mask", "transforms", "surfaces", "rows", "records", "deltas",
                                      "planes", "shader_numbers", "shadow_map", "sky_cube", nullptr},
    .uniforms = (const char *const[]){"range", "material", "morphs", "projector", nullptr},
    .libraries = (const char *const[]){"view.glsl", "lights.glsl", "physical.glsl", nullptr},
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
    if (world->shader_numbers.count)
        send_rows(bound(gfx, &world->number_buffer, LT_BUFFER_VEC4, NUMBER_UNIT), world->shader_numbers.items,
                  world->shader_numbers.count, sizeof(lt_shader_numbers), &world->unsent_numbers);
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

void lt_pass_send(const lt_pass *pass) {
    if (pass->sight->world->batches.count) send_world(pass->sight->world, pass->gfx);
    send_sight(pass->sight, pass->gfx);
}

static void bind_world(const lt_pass *pass) {
    const lt_world *world = pass->sight->world;
    lt_buffer_bind(world->transform_buffer, TRANSFORM_UNIT);
    lt_buffer_bind(world->surface_buffer, SURFACE_UNIT);
    lt_buffer_bind(pass->sight->row_buffer, ROW_UNIT);
    if (world->record_buffer) lt_buffer_bind(world->record_buffer, RECORD_UNIT);
    if (world->number_buffer) lt_buffer_bind(world->number_buffer, NUMBER_UNIT);
    if (world->plane_buffer) lt_buffer_bind(world->plane_buffer, PLANE_UNIT);
}

/* A software driver reads a loop's uniforms anew for each pixel, so it gets a program without the loop.
   A GPU is spared the compiling when lights are added. */
static uint64_t lighting_variant(const lt_sight *sight, const lt_gfx *gfx) {
    if (!sight->has_local_lights && sight->view.ambient[3] <= 1) return one_fixed_light;
    bool is_fixed = lt_gfx_is_software(gfx) && sight->most_lights <= MAX_FIXED_LIGHTS;
    return LT_DRAW_MANY_LIGHTS | (is_fixed ? (unsigned)sight->most_lights * one_fixed_light : 0);
}

static void bind_pictures(lt_gfx *gfx, const lt_batch_key *key, uint64_t variant) {
    static const uint32_t features[LT_MAP_COUNT] = {0, LT_DRAW_NORMAL_MAP, LT_DRAW_GLOW_MAP,
                                                    LT_DRAW_METAL_MAP, LT_DRAW_OCCLUSION_MAP};
    const lt_model_material *material = key->mesh ? key->mesh->material : nullptr;
    const lt_sampler *sampler = material ? &material->maps[LT_MAP_COLOR].sampler : &lt_repeating_sampler;
    if (key->image)
        lt_texture_bind_surface(gfx, key->image,
                                key->features & LT_DRAW_BLENDED ? LT_TEXELS_BLENDED : LT_TEXELS_LINEAR,
                                sampler, LT_MAP_COLOR);
    if (key->hue_mask)
        lt_texture_bind_surface(gfx, key->hue_mask, LT_TEXELS_AS_STORED, sampler, HUE_MASK_UNIT);
    for (int map = LT_MAP_NORMAL; material && map < LT_MAP_COUNT; map++)
        if (variant & features[map])
            lt_texture_bind_surface(gfx, material->maps[map].picture->image,
                                    map == LT_MAP_GLOW ? LT_TEXELS_LINEAR : LT_TEXELS_AS_STORED,
                                    &material->maps[map].sampler, map);
}

static lt_geometry *ready_mesh(lt_gfx *gfx, lt_program *program, lt_mesh_data *mesh) {
    const lt_model_material *material = mesh->material;
    const lt_float4 numbers[] = {
        material->color, material->glow, {material->cutoff, material->normal_scale, material->occlusion}};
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

/* The coarsest that is off by less than a pixel or two. */
static lt_mesh_data *detail_for(const lt_sight *sight, lt_mesh_data *mesh, uint32_t row) {
    const float tolerated_pixels = 1.5F;
    if (!mesh->coarser) return mesh;
    const lt_world *world = sight->world;
    lt_bounds bounds = lt_row_bounds(world, row);
    lt_float4 gap = lt_max4(lt_max4(bounds.low - sight->eye, sight->eye - bounds.high), (lt_float4){});
    lt_affine frame = lt_row_affine(world, world->nodes[row]->object.row);
    float tolerance = tolerated_pixels * (sight->lens.is_orthographic ? 1 : lt_length4(gap)) /
                      (sight->view.frame[2] * lt_length4(frame.columns[1]));
    while (mesh->coarser && mesh->coarser->error < tolerance) mesh = mesh->coarser;
    return mesh;
}

static lt_program *use_surface(lt_gfx *gfx, const lt_batch_key *key, uint64_t variant) {
    bool shows_surface =
        !(variant & LT_DRAW_SILHOUETTE) || variant & (LT_DRAW_CUT | LT_DRAW_BLENDED | LT_DRAW_CUSTOM);
    const lt_finish *finish = variant & LT_DRAW_CUSTOM ? key->finish : nullptr;
    if (shows_surface) bind_pictures(gfx, key, variant);
    lt_program *program = lt_program_use_with(gfx, &shader, finish ? finish->snippet : nullptr, variant);
    if (finish) finish->bind(finish, gfx, program);
    return program;
}

static void draw_rows(const lt_pass *pass, lt_program *program, lt_draw draw, const uint32_t *rows) {
    lt_world *world = pass->sight->world;
    const lt_batch_key *key = &world->batches.items[draw.batch];
    bool has_all_sides = key->shape == LT_SHAPE_BOX && !(key->features & LT_DRAW_BOX);
    lt_geometry **shape = &world->shapes[has_all_sides ? LT_SHAPE_COUNT : key->shape];
    if (!key->mesh && !*shape) *shape = lt_shape_create(pass->gfx, key->shape, has_all_sides);
    lt_geometry *geometry =
        key->mesh ? ready_mesh(pass->gfx, program, detail_for(pass->sight, key->mesh, rows[draw.first]))
                  : *shape;
    lt_geometry_draw(geometry, program, RANGE_UNIFORM, draw.first, draw.count);
}

/* A glTF material is lit as shapes are until there is a sky for it to reflect. */
static bool is_physical(const lt_sight *sight, const lt_batch_key *key) {
    return key->features & LT_DRAW_PHYSICAL ||
           (sight->sky && key->features & LT_DRAW_LIT && key->mesh && key->mesh->material->is_physical);
}

bool lt_sight_reflects_sky(const lt_sight *sight) {
    for (size_t i = 0; sight->sky && i < sight->draws.count; i++)
        if (is_physical(sight, &sight->world->batches.items[sight->draws.items[i].batch])) return true;
    return false;
}

static bool has_map(const lt_batch_key *key, int map) {
    const lt_model_picture *picture = key->mesh ? key->mesh->material->maps[map].picture : nullptr;
    return picture && picture->image;
}

/* Binds what the lights need, and adds their features to the batch's. */
static uint64_t light_batch(const lt_pass *pass, const lt_batch_key *key) {
    const lt_sight *sight = pass->sight;
    uint64_t variant = key->features | lighting_variant(sight, pass->gfx);
    if (sight->shadow_depths && !(key->shadow_flags & LT_RECEIVES_NOT)) {
        lt_texture_bind(sight->shadow_depths, SHADOW_UNIT, LT_SAMPLE_COMPARED);
        variant |= LT_DRAW_SHADOWED;
    }
    if (!is_physical(sight, key)) return variant;
    if (sight->sky) sight->sky->bind(sight, SKY_UNIT);
    return (variant & ~(uint64_t)LT_DRAW_SHINY) | LT_DRAW_PHYSICAL | (sight->sky ? LT_DRAW_IN_SKY : 0) |
           (has_map(key, LT_MAP_METAL) ? LT_DRAW_METAL_MAP : 0) |
           (has_map(key, LT_MAP_OCCLUSION) ? LT_DRAW_OCCLUSION_MAP : 0);
}

void lt_pass_draw_batch(const lt_pass *pass, lt_draw draw) {
    const lt_sight *sight = pass->sight;
    const lt_batch_key *key = &sight->world->batches.items[draw.batch];
    bool is_transparent = key->features & LT_DRAW_TRANSPARENT;
    lt_draw_state state = {.blends = is_transparent,
                           .tests_depth = true,
                           .writes_depth = !is_transparent,
                           .culls = !(key->features & LT_DRAW_TWO_SIDED),
                           .is_mirrored = key->is_mirrored,
                           .clip_planes = key->features & LT_DRAW_CLIPPED ? LT_MAX_CLIP_PLANES : 0};
    if (sight->world->has_shadow_flags && !is_transparent)
        state.stencil =
            (lt_stencil){key->shadow_flags & LT_RECEIVES ? LT_STENCIL_RECEIVER : 0, .written = UINT8_MAX};
    lt_gfx_set_state(pass->gfx, state);
    if (is_transparent) bind_world(pass); /* an effect may have drawn since */
    uint64_t variant = (key->features & LT_DRAW_LIT ? light_batch(pass, key) : key->features) |
                       (sight->view.fog[3] > 0 ? LT_DRAW_FOGGED : 0) |
                       (lt_target_describe(pass->target)->is_bright ? LT_DRAW_BRIGHT : 0);
    draw_rows(pass, use_surface(pass->gfx, key, variant), draw, sight->rows_to_draw.items);
}

static uint64_t silhouette_variant(const lt_batch_key *key) {
    const uint32_t of_shape = LT_DRAW_BOX | LT_DRAW_MODEL | LT_DRAW_TWO_JOINTS | LT_DRAW_FOUR_JOINTS |
                              LT_DRAW_MORPHED | LT_DRAW_CLIPPED | LT_DRAW_TRANSPARENT,
                   of_holes = LT_DRAW_TEXTURED | LT_DRAW_COLORS | LT_DRAW_CUT | LT_DRAW_BLENDED;
    bool is_custom = key->finish && (key->finish->has_holes || key->finish->moves_vertices);
    bool has_holes = is_custom || key->features & (LT_DRAW_CUT | LT_DRAW_BLENDED);
    return LT_DRAW_SILHOUETTE | (is_custom ? LT_DRAW_CUSTOM : 0) |
           (key->features & (of_shape | (has_holes ? of_holes : 0)));
}

void lt_pass_draw_silhouettes(const lt_pass *pass, const uint32_t *rows, size_t count,
                              const lt_projector *projector, lt_draw_state state) {
    lt_world *world = pass->sight->world;
    LT_RESERVE(world->sorted, 2 * count);
    LT_RESERVE(world->silhouettes, count);
    lt_sort_item *sorted = world->sorted.items;
    for (size_t i = 0; i < count; i++) sorted[i] = (lt_sort_item){(float)world->batch_of[rows[i]], rows[i]};
    lt_sort(sorted, sorted + count, count);
    for (size_t i = 0; i < count; i++) world->silhouettes.items[i] = sorted[i].value;
    lt_buffer_update(bound(pass->gfx, &world->silhouette_buffer, LT_BUFFER_UINT, ROW_UNIT),
                     world->silhouettes.items, count * sizeof *rows, 0, count * sizeof *rows);
    state.keeps_color = true;
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        while (end < count && sorted[end].key == sorted[first].key) end++;
        lt_draw draw = {world->batch_of[sorted[first].value], first, end - first};
        const lt_batch_key *key = &world->batches.items[draw.batch];
        state.clip_planes = 1 + (key->features & LT_DRAW_CLIPPED ? LT_MAX_CLIP_PLANES : 0);
        lt_gfx_set_state(pass->gfx, state);
        lt_program *program = use_surface(pass->gfx, key, silhouette_variant(key));
        lt_program_set_vec4s(program, PROJECTOR_UNIFORM, (const float *)projector,
                             sizeof *projector / sizeof(lt_float4));
        draw_rows(pass, program, draw, world->silhouettes.items);
    }
}
