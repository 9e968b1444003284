#include "gfx/layers.h"

#include "gfx/texture.h"

enum { COMBINES = 1, REJECTS = 2 };
enum { LAYERS_UNIFORM = 2, ALPHA_TEST_UNIFORM };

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

lt_program *lt_layers_use(lt_gfx *gfx, const lt_shader *shader, uint64_t variant, const lt_material *material,
                          double seconds) {
    uint64_t count = (uint64_t)material->layer_count;
    for (const char *const *feature = shader->features; *feature; feature++) count <<= 1;
    if (material->alpha_test != LT_PASS_ALWAYS) variant |= REJECTS;
    layer_uniforms layers[LT_MAX_MATERIAL_LAYERS];
    for (int i = 0; i < material->layer_count && i < LT_MAX_MATERIAL_LAYERS; i++) {
        const lt_material_layer *layer = &material->layers[i];
        if (!multiplies(&layer->color) || !multiplies(&layer->alpha)) variant |= COMBINES;
        describe_layer(layer, seconds, &layers[i]);
        lt_texture_bind_layer(gfx, layer, layer_units[i]);
    }
    lt_program *program = lt_program_use(gfx, shader, variant | count);
    lt_program_set_vec4s(program, LAYERS_UNIFORM, (const float *)layers,
                         material->layer_count * (int)(sizeof *layers / sizeof(float[4])));
    lt_program_set_vec4s(program, ALPHA_TEST_UNIFORM,
                         (vec4){(float)material->alpha_test, material->alpha_threshold}, 1);
    return program;
}
