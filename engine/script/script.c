/* The Lua state, and the functions of the scene's script. */
#include "script/internal.h"

typedef struct {
    const char *name;
    const double *seconds; /* its argument, if it has one */
} scene_call;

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
    return 0;
}

static int load_scene_script(lua_State *lua) {
    lt_script *script = lt_script_of(lua);
    const lt_file *file = script->game->scene->script;
    script->error_at = (lt_position){file, 1, 1};
    lt_lua_run_file(lua, file);
    if (!lua_istable(lua, -1))
        lt_lua_fail(lua, "a scene's script must return a table; start it with local scene = {} and end it "
                         "with return scene");
    script->self = luaL_ref(lua, LUA_REGISTRYINDEX);
    return 0;
}

static int check_scene(lua_State *lua) {
    const lt_game *game = lt_script_of(lua)->game;
    lt_lua_check_handlers(lua, &game->settings->object);
    lt_lua_check_handlers(lua, &game->scene->root.object);
    for (size_t i = 0; i < game->scene->layouts.count; i++)
        lt_lua_check_handlers(lua, lt_object_from_handle(game->registry, game->scene->layouts.items[i]));
    return 0;
}

static int run_scene_function(lua_State *lua) {
    const scene_call *call = lua_touserdata(lua, 1);
    lt_script *script = lt_script_of(lua);
    script->error_at = (lt_position){script->game->scene->script, 1, 1};
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->self);
    if (lua_getfield(lua, -1, call->name) == LUA_TNIL) return 0;
    if (!lua_isfunction(lua, -1))
        lt_lua_fail(lua, "the engine calls \"%s\", but it is a %s; keep that value under another name",
                    call->name, luaL_typename(lua, -1));
    lua_insert(lua, -2);
    if (call->seconds) lua_pushnumber(lua, *call->seconds);
    lua_call(lua, call->seconds ? 2 : 1, 0);
    return 0;
}

static void call_scene(lt_script *script, const char *name, const double *seconds) {
    if (script->self != LUA_NOREF)
        lt_script_protect(script, run_scene_function, &(scene_call){name, seconds});
}

static void update(void *script, double seconds) {
    call_scene(script, "update", &seconds);
}

static void render(void *script) {
    call_scene(script, "render", NULL);
}

static size_t memory(void *script) {
    return ((lt_script *)script)->heap.used;
}

lt_script *lt_script_open(lt_game *game, const lt_script_options *options) {
    lt_script *script = LT_NEW(lt_script);
    *script = (lt_script){.game = game, .self = LUA_NOREF};
    script->lua = lua_newstate(lt_heap_allocate, &script->heap);
    if (!script->lua) lt_out_of_memory();
    *(lt_script **)lua_getextraspace(script->lua) = script;
    game->hooks = (lt_frame_hooks){script, update, render, memory};

    const lt_scene *scene = game->scene;
    lt_script_protect(script, open_libraries, (void *)options);
    if (scene->script) lt_script_protect(script, load_scene_script, NULL);
    bool lacks_its_file = !scene->script && scene->names_script;
    if (!scene->is_preview && !lacks_its_file) lt_script_protect(script, check_scene, NULL);
    return script;
}

void lt_script_close(lt_script *script) {
    if (!script) return;
    script->has_failed = true; /* finalisers may still inject input */
    lua_close(script->lua);
    script->game->registry->script = (lt_script_hooks){0};
    lt_heap_free(&script->heap);
    lt_script_free_sources(script);
    lt_string_free(&script->scratch);
    free(script);
}

void lt_script_enter_scene(lt_script *script) {
    call_scene(script, "enter", NULL);
}

void lt_script_exit_scene(lt_script *script) {
    call_scene(script, "exit", NULL);
}
