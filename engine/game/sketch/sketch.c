#include "game/sketch/sketch.h"

enum { QUADS_AN_INSTANCE = 256 };
enum { MASK_UNIT, PICTURE_UNIT, QUAD_UNIT };
enum { RANGE_UNIFORM, PLACING_UNIFORM };

static const lt_shader shader = {
    .file = "sketch.glsl",
    .features = (const char *const[]){"SHAPES", "GLYPHS", "PICTURES", nullptr},
    .samplers = (const char *const[]){"masks", "picture", "quads", nullptr},
    .uniforms = (const char *const[]){"range", "placing", nullptr},
};

static void destroy_canvas(lt_canvas *canvas) {
    lt_target_destroy(canvas->target);
    free(canvas);
}

void lt_sketch_free(lt_sketch *sketch) {
    LT_EACH (canvas, sketch->canvases) destroy_canvas(*canvas);
    void *const arrays[] = {sketch->saved_pens.items,   sketch->quads.items,  sketch->runs.items,
                            sketch->canvases.items,     sketch->points.items, sketch->mitres.items,
                            sketch->inner_points.items, sketch->glyphs.items};
    for (size_t i = 0; i < LT_COUNT(arrays); i++) free(arrays[i]);
    lt_ears_free(&sketch->ears);
    lt_text_layout_free(&sketch->layout);
    lt_geometry_destroy(sketch->corners);
    for (size_t i = 0; i < LT_COUNT(sketch->buffers); i++) lt_buffer_destroy(sketch->buffers[i]);
}

lt_pen lt_pen_for(lt_canvas *canvas, float scale) {
    return (lt_pen){{scale, 0, 0, scale}, UINT32_MAX, 1, .canvas = canvas};
}

void lt_pen_transform(lt_pen *pen, const float m[6]) {
    const float *own = pen->m;
    lt_point origin = lt_pen_place(pen, m[4], m[5]);
    const float product[] = {own[0] * m[0] + own[2] * m[1],
                             own[1] * m[0] + own[3] * m[1],
                             own[0] * m[2] + own[2] * m[3],
                             own[1] * m[2] + own[3] * m[3],
                             origin.x,
                             origin.y};
    memcpy(pen->m, product, sizeof product);
}

lt_canvas *lt_canvas_create(lt_sketch *sketch, int width, int height) {
    lt_canvas *canvas = LT_NEW(lt_canvas);
    *canvas = (lt_canvas){width, height};
    LT_PUSH(sketch->canvases, canvas);
    sketch->canvas_pixels += (size_t)width * (size_t)height;
    return canvas;
}

void lt_canvas_drop(lt_sketch *sketch, lt_canvas *canvas) {
    canvas->is_dropped = true;
    sketch->canvas_pixels -= (size_t)canvas->width * (size_t)canvas->height;
}

void lt_canvas_clear(lt_sketch *sketch, lt_canvas *canvas, lt_color color) {
    LT_PUSH(sketch->runs,
            (lt_sketch_run){canvas, .clears = true, .background = color, .first = sketch->quads.count});
}

static bool can_join(const lt_sketch_run *run, const lt_pen *pen, lt_sketch_kind kind,
                     lt_sketch_picture picture) {
    if (run->canvas != pen->canvas || run->blend != pen->blend) return false;
    return kind != LT_SKETCH_PICTURE || !(run->kinds >> kind & 1) ||
           (run->picture.image == picture.image && run->picture.canvas == picture.canvas &&
            run->is_blocky == pen->is_blocky);
}

lt_sketch_quad *lt_sketch_add(lt_sketch *sketch, lt_sketch_kind kind, lt_sketch_picture picture) {
    const lt_pen *pen = &sketch->pen;
    if (!sketch->runs.count || !can_join(&LT_LAST(sketch->runs), pen, kind, picture))
        LT_PUSH(sketch->runs,
                (lt_sketch_run){pen->canvas, .blend = pen->blend, .first = sketch->quads.count});
    lt_sketch_run *run = &LT_LAST(sketch->runs);
    if (kind == LT_SKETCH_PICTURE) run->picture = picture, run->is_blocky = pen->is_blocky;
    run->kinds |= 1U << kind, run->count++;
    sketch->marks_screen |= !pen->canvas;
    LT_PUSH(sketch->quads, (lt_sketch_quad){.color = pen->color, .kind = kind});
    return &LT_LAST(sketch->quads);
}

