/* data/material.h: the part of Ogre's .material files that needs no shader: the first pass of a material. */
#pragma once
#include "base/maths.h"
#include "data/image.h"
#include "data/ogre_library.h"

typedef enum {
    LT_FACTOR_ONE,
    LT_FACTOR_ZERO,
    LT_FACTOR_SOURCE_COLOR,
    LT_FACTOR_ONE_MINUS_SOURCE_COLOR,
    LT_FACTOR_SOURCE_ALPHA,
    LT_FACTOR_ONE_MINUS_SOURCE_ALPHA,
    LT_FACTOR_TARGET_COLOR,
    LT_FACTOR_ONE_MINUS_TARGET_COLOR,
} lt_blend_factor;

/* What is drawn, and what is there already, are each multiplied by an lt_blend_factor, and added. */
typedef struct {
    int source, target;
} lt_blend;

typedef enum { LT_ADDRESS_WRAP, LT_ADDRESS_CLAMP, LT_ADDRESS_MIRROR, LT_ADDRESS_BORDER } lt_addressing;
typedef enum { LT_FILTER_NONE, LT_FILTER_POINT, LT_FILTER_LINEAR } lt_filter;

typedef struct {
    int addressing[2];             /* lt_addressing, across and down */
    int shrinking, growing, level; /* lt_filter; the last is between mip-maps */
    lt_color border;
} lt_sampler;

/* Shaders know these two by number. */
typedef enum {
    LT_COMBINE_FIRST,
    LT_COMBINE_SECOND,
    LT_COMBINE_MULTIPLY,
    LT_COMBINE_MULTIPLY_X2,
    LT_COMBINE_MULTIPLY_X4,
    LT_COMBINE_ADD,
    LT_COMBINE_ADD_SIGNED,
    LT_COMBINE_ADD_SMOOTH,
    LT_COMBINE_SUBTRACT,
    LT_COMBINE_MIX_BY_TEXTURE,
    LT_COMBINE_MIX_BY_CURRENT,
    LT_COMBINE_MIX_BY_SHARE,
} lt_combination;
typedef enum { LT_LAYER_TEXTURE, LT_LAYER_CURRENT, LT_LAYER_MANUAL, LT_LAYER_VERTEX } lt_layer_input;

typedef struct {
    int combination, operands[2];
    float share;
} lt_combiner;

/* A texture_unit. It combines its texture with the "current" result of those before it, or the vertex's
   colour if it is the first. A flat colour is a layer with a manual operand. */
typedef struct {
    const lt_image *image; /* nullptr: white */
    lt_sampler sampler;
    lt_combiner color, alpha;
    float manual[2][4]; /* by operand: red, green, blue and alpha */
    float scale[2], scroll[2], degrees;
    float scroll_speed[2], turning_speed; /* pictures and whole turns a second */
} lt_material_layer;

enum { LT_MAX_MATERIAL_LAYERS = 3 };
/* How a pixel's alpha may compare with `alpha_threshold` for it to be drawn. */
enum { LT_PASS_BELOW = 1, LT_PASS_EQUAL = 2, LT_PASS_ABOVE = 4, LT_PASS_ALWAYS = 7 };

typedef struct {
    lt_blend blend;
    bool is_lit, tests_depth, writes_depth, is_two_sided;
    bool takes_vertex_color; /* in place of `diffuse` */
    lt_color ambient, diffuse, emissive;
    int alpha_test;
    float alpha_threshold; /* 0..255 */
    lt_material_layer layers[LT_MAX_MATERIAL_LAYERS];
    int layer_count;
    bool wants_shaders; /* it is drawn without them */
    float point_size;   /* in pixels; 0: it shrinks with distance */
    bool lacks_texture; /* one could not be loaded, and that has been reported */
} lt_material;

typedef struct lt_materials lt_materials;

lt_materials *lt_materials_create(lt_files *files, lt_images *images, lt_report *report);
void lt_materials_destroy(lt_materials *materials);
lt_ogre_library *lt_materials_library(lt_materials *materials);
/* Seeks it in the game's .material files, and those beside `from`. The empty name gives nullptr. A material
   lasts as long as its library, and faults within it are warnings. */
bool lt_materials_get(lt_materials *materials, const char *name, const lt_file *from, const lt_material **out,
                      lt_error *error);

bool lt_material_is_animated(const lt_material *material);
/* Where a layer's texture is read at that time: u' = rows[0] . (u, v, 1), and v' likewise. */
void lt_material_layer_mapping(const lt_material_layer *layer, double seconds, float rows[2][4]);
