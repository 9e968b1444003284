/* The methods of tile maps that read and change cells. */
#include "script/tiles.h"

#include <strings.h>

static const uint32_t flip_bits[] = {LT_TILE_FLIPS_X, LT_TILE_FLIPS_Y, LT_TILE_FLIPS_DIAGONALLY};
static const char flip_letters[] = "xyd";

void lt_lua_push_flips(lua_State *lua, uint32_t cell) {
    char letters[LT_COUNT(flip_bits)];
    size_t count = 0;
    for (size_t i = 0; i < LT_COUNT(flip_bits); i++)
        if (cell & flip_bits[i]) letters[count++] = flip_letters[i];
    lua_pushlstring(lua, letters, count);
}

static int check_index(lua_State *lua, int index) {
    return (int)lt_clamp((double)luaL_checkinteger(lua, index), -4 * LT_MAX_MAP_SIDE, 4 * LT_MAX_MAP_SIDE);
}

/* `layer` may be nullptr. */
static void locate(lt_map_view map, const lt_map_layer *layer, const double at[2], int out[2]) {
    lt_xy point = lt_tile_map_from_world(map.node, (lt_xy){at[0], at[1]});
    if (layer) point -= (lt_xy){layer->offset[0], layer->offset[1]};
    out[0] = (int)lt_clamp(floor(point[0] / map.data->cell_width), -INT32_MAX, INT32_MAX);
    out[1] =
        (int)lt_clamp(map.data->rows - 1 - floor(point[1] / map.data->cell_height), -INT32_MAX, INT32_MAX);
}

static int cell_at(lua_State *lua) {
    double at[2];
    int place[2];
    lt_lua_check_numbers(lua, 2, 2, at);
    locate(lt_lua_check_map(lua), nullptr, at, place);
    lua_pushinteger(lua, place[0]), lua_pushinteger(lua, place[1]);
    return 2;
}

static lt_xy middle_of(lt_map_view map, int column, int row, lt_xy offset) {
    const lt_tiled_map *data = map.data;
    return lt_tile_map_to_world(map.node, offset + (lt_xy){(column + 0.5) * data->cell_width,
                                                           (data->rows - 0.5 - row) * data->cell_height});
}

static int cell_center(lua_State *lua) {
    lt_xy middle = middle_of(lt_lua_check_map(lua), check_index(lua, 2), check_index(lua, 3), (lt_xy){});
    lt_lua_push_number(lua, middle[0]), lt_lua_push_number(lua, middle[1]);
    return 2;
}

static int get_tile(lua_State *lua) {
    const uint32_t *cell = lt_tiled_cell(lt_lua_check_map_layer(lua, lt_lua_check_map(lua), 2, true),
                                         check_index(lua, 3), check_index(lua, 4));
    lua_pushinteger(lua, cell ? *cell & LT_TILE_ID_BITS : 0);
    lt_lua_push_flips(lua, cell ? *cell : 0);
    return 2;
}

/* By half as much again, so that laying tile after tile stays cheap. */
static bool make_room(lt_tiled_map *data, lt_map_layer *layer, int column, int row) {
    lt_cell_range had = layer->range, wanted = {column, row, column + 1, row + 1}, ample = wanted;
    int width = (had.right - had.left) / 2, height = (had.bottom - had.top) / 2;
    ample.left -= column < had.left ? width : 0, ample.right += column >= had.right ? width : 0;
    ample.top -= row < had.top ? height : 0, ample.bottom += row >= had.bottom ? height : 0;
    return lt_tiled_extend(data, layer, ample) || lt_tiled_extend(data, layer, wanted);
}

