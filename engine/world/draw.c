/* Sends what has changed to the GPU, and draws the meshes in view. */
#include "gfx/program.h"
#include "gfx/texture.h"
#include "world/node.h"

enum { PICTURE_UNIT, TRANSFORM_UNIT, SURFACE_UNIT, ROW_UNIT };
enum { IS_TEXTURED = 1, IS_LIT = 2, IS_SHINY = 4, IS_TRANSPARENT = 8, HAS_MANY_LIGHTS = 16, IS_BOX = 32 };
enum { ONE_FIXED_LIGHT = 64, MAX_FIXED_LIGHTS = 16 }; /* COUNT in surface.glsl */
enum { RANGE_UNIFORM };

static const lt_shader shader = {
    .file = "surface.glsl",
    .features =
        (const char *const[]){"TEXTURED", "LIT", "SHINY", "TRANSPARENT", "MANY_LIGHTS", "BOX", nullptr},
    .samplers = (const char *const[]){"picture", "transforms", "surfaces", "rows", nullptr},
    .uniforms = (const char *const[]){"range", nullptr},
};

static void send_rows(const lt_world *world, lt_buffer *buffer, const void *rows, size_t row_bytes,
                      lt_row_set *unsent) {
    const size_t tolerated_gap =
        8 * (size_t)LT_BLOCK_ROWS; /* sending this much is cheaper than one more call */
    for (lt_row_block block = lt_row_set_take(unsent); block.bits;) {
        size_t first = block.first + (size_t)__builtin_ctzll(block.bits), end;
        do {
            end = block.first + LT_BLOCK_ROWS - (size_t)__builtin_clzll(block.bits);
            block = lt_row_set_take(unsent);
        } while (block.bits && block.first <= end + tolerated_gap);
        lt_buffer_update(buffer, rows, world->row_count * row_bytes, first * row_bytes, end * row_bytes);
    }
}

static void send_changes(lt_world *world, lt_gfx *gfx) {
    if (!world->view_buffer) {
        world->transform_buffer = lt_buffer_create(gfx, LT_BUFFER_VEC4);
        world->surface_buffer = lt_buffer_create(gfx, LT_BUFFER_UVEC4);
        world->row_buffer = lt_buffer_create(gfx, LT_BUFFER_UINT);
        world->view_buffer = lt_buffer_create(gfx, LT_BUFFER_UNIFORMS);
    }
    send_rows(world, world->transform_buffer, world->transforms, sizeof(lt_transform),
              &world->unsent_transforms);
    send_rows(world, world->surface_buffer, world->surfaces, sizeof(lt_surface), &world->unsent_surfaces);
    size_t row_bytes = world->rows_to_draw.count * sizeof(uint32_t);
    if (world->are_rows_unsent)
        lt_buffer_update(world->row_buffer, world->rows_to_draw.items, row_bytes, 0, row_bytes);
    world->are_rows_unsent = false;
    size_t used =
        offsetof(lt_view, lights) + (size_t)lt_max(world->most_lights, 1) * sizeof world->view.lights[0];
    lt_buffer_update(world->view_buffer, &world->view, sizeof world->view, 0, used);

    lt_buffer_bind(world->transform_buffer, TRANSFORM_UNIT);
    lt_buffer_bind(world->surface_buffer, SURFACE_UNIT);
    lt_buffer_bind(world->row_buffer, ROW_UNIT);
    lt_buffer_bind(world->view_buffer, 0);
}

/* A software driver reads a loop's uniforms anew for each pixel, so it gets a program without the loop.
   A GPU is spared the compiling when lights are added. */
static unsigned lighting_variant(const lt_world *world, const lt_gfx *gfx) {
    if (!world->has_local_lights && world->view.ambient[3] <= 1) return IS_LIT | ONE_FIXED_LIGHT;
    bool is_fixed = lt_gfx_is_software(gfx) && world->most_lights <= MAX_FIXED_LIGHTS;
    return IS_LIT | HAS_MANY_LIGHTS | (is_fixed ? (unsigned)world->most_lights * ONE_FIXED_LIGHT : 0);
}

static unsigned variant_for(const lt_world *world, const lt_gfx *gfx, lt_batch_key key) {
    return (key.image ? IS_TEXTURED : 0) | (key.is_lit ? lighting_variant(world, gfx) : 0) |
           (key.is_shiny ? IS_SHINY : 0) | (key.is_transparent ? IS_TRANSPARENT : 0) |
           (key.shape == LT_SHAPE_BOX ? IS_BOX : 0);
}

static void draw_batch(lt_world *world, lt_gfx *gfx, const lt_draw *draw) {
    lt_batch_key key = world->batches.items[draw->batch].key;
    lt_geometry **shape = &world->shapes[key.shape];
    if (!*shape) *shape = lt_shape_create(gfx, key.shape);
    lt_gfx_set_state(gfx,
                     (lt_draw_state){.blends = key.is_transparent,
                                     .tests_depth = true,
                                     .writes_depth = !key.is_transparent,
                                     .cull = key.is_mirrored ? LT_CULL_ANTICLOCKWISE : LT_CULL_CLOCKWISE});
    if (key.image)
        lt_texture_bind(lt_texture_of_image(gfx, key.image, true), PICTURE_UNIT, LT_SAMPLE_REPEATING);
    lt_program *program = lt_program_use(gfx, &shader, variant_for(world, gfx, key));
    lt_geometry_draw(*shape, program, RANGE_UNIFORM, draw->first, draw->count);
}

void lt_world_draw(lt_world *world, const lt_world_root *root, lt_gfx *gfx, lt_target *target) {
    if (world->draws.count) send_changes(world, gfx);
    lt_target_clear(target, root->background, true);
    LT_EACH (draw, world->draws) draw_batch(world, gfx, draw);
    lt_world_draw_texts(world, gfx, target);
    lt_gfx_counters(gfx)->scene_passes++;
}
