/* effects/strokes/strokes.h: lines, billboards and trails, as other folders see them. */
#pragma once
#include "effects/effects.h"
#include "world/effect.h"

typedef struct {
    lt_float4 from, to; /* in the world */
    lt_color color;
} lt_segment;

/* Draws them at once, so many logical pixels wide, with smooth edges and no fog. */
void lt_segments_draw(lt_effects *effects, const lt_pass *pass, const lt_segment *segments, size_t count,
                      float pixels, bool tests_depth);

enum { LT_MAX_LINE_POINTS = 1000000 };

extern const lt_class lt_billboard_class, lt_trail_class, lt_lines_class;

/* Three numbers a point. `colors` has four a point, or is nullptr. */
void lt_lines_set(lt_object *object, const float *points, const float *colors, size_t count);