static int set_tile(lua_State *lua) {
    lt_map_view map = lt_lua_check_map(lua);
    lt_map_layer *layer = lt_lua_check_map_layer(lua, map, 2, true);
    int column = check_index(lua, 3), row = check_index(lua, 4);
    lua_Integer id = luaL_checkinteger(lua, 5);
    if (id && (id != (uint32_t)id || !lt_tiled_has_tile(map.data, (uint32_t)id)))
        lt_lua_fail(lua, "no tileset of this map has the tile %lld", id);
    uint32_t cell = (uint32_t)id;
    for (const char *flips = luaL_optstring(lua, 6, ""); *flips; flips++) {
        const char *letter = strchr(flip_letters, *flips);
        if (!letter) lt_lua_fail(lua, "flips are the letters x, y and d, as in \"xd\"");
        if (id) cell |= flip_bits[letter - flip_letters];
    }
    if (!lt_tiled_cell(layer, column, row)) {
        if (!map.data->is_infinite)
            lt_lua_fail(lua, "the cell %d, %d is outside the map, which goes from 0, 0 to %d, %d", column,
                        row, layer->range.right - 1, layer->range.bottom - 1);
        if (!cell) return 0;
        if (abs(column) > LT_MAX_MAP_SIDE || abs(row) > LT_MAX_MAP_SIDE ||
            !make_room(map.data, layer, column, row))
            lt_lua_fail(lua, "that cell is too far out; a map's layers may span at most %d cells",
                        LT_MAX_MAP_CELLS);
    }
    *lt_tiled_cell(layer, column, row) = cell;
    return 0;
}

static void push_tile(lua_State *lua, lt_map_view map, const lt_map_layer *layer, int column, int row) {
    uint32_t cell = *lt_tiled_cell(layer, column, row);
    const lt_tile *tile = &map.data->tiles.items[cell & LT_TILE_ID_BITS];
    lt_xy middle = middle_of(map, column, row, (lt_xy){layer->offset[0], layer->offset[1]});
    lua_createtable(lua, 0, 12);
    put_number(lua, "id", cell & LT_TILE_ID_BITS), lt_lua_push_flips(lua, cell),
        lua_setfield(lua, -2, "flips");
    put_text(lua, "class", tile->class_name ? tile->class_name : ""),
        put_text(lua, "tileset", tile->set->name);
    put_text(lua, "layer", layer->name), put_number(lua, "column", column), put_number(lua, "row", row);
    put_number(lua, "x", middle[0]), put_number(lua, "y", middle[1]);
    put_flag(lua, "solid", lt_tiled_solidity(layer, tile) > LT_SOLIDITY_NONE);
    lt_lua_put_map_properties(lua, tile, nullptr, nullptr);
}

static int tile_at(lua_State *lua) {
    double at[2];
    lt_lua_check_numbers(lua, 2, 2, at);
    lt_map_view map = lt_lua_check_map(lua);
    const lt_map_layer *only = lua_isnoneornil(lua, 4) ? nullptr : lt_lua_check_map_layer(lua, map, 4, true);
    for (size_t i = map.data->layers.count; i-- > 0;) {
        const lt_map_layer *layer = &map.data->layers.items[i];
        int place[2];
        locate(map, layer, at, place);
        const uint32_t *cell = lt_tiled_cell(layer, place[0], place[1]);
        if (cell && *cell && (!only || only == layer))
            return push_tile(lua, map, layer, place[0], place[1]), 1;
    }
    return lua_pushnil(lua), 1;
}

static int tiles(lua_State *lua) {
    lt_map_view map = lt_lua_check_map(lua);
    const char *wanted = luaL_checkstring(lua, 2);
    lua_Integer count = 0;
    lua_newtable(lua);
    LT_EACH (layer, map.data->layers) {
        bool is_named = strcasecmp(wanted, layer->name) == 0;
        for (int row = layer->range.top; row < layer->range.bottom; row++)
            for (int column = layer->range.left; column < layer->range.right; column++) {
                uint32_t id = *lt_tiled_cell(layer, column, row) & LT_TILE_ID_BITS;
                const char *class_name = id ? map.data->tiles.items[id].class_name : nullptr;
                if (id && (is_named || (class_name && strcasecmp(wanted, class_name) == 0)))
                    push_tile(lua, map, layer, column, row), lua_rawseti(lua, -2, ++count);
            }
    }
    return 1;
}

const luaL_Reg lt_tile_cell_methods[] = {{"cell_at", cell_at},
                                         {"cell_center", cell_center},
                                         {"tile", get_tile},
                                         {"set_tile", set_tile},
                                         {"tile_at", tile_at},
                                         {"tiles", tiles},
                                         {}};
