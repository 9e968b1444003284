/* effects/water/soundings.h: a level grid of the depths from a surface down to the triangles under it. */
#pragma once
#include "world/node.h"

/* All zero is empty. */
typedef struct {
    lt_bounds area; /* to the outer edges of its cells; of any height */
    float cell_size, level, deep;
    int counts[2];
    struct lt_sounding *cells;
    float *depths;
} lt_soundings;

/* Gives it square cells over `ground`, and a rim around them that stays deep. */
void lt_soundings_lay_out(lt_soundings *soundings, lt_bounds ground, float level, float deep, int resolution);
void lt_soundings_free(lt_soundings *soundings);
/* Whether that lies within its rim. */
bool lt_soundings_cover(const lt_soundings *soundings, lt_bounds ground);

/* Empties the cells that the area touches, returns them, and widens the area to them. */
lt_box lt_soundings_clear(lt_soundings *soundings, lt_bounds *area);
void lt_soundings_add(lt_soundings *soundings, lt_world *world, uint32_t row, lt_box box);
/* Works out the depths, and returns those that may have changed. */
lt_box lt_soundings_finish(lt_soundings *soundings, lt_box box);
