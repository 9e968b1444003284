/* The methods of tile maps. */
#include "script/tuple.h"
#include "world/tiles/tile_map.h"

#include <strings.h>

static const uint32_t flip_bits[] = {LT_TILE_FLIPS_X, LT_TILE_FLIPS_Y, LT_TILE_FLIPS_DIAGONALLY};
static const char flip_letters[] = "xyd";

static lt_tile_map *check_map(lua_State *lua) {
    lt_tile_map *map = lt_lua_check_self(lua, &lt_tile_map_class, lua_tostring(lua, lua_upvalueindex(1)));
    if (!map->data) lt_lua_fail(lua, "this TileMap has no map; set its Source first");
    lt_world_update_transforms(map->node.world);
    return map;
}

static lt_map_layer *check_layer(lua_State *lua, const lt_tile_map *map, int index, bool needs_tiles) {
    const char *name = luaL_checkstring(lua, index);
    LT_EACH (layer, map->data->layers)
        if (strcasecmp(layer->name, name) == 0 && (layer->cells || !needs_tiles)) return layer;
    lt_error error;
    lt_fail(&error, "%s has no %slayer \"%.*s\"; it has", map->data->files.items[0]->shown,
            needs_tiles ? "tile " : "", LT_QUOTE(name));
    int count = 0;
    LT_EACH (layer, map->data->layers)
        if (layer->cells || !needs_tiles) lt_error_append(&error, "%s %s", count++ ? "," : "", layer->name);
    if (!count) lt_error_append(&error, " none");
    lt_lua_raise(lua, &error);
}

static int check_index(lua_State *lua, int index) {
    return (int)lt_clamp((double)luaL_checkinteger(lua, index), -4 * LT_MAX_MAP_SIDE, 4 * LT_MAX_MAP_SIDE);
}

static void put_text(lua_State *lua, const char *name, const char *text) {
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, name);
}

static void put_number(lua_State *lua, const char *name, double number) {
    lt_lua_push_number(lua, number);
    lua_setfield(lua, -2, name);
}

static void put_flag(lua_State *lua, const char *name, bool flag) {
    lua_pushboolean(lua, flag);
    lua_setfield(lua, -2, name);
}

static void push_flips(lua_State *lua, uint32_t cell) {
    char letters[LT_COUNT(flip_bits)];
    size_t count = 0;
    for (size_t i = 0; i < LT_COUNT(flip_bits); i++)
        if (cell & flip_bits[i]) letters[count++] = flip_letters[i];
    lua_pushlstring(lua, letters, count);
}

/* Into the table on top. */
static void add_properties(lua_State *lua, const lt_tiled_property *list, bool is_array) {
    static const lt_prop color = {"color", {LT_COLOR}};
    luaL_checkstack(lua, 4, nullptr);
    for (lua_Integer count = 1; list; list = list->next, count++) {
        if (list->type == LT_TILED_STRING || list->type == LT_TILED_FILE)
            lua_pushstring(lua, list->text);
        else if (list->type == LT_TILED_BOOL)
            lua_pushboolean(lua, list->number != 0);
        else if (list->type == LT_TILED_COLOR)
            lt_lua_push_value(lua, &color, &(lt_value){.color = list->color});
        else if (list->type >= LT_TILED_CLASS)
            lua_newtable(lua), add_properties(lua, list->members, list->type == LT_TILED_LIST);
        else
            lt_lua_push_number(lua, list->number);
        is_array ? lua_rawseti(lua, -2, count) : lua_setfield(lua, -2, list->name);
    }
}

/* Later lists override earlier ones. `tile` may be nullptr. */
static void put_properties(lua_State *lua, const lt_tile *tile, const lt_tiled_property *shared,
                           const lt_tiled_property *own) {
    lua_newtable(lua);
    if (tile) add_properties(lua, tile->set->properties, false), add_properties(lua, tile->properties, false);
    add_properties(lua, shared, false);
    add_properties(lua, own, false);
    lua_setfield(lua, -2, "properties");
}

static int properties(lua_State *lua) {
    const lt_tile_map *map = check_map(lua);
    lua_newtable(lua);
    add_properties(lua, map->data->properties, false);
    return 1;
}

