/* Gathers the quads that follow one another and look alike, and draws them in one call. */
#include "gfx/texture.h"
#include "world/flat/internal.h"

enum { PICTURE_UNIT, HUE_MASK_UNIT, RECORD_UNIT, EXTRA_UNIT };
enum { RANGE_UNIFORM, SIZES_UNIFORM, PLACING_UNIFORM, PLANES_UNIFORM };
/* The texels that a quad has among the extras: its hues and then, for a shader, its area and numbers. */
enum { SHADED_EXTRAS = 2 + LT_MAX_SNIPPET_VECTORS };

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
    free(brush->calls.items);
    for (size_t i = 0; i < LT_COUNT(brush->buffers); i++)
        lt_buffer_destroy(brush->buffers[i].records), lt_buffer_destroy(brush->buffers[i].extras);
    lt_geometry_destroy(brush->quad);
}

static void upload(lt_gfx *gfx, lt_buffer **buffer, int unit, const void *data, size_t size) {
    if (!*buffer) *buffer = lt_buffer_create(gfx, LT_BUFFER_UVEC4);
    lt_buffer_update(*buffer, data, size, 0, size);
    lt_buffer_bind(*buffer, unit);
}

static uint32_t features_of(const lt_pass *pass, const lt_flat_call *call) {
    const lt_sight *sight = pass->sight;
    uint32_t features = call->look.features | (sight->lens.flat.is_exact ? LT_FLAT_NEAREST : 0) |
                        (sight->view.fog[3] > 0 && !sight->lens.flat.is_2d ? LT_FLAT_FOGGED : 0) |
                        (call->clipper ? LT_FLAT_CLIPPED : 0) |
                        (lt_target_describe(pass->target)->is_bright ? LT_FLAT_BRIGHT : 0);
    if (!sight->lens.flat.is_2d) return features | LT_FLAT_DEEP;
    return features |
           (call->is_shrunk && call->look.image && !(features & LT_FLAT_NEAREST) ? LT_FLAT_SHRUNK : 0);
}

static void set_state(const lt_pass *pass, const lt_flat_call *call) {
    static const lt_blend multiply = {LT_FACTOR_TARGET_COLOR, LT_FACTOR_ONE_MINUS_SOURCE_ALPHA},
                          screen = {LT_FACTOR_ONE, LT_FACTOR_ONE_MINUS_SOURCE_COLOR};
    static const lt_blend *const factors[] = {[LT_FLAT_MULTIPLY] = &multiply, [LT_FLAT_SCREEN] = &screen};
    const lt_sight *sight = pass->sight;
    /* One that lies on a wall or a floor shows. */
    bool may_be_hidden = sight->draws.count || !sight->lens.flat.is_2d;
    lt_gfx_set_state(pass->gfx, (lt_draw_state){.blends = true,
                                                .factors = factors[call->look.blend],
                                                .tests_depth = may_be_hidden,
                                                .depth_shift = may_be_hidden ? -1 : 0,
                                                .clip_planes = call->clipper ? LT_MAX_CLIP_PLANES : 0});
}

static lt_program *use_look(const lt_pass *pass, const lt_flat_call *call, uint32_t features) {
    lt_gfx *gfx = pass->gfx;
    const lt_image *image = call->look.image;
    const lt_flat_finish *finish = &call->finish;
    lt_sampling sampling = features & LT_FLAT_NEAREST                   ? LT_SAMPLE_NEAREST
                           : features & (LT_FLAT_SHRUNK | LT_FLAT_DEEP) ? LT_SAMPLE_SMOOTH
                                                                        : LT_SAMPLE_FLAT;
    if (image) lt_texture_bind(lt_texture_of_image(gfx, image), PICTURE_UNIT, sampling);
    if (finish->hue_mask)
        lt_texture_bind(lt_texture_of_image(gfx, finish->hue_mask), HUE_MASK_UNIT, sampling);
    if (finish->use.shader) lt_texture_bind_shader_images(gfx, &finish->use);
    lt_program *program = lt_program_use_with(
        gfx, &shader, finish->use.shader ? &finish->use.shader->code.snippet : nullptr, features);
    float stride = (float)(finish->owner ? 0 : finish->use.shader ? SHADED_EXTRAS : 1);
    const float sizes[] = {image ? (float)image->width : 1, image ? (float)image->height : 1, stride,
                           (float)call->first_extra - (float)call->first * stride};
    lt_program_set_vec4s(program, SIZES_UNIFORM, sizes, 1);
    if (features & LT_FLAT_PLACED)
        lt_program_set_vec4s(program, PLACING_UNIFORM, (const float *)&call->placing, 3);
    if (call->clipper)
        lt_program_set_vec4s(program, PLANES_UNIFORM,
                             (const float *)&pass->sight->world->clip_planes
                                 .items[(size_t)(call->clipper - 1) * LT_MAX_CLIP_PLANES],
                             LT_MAX_CLIP_PLANES);
    return program;
}

