/* effects/effects.h: what makes a landscape: sky, fog, terrain, water, planar shadows and lens flares. */
#pragma once
#include "world/world.h"

typedef struct lt_effects lt_effects;
typedef LT_ARRAY(float) lt_floats;

/* Registers their classes. The result holds what they share, and must outlast their objects. */
lt_effects *lt_effects_create(lt_registry *registry, const lt_screen *screen);
void lt_effects_destroy(lt_effects *effects);
/* An empty list, which is good until the next call. */
lt_floats *lt_effects_scratch(lt_effects *effects);
lt_pass_hook lt_effects_planar_shadows(lt_effects *effects);
