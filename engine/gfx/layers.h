/* gfx/layers.h: the textures and the alpha test of an Ogre material, for shaders that have layers.glsl. */
#pragma once
#include "gfx/program.h"

/* Such a shader's lists start with these. */
#define LT_LAYER_FEATURES "COMBINES", "REJECTS"
#define LT_LAYER_SAMPLERS(own) "first", "second", own, "third"
#define LT_LAYER_UNIFORMS(own, other) own, other, "layers", "alpha_test"
enum { LT_FIRST_OWN_FEATURE = 1 << 2 };

/* Binds the textures, and makes that variant of the shader current. */
lt_program *lt_layers_use(lt_gfx *gfx, const lt_shader *shader, uint64_t variant, const lt_material *material,
                          double seconds);
