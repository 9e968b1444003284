/* Gathers the quads that follow one another and look alike, and draws them in one call. */
#include "gfx/texture.h"
#include "world/flat/internal.h"

enum { PICTURE_UNIT, HUE_MASK_UNIT, RECORD_UNIT, EXTRA_UNIT };
enum { RANGE_UNIFORM, SIZES_UNIFORM, PLACING_UNIFORM, PLANES_UNIFORM };
/* The texels that a quad has among the extras: its hues and then, for a shader, its area and numbers. */
enum { SHADED_EXTRAS = 2 + LT_MAX_SNIPPET_VECTORS, MOST_EXTRAS = 65536 };

#define FEATURE_NAME(name) #name,
static const lt_shader shader = {
    .file = "sprites.glsl",
    .features = (const char *const[]){LT_FLAT_FEATURES(FEATURE_NAME) nullptr},
    .samplers = (const char *const[]){"picture", "hue_mask", "records", "extras", nullptr},
    .uniforms = (const char *const[]){"range", "sizes", "placing", "planes", nullptr},
    .libraries = (const char *const[]){"view.glsl", nullptr},
};

void lt_brush_free(lt_flat_brush *brush) {
    free(brush->records.items);
    free(brush->extras.items);
    lt_buffer_destroy(brush->record_buffer);
    lt_buffer_destroy(brush->extra_buffer);
    lt_geometry_destroy(brush->quad);
}

static void upload(lt_gfx *gfx, lt_buffer **buffer, int unit, const void *data, size_t size) {
    if (!*buffer) *buffer = lt_buffer_create(gfx, LT_BUFFER_UVEC4);
    lt_buffer_update(*buffer, data, size, 0, size);
    lt_buffer_bind(*buffer, unit);
}

static uint32_t features_of(const lt_flat_brush *brush) {
    const lt_sight *sight = brush->pass->sight;
    uint32_t features = brush->look.features | (sight->lens.flat.is_exact ? LT_FLAT_NEAREST : 0) |
                        (sight->view.fog[3] > 0 && !sight->lens.flat.is_2d ? LT_FLAT_FOGGED : 0) |
                        (brush->clipper ? LT_FLAT_CLIPPED : 0) |
                        (lt_target_describe(brush->pass->target)->is_bright ? LT_FLAT_BRIGHT : 0);
    if (!sight->lens.flat.is_2d) return features | LT_FLAT_DEEP;
    return features |
           (brush->is_shrunk && brush->look.image && !(features & LT_FLAT_NEAREST) ? LT_FLAT_SHRUNK : 0);
}

static void set_state(const lt_flat_brush *brush) {
    static const lt_blend multiply = {LT_FACTOR_TARGET_COLOR, LT_FACTOR_ONE_MINUS_SOURCE_ALPHA},
                          screen = {LT_FACTOR_ONE, LT_FACTOR_ONE_MINUS_SOURCE_COLOR};
    static const lt_blend *const factors[] = {[LT_FLAT_MULTIPLY] = &multiply, [LT_FLAT_SCREEN] = &screen};
    const lt_sight *sight = brush->pass->sight;
    /* One that lies on a wall or a floor shows. */
    bool may_be_hidden = sight->draws.count || !sight->lens.flat.is_2d;
    lt_gfx_set_state(brush->pass->gfx,
                     (lt_draw_state){.blends = true,
                                     .factors = factors[brush->look.blend],
                                     .tests_depth = may_be_hidden,
                                     .depth_shift = may_be_hidden ? -1 : 0,
                                     .clip_planes = brush->clipper ? LT_MAX_CLIP_PLANES : 0});
}