static lt_target *target_of(lt_canvas *canvas, lt_gfx *gfx) {
    if (lt_target_ensure(gfx, &canvas->target,
                         (lt_target_desc){canvas->width, canvas->height, .has_alpha = true}))
        lt_target_clear(canvas->target, (lt_color){}, false);
    return canvas->target;
}

static lt_point bind(lt_texture *texture, int unit, lt_sampling sampling) {
    if (!texture) return (lt_point){1, 1};
    lt_texture_bind(texture, unit, sampling);
    return lt_texture_size(texture);
}

/* A canvas is drawn with its top at row 0, as an image has it. */
static void draw_run(lt_sketch *sketch, const lt_sketch_run *run, lt_gfx *gfx, lt_target *screen) {
    static const lt_blend multiplying = {LT_FACTOR_TARGET_COLOR, LT_FACTOR_ONE_MINUS_SOURCE_ALPHA};
    lt_texture *texture = run->picture.canvas  ? lt_target_texture(target_of(run->picture.canvas, gfx))
                          : run->picture.image ? lt_texture_of_image(gfx, run->picture.image)
                                               : nullptr;
    lt_target *target = run->canvas ? target_of(run->canvas, gfx) : screen;
    if (run->clears) lt_target_clear(target, run->background, false);
    if (!run->count) return;
    lt_point picture = bind(texture, PICTURE_UNIT, run->is_blocky ? LT_SAMPLE_NEAREST : LT_SAMPLE_SMOOTH);
    lt_point masks = bind(
        run->kinds >> LT_SKETCH_GLYPH & 1 ? lt_atlas_texture(lt_fonts_atlas(sketch->fonts), gfx) : nullptr,
        MASK_UNIT, LT_SAMPLE_FLAT);
    const lt_target_desc *size = lt_target_describe(target);
    float down = run->canvas ? 1 : -1;
    const float placing[2][4] = {
        {2 / (float)size->width, 2 * down / (float)size->height, -down, (float)(run->blend != LT_PEN_ADD)},
        {1 / masks.x, 1 / masks.y, 1 / picture.x, 1 / picture.y}};
    lt_target_bind(target);
    lt_gfx_set_state(gfx, (lt_draw_state){.blends = true,
                                          .factors = run->blend == LT_PEN_MULTIPLY ? &multiplying : nullptr});
    lt_program *program = lt_program_use(gfx, &shader, run->kinds);
    lt_program_set_vec4s(program, PLACING_UNIFORM, placing[0], LT_COUNT(placing));
    lt_geometry_draw(sketch->corners, program, RANGE_UNIFORM, run->first, run->count);
}

static void send(lt_sketch *sketch, lt_gfx *gfx) {
    static const uint32_t indices[] = {0, 1, 2, 2, 1, 3};
    if (!sketch->corners)
        sketch->corners =
            lt_geometry_create(gfx, &(lt_geometry_source){.vertex_count = 4, indices, LT_COUNT(indices)},
                               4 * (size_t)QUADS_AN_INSTANCE);
    lt_buffer **buffer = &sketch->buffers[sketch->turn++ % LT_COUNT(sketch->buffers)];
    if (!*buffer) *buffer = lt_buffer_create(gfx, LT_BUFFER_UVEC4);
    size_t size = sketch->quads.count * sizeof(lt_sketch_quad);
    lt_buffer_update(*buffer, sketch->quads.items, size, 0, size);
    lt_buffer_bind(*buffer, QUAD_UNIT);
}

void lt_sketch_draw(lt_sketch *sketch, lt_gfx *gfx, lt_target *screen) {
    if (sketch->quads.count) send(sketch, gfx);
    LT_EACH (run, sketch->runs) draw_run(sketch, run, gfx, screen);
    sketch->quads.count = sketch->runs.count = 0;
    sketch->marks_screen = false;
    size_t kept = 0;
    LT_EACH (canvas, sketch->canvases)
        if ((*canvas)->is_dropped)
            destroy_canvas(*canvas);
        else
            sketch->canvases.items[kept++] = *canvas;
    sketch->canvases.count = kept;
}
