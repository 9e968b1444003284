/* The shapes of solid tiles. */
#include "world/tiles/tile_map.h"

typedef struct {
    lt_tile_map *map;
    lt_area area;
    lt_xy origin, across, up; /* of the map, in the world */
} search;

/* The shape is in the map's own pixels. */
static void add(const search *s, lt_shape2 shape, bool is_one_way) {
    shape.centre = s->origin + s->across * shape.centre[0] + s->up * shape.centre[1];
    shape.half = lt_xy_abs(s->across) * shape.half[0] + lt_xy_abs(s->up) * shape.half[1];
    if (shape.radius > 0) shape.radius *= fmax(lt_xy_length(s->across), lt_xy_length(s->up));
    if (lt_shape2_reaches(&shape, &s->area))
        LT_PUSH(lt_plane_of(&s->map->node)->barriers, (lt_barrier){shape, &s->map->node.object, is_one_way});
}

lt_shape2 lt_tile_drawn_shape(const lt_tile *tile, size_t index, uint32_t cell, lt_xy middle, lt_xy size) {
    const lt_tile_shape *drawn = &tile->shapes[index];
    lt_xy texels = {tile->texels.right - tile->texels.left, tile->texels.bottom - tile->texels.top},
          flips = {cell & LT_TILE_FLIPS_X ? -1 : 1, cell & LT_TILE_FLIPS_Y ? -1 : 1},
          centre = (lt_xy){drawn->x, drawn->y} / texels,
          half = (lt_xy){drawn->width, drawn->height} / texels / 2;
    if (cell & LT_TILE_FLIPS_DIAGONALLY)
        centre = (lt_xy){-centre[1], -centre[0]}, half = (lt_xy){half[1], half[0]};
    lt_shape2 shape = {middle + centre * flips * size, half * size};
    return drawn->is_circle ? (lt_shape2){shape.centre, .radius = shape.half[0]} : shape;
}

static void add_drawn_shapes(const search *s, uint32_t cell, const double place[4], bool is_one_way) {
    const lt_tile *tile = &s->map->data->tiles.items[cell & LT_TILE_ID_BITS];
    lt_xy size = {place[2] - place[0], place[3] - place[1]}, middle = (lt_xy){place[0], place[1]} + size / 2;
    for (size_t i = 0; i < tile->shape_count; i++)
        add(s, lt_tile_drawn_shape(tile, i, cell, middle, size), is_one_way);
}

static void gather_layer(const search *s, const lt_map_layer *layer, const double area[4]) {
    const lt_tiled_map *data = s->map->data;
    lt_cell_range range = lt_tiled_cells_in(data, layer, area, data->solid_overhang);
    lt_xy size = {data->cell_width, data->cell_height}, offset = {layer->offset[0], layer->offset[1]};
    for (int row = range.top; row < range.bottom; row++)
        for (int column = range.left; column < range.right; column++) {
            uint32_t cell = *lt_tiled_cell(layer, column, row);
            if (!cell) continue;
            const lt_tile *tile = &data->tiles.items[cell & LT_TILE_ID_BITS];
            lt_solidity solidity = lt_tiled_solidity(layer, tile);
            if (solidity <= LT_SOLIDITY_NONE) continue;
            if (tile->shape_count) {
                double place[4];
                lt_tiled_place(data, layer, column, row, cell, place);
                add_drawn_shapes(s, cell, place, solidity == LT_SOLIDITY_ONE_WAY);
            } else {
                add(s, (lt_shape2){(lt_xy){column + 0.5, data->rows - row - 0.5} * size + offset, size / 2},
                    solidity == LT_SOLIDITY_ONE_WAY);
            }
        }
}

void lt_tile_map_gather(lt_tile_map *map, lt_area area) {
    const lt_world *world = map->node.world;
    if (!map->data || !map->node.is_solid || !(world->flags[map->node.object.row] & LT_ROW_IS_SHOWN)) return;
    const lt_float4 *rows = world->transforms[map->node.object.row].rows;
    search s = {map, area, lt_plane_origin(&map->node), {rows[0][0], rows[1][0]}, {rows[0][1], rows[1][1]}};
    double own[4];
    lt_tile_map_own_area(map, area, own);
    LT_EACH (layer, map->data->layers)
        if (layer->cells && (map->data->has_solid_tiles || layer->solidity > LT_SOLIDITY_NONE))
            gather_layer(&s, layer, own);
}
