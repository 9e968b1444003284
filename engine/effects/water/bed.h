/* effects/water/bed.h: how deep the water is at each place, baked from the ground under it. */
#pragma once
#include "gfx/texture.h"
#include "world/node.h"

typedef struct lt_bed lt_bed;

typedef struct {
    lt_bounds area; /* that the water covers; it has no height */
    float deep;     /* deeper water looks no different */
    int resolution;
} lt_bed_plan;

lt_bed *lt_bed_create(lt_world *world);
void lt_bed_destroy(lt_bed *bed);
void lt_bed_note(lt_bed *bed, lt_row_block changed);
/* Call it once a frame. What changes in several frames running is no ground until it rests. */
void lt_bed_pass_frame(lt_bed *bed);
/* Bakes what has changed, and binds the depths. They are negative on land, and `deep` at the edges. The
   result takes x and z to texture coordinates: first two factors, and then two offsets. */
lt_float4 lt_bed_bind(lt_bed *bed, const lt_bed_plan *plan, lt_gfx *gfx, int unit);
