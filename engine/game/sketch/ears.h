/* game/sketch/ears.h: the triangles of a polygon, which may be concave. */
#pragma once
#include "base/sort.h"
#include "gfx/buffer.h"

typedef struct {
    uint32_t corners[3];
} lt_ear_triangle;

typedef struct {
    uint32_t before, after;
    uint32_t turn; /* its last place in the queue */
    uint32_t leaf; /* 0: it is not in the tree */
} lt_ear_corner;

typedef struct {
    lt_point low, high;
} lt_ear_box;

/* All zero is empty. All but the triangles is scratch. */
typedef struct {
    LT_ARRAY(lt_ear_triangle) triangles;
    LT_ARRAY(lt_ear_corner) corners;
    LT_ARRAY(uint32_t) queue;
    LT_ARRAY(lt_sort_item) hollows;
    LT_ARRAY(lt_ear_box) boxes;
} lt_ears;

/* Above 0 if the way from a over b to c turns clockwise on the screen. */
static inline float lt_turning(lt_point a, lt_point b, lt_point c) {
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

/* Fills `triangles`. `sense` is 1 if the points run clockwise, and otherwise -1. False if some overlap,
   since the outline crosses itself. */
bool lt_ears_cut(lt_ears *ears, const lt_point *points, size_t count, float sense);
void lt_ears_free(lt_ears *ears);
