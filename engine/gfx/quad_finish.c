#include "gfx/quad_finish.h"

#include "gfx/texture.h"

enum { COMBINES = 1, REJECTS = 2, LAYER_COUNT_SHIFT = 2 };
enum { LAYERS_UNIFORM = 2, PASS_UNIFORM };

static const lt_shader shader = {
    .file = "quad_finish.glsl",
    .features = (const char *const[]){"COMBINES", "REJECTS", nullptr},
    .samplers = (const char *const[]){"first", "second", "quads", "third", nullptr},
    .uniforms = (const char *const[]){"range", "placing", "layers", "pass", nullptr},
};
static const int layer_units[LT_MAX_MATERIAL_LAYERS] = {0, 1, 3};

/* As the shader has it. */
typedef struct {
    float mapping[2][4], manual[2][4], combiners[2][4];
} layer_uniforms;

static bool multiplies(const lt_combiner *combiner) {
    return combiner->combination == LT_COMBINE_MULTIPLY && combiner->operands[0] == LT_LAYER_TEXTURE &&
           combiner->operands[1] == LT_LAYER_CURRENT;
}

static void describe_layer(const lt_material_layer *layer, double seconds, layer_uniforms *out) {
    lt_material_layer_mapping(layer, seconds, out->mapping);
    memcpy(out->manual, layer->manual, sizeof out->manual);
    for (int i = 0; i < 2; i++) {
        const lt_combiner *c = i ? &layer->alpha : &layer->color;
        const float numbers[] = {(float)c->combination, (float)c->operands[0], (float)c->operands[1],
                                 c->share};
        memcpy(out->combiners[i], numbers, sizeof numbers);
    }
}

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

    unsigned variant = (unsigned)material->layer_count << LAYER_COUNT_SHIFT;
    if (material->alpha_test != LT_PASS_ALWAYS) variant |= REJECTS;
    layer_uniforms layers[LT_MAX_MATERIAL_LAYERS];
    for (int i = 0; i < material->layer_count && i < LT_MAX_MATERIAL_LAYERS; i++) {
        const lt_material_layer *layer = &material->layers[i];
        if (!multiplies(&layer->color) || !multiplies(&layer->alpha)) variant |= COMBINES;
        describe_layer(layer, finish->seconds, &layers[i]);
        lt_texture_bind_layer(gfx, layer, layer_units[i]);
    }
    float pass[3][4] = {[2] = {(float)material->alpha_test, material->alpha_threshold}};
    describe_fading(blend, finish->opacity, pass[0], pass[1]);

    lt_program *program = lt_program_use(gfx, &shader, variant);
    lt_program_set_vec4s(program, LAYERS_UNIFORM, (const float *)layers,
                         material->layer_count * (int)(sizeof *layers / sizeof(float[4])));
    lt_program_set_vec4s(program, PASS_UNIFORM, pass[0], 3);
    return program;
}
