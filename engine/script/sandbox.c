/* The part of Lua's standard library that scripts get, made strict and repeatable. */
#include "platform/clock.h"
#include "script/internal.h"

#include <lualib.h>
#include <time.h>

/* Lua's os.time, os.date and table.sort call time() and clock(). The linker sends those calls here. */
static const lt_game *timed_game;
static const time_t fixed_start = 946684800; /* the year 2000 */

// NOLINTBEGIN(bugprone-reserved-identifier, misc-use-internal-linkage): the linker's names
time_t __wrap_time(time_t *out);
clock_t __wrap_clock(void);

[[gnu::used]] time_t __wrap_time(time_t *out) {
    time_t now = timed_game && timed_game->launch.has_fixed_step
                     ? fixed_start + (time_t)timed_game->unscaled_time
                     : lt_clock_calendar() / 1000000000;
    if (timed_game) now = lt_recording_calendar(timed_game->launch.recording, now);
    if (out) *out = now;
    return now;
}

[[gnu::used]] clock_t __wrap_clock(void) {
    return 1;
}
// NOLINTEND(bugprone-reserved-identifier, misc-use-internal-linkage)

static int real_clock(lua_State *lua) {
    lua_pushnumber(lua, lt_clock_now() - lua_tonumber(lua, lua_upvalueindex(1)));
    return 1;
}

static int load_text(lua_State *lua) {
    if (lua_gettop(lua) < 3) lua_settop(lua, 3);
    lua_pushliteral(lua, "t");
    lua_replace(lua, 3);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

static const char *advice_for(const char *name) {
    static const char *const advice[][2] = {
        {"io", "scripts have no io; read the game's files with lt.read"},
        {"dofile", "load the game's scripts with require"},
        {"loadfile", "load the game's scripts with require"},
        {"package", "scripts have no package; require finds the game's .lua files"},
        {"debug", "scripts have no debug library"},
        {"lt", "start the script with: local lt = require \"leitai\""},
        {"self", "declare the function with a colon, as in function scene:enter()"},
        {"unpack", "it is table.unpack in Lua 5.4"},
    };
    for (size_t i = 0; i < LT_COUNT(advice); i++)
        if (strcmp(name, advice[i][0]) == 0) return advice[i][1];
    return nullptr;
}

/* Upvalue 1 of these two holds the names that have been assigned, since such a global may be nil. */
static int read_global(lua_State *lua) {
    lua_pushvalue(lua, 2);
    if (lua_type(lua, 2) != LUA_TSTRING || lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 0;
    const char *name = lua_tostring(lua, 2), *advice = advice_for(name);
    lt_error error;
    lt_fail(&error, "undefined global '%.*s'", LT_QUOTE(name));
    if (advice || !lt_lua_suggest_key(lua, 1, name, false, &error))
        lt_error_append(&error, "; %s", advice ? advice : "assign it first, or declare it with local");
    lt_lua_raise(lua, &error);
}

static int declare_global(lua_State *lua) {
    lua_pushvalue(lua, 2);
    lua_pushboolean(lua, true);
    lua_rawset(lua, lua_upvalueindex(1));
    lua_rawset(lua, 1);
    return 0;
}

static void make_globals_strict(lua_State *lua) {
    static const luaL_Reg functions[] = {{"__index", read_global}, {"__newindex", declare_global}, {}};
    lua_pushglobaltable(lua);
    lt_lua_push_metatable(lua, "globals");
    lua_newtable(lua);
    luaL_setfuncs(lua, functions, 1);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

static void remove_functions(lua_State *lua, const char *library, const char *const *names) {
    lua_getglobal(lua, library);
    for (; *names; names++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, *names);
    }
    lua_pop(lua, 1);
}

void lt_lua_open_sandbox(lua_State *lua, int64_t seed) {
    static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
                                         {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
                                         {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8},
                                         {LUA_OSLIBNAME, luaopen_os}};
    int top = lua_gettop(lua);
    timed_game = lt_script_of(lua)->game;
    for (size_t i = 0; i < LT_COUNT(libraries); i++)
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
    lua_pushnumber(lua, lt_clock_now());
    lua_pushcclosure(lua, real_clock, 1);
    lua_setfield(lua, -2, "clock");
    remove_functions(
        lua, LUA_OSLIBNAME,
        (const char *[]){"execute", "exit", "getenv", "remove", "rename", "setlocale", "tmpname", nullptr});
    remove_functions(lua, LUA_GNAME, (const char *[]){"dofile", "loadfile", nullptr});
    remove_functions(lua, LUA_STRLIBNAME, (const char *[]){"dump", nullptr});
    lua_getglobal(lua, "load");
    lua_pushcclosure(lua, load_text, 1);
    lua_setglobal(lua, "load");
    lua_register(lua, "print", lt_lua_print);

    lua_getglobal(lua, LUA_MATHLIBNAME);
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, seed);
    lua_call(lua, 1, 0);
    make_globals_strict(lua);
    lua_settop(lua, top);
}

void lt_script_close_sandbox(void) {
    timed_game = nullptr;
}
