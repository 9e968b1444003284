/* While files are watched, the top level of each script and module is recorded for its reload. This is the C
   side of the Lua files that do so. */
#include "script/internal.h"

#include <lualib.h>

/* For a new block, Lua gives the kind of the object in place of the old size. */
static void *allocate_and_note(void *context, void *block, size_t old_size, size_t new_size) {
    lt_script *script = context;
    void *made = lt_heap_allocate(&script->heap, block, old_size, new_size);
    if (made && !block && (old_size == LUA_TTABLE || old_size == LUA_TFUNCTION))
        lt_map_put(&script->reloading.makers, (void *)&made, sizeof made)->value =
            (void *)script->reloading.maker;
    return made;
}

static int set_maker(lua_State *lua) {
    lt_script *script = lt_script_of(lua);
    script->reloading.maker = (uintptr_t)lua_tointeger(lua, 1);
    if (script->reloading.maker) lua_setallocf(lua, allocate_and_note, script);
    return 0;
}

static int maker_of(lua_State *lua) {
    if (!lua_istable(lua, 1) && !lua_isfunction(lua, 1)) return 0;
    const void *address = lua_topointer(lua, 1);
    const lt_map *makers = &lt_script_of(lua)->reloading.makers;
    lua_pushinteger(lua, (lua_Integer)(uintptr_t)lt_map_get(makers, (void *)&address, sizeof address));
    return 1;
}

static int forget_makers(lua_State *lua) {
    lt_script *script = lt_script_of(lua);
    lua_setallocf(lua, lt_heap_allocate, &script->heap);
    lt_map_free(&script->reloading.makers, nullptr);
    return 0;
}

static int source_of(lua_State *lua) {
    lua_settop(lua, 1);
    if (!lua_isfunction(lua, 1) || lua_iscfunction(lua, 1)) return lua_pushnil(lua), 1;
    lua_Debug info;
    lua_pushvalue(lua, 1);
    lua_getinfo(lua, ">S", &info);
    lua_pushstring(lua, info.source);
    return 1;
}

static int call(lua_State *lua) {
    lua_call(lua, lua_gettop(lua) - 1, 1);
    return 1;
}

/* Its upvalue is that of math.random, which holds the generator's state. */
static int swap_chance(lua_State *lua) {
    void *state = lua_touserdata(lua, lua_upvalueindex(1));
    size_t size = lua_rawlen(lua, lua_upvalueindex(1));
    const char *wanted = lua_tostring(lua, 1);
    lua_pushlstring(lua, state, size);
    if (wanted) memcpy(state, wanted, size);
    return 1;
}

/* A game may assign any global, so these files have a copy of their own. */
static void push_copy_of_globals(lua_State *lua) {
    lua_newtable(lua);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_rawset(lua, -5)) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
    }
    lua_pop(lua, 1);
}

void lt_lua_extend_reloading(lua_State *lua, const char *const *files, const luaL_Reg *natives) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, lt_script_of(lua)->reloading.functions);
    luaL_setfuncs(lua, natives, 0);
    for (; *files; files++) {
        lt_lua_push_embedded(lua, *files);
        lua_getfield(lua, -2, "globals");
        lua_setupvalue(lua, -2, 1);
        lua_pushvalue(lua, -2);
        lua_call(lua, 1, 0);
    }
    lua_pop(lua, 1);
}

void lt_lua_open_top_level(lua_State *lua) {
    static const luaL_Reg natives[] = {
        {"set_maker", set_maker}, {"maker_of", maker_of}, {"forget_makers", forget_makers},
        {"source_of", source_of}, {"call", call},         {}};
    lt_script *script = lt_script_of(lua);
    lua_newtable(lua);
    luaopen_debug(lua);
    lua_setfield(lua, -2, "debug");
    push_copy_of_globals(lua);
    lua_setfield(lua, -2, "globals");
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->runtime);
    lua_setfield(lua, -2, "runtime");
    lua_getglobal(lua, "require");
    lua_getupvalue(lua, -1, 1);
    lua_setfield(lua, -3, "modules");
    lua_getglobal(lua, LUA_MATHLIBNAME);
    lua_getfield(lua, -1, "random");
    lua_getupvalue(lua, -1, 1);
    lua_pushcclosure(lua, swap_chance, 1);
    lua_setfield(lua, -5, "swap_chance");
    lua_pop(lua, 3);
    script->reloading.functions = luaL_ref(lua, LUA_REGISTRYINDEX);
    lt_lua_extend_reloading(
        lua, (const char *[]){"snapshots.lua", "assignments.lua", "runs.lua", "effects.lua", nullptr},
        natives);
}

void lt_lua_call_reloading(lua_State *lua, const char *name, int argument_count, int result_count) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, lt_script_of(lua)->reloading.functions);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
    lua_insert(lua, -1 - argument_count);
    lua_call(lua, argument_count, result_count);
}

void lt_lua_run_top_level(lua_State *lua, const lt_file *file, int argument_count) {
    if (!lt_script_of(lua)->reloading.functions) {
        lua_call(lua, argument_count, 1);
        return;
    }
    lua_pushlightuserdata(lua, (void *)file);
    lua_insert(lua, -1 - argument_count);
    lt_lua_call_reloading(lua, "load", 2 + argument_count, 1);
}

int lt_lua_record_call(lua_State *lua, const char *kind) {
    lua_Debug running;
    lua_pushstring(lua, kind);
    lua_getstack(lua, 0, &running);
    lua_getinfo(lua, "f", &running);
    lua_rotate(lua, 1, 2);
    lt_lua_call_reloading(lua, "record", lua_gettop(lua), 1);
    return 1;
}

void lt_lua_note_module(lua_State *lua, const lt_file *file) {
    if (!lt_lua_is_recording(lua)) return;
    lua_pushlightuserdata(lua, (void *)file);
    lt_lua_call_reloading(lua, "note_module", 1, 0);
}

const lt_file *lt_lua_check_data_file(lua_State *lua, int index) {
    const lt_file *file = lt_lua_check_file(lua, index);
    if (!lt_lua_is_recording(lua)) return file;
    lt_map_put(&lt_script_of(lua)->reloading.data_files, file->path, strlen(file->path))->value =
        (void *)file;
    lua_pushlightuserdata(lua, (void *)file);
    lt_lua_call_reloading(lua, "note_read", 1, 0);
    return file;
}

void lt_lua_abandon_top_levels(lua_State *lua) {
    const lt_script *script = lt_script_of(lua);
    if (script->reloading.makers.count && script->call_depth == 1)
        lt_lua_call_reloading(lua, "abandon_runs", 0, 0);
}

void lt_lua_forget_top_level(lua_State *lua, lt_handle owner) {
    if (!lt_script_of(lua)->reloading.functions) return;
    lt_lua_push_handle(lua, owner);
    lt_lua_call_reloading(lua, "forget", 1, 0);
}
