/* The methods that every widget and node has in Lua. */
#include "data/names.h"
#include "script/internal.h"

static lt_object *seek(lua_State *lua, lt_object *scope, const char *path) {
    lt_object *found;
    lt_error error;
    if (!lt_object_find(lt_script_of(lua)->game->registry, scope, path, &found, &error))
        lt_lua_raise(lua, &error);
    return found;
}

int lt_lua_find(lua_State *lua, lt_object *scope, int path) {
    lt_object *found = seek(lua, scope, luaL_checkstring(lua, path));
    /* Rows come and go with the data. */
    if (!found || lt_object_row(found) != lt_object_row(scope)) {
        lt_lua_catch_up(lua, nullptr);
        found = seek(lua, scope, lua_tostring(lua, path));
    }
    lt_lua_push_object(lua, found);
    return 1;
}

static int find(lua_State *lua) {
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "find");
    return lt_lua_find(lua, lt_lua_check_object(lua, 1), 2);
}

static int on(lua_State *lua) {
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "on");
    return lt_lua_on(lua, lt_lua_check_object(lua, 1), 2);
}

static int off(lua_State *lua) {
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "off");
    return lt_lua_off(lua, lt_lua_check_object(lua, 1), 2);
}

static int destroy(lua_State *lua) {
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "destroy");
    lt_object *object = lt_lua_check_object(lua, 1);
    if (object->is_part)
        lt_lua_fail(lua, "the engine made this %s and needs it, so a script cannot destroy it",
                    object->type->class->name);
    if (object->template)
        lt_lua_fail(lua, "this %s is repeated from an array; remove its item from the array, and it goes too",
                    object->type->class->name);
    if (object->parent) object->parent->is_touched = true;
    lt_lua_exit_scripts(lua, object);
    lt_object_destroy(object);
    return 0;
}

static int exists(lua_State *lua) {
    luaL_argexpected(lua, lt_lua_tagged(lua, 1, LT_TAG_OBJECT), 1, "widget or node");
    lua_pushboolean(lua, lt_lua_to_object(lua, 1) != nullptr);
    return 1;
}

static int get_parent(lua_State *lua) {
    lt_lua_push_object(lua, lt_object_holder(lt_lua_check_object(lua, 1)));
    return 1;
}

static int children(lua_State *lua) {
    if (lt_object_content(lt_lua_check_object(lua, 1))->holds_rows) lt_lua_catch_up(lua, nullptr);
    const lt_object *object = lt_object_content(lt_lua_check_object(lua, 1));
    lua_newtable(lua);
    lua_Integer count = 0;
    LT_EACH_CHILD (child, object) {
        if (child->is_part) continue;
        lt_lua_push_object(lua, child);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

static int item(lua_State *lua) {
    const lt_object *row = lt_object_row(lt_lua_check_object(lua, 1));
    if (!row) return 0;
    lt_lua_push_item(lua, row);
    lua_pushinteger(lua, row->item_index);
    return 2;
}

static int get_script(lua_State *lua) {
    lt_lua_load_scripts(lua);
    lt_lua_push_self(lua, lt_lua_check_object(lua, 1));
    return 1;
}

const luaL_Reg lt_object_methods[] = {{"script", get_script},
                                      {"find", find},
                                      {"on", on},
                                      {"off", off},
                                      {"add", lt_lua_add},
                                      {"destroy", destroy},
                                      {"exists", exists},
                                      {"parent", get_parent},
                                      {"children", children},
                                      {"item", item},
                                      {}};

static int call_method(lua_State *lua) {
    const lt_class *class = lua_touserdata(lua, lua_upvalueindex(1));
    const lt_method *method = lua_touserdata(lua, lua_upvalueindex(2));
    lt_lua_check_object(lua, 1);
    lua_settop(lua, 1 + LT_MAX_PARAMETERS);
    lt_value arguments[LT_MAX_PARAMETERS];
    for (int i = 0; i < LT_MAX_PARAMETERS && method->parameters[i].name; i++) {
        if (lua_isnil(lua, i + 2) && method->parameters[i].initial)
            lua_pushstring(lua, method->parameters[i].initial), lua_replace(lua, i + 2);
        lt_error error;
        if (!lt_lua_to_value(lua, i + 2, &method->parameters[i].is, &arguments[i], &error))
            lt_lua_fail(lua, "the %s of '%s' %s", method->parameters[i].name, method->name, error.text);
    }
    if (method->needs_layout) lt_lua_catch_up(lua, nullptr);
    lt_object *object = lt_lua_check_object(lua, 1);
    if (!lt_object_is(object, class)) lt_lua_fail(lua, "only a %s has '%s'", class->name, method->name);
    object->is_touched = true;
    method->call(object, arguments);
    return 0;
}

void lt_lua_push_method(lua_State *lua, const lt_class *class, const lt_method *method) {
    lua_pushlightuserdata(lua, (void *)class);
    lua_pushlightuserdata(lua, (void *)method);
    lua_pushcclosure(lua, call_method, 2);
}
