/* The methods that every widget and node has in Lua. */
#include "data/names.h"
#include "script/internal.h"

int lt_lua_find(lua_State *lua, lt_object *scope, int path) {
    lt_object *found;
    lt_error error;
    if (!lt_object_find(lt_script_of(lua)->game->registry, scope, luaL_checkstring(lua, path), &found,
                        &error))
        lt_lua_raise(lua, &error);
    lt_lua_push_object(lua, found);
    return 1;
}

static int find(lua_State *lua) {
    return lt_lua_find(lua, lt_lua_check_object(lua, 1), 2);
}

static int on(lua_State *lua) {
    return lt_lua_on(lua, lt_lua_check_object(lua, 1), 2);
}

static int off(lua_State *lua) {
    return lt_lua_off(lua, lt_lua_check_object(lua, 1), 2);
}

/* A table has no order, so its properties are set in that of the type's table. */
static bool assign_all(lua_State *lua, lt_object *object, int table, lt_error *error) {
    lt_field_set given = {0};
    int key = lua_gettop(lua) + 1;
    for (lua_pushnil(lua); lua_next(lua, table); lua_settop(lua, key)) {
        const lt_field *field =
            lua_type(lua, key) == LUA_TSTRING ? lt_type_field(object->type, lua_tostring(lua, key)) : NULL;
        if (field) lt_field_set_put(&given, field->index, true);
        if (!field && !lt_lua_assign(lua, object, key, key + 1, error)) return false;
    }
    LT_EACH (field, object->type->fields) {
        if (!lt_field_set_has(&given, field->index)) continue;
        lua_pushstring(lua, field->prop->name);
        lua_pushvalue(lua, key);
        lua_rawget(lua, table);
        if (!lt_lua_assign(lua, object, key, key + 1, error)) return false;
        lua_settop(lua, key - 1);
    }
    return !object->type->hooks.verify || object->type->hooks.verify(object, error);
}

static int add(lua_State *lua) {
    lt_object *parent = lt_lua_check_object(lua, 1);
    const char *name = luaL_checkstring(lua, 2);
    bool has_properties = !lua_isnoneornil(lua, 3);
    if (has_properties) luaL_checktype(lua, 3, LUA_TTABLE);
    lt_error error;
    const lt_type *type = lt_registry_child_type(parent, name, &error);
    lt_object *object = type ? lt_object_create(type, parent, &error) : NULL;
    if (object) object->at = lt_lua_caller(lua);
    if (!object || (has_properties && !assign_all(lua, object, 3, &error))) {
        lt_object_destroy(object);
        lt_lua_raise(lua, &error);
    }
    lt_lua_push_object(lua, object);
    return 1;
}

static int destroy(lua_State *lua) {
    lt_object *object = lt_lua_check_object(lua, 1);
    if (object->is_part)
        lt_lua_fail(lua, "the engine made this %s and needs it, so a script cannot destroy it",
                    object->type->class->name);
    lt_object_destroy(object);
    return 0;
}

static int exists(lua_State *lua) {
    luaL_argexpected(lua, lt_lua_tagged(lua, 1, LT_TAG_OBJECT), 1, "widget or node");
    lua_pushboolean(lua, lt_lua_to_object(lua, 1) != NULL);
    return 1;
}

static int get_parent(lua_State *lua) {
    lt_lua_push_object(lua, lt_lua_check_object(lua, 1)->parent);
    return 1;
}

static int children(lua_State *lua) {
    const lt_object *object = lt_lua_check_object(lua, 1);
    lua_newtable(lua);
    lua_Integer count = 0;
    LT_EACH_CHILD (child, object) {
        if (child->is_part) continue;
        lt_lua_push_object(lua, child);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

static int preload(lua_State *lua) {
    size_t length;
    const char *text = luaL_checklstring(lua, 2, &length);
    if (!lt_ui_preload(lt_lua_check_object(lua, 1), text, length))
        lt_lua_fail(lua, "only a widget can preload text");
    return 0;
}

const luaL_Reg lt_object_methods[] = {{"find", find},         {"on", on},
                                      {"off", off},           {"add", add},
                                      {"destroy", destroy},   {"exists", exists},
                                      {"parent", get_parent}, {"children", children},
                                      {"preload", preload},   {0}};
