/* effects/effects.h: the nodes that make a landscape: sky, fog, terrain, water and lens flares. */
#pragma once
#include "data/registry.h"

typedef struct lt_effects lt_effects;

/* Registers their classes. The result holds what they share, and must be destroyed before the device. */
lt_effects *lt_effects_create(lt_registry *registry);
void lt_effects_destroy(lt_effects *effects);
