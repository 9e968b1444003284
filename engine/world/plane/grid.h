/* world/plane/grid.h: the broad phase. Each shape lies in one cell, by its centre, of a grid whose cells are
   at least as large as it is. Cells are hashed, so the plane has no bounds. All zero is empty. */
#pragma once
#include "base/array.h"
#include "world/plane/shape.h"

enum { LT_GRID_LEVELS = 32 };

/* Its owner embeds it. All zero is in no grid. */
typedef struct lt_grid_item {
    struct lt_grid_item *next, **link; /* the latter points at it */
    int32_t column, row;
    uint64_t group;
    lt_shape2 shape;
    struct lt_grid_level *level;
} lt_grid_item;

typedef struct lt_grid_level {
    lt_grid_item **buckets;
    size_t count, bucket_count;
    lt_xy reach; /* the most that any has stood out from its centre */
} lt_grid_level;

typedef struct {
    lt_grid_level levels[LT_GRID_LEVELS];
    uint32_t used_levels;
} lt_grid;

typedef LT_ARRAY(lt_grid_item *) lt_grid_items;

/* Call it whenever the item's shape has changed. It leaves any other grid. */
void lt_grid_put(lt_grid *grid, lt_grid_item *item);
void lt_grid_remove(lt_grid_item *item);
/* Adds those of these groups whose bounds reach the area. */
void lt_grid_find(const lt_grid *grid, lt_area area, uint64_t groups, lt_grid_items *out);
void lt_grid_free(lt_grid *grid);