static void push_layer(lua_State *lua, const lt_tiled_map *data, const lt_map_layer *layer) {
    static const char *const kinds[] = {"tiles", "objects", "image", "group"};
    lua_newtable(lua);
    put_text(lua, "name", layer->name), put_text(lua, "class", layer->class_name);
    put_text(lua, "kind", kinds[layer->kind]);
    put_text(lua, "group", layer->group < 0 ? nullptr : data->layers.items[layer->group].name);
    put_flag(lua, "visible", layer->is_visible), put_number(lua, "opacity", layer->opacity);
    put_properties(lua, nullptr, nullptr, layer->properties);
}

static int layers(lua_State *lua) {
    const lt_tiled_map *data = check_map(lua)->data;
    lua_newtable(lua);
    LT_EACH (layer, data->layers)
        push_layer(lua, data, layer), lua_rawseti(lua, -2, layer - data->layers.items + 1);
    return 1;
}

static int one_layer(lua_State *lua) {
    const lt_tile_map *map = check_map(lua);
    push_layer(lua, map->data, check_layer(lua, map, 2, false));
    return 1;
}

static int set_layer(lua_State *lua) {
    lt_map_layer *layer = check_layer(lua, check_map(lua), 2, false);
    lt_lua_check_options(lua, 3, (const char *[]){"visible", "opacity", "tint", nullptr});
    lt_value value;
    if (lt_lua_option(lua, 3, "visible", &(lt_domain){LT_BOOL}, &value)) layer->is_visible = value.boolean;
    if (lt_lua_option(lua, 3, "opacity", &(lt_domain){LT_NUMBER, 0, 1}, &value))
        layer->opacity = value.number;
    if (lt_lua_option(lua, 3, "tint", &(lt_domain){LT_COLOR}, &value)) layer->tint = value.color;
    return 0;
}

