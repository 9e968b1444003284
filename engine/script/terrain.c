/* The methods of terrain. */
#include "effects/terrain/terrain.h"

#include "script/tuple.h"

static int height_at(lua_State *lua) {
    double at[2], height;
    lt_lua_check_numbers(lua, 2, 2, at);
    lt_object *object = lt_lua_check_object(lua, 1);
    if (!lt_object_is(object, &lt_terrain_class)) lt_lua_fail(lua, "only a Terrain has 'height_at'");
    lt_float4 normal;
    if (!lt_terrain_height_at(object, at[0], at[1], &height, &normal)) return lua_pushnil(lua), 1;
    lua_pushnumber(lua, height);
    lt_lua_push_vector(lua, (double[]){normal[0], normal[1], normal[2]}, 3);
    return 2;
}

void lt_lua_add_terrain_methods(lua_State *lua, const lt_class *class) {
    if (class == &lt_terrain_class) luaL_setfuncs(lua, (luaL_Reg[]){{"height_at", height_at}, {}}, 0);
}
