/* The tables of options that functions take last. */
#include "script/internal.h"

void lt_lua_check_options(lua_State *lua, int table, const char *const *names) {
    if (lua_isnoneornil(lua, table)) return;
    luaL_checktype(lua, table, LUA_TTABLE);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 2)) {
        const char *key = luaL_tolstring(lua, -2, nullptr), *const *name = names;
        while (*name && strcmp(*name, key) != 0) name++;
        if (*name) continue;
        lt_error error;
        lt_fail(&error, "there is no option \"%.*s\"; there are", LT_QUOTE(key));
        for (name = names; *name; name++) lt_error_append(&error, "%s %s", name == names ? "" : ",", *name);
        lt_lua_raise(lua, &error);
    }
}

bool lt_lua_option(lua_State *lua, int table, const char *name, const lt_domain *domain, lt_value *out) {
    if (lua_isnoneornil(lua, table)) return false;
    bool is_given = lua_getfield(lua, table, name) != LUA_TNIL;
    lt_error error;
    if (is_given && !lt_lua_to_value(lua, -1, domain, out, &error))
        lt_lua_fail(lua, "'%s' %s", name, error.text);
    lua_pop(lua, 1);
    return is_given;
}