static lt_program *use_look(const lt_flat_brush *brush, uint32_t features) {
    lt_gfx *gfx = brush->pass->gfx;
    const lt_image *image = brush->look.image;
    const lt_flat_finish *finish = &brush->finish;
    lt_sampling sampling = features & LT_FLAT_NEAREST                   ? LT_SAMPLE_NEAREST
                           : features & (LT_FLAT_SHRUNK | LT_FLAT_DEEP) ? LT_SAMPLE_SMOOTH
                                                                        : LT_SAMPLE_FLAT;
    if (image) lt_texture_bind(lt_texture_of_image(gfx, image), PICTURE_UNIT, sampling);
    if (finish->hue_mask)
        lt_texture_bind(lt_texture_of_image(gfx, finish->hue_mask), HUE_MASK_UNIT, sampling);
    if (finish->use.shader) lt_texture_bind_shader_images(gfx, &finish->use);
    lt_program *program = lt_program_use_with(
        gfx, &shader, finish->use.shader ? &finish->use.shader->code.snippet : nullptr, features);
    float stride = finish->owner ? 0 : finish->use.shader ? SHADED_EXTRAS : 1;
    const float sizes[] = {image ? (float)image->width : 1, image ? (float)image->height : 1, stride, 0};
    lt_program_set_vec4s(program, SIZES_UNIFORM, sizes, 1);
    if (features & LT_FLAT_PLACED)
        lt_program_set_vec4s(program, PLACING_UNIFORM, (const float *)&brush->placing, 3);
    if (brush->clipper)
        lt_program_set_vec4s(program, PLANES_UNIFORM,
                             (const float *)&brush->pass->sight->world->clip_planes
                                 .items[(size_t)(brush->clipper - 1) * LT_MAX_CLIP_PLANES],
                             LT_MAX_CLIP_PLANES);
    return program;
}

void lt_brush_send(lt_flat_brush *brush) {
    static const uint32_t indices[] = {0, 1, 2, 2, 1, 3};
    static const lt_geometry_source source = {.vertex_count = 4, .indices = indices, .index_count = 6};
    const size_t vertices_an_instance = 4096, count = brush->records.count;
    if (!count) return;
    lt_gfx *gfx = brush->pass->gfx;
    if (!brush->quad) brush->quad = lt_geometry_create(gfx, &source, vertices_an_instance);
    upload(gfx, &brush->record_buffer, RECORD_UNIT, brush->records.items, count * sizeof(lt_flat_record));
    if (brush->extras.count)
        upload(gfx, &brush->extra_buffer, EXTRA_UNIT, brush->extras.items,
               brush->extras.count * sizeof(lt_float4));
    set_state(brush);
    lt_geometry_draw(brush->quad, use_look(brush, features_of(brush)), RANGE_UNIFORM, 0, count);
    brush->records.count = 0;
    if (!brush->finish.owner) brush->extras.count = 0;
    brush->is_shrunk = false;
}

void lt_brush_change(lt_flat_brush *brush, lt_flat_look look) {
    lt_brush_send(brush);
    brush->look = look;
    brush->clipper = brush->entry->clipper;
    brush->finish = (lt_flat_finish){};
    brush->extras.count = 0;
    brush->is_finished = false;
}

void lt_flats_finish(const lt_pass *pass) {
    lt_brush_change(&pass->sight->world->flats->brush, (lt_flat_look){});
}

static void add_extras(lt_flat_brush *brush, const lt_pictured *pictured, const lt_frame_grid *grid,
                       const lt_shader_numbers *numbers) {
    const uint32_t steps = 3600;
    lt_float4 hues = {};
    for (int i = 0; i < 3; i++) hues[i] = (float)lt_hue_steps(&pictured->hues, i, steps) / (float)steps;
    LT_PUSH(brush->extras, hues);
    if (!brush->finish.use.shader) return;
    lt_stamp stamp = lt_pictured_stamp(pictured, grid);
    LT_PUSH(brush->extras, (lt_float4){stamp.left, stamp.top, stamp.width, stamp.height});
    for (int i = 0; i < LT_MAX_SNIPPET_VECTORS; i++) {
        const float *vector = numbers->vectors[i];
        LT_PUSH(brush->extras, (lt_float4){vector[0], vector[1], vector[2], vector[3]});
    }
}

void lt_brush_take_pictured(lt_flat_brush *brush, const lt_pictured *pictured, const lt_frame_grid *grid,
                            bool is_alone) {
    lt_flat_look look = lt_pictured_look(pictured, grid);
    if (!lt_pictured_is_finished(pictured)) return lt_brush_take(brush, look);
    const lt_object *object = &pictured->flat.node.object;
    lt_flat_finish finish = {pictured->hues.mask, .owner = is_alone ? &pictured->flat : nullptr};
    lt_shader_numbers numbers = {};
    if (lt_shader_of(object)) finish.use = lt_shader_values(object, &numbers);
    if (!brush->is_finished || memcmp(&look, &brush->look, sizeof look) != 0 ||
        memcmp(&finish, &brush->finish, sizeof finish) != 0 || brush->entry->clipper != brush->clipper ||
        brush->records.count == LT_MOST_RECORDS || brush->extras.count + SHADED_EXTRAS > MOST_EXTRAS)
        lt_brush_change(brush, look);
    brush->finish = finish;
    brush->is_finished = true;
    add_extras(brush, pictured, grid, &numbers);
}
