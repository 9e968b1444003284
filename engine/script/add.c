/* parent:add: makes a widget, a node or a component from Lua. */
#include "data/loader.h"
#include "data/xml_files.h"
#include "script/internal.h"

/* A table has no order, so its properties are set in that of the type's table, and then all else. */
static bool assign_all(lua_State *lua, lt_object *object, int table, lt_error *error) {
    lt_field_set given = {};
    bool has_others = false;
    int key = lua_gettop(lua) + 1;
    for (lua_pushnil(lua); lua_next(lua, table); lua_settop(lua, key)) {
        const lt_field *field =
            lua_type(lua, key) == LUA_TSTRING ? lt_type_field(object->type, lua_tostring(lua, key)) : nullptr;
        if (field) lt_field_set_put(&given, field->index, true);
        has_others |= !field;
    }
    LT_EACH (field, object->type->fields) {
        if (!lt_field_set_has(&given, field->index)) continue;
        lua_pushstring(lua, field->prop->name);
        lua_pushvalue(lua, key);
        lua_rawget(lua, table);
        if (!lt_lua_assign(lua, object, key, key + 1, error)) return false;
        lua_settop(lua, key - 1);
    }
    for (lua_pushnil(lua); has_others && lua_next(lua, table); lua_settop(lua, key))
        if ((lua_type(lua, key) != LUA_TSTRING || !lt_type_field(object->type, lua_tostring(lua, key))) &&
            !lt_lua_assign(lua, object, key, key + 1, error))
            return false;
    lua_settop(lua, key - 1);
    return !object->type->hooks.verify || object->type->hooks.verify(object, error);
}

/* Moves the component's parameters out of a copy of the table, which takes its place, into `parameters`, as
 * text. */
static void split_parameters(lua_State *lua, int table, const lt_xml_element *root, int parameters) {
    lua_newtable(lua);
    int rest = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, rest);
    }
    for (const lt_xml_element *child = root->first_child; child; child = child->next) {
        const lt_xml_attribute *name =
            strcmp(child->name, "Parameter") == 0 ? lt_xml_attribute_named(child, "Name") : nullptr;
        if (name && lua_getfield(lua, rest, name->value) != LUA_TNIL) {
            if (lua_istable(lua, -1) || lua_isfunction(lua, -1))
                lt_lua_fail(lua, "the parameter %s takes text, a number or a boolean, got a %s", name->value,
                            luaL_typename(lua, -1));
            if (lua_type(lua, -1) == LUA_TNUMBER) lt_lua_push_number(lua, lua_tonumber(lua, -1));
            luaL_tolstring(lua, -1, nullptr);
            lua_setfield(lua, parameters, name->value);
            lua_pushnil(lua);
            lua_setfield(lua, rest, name->value);
        }
        lua_settop(lua, rest);
    }
    lua_pushnil(lua);
    lua_setfield(lua, rest, "Source");
    lua_replace(lua, table);
}

static lt_object *add_component(lua_State *lua, int table) {
    const lt_game *game = lt_script_of(lua)->game;
    if (!lua_istable(lua, table) || lua_getfield(lua, table, "Source") != LUA_TSTRING)
        lt_lua_fail(lua, "a Component needs a Source, as in {Source = \"slot.xml\"}");
    const lt_file *file = lt_lua_check_file(lua, -1);
    const lt_xml_element *root = lt_xml_files_get(game->registry, file, true);
    lua_newtable(lua);
    int parameters = lua_gettop(lua);
    if (root) split_parameters(lua, table, root, parameters);

    lt_object *parent = lt_lua_check_object(lua, 1), *object = nullptr;
    lt_component component;
    if (root && lt_component_open(game->registry, file, &component)) {
        for (lua_pushnil(lua); lua_next(lua, parameters); lua_pop(lua, 1))
            lt_component_give(&component, lua_tostring(lua, -2), lt_parameters_quote(lua_tostring(lua, -1)),
                              lt_lua_caller(lua));
        object = lt_load_component(parent, &component);
        lt_parameters_free(&component.parameters);
    }
    if (!object || game->report->error_count)
        lt_lua_fail(lua, "cannot add %s, since it has faults", file->shown);
    return object;
}

static lt_object *add_plain(lua_State *lua, const char *name, lt_error *error) {
    lt_object *parent = lt_lua_check_object(lua, 1);
    lt_position at = lt_lua_caller(lua);
    const lt_type *type = lt_registry_child_type(parent, name, at.file, error);
    lt_object *object = type ? lt_object_create(type, parent, error) : nullptr;
    if (object) object->at = at;
    if (object && type->source) type->hooks.reread(object, object);
    return object;
}

int lt_lua_add(lua_State *lua) {
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "add");
    lt_lua_show_progress(lua);
    lt_object *parent = lt_lua_check_object(lua, 1);
    if (parent->is_part && parent->parent)
        lt_lua_fail(lua, "the engine made this %s and fills it; add to the widget that it is a part of",
                    parent->type->class->name);
    parent->is_touched = true;
    const char *name = luaL_checkstring(lua, 2);
    lua_settop(lua, 3);
    if (!lua_isnil(lua, 3)) luaL_checktype(lua, 3, LUA_TTABLE);
    lt_error error;
    lt_object *object = strcmp(name, "Component") == 0 ? add_component(lua, 3) : add_plain(lua, name, &error);
    if (!object || (!lua_isnil(lua, 3) && !assign_all(lua, object, 3, &error))) {
        lt_object_destroy(object);
        lt_lua_raise(lua, &error);
    }
    if (object->script_file || object->first_child || object->handlers.count) lt_lua_start_tree(lua, object);
    if (lt_script_of(lua)->game->report->error_count)
        lt_lua_fail(lua, "cannot add this %s, since its file has faults", name);
    lt_lua_push_object(lua, object);
    return 1;
}
