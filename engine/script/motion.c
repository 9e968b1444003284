/* The methods of characters and triggers that give something back. */
#include "world/motion/motion.h"

#include "script/tuple.h"

void *lt_lua_check_self(lua_State *lua, const lt_class *class, const char *method) {
    lt_object *object = lt_lua_check_object(lua, 1);
    if (!lt_object_is(object, class)) lt_lua_fail(lua, "only a %s has '%s'", class->name, method);
    return object;
}

static int jump(lua_State *lua) {
    double height = 1;
    if (!lua_isnoneornil(lua, 2)) lt_lua_check_numbers(lua, 2, 1, &height);
    luaL_argcheck(lua, height >= 0, 2, "a height cannot be negative");
    lua_pushboolean(lua, lt_character_jump(lt_lua_check_self(lua, &lt_character_class, "jump"), height));
    return 1;
}

static int ground(lua_State *lua) {
    const lt_character *character = lt_lua_check_self(lua, &lt_character_class, "ground");
    lt_float4 normal = character->footing.normal;
    lt_object *node = lt_object_from_handle(character->node.world->registry, character->ground);
    lt_lua_push_object(lua, node);
    if (!node) return 1;
    lt_lua_push_vector(lua, (double[]){normal[0], normal[1], normal[2]}, 3);
    return 2;
}

static int inside(lua_State *lua) {
    const lt_trigger *trigger = lt_lua_check_self(lua, &lt_trigger_class, "inside");
    lt_world *world = trigger->node.world;
    world->found.count = 0;
    LT_EACH (handle, trigger->inside)
        if (lt_object_from_handle(world->registry, *handle)) LT_PUSH(world->found, *handle);
    return lt_lua_push_objects(lua, world->found.items, world->found.count);
}

void lt_lua_add_motion_methods(lua_State *lua, const lt_class *class) {
    if (class == &lt_character_class)
        luaL_setfuncs(lua, (luaL_Reg[]){{"jump", jump}, {"ground", ground}, {}}, 0);
    if (class == &lt_trigger_class) luaL_setfuncs(lua, (luaL_Reg[]){{"inside", inside}, {}}, 0);
}
