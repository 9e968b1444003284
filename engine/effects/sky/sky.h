/* effects/sky/sky.h: the sky, for those that reflect it or fade into it. */
#pragma once
#include "effects/internal.h"
#include "gfx/cube.h"

/* In linear light, as sky.glsl has them. */
typedef struct {
    lt_float4 zenith, horizon, glow, disc, cloud_light, cloud_shade, ambient;
} lt_sky_palette;

/* palette.c. For a sun whose unit vector rises so much. */
lt_sky_palette lt_sky_palette_for(float sun_height);

typedef struct {
    int side;
    uint8_t *pixels;         /* of the six faces, in the order of gfx/cube.h */
    lt_float4 horizon, mean; /* the mean colours along the horizon and above it, in linear light */
} lt_sky_faces;

/* faces.c. The pictures that a Source names: six, or one and then nullptr. */
bool lt_sky_find_pictures(lt_images *images, const char *source, const lt_file *from, const lt_image *out[6],
                          lt_error *error);
/* The caller frees the pixels. */
bool lt_sky_cut_faces(const lt_image *const pictures[6], lt_sky_faces *out, lt_error *error);

/* sky.c. These go by the sight's sky, and return false if it has none. */
/* In linear light: the colour along the horizon, and what is added to it towards the sun. */
bool lt_sky_horizon(const lt_sight *sight, lt_float4 *color, lt_float4 *glow);
/* Whether it is generated, and its horizon hides what lies that way. */
bool lt_sky_hides(const lt_sight *sight, lt_float4 way);
/* Binds a cube map of its sRGB values. `turn` gets three rows, that take a way in the world to one in the
   map, and then a factor for the values. Call it in an effect's `draw`. */
bool lt_sky_bind(const lt_sight *sight, int unit, lt_float4 turn[4]);
/* For the `prepare` of such an effect. */
void lt_sky_prepare_cube(const lt_pass *pass);
