/* data/shaders.h: the game's .glsl files, and the `Shader` property, whose uniforms become properties too. */
#pragma once
#include "data/image.h"
#include "data/snippet.h"

typedef struct lt_shaders lt_shaders;

/* It lasts as long as the library, and stays where it is through edits. */
typedef struct {
    lt_extension extension;
    lt_parsed_snippet code;
    const lt_image *default_images[LT_MAX_SNIPPET_IMAGES];
} lt_shader_file;

/* What one object gives its shader. */
typedef struct {
    const lt_shader_file *shader;
    const lt_image *images[LT_MAX_SNIPPET_IMAGES]; /* nullptr: white */
} lt_shader_use;

typedef struct {
    float vectors[LT_MAX_SNIPPET_VECTORS][4];
} lt_shader_numbers;

/* Makes it the registry's. */
lt_shaders *lt_shaders_create(lt_registry *registry, lt_images *images);
void lt_shaders_destroy(lt_shaders *shaders);
bool lt_shaders_have(const lt_shaders *shaders, const lt_file *file);
/* Takes one of its files as it is now. `compiles` is asked with the new code in its place. After a
   fault, which is reported, the old code stays. */
bool lt_shaders_reload(lt_shaders *shaders, const lt_file *file,
                       bool (*compiles)(void *context, const lt_snippet *snippet), void *context,
                       bool *has_new_uniforms);

bool lt_shader_accept(lt_object *object, const lt_value *value, lt_position at, lt_error *error);
/* A change of a uniform dirties what the `Shader` does. */
#define LT_SHADER_PROP(at, dirtied, meaning)                                                                 \
    {"Shader",                                                                                               \
     {LT_STRING},                                                                                            \
     at,                                                                                                     \
     .dirties = (dirtied),                                                                                   \
     .flags = LT_PROP_NAMES_FILE | LT_PROP_EXTENDS,                                                          \
     .accept = lt_shader_accept,                                                                             \
     .doc = meaning " Its uniforms become properties."}

/* nullptr if it has none. */
const lt_shader_file *lt_shader_of(const lt_object *object);
/* The object must have one. Colours are made linear. */
lt_shader_use lt_shader_values(const lt_object *object, lt_shader_numbers *numbers);
