/* The methods of tile maps: their properties, layers and objects. */
#include "script/tiles.h"

#include <strings.h>

lt_map_view lt_lua_check_map(lua_State *lua) {
    lt_tile_map *map = lt_lua_check_self(lua, &lt_tile_map_class, lua_tostring(lua, lua_upvalueindex(1)));
    if (!map->data) lt_lua_fail(lua, "this TileMap has no map; set its Source first");
    lt_world_update_transforms(map->node.world);
    map->is_lent = true;
    return (lt_map_view){map, map->data};
}

lt_map_layer *lt_lua_check_map_layer(lua_State *lua, lt_map_view map, int index, bool needs_tiles) {
    const char *name = luaL_checkstring(lua, index);
    LT_EACH (layer, map.data->layers)
        if (strcasecmp(layer->name, name) == 0 && (layer->cells || !needs_tiles)) return layer;
    lt_error error;
    lt_fail(&error, "%s has no %slayer \"%.*s\"; it has", map.data->files.items[0]->shown,
            needs_tiles ? "tile " : "", LT_QUOTE(name));
    int count = 0;
    LT_EACH (layer, map.data->layers)
        if (layer->cells || !needs_tiles) lt_error_append(&error, "%s %s", count++ ? "," : "", layer->name);
    if (!count) lt_error_append(&error, " none");
    lt_lua_raise(lua, &error);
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

void lt_lua_put_map_properties(lua_State *lua, const lt_tile *tile, const lt_tiled_property *shared,
                               const lt_tiled_property *own) {
    lua_newtable(lua);
    if (tile) add_properties(lua, tile->set->properties, false), add_properties(lua, tile->properties, false);
    add_properties(lua, shared, false);
    add_properties(lua, own, false);
    lua_setfield(lua, -2, "properties");
}

static int properties(lua_State *lua) {
    lt_map_view map = lt_lua_check_map(lua);
    lua_newtable(lua);
    add_properties(lua, map.data->properties, false);
    return 1;
}

static void push_layer(lua_State *lua, const lt_tiled_map *data, const lt_map_layer *layer) {
    static const char *const kinds[] = {"tiles", "objects", "image", "group"};
    lua_newtable(lua);
    put_text(lua, "name", layer->name), put_text(lua, "class", layer->class_name);
    put_text(lua, "kind", kinds[layer->kind]);
    put_text(lua, "group", layer->group < 0 ? nullptr : data->layers.items[layer->group].name);
    put_flag(lua, "visible", layer->is_visible), put_number(lua, "opacity", layer->opacity);
    lt_lua_put_map_properties(lua, nullptr, nullptr, layer->properties);
}

static int layers(lua_State *lua) {
    const lt_tiled_map *data = lt_lua_check_map(lua).data;
    lua_newtable(lua);
    LT_EACH (layer, data->layers)
        push_layer(lua, data, layer), lua_rawseti(lua, -2, layer - data->layers.items + 1);
    return 1;
}

static int one_layer(lua_State *lua) {
    lt_map_view map = lt_lua_check_map(lua);
    push_layer(lua, map.data, lt_lua_check_map_layer(lua, map, 2, false));
    return 1;
}

static int set_layer(lua_State *lua) {
    lt_map_layer *layer = lt_lua_check_map_layer(lua, lt_lua_check_map(lua), 2, false);
    lt_lua_check_options(lua, 3, (const char *[]){"visible", "opacity", "tint", nullptr});
    lt_value value;
    if (lt_lua_option(lua, 3, "visible", &(lt_domain){LT_BOOL}, &value)) layer->is_visible = value.boolean;
    if (lt_lua_option(lua, 3, "opacity", &(lt_domain){LT_NUMBER, 0, 1}, &value))
        layer->opacity = value.number;
    if (lt_lua_option(lua, 3, "tint", &(lt_domain){LT_COLOR}, &value)) layer->tint = value.color;
    return 0;
}

static void push_object(lua_State *lua, lt_map_view map, const lt_map_layer *layer,
                        const lt_map_object *object) {
    lt_xy origin = lt_tile_map_to_world(map.node, (lt_xy){}),
          across = lt_tile_map_to_world(map.node, (lt_xy){1, 0}) - origin,
          up = lt_tile_map_to_world(map.node, (lt_xy){0, 1}) - origin,
          middle = lt_tile_map_to_world(map.node, (lt_xy){object->x, object->y});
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
    lt_lua_put_map_properties(lua, id ? &map.data->tiles.items[id] : nullptr, object->template_properties,
                              object->properties);
    if (id) put_number(lua, "tile", id), lt_lua_push_flips(lua, object->cell), lua_setfield(lua, -2, "flips");
    if (!object->point_count) return;
    lua_newtable(lua);
    for (size_t i = 0; i < object->point_count; i++) {
        lt_xy point = lt_tile_map_to_world(map.node, (lt_xy){object->points[i][0], object->points[i][1]});
        lt_lua_push_vector(lua, (double[]){point[0], point[1]}, 2);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_setfield(lua, -2, "points");
}

static int objects(lua_State *lua) {
    lt_map_view map = lt_lua_check_map(lua);
    const char *wanted = luaL_optstring(lua, 2, nullptr);
    lua_Integer count = 0;
    lua_newtable(lua);
    LT_EACH (layer, map.data->layers)
        LT_EACH (object, layer->objects)
            if (!wanted || strcasecmp(wanted, layer->name) == 0 ||
                strcasecmp(wanted, object->class_name) == 0)
                push_object(lua, map, layer, object), lua_rawseti(lua, -2, ++count);
    return 1;
}

/* nullptr if there is none. */
static lt_map_object *seek_object(lua_State *lua, lt_map_view map, const lt_map_layer **holder) {
    const char *name = lua_type(lua, 2) == LUA_TNUMBER ? nullptr : luaL_checkstring(lua, 2);
    LT_EACH (layer, map.data->layers)
        LT_EACH (object, layer->objects)
            if (name ? strcasecmp(name, object->name) == 0 : object->id == lua_tonumber(lua, 2))
                return *holder = layer, object;
    return nullptr;
}

static int one_object(lua_State *lua) {
    lt_map_view map = lt_lua_check_map(lua);
    const lt_map_layer *layer;
    const lt_map_object *object = seek_object(lua, map, &layer);
    object ? push_object(lua, map, layer, object) : lua_pushnil(lua);
    return 1;
}

static int show_object(lua_State *lua) {
    lt_map_object *object = seek_object(lua, lt_lua_check_map(lua), &(const lt_map_layer *){});
    luaL_argcheck(lua, object, 2, "the map has no such object");
    luaL_checktype(lua, 3, LUA_TBOOLEAN);
    object->is_visible = lua_toboolean(lua, 3);
    return 0;
}

static void add_named(lua_State *lua, const luaL_Reg *methods) {
    for (; methods->name; methods++) {
        lua_pushstring(lua, methods->name);
        lua_pushcclosure(lua, methods->func, 1);
        lua_setfield(lua, -2, methods->name);
    }
}

void lt_lua_add_tile_methods(lua_State *lua, const lt_class *class) {
    static const luaL_Reg methods[] = {{"properties", properties},   {"layers", layers},
                                       {"layer", one_layer},         {"set_layer", set_layer},
                                       {"objects", objects},         {"object", one_object},
                                       {"show_object", show_object}, {}};
    if (class == &lt_tile_map_class) add_named(lua, methods), add_named(lua, lt_tile_cell_methods);
}
