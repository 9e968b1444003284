/* `print`, and the C side of lua/console.lua. */
#include "script/console.h"

#include "script/internal.h"

#include <stdio.h>

typedef struct {
    const char *line;
    lt_object *chosen;
    size_t number;
    lt_string *out;
} request;

int lt_lua_print(lua_State *lua) {
    int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1) luaL_addchar(&line, '\t');
        luaL_tolstring(lua, i, nullptr);
        luaL_addvalue(&line);
    }
    const lt_debugger_hooks *debugger = &lt_script_of(lua)->game->debugger;
    if (debugger->note_print)
        debugger->note_print(debugger->context, luaL_buffaddr(&line), luaL_bufflen(&line));
    luaL_addchar(&line, '\n');
    fwrite(luaL_buffaddr(&line), 1, luaL_bufflen(&line), stdout);
    fflush(stdout);
    return 0;
}

static request *push_function(lua_State *lua, const char *name) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, lt_script_of(lua)->runtime);
    if (lua_getfield(lua, -1, name) == LUA_TNIL) {
        lua_pop(lua, 1);
        lt_lua_push_embedded(lua, "console.lua");
        lua_pushvalue(lua, -2);
        lua_call(lua, 1, 0);
        lua_getfield(lua, -1, name);
    }
    return lua_touserdata(lua, 1);
}

static void take_text(lua_State *lua, int index, lt_string *out) {
    size_t length;
    const char *text = luaL_checklstring(lua, index, &length);
    lt_string_set(out, text, length);
}

static int evaluate(lua_State *lua) {
    const request *asked = push_function(lua, "evaluate");
    lt_script *script = lt_script_of(lua);
    script->owner = script->game->scene->root.object.handle;
    lua_pushstring(lua, asked->line);
    lt_lua_push_self(lua, &script->game->scene->root.object);
    lt_lua_push_object(lua, asked->chosen);
    lua_call(lua, 3, 1);
    take_text(lua, -1, asked->out);
    return 0;
}

static int list_machines(lua_State *lua) {
    request *asked = push_function(lua, "list_machines");
    lua_call(lua, 0, 1);
    asked->number = (size_t)lua_tointeger(lua, -1);
    return 0;
}

static int describe_machine(lua_State *lua) {
    const request *asked = push_function(lua, "describe_machine");
    lua_pushinteger(lua, (lua_Integer)asked->number + 1);
    lt_lua_push_self(lua, &lt_script_of(lua)->game->scene->root.object);
    lua_call(lua, 2, 3);
    for (int i = 0; i < 3; i++) take_text(lua, i - 3, &asked->out[i]);
    return 0;
}

static void run_aside(lt_script *script, lua_CFunction body, request *asked) {
    bool had_failed = script->has_failed;
    script->error_at = script->memory_error_at = (lt_position){};
    lt_script_forget_failure(script);
    lt_script_protect(script, body, asked);
    lt_script_forget_failure(script);
    script->has_failed = had_failed;
}

void lt_script_evaluate(lt_script *script, const char *line, lt_object *chosen, lt_string *out) {
    run_aside(script, evaluate, &(request){line, chosen, .out = out});
}

size_t lt_script_list_machines(lt_script *script) {
    request asked = {};
    run_aside(script, list_machines, &asked);
    return asked.number;
}

void lt_script_describe_machine(lt_script *script, size_t index, lt_string out[3]) {
    run_aside(script, describe_machine, &(request){.number = index, .out = out});
}