static void push_object(lua_State *lua, const lt_tile_map *map, const lt_map_layer *layer,
                        const lt_map_object *object) {
    lt_xy origin = lt_tile_map_to_world(map, (lt_xy){}),
          across = lt_tile_map_to_world(map, (lt_xy){1, 0}) - origin,
          up = lt_tile_map_to_world(map, (lt_xy){0, 1}) - origin,
          middle = lt_tile_map_to_world(map, (lt_xy){object->x, object->y});
    uint32_t id = object->cell & LT_TILE_ID_BITS;
    lua_createtable(lua, 0, 16);
    put_number(lua, "id", object->id), put_text(lua, "name", object->name),
        put_text(lua, "class", object->class_name);
    put_text(lua, "shape", object->shape), put_text(lua, "text", object->text),
        put_text(lua, "layer", layer->name);
    put_number(lua, "x", middle[0]), put_number(lua, "y", middle[1]);
    put_number(lua, "width", object->width * lt_xy_length(across)),
        put_number(lua, "height", object->height * lt_xy_length(up));
    put_number(lua, "rotation", object->rotation + atan2(across[1], across[0]) * 180 / GLM_PI);
    put_flag(lua, "visible", object->is_visible);
    put_properties(lua, id ? &map->data->tiles.items[id] : nullptr, object->template_properties,
                   object->properties);
    if (id) put_number(lua, "tile", id), push_flips(lua, object->cell), lua_setfield(lua, -2, "flips");
    if (!object->point_count) return;
    lua_newtable(lua);
    for (size_t i = 0; i < object->point_count; i++) {
        lt_xy point = lt_tile_map_to_world(map, (lt_xy){object->points[i][0], object->points[i][1]});
        lt_lua_push_vector(lua, (double[]){point[0], point[1]}, 2);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_setfield(lua, -2, "points");
}

static int objects(lua_State *lua) {
    const lt_tile_map *map = check_map(lua);
    const char *wanted = luaL_optstring(lua, 2, nullptr);
    lua_Integer count = 0;
    lua_newtable(lua);
    LT_EACH (layer, map->data->layers)
        LT_EACH (object, layer->objects)
            if (!wanted || strcasecmp(wanted, layer->name) == 0 ||
                strcasecmp(wanted, object->class_name) == 0)
                push_object(lua, map, layer, object), lua_rawseti(lua, -2, ++count);
    return 1;
}

/* nullptr if there is none. */
static lt_map_object *seek_object(lua_State *lua, const lt_tile_map *map, const lt_map_layer **holder) {
    const char *name = lua_type(lua, 2) == LUA_TNUMBER ? nullptr : luaL_checkstring(lua, 2);
    LT_EACH (layer, map->data->layers)
        LT_EACH (object, layer->objects)
            if (name ? strcasecmp(name, object->name) == 0 : object->id == lua_tonumber(lua, 2))
                return *holder = layer, object;
    return nullptr;
}

static int one_object(lua_State *lua) {
    const lt_tile_map *map = check_map(lua);
    const lt_map_layer *layer;
    const lt_map_object *object = seek_object(lua, map, &layer);
    object ? push_object(lua, map, layer, object) : lua_pushnil(lua);
    return 1;
}

static int show_object(lua_State *lua) {
    lt_map_object *object = seek_object(lua, check_map(lua), &(const lt_map_layer *){});
    luaL_argcheck(lua, object, 2, "the map has no such object");
    luaL_checktype(lua, 3, LUA_TBOOLEAN);
    object->is_visible = lua_toboolean(lua, 3);
    return 0;
}

/* `layer` may be nullptr. */
static void locate(const lt_tile_map *map, const lt_map_layer *layer, const double at[2], int out[2]) {
    lt_xy point = lt_tile_map_from_world(map, (lt_xy){at[0], at[1]});
    if (layer) point -= (lt_xy){layer->offset[0], layer->offset[1]};
    out[0] = (int)lt_clamp(floor(point[0] / map->data->cell_width), -INT32_MAX, INT32_MAX);
    out[1] =
        (int)lt_clamp(map->data->rows - 1 - floor(point[1] / map->data->cell_height), -INT32_MAX, INT32_MAX);
}

static int cell_at(lua_State *lua) {
    double at[2];
    int place[2];
    lt_lua_check_numbers(lua, 2, 2, at);
    locate(check_map(lua), nullptr, at, place);
    lua_pushinteger(lua, place[0]), lua_pushinteger(lua, place[1]);
    return 2;
}

static lt_xy middle_of(const lt_tile_map *map, int column, int row, lt_xy offset) {
    const lt_tiled_map *data = map->data;
    return lt_tile_map_to_world(map, offset + (lt_xy){(column + 0.5) * data->cell_width,
                                                      (data->rows - 0.5 - row) * data->cell_height});
}

static int cell_center(lua_State *lua) {
    lt_xy middle = middle_of(check_map(lua), check_index(lua, 2), check_index(lua, 3), (lt_xy){});
    lt_lua_push_number(lua, middle[0]), lt_lua_push_number(lua, middle[1]);
    return 2;
}

static int get_tile(lua_State *lua) {
    const uint32_t *cell =
        lt_tiled_cell(check_layer(lua, check_map(lua), 2, true), check_index(lua, 3), check_index(lua, 4));
    lua_pushinteger(lua, cell ? *cell & LT_TILE_ID_BITS : 0);
    push_flips(lua, cell ? *cell : 0);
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
    lt_tile_map *map = check_map(lua);
    lt_map_layer *layer = check_layer(lua, map, 2, true);
    int column = check_index(lua, 3), row = check_index(lua, 4);
    lua_Integer id = luaL_checkinteger(lua, 5);
    if (id && (id != (uint32_t)id || !lt_tiled_has_tile(map->data, (uint32_t)id)))
        lt_lua_fail(lua, "no tileset of this map has the tile %lld", id);
    uint32_t cell = (uint32_t)id;
    for (const char *flips = luaL_optstring(lua, 6, ""); *flips; flips++) {
        const char *letter = strchr(flip_letters, *flips);
        if (!letter) lt_lua_fail(lua, "flips are the letters x, y and d, as in \"xd\"");
        if (id) cell |= flip_bits[letter - flip_letters];
    }
    if (!lt_tiled_cell(layer, column, row)) {
        if (!map->data->is_infinite)
            lt_lua_fail(lua, "the cell %d, %d is outside the map, which goes from 0, 0 to %d, %d", column,
                        row, layer->range.right - 1, layer->range.bottom - 1);
        if (!cell) return 0;
        if (abs(column) > LT_MAX_MAP_SIDE || abs(row) > LT_MAX_MAP_SIDE ||
            !make_room(map->data, layer, column, row))
            lt_lua_fail(lua, "that cell is too far out; a map's layers may span at most %d cells",
                        LT_MAX_MAP_CELLS);
    }
    *lt_tiled_cell(layer, column, row) = cell;
    return 0;
}

static void push_tile(lua_State *lua, const lt_tile_map *map, const lt_map_layer *layer, int column,
                      int row) {
    uint32_t cell = *lt_tiled_cell(layer, column, row);
    const lt_tile *tile = &map->data->tiles.items[cell & LT_TILE_ID_BITS];
    lt_xy middle = middle_of(map, column, row, (lt_xy){layer->offset[0], layer->offset[1]});
    lua_createtable(lua, 0, 12);
    put_number(lua, "id", cell & LT_TILE_ID_BITS), push_flips(lua, cell), lua_setfield(lua, -2, "flips");
    put_text(lua, "class", tile->class_name ? tile->class_name : ""),
        put_text(lua, "tileset", tile->set->name);
    put_text(lua, "layer", layer->name), put_number(lua, "column", column), put_number(lua, "row", row);
    put_number(lua, "x", middle[0]), put_number(lua, "y", middle[1]);
    put_flag(lua, "solid", lt_tiled_solidity(layer, tile) > LT_SOLIDITY_NONE);
    put_properties(lua, tile, nullptr, nullptr);
}

static int tile_at(lua_State *lua) {
    double at[2];
    lt_lua_check_numbers(lua, 2, 2, at);
    const lt_tile_map *map = check_map(lua);
    const lt_map_layer *only = lua_isnoneornil(lua, 4) ? nullptr : check_layer(lua, map, 4, true);
    for (size_t i = map->data->layers.count; i-- > 0;) {
        const lt_map_layer *layer = &map->data->layers.items[i];
        int place[2];
        locate(map, layer, at, place);
        const uint32_t *cell = lt_tiled_cell(layer, place[0], place[1]);
        if (cell && *cell && (!only || only == layer))
            return push_tile(lua, map, layer, place[0], place[1]), 1;
    }
    return lua_pushnil(lua), 1;
}

static int tiles(lua_State *lua) {
    const lt_tile_map *map = check_map(lua);
    const char *wanted = luaL_checkstring(lua, 2);
    lua_Integer count = 0;
    lua_newtable(lua);
    LT_EACH (layer, map->data->layers) {
        bool is_named = strcasecmp(wanted, layer->name) == 0;
        for (int row = layer->range.top; row < layer->range.bottom; row++)
            for (int column = layer->range.left; column < layer->range.right; column++) {
                uint32_t id = *lt_tiled_cell(layer, column, row) & LT_TILE_ID_BITS;
                const char *class_name = id ? map->data->tiles.items[id].class_name : nullptr;
                if (id && (is_named || (class_name && strcasecmp(wanted, class_name) == 0)))
                    push_tile(lua, map, layer, column, row), lua_rawseti(lua, -2, ++count);
            }
    }
    return 1;
}

void lt_lua_add_tile_methods(lua_State *lua, const lt_class *class) {
    static const luaL_Reg methods[] = {{"properties", properties},
                                       {"layers", layers},
                                       {"layer", one_layer},
                                       {"set_layer", set_layer},
                                       {"objects", objects},
                                       {"object", one_object},
                                       {"show_object", show_object},
                                       {"cell_at", cell_at},
                                       {"cell_center", cell_center},
                                       {"tile", get_tile},
                                       {"set_tile", set_tile},
                                       {"tile_at", tile_at},
                                       {"tiles", tiles}};
    for (size_t i = 0; class == &lt_tile_map_class && i < LT_COUNT(methods); i++) {
        lua_pushstring(lua, methods[i].name);
        lua_pushcclosure(lua, methods[i].func, 1);
        lua_setfield(lua, -2, methods[i].name);
    }
}
