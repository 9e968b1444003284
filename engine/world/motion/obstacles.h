/* world/motion/obstacles.h: what is solid around a capsule. The world must be settled. */
#pragma once
#include "world/motion/motion.h"

/* Its obstacles lie in the world's scratch, so there is one at a time. They count from the capsule's base,
   which keeps floats exact far from the origin. */
typedef struct {
    lt_world *world;
    lt_capsule capsule;
    const lt_object *ignored[2]; /* each is nullptr, or passed over with its children */
    bool meets_characters;
} lt_surroundings;

/* Finds all that the capsule can touch while its base stays within `range`. */
void lt_gather(const lt_surroundings *around, lt_bounds range);
/* The first of those that is in the way. With none, `obstacle` is nullptr and `share` is 1. */
lt_contact lt_sweep(const lt_surroundings *around, lt_float4 base, lt_float4 motion);
/* How far it must rise to get on top of the ground, if it has been put in or under that. Otherwise 0. */
float lt_burial_depth(const lt_surroundings *around);
/* Into how many pieces a way is cut, so that each is about `length` long. */
int lt_piece_count(lt_float4 way, float length);

#define LT_EACH_OBSTACLE(obstacle, around, within)                                                           \
    LT_EACH (obstacle, (around)->world->motion->obstacles)                                                   \
        if (lt_bounds_overlap((obstacle)->bounds, within))