void lt_brush_send(lt_flat_brush *brush) {
    static const uint32_t indices[] = {0, 1, 2, 2, 1, 3};
    static const lt_geometry_source source = {.vertex_count = 4, .indices = indices, .index_count = 6};
    const size_t vertices_an_instance = 4096, count = brush->records.count;
    if (!count) return;
    const lt_pass *pass = brush->pass;
    if (!brush->quad) brush->quad = lt_geometry_create(pass->gfx, &source, vertices_an_instance);
    auto buffers = &brush->buffers[brush->upload_count++ % LT_COUNT(brush->buffers)];
    upload(pass->gfx, &buffers->records, RECORD_UNIT, brush->records.items, count * sizeof(lt_flat_record));
    if (brush->extras.count)
        upload(pass->gfx, &buffers->extras, EXTRA_UNIT, brush->extras.items,
               brush->extras.count * sizeof(lt_float4));
    LT_PUSH(brush->calls, brush->call);
    LT_EACH (call, brush->calls) {
        size_t end = call == &LT_LAST(brush->calls) ? count : call[1].first;
        if (end == call->first) continue;
        set_state(pass, call);
        lt_geometry_draw(brush->quad, use_look(pass, call, features_of(pass, call)), RANGE_UNIFORM,
                         call->first, end - call->first);
    }
    /* The quads of an owner share its extras. */
    size_t kept = brush->call.finish.owner ? brush->extras.count - brush->call.first_extra : 0;
    if (kept)
        memmove(brush->extras.items, brush->extras.items + brush->call.first_extra, kept * sizeof(lt_float4));
    brush->extras.count = kept;
    brush->records.count = brush->calls.count = brush->call.first = brush->call.first_extra = 0;
}

void lt_brush_change(lt_flat_brush *brush, lt_flat_look look) {
    if (brush->records.count > brush->call.first)
        LT_PUSH(brush->calls, brush->call);
    else
        brush->extras.count = brush->call.first_extra;
    brush->call =
        (lt_flat_call){look, .clipper = brush->entry->clipper, .first = (uint32_t)brush->records.count,
                       .first_extra = (uint32_t)brush->extras.count};
}

void lt_flats_finish(const lt_pass *pass) {
    lt_flat_brush *brush = &pass->sight->world->flats->brush;
    lt_brush_send(brush);
    brush->call = (lt_flat_call){};
    brush->extras.count = 0;
}

static void add_extras(lt_flat_brush *brush, const lt_pictured *pictured, const lt_frame_grid *grid,
                       const lt_shader_numbers *numbers) {
    const uint32_t steps = 3600;
    lt_float4 hues = {};
    for (int i = 0; i < 3; i++) hues[i] = (float)lt_hue_steps(&pictured->hues, i, steps) / (float)steps;
    LT_PUSH(brush->extras, hues);
    if (!brush->call.finish.use.shader) return;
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
    if (brush->records.count == LT_MOST_RECORDS) lt_brush_send(brush);
    if (!brush->call.is_finished || memcmp(&look, &brush->call.look, sizeof look) != 0 ||
        memcmp(&finish, &brush->call.finish, sizeof finish) != 0 ||
        brush->entry->clipper != brush->call.clipper)
        lt_brush_change(brush, look);
    brush->call.finish = finish;
    brush->call.is_finished = true;
    add_extras(brush, pictured, grid, &numbers);
}
