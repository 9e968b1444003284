/* world/tiles/tile_map.h: the node that shows a map from Tiled, and makes its tiles solid. */
#pragma once
#include "data/tiled/tiled.h"
#include "world/flat/flat.h"
#include "world/plane/plane.h"

typedef struct lt_tile_map {
    union {
        lt_flat flat;
        lt_node node;
    };
    lt_string source;
    lt_tiled_map *data; /* its own; nullptr while it has no Source */
    bool is_lent;       /* a script has read `data`, so a finaliser that replaces it must not free it yet */
} lt_tile_map;

extern const lt_class lt_tile_map_class, lt_tile_band_class;

/* Between the map's own pixels and the world. The world's matrices must be up to date. */
lt_xy lt_tile_map_to_world(const lt_tile_map *map, lt_xy point);
lt_xy lt_tile_map_from_world(const lt_tile_map *map, lt_xy point);
/* Left, bottom, right and top in the map's own pixels, around that area of the world. */
void lt_tile_map_own_area(const lt_tile_map *map, lt_area area, double out[4]);

/* paint.c. Draws the layers that have that `order`. */
void lt_tile_map_paint(const lt_tile_map *map, int order, lt_flat_brush *brush);

/* solids.c. Adds to the plane's `barriers` its solid tiles that reach that area of the world. */
void lt_tile_map_gather(lt_tile_map *map, lt_area area);
/* One of the shapes drawn on the tile, when that is shown there at that size, with the flips of `cell`. */
lt_shape2 lt_tile_drawn_shape(const lt_tile *tile, size_t index, uint32_t cell, lt_xy middle, lt_xy size);

/* Reads again each map that is made from the file. False after a reported fault. */
bool lt_tile_maps_reload(lt_registry *registry, const lt_file *file);
