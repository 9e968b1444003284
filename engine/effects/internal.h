/* effects/internal.h: what the files of effects/ share. */
#pragma once
#include "effects/effects.h"
#include "world/draw.h"

/* It is the context of each of their types. */
struct lt_effects {
    lt_image grain; /* it has no pixels until it is first bound */
    lt_map terrain_snippets;
    struct lt_shadow_work *shadow_work;
    struct lt_brush *brush;
    const lt_screen *screen;
    lt_floats numbers; /* scratch */
};

extern const lt_class lt_sky_class, lt_fog_class, lt_terrain_class, lt_terrain_layer_class, lt_water_class,
    lt_lens_flare_class, lt_flare_sprite_class;

/* strokes/brush.c */
void lt_brush_destroy(struct lt_brush *brush);

/* noise.c */
/* Smooth, from about -1 to 1, with one hill or hollow to a unit. It repeats after `period`, a power of 2. */
float lt_noise(float x, float y, uint32_t period, uint32_t seed);
/* Binds a picture that tiles: the slopes of waves in red and green, clouds in blue, and speckle in alpha. */
void lt_grain_bind(const lt_object *user, lt_gfx *gfx, int unit);

/* sun.c. For a `Light` property, which is an lt_link. */
bool lt_accept_sun(lt_object *object, const lt_value *value, lt_position at, lt_error *error);

/* A node that goes by a light: the one that it names, or else the world's sun. */
typedef struct {
    lt_effect effect;
    lt_link light;
} lt_sunlit;

/* nullptr if there is none. */
lt_light *lt_sunlit_light(lt_sunlit *node);
/* The way towards it from that point, or the way of a default sun for nullptr. */
lt_float4 lt_way_to_light(const lt_light *light, lt_float4 from);

#define LT_SUN_PROP(meaning)                                                                                 \
    {"Light",                                                                                                \
     {LT_STRING},                                                                                            \
     offsetof(lt_sunlit, light.name),                                                                        \
     .accept = lt_accept_sun,                                                                                \
     .doc = meaning " By default, the first directional one."}

/* shadows.c */
void lt_planar_shadows_draw(void *context, const lt_pass *pass);
void lt_shadow_work_destroy(struct lt_shadow_work *work);
