/* gfx/texture.h: two-dimensional textures. Row 0, at v = 0, is the top of the picture. */
#pragma once
#include "data/shaders.h"
#include "gfx/gfx.h"

typedef struct lt_texture lt_texture;

typedef enum {
    LT_SAMPLE_NEAREST,
    LT_SAMPLE_SMOOTH,
    LT_SAMPLE_FLAT /* smooth, with no mip-maps */,
    LT_SAMPLE_COMPARED /* for a sampler2DShadow */
} lt_sampling;

/* Of one or four bytes a pixel, with undefined content and no mip-maps. */
lt_texture *lt_texture_create(lt_gfx *gfx, int width, int height, int channels);
/* The same, of one float a pixel. */
lt_texture *lt_texture_create_floats(lt_gfx *gfx, int width, int height);
void lt_texture_destroy(lt_texture *texture);
/* `pixels` is the box's top left pixel, in rows of `row_pixels`. */
void lt_texture_upload(lt_texture *texture, lt_box box, const void *pixels, int row_pixels);
void lt_texture_bind(lt_texture *texture, int unit, lt_sampling sampling);
lt_point lt_texture_size(const lt_texture *texture);

/* An image's sRGB values, premultiplied and mip-mapped. The device owns the texture. */
lt_texture *lt_texture_of_image(lt_gfx *gfx, const lt_image *image);
/* Destroys the image's textures. They are made again when they are next wanted. */
void lt_texture_forget_image(lt_gfx *gfx, const lt_image *image);
/* Binds the image's sRGB values as a material wants them: not premultiplied, and sampled its own way. */
void lt_texture_bind_layer(lt_gfx *gfx, const lt_material_layer *layer, int unit);

/* What a shader reads: the bytes, linear light, or linear light premultiplied. */
typedef enum { LT_TEXELS_AS_STORED, LT_TEXELS_LINEAR, LT_TEXELS_BLENDED } lt_texel_use;

extern const lt_sampler lt_repeating_sampler;

/* Binds the image for a surface in the world. */
void lt_texture_bind_surface(lt_gfx *gfx, const lt_image *image, lt_texel_use use, const lt_sampler *sampler,
                             int unit);
/* From the first unit of a snippet on. They repeat, and colours are read as linear light. */
void lt_texture_bind_shader_images(lt_gfx *gfx, const lt_shader_use *use);
/* Multiplies the colour of `count` pixels by their alpha. */
void lt_premultiply(const uint8_t *from, uint8_t *to, size_t count, bool in_linear_light);
