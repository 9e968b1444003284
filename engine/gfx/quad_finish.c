#include "gfx/quad_finish.h"

#include "gfx/layers.h"

enum { FADING_UNIFORM = 4 };

static const lt_shader shader = {
    .file = "quad_finish.glsl",
    .features = (const char *const[]){LT_LAYER_FEATURES, nullptr},
    .samplers = (const char *const[]){LT_LAYER_SAMPLERS("quads"), nullptr},
    .uniforms = (const char *const[]){LT_LAYER_UNIFORMS("range", "placing"), "fading", nullptr},
    .libraries = (const char *const[]){"layers.glsl", nullptr},
};

static bool is_opaque(const lt_blend *blend) {
    return blend->source == LT_FACTOR_ONE && blend->target == LT_FACTOR_ZERO;
}

/* Opacity fades what is drawn towards the colour that its blend leaves no trace of. */
static void describe_fading(const lt_blend *blend, float opacity, float scale[4], float offset[4]) {
    bool darkens = (blend->source == LT_FACTOR_TARGET_COLOR && blend->target == LT_FACTOR_ZERO) ||
                   (blend->source == LT_FACTOR_ZERO && blend->target == LT_FACTOR_SOURCE_COLOR);
    for (int i = 0; i < 3; i++) {
        scale[i] = blend->source == LT_FACTOR_SOURCE_ALPHA ? 1 : opacity;
        offset[i] = darkens ? 1 - opacity : 0;
    }
    scale[3] = is_opaque(blend) ? 0 : opacity;
    offset[3] = is_opaque(blend) ? opacity : 0;
}

lt_program *lt_quad_finish_use(lt_gfx *gfx, const lt_quad_finish *finish, lt_box scissor) {
    const lt_material *material = finish->material;
    const lt_blend *blend = &material->blend;
    lt_gfx_set_state(gfx, (lt_draw_state){.blends = !is_opaque(blend) || finish->opacity < 1,
                                          .factors = is_opaque(blend) ? nullptr : blend,
                                          .scissor = scissor});

    float fading[2][4];
    describe_fading(blend, finish->opacity, fading[0], fading[1]);
    lt_program *program = lt_layers_use(gfx, &shader, 0, material, finish->seconds);
    lt_program_set_vec4s(program, FADING_UNIFORM, fading[0], 2);
    return program;
}
