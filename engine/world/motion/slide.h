/* world/motion/slide.h: moves a capsule along floors, walls and stairs. */
#pragma once
#include "world/motion/obstacles.h"

typedef struct {
    lt_surroundings around;
    float step_height, least_up; /* the latter is the Y of the steepest ground's normal */
    lt_footing footing;

    /* What has stopped it. */
    lt_float4 velocity; /* loses what goes into walls */
    lt_bumps bumps;
    bool has_hit_ceiling;
} lt_mover;

bool lt_bumps_have(const lt_bumps *bumps, lt_handle node);
/* False if it is there already, or there is no room. */
bool lt_bumps_add(lt_bumps *bumps, lt_handle node);

/* Walks by the level part of `offset`, and rises or falls by the rest. On the ground, it follows that unless
 * it rises. */
void lt_mover_travel(lt_mover *mover, lt_float4 offset);
/* As something else would move it: with no steps, and no regard for slopes. */
void lt_mover_shove(lt_mover *mover, lt_float4 offset);
