/* The Lua state. */
#include "script/internal.h"

static int open_libraries(lua_State *lua) {
    const lt_script_options *options = lua_touserdata(lua, 1);
    lt_lua_open_sandbox(lua, options->seed);
    lt_lua_open_modules(lua);
    lt_lua_open_values(lua);
    lt_lua_open_objects(lua);
    lt_lua_open_handlers(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lt_lua_push_library(lua, options);
    lua_setfield(lua, -2, "leitai");
    lt_lua_open_guard(lua);
    if (lt_script_of(lua)->game->launch.watches) lt_lua_open_top_level(lua);
    return 0;
}

static void note_memory_error(void *context) {
    lt_script *script = context;
    if (script->guard.running) script->memory_error_at = lt_lua_caller(script->guard.running);
}

lt_script *lt_script_open(lt_game *game, const lt_script_options *options) {
    lt_script *script = LT_NEW(lt_script);
    *script = (lt_script){.game = game,
                          .owner = game->settings->object.handle,
                          .heap = {.on_refusal = note_memory_error, .context = script}};
    script->lua = lua_newstate(lt_heap_allocate, &script->heap);
    if (!script->lua) lt_out_of_memory();
    *(lt_script **)lua_getextraspace(script->lua) = script;
    lt_script_protect(script, open_libraries, (void *)options);
    lt_script_join_game(script);
    return script;
}

void lt_script_close(lt_script *script) {
    if (!script) return;
    script->has_failed = true; /* finalisers may still inject input */
    script->call_depth++;      /* and may never return */
    script->guard.running = script->lua;
    lua_close(script->lua);
    lt_script_close_guard(script);
    lt_script_close_sandbox();
    script->game->registry->script = (lt_script_hooks){};
    lt_heap_free(&script->heap);
    lt_script_free_sources(script);
    lt_map_free(&script->reloading.makers, nullptr);
    lt_map_free(&script->reloading.data_files, nullptr);
    lt_string_free(&script->scratch);
    free(script->instances.items);
    free(script);
}
