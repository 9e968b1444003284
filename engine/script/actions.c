/* The functions of lt.input that poll and rebind actions. */
#include "base/suggest.h"
#include "script/tuple.h"

static lt_game *game_of(lua_State *lua) {
    return lt_script_of(lua)->game;
}

static lt_action *check_action(lua_State *lua, int index) {
    const lt_actions *actions = &game_of(lua)->actions;
    const char *name = luaL_checkstring(lua, index);
    lt_action *action = lt_map_named(&actions->by_name, name);
    if (action) return action;
    lt_suggestion suggestion = lt_suggest_for(name);
    LT_EACH (other, actions->all) lt_suggest_consider(&suggestion, (*other)->name.bytes);
    lt_error error;
    lt_fail(&error, "there is no action \"%.*s\"", LT_QUOTE(name));
    if (!lt_suggest_append(&suggestion, &error))
        lt_error_append(&error, "; put <Action Name=\"%.*s\" Keys=\"...\"/> in game.xml", LT_QUOTE(name));
    lt_lua_raise(lua, &error);
}

static int held(lua_State *lua) {
    lua_pushboolean(lua, check_action(lua, 1)->is_held);
    return 1;
}

static int pressed(lua_State *lua) {
    return lt_lua_push_is_now(lua, check_action(lua, 1)->edges.pressed_in);
}

static int released(lua_State *lua) {
    return lt_lua_push_is_now(lua, check_action(lua, 1)->edges.released_in);
}

static int strength(lua_State *lua) {
    lt_lua_push_number(lua, lt_action_strength(check_action(lua, 1)));
    return 1;
}

static int axis(lua_State *lua) {
    double negative = lt_action_strength(check_action(lua, 1));
    lt_lua_push_number(lua, lt_action_strength(check_action(lua, 2)) - negative);
    return 1;
}

static int direction(lua_State *lua) {
    lt_action *ways[4];
    for (int i = 0; i < 4; i++) ways[i] = check_action(lua, i + 1);
    double numbers[2];
    lt_actions_direction(ways, numbers);
    return lt_lua_push_vector(lua, numbers, 2);
}

static int list_actions(lua_State *lua) {
    const lt_actions *actions = &game_of(lua)->actions;
    lua_createtable(lua, (int)actions->all.count, 0);
    for (size_t i = 0; i < actions->all.count; i++) {
        lua_pushstring(lua, actions->all.items[i]->name.bytes);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int push_keys(lua_State *lua, const lt_action_keys *keys) {
    lua_createtable(lua, keys->count, 0);
    for (int i = 0; i < keys->count; i++) {
        lua_pushstring(lua, lt_control_name(keys->controls[i]));
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static lt_action_keys check_keys(lua_State *lua, int list, const lt_action *action) {
    lt_action_keys keys = {};
    lt_error error;
    bool is_list = lua_istable(lua, list);
    for (lua_Unsigned i = 1; is_list && i <= lua_rawlen(lua, list); i++) {
        is_list = lua_rawgeti(lua, list, (lua_Integer)i) == LUA_TSTRING;
        if (is_list && !lt_action_keys_add(&keys, lua_tostring(lua, -1), &error)) lt_lua_raise(lua, &error);
        lua_pop(lua, 1);
    }
    if (!is_list)
        lt_lua_fail(lua, "the keys of \"%.*s\" must be a list of names, such as { \"Space\", \"PadA\" }",
                    LT_QUOTE(action->name.bytes));
    return keys;
}

static int finish_rebinding(lua_State *lua) {
    lt_actions_update(game_of(lua));
    lt_lua_check_failure(lua);
    return 0;
}

static int get_keys(lua_State *lua) {
    return push_keys(lua, &check_action(lua, 1)->keys);
}

static int set_keys(lua_State *lua) {
    lt_action *action = check_action(lua, 1);
    action->keys = check_keys(lua, 2, action);
    return finish_rebinding(lua);
}

static int reset_keys(lua_State *lua) {
    const lt_action *only = lua_gettop(lua) ? check_action(lua, 1) : nullptr;
    LT_EACH (action, game_of(lua)->actions.all)
        if (!only || *action == only) (*action)->keys = (*action)->keys_of_file;
    return finish_rebinding(lua);
}

static int get_bindings(lua_State *lua) {
    lua_newtable(lua);
    LT_EACH (action, game_of(lua)->actions.all) {
        if (memcmp(&(*action)->keys, &(*action)->keys_of_file, sizeof(lt_action_keys)) == 0) continue;
        push_keys(lua, &(*action)->keys);
        lua_setfield(lua, -2, (*action)->name.bytes);
    }
    return 1;
}

static lt_action_keys check_binding(lua_State *lua, const lt_action *action) {
    lua_settop(lua, 1);
    lua_pushstring(lua, action->name.bytes);
    if (lua_isnil(lua, 1) || lua_rawget(lua, 1) == LUA_TNIL) return action->keys_of_file;
    return check_keys(lua, 2, action);
}

/* A fault changes nothing, so all are checked first. */
static int set_bindings(lua_State *lua) {
    if (!lua_isnoneornil(lua, 1)) luaL_checktype(lua, 1, LUA_TTABLE);
    LT_EACH (action, game_of(lua)->actions.all) check_binding(lua, *action);
    LT_EACH (action, game_of(lua)->actions.all) (*action)->keys = check_binding(lua, *action);
    return finish_rebinding(lua);
}

static int capture(lua_State *lua) {
    lua_settop(lua, 1);
    lt_error error;
    if (!lt_lua_replace_handlers(lua, &game_of(lua)->settings->object, &lt_key_captured_event, 1, &error))
        lt_lua_raise(lua, &error);
    return 0;
}

const luaL_Reg lt_action_functions[] = {{"held", held},
                                        {"pressed", pressed},
                                        {"released", released},
                                        {"strength", strength},
                                        {"axis", axis},
                                        {"direction", direction},
                                        {"actions", list_actions},
                                        {"keys", get_keys},
                                        {"set_keys", set_keys},
                                        {"reset_keys", reset_keys},
                                        {"bindings", get_bindings},
                                        {"set_bindings", set_bindings},
                                        {"capture", capture},
                                        {}};
