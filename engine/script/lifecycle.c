/* When the scripts run: in each frame, and as scenes come and go. */
#include "script/internal.h"

static void publish_scene(lua_State *lua) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_getfield(lua, -1, "leitai");
    lua_pushliteral(lua, "scene");
    lt_lua_push_object(lua, &lt_script_of(lua)->game->scene->root.object);
    lua_rawset(lua, -3);
    lua_pop(lua, 2);
}

static int load_scene(lua_State *lua) {
    lt_script *script = lt_script_of(lua);
    const lt_game *game = script->game;
    script->has_begun = script->has_updated = false;
    publish_scene(lua);
    lt_lua_load_scripts(lua);
    if (game->scene->is_preview) return 0;
    if (!game->frame_count) lt_lua_check_handlers(lua, &game->settings->object);
    lt_lua_check_handlers(lua, &game->scene->root.object);
    for (size_t i = 0; i < game->scene->layouts.count; i++)
        lt_lua_check_handlers(lua, lt_object_from_handle(game->registry, game->scene->layouts.items[i]));
    return 0;
}

static void take_argument(lua_State *lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, *(const int *)lua_touserdata(lua, 1));
}

static int enter_scene(lua_State *lua) {
    take_argument(lua);
    lt_script_of(lua)->has_begun = true;
    lt_lua_enter_scripts(lua, false);
    lt_lua_call_scene(lua, "enter");
    return 0;
}

static int reenter_scene(lua_State *lua) {
    publish_scene(lua);
    take_argument(lua);
    lt_lua_call_scene(lua, "reenter");
    return 0;
}

static int exit_scene(lua_State *lua) {
    lt_game *game = lt_script_of(lua)->game;
    lt_scene *scene = game->scene;
    publish_scene(lua);
    lt_lua_exit_scripts(lua, &scene->root.object);
    for (size_t i = 0; i < scene->layouts.count; i++)
        lt_lua_exit_scripts(lua, lt_object_from_handle(game->registry, scene->layouts.items[i]));
    return 0;
}

static int sweep_after_scene(lua_State *lua) {
    lt_lua_sweep_scripts(lua);
    lt_lua_run_tasks(lua, "sweep", 0, 0);
    LT_EACH (slot, lt_script_of(lua)->game->registry->objects.slots)
        if (slot->target) lt_event_sweep(slot->target);
    return 0;
}

/* Of what the engine has destroyed, such as the rows of a list. */
static void sweep_objects(lua_State *lua) {
    lt_game *game = lt_script_of(lua)->game;
    bool had_scripts = lt_lua_sweep_scripts(lua);
    if (had_scripts || game->registry->destroyed.count) lt_lua_run_tasks(lua, "sweep", 0, 0);
    if (had_scripts) lt_event_sweep(&game->settings->object);
}

/* An edit may have given the scene another script. */
static void enter_new_scripts(lua_State *lua) {
    const lt_script *script = lt_script_of(lua);
    lt_lua_enter_scripts(lua, false);
    int number = script->game->scene->root.object.script;
    if (!number || script->instances.items[number - 1].state != LT_SCRIPT_WAITING) return;
    lua_pushnil(lua);
    lt_lua_call_scene(lua, "enter");
}

static int run_update(lua_State *lua) {
    const lt_step_time *time = lua_touserdata(lua, 1);
    lt_script *script = lt_script_of(lua);
    script->has_updated = true;
    lt_lua_abandon_top_levels(lua);
    sweep_objects(lua);
    enter_new_scripts(lua);
    lt_lua_tell_changes(lua);
    lt_lua_run_tasks(lua, "advance_timers", time->game_seconds, time->real_seconds);
    for (int i = 0; i < time->fixed_steps; i++)
        lt_lua_call_scripts(lua, "fixed_update", &time->fixed_seconds);
    lt_lua_call_scripts(lua, "update", &time->game_seconds);
    lt_lua_run_tasks(lua, "update_machines", time->game_seconds, time->real_seconds);
    return 0;
}

static int run_render(lua_State *lua) {
    if (lt_script_of(lua)->game->registry->destroyed.count) sweep_objects(lua);
    if (lt_lua_enter_scripts(lua, true)) lt_lua_catch_up(lua, nullptr);
    if (lt_lua_tell_changes(lua)) lt_lua_catch_up(lua, nullptr);
    lt_lua_call_scripts(lua, "render", nullptr);
    lt_lua_run_tasks(lua, "render_machines", 0, 0);
    return 0;
}

static void update(void *script, const lt_step_time *time) {
    lt_script_protect(script, run_update, (void *)time);
}

static void render(void *script) {
    lt_script_protect(script, run_render, nullptr);
}

static size_t memory(void *script) {
    return ((lt_script *)script)->heap.used;
}

/* After an error, the argument is kept for the next try. */
static void hand_over(lt_script *script, lua_CFunction body, int argument) {
    if (!script->game->report->error_count) lt_script_protect(script, body, &argument);
    if (!script->game->report->error_count) luaL_unref(script->lua, LUA_REGISTRYINDEX, argument);
}

static void enter(void *context, int argument) {
    lt_script *script = context;
    lt_script_protect(script, load_scene, nullptr);
    hand_over(script, enter_scene, argument);
}

static void reenter(void *script, int argument) {
    hand_over(script, reenter_scene, argument);
}

static void leave(void *script) {
    lt_script_protect(script, exit_scene, nullptr);
}

static void sweep(void *script) {
    lt_script_protect(script, sweep_after_scene, nullptr);
}

void lt_script_join_game(lt_script *script) {
    script->game->hooks = (lt_frame_hooks){script, update, render, memory};
    script->game->stage.hooks = (lt_scene_hooks){script, enter, reenter, leave, sweep};
    lt_script_protect(script, load_scene, nullptr);
}

void lt_script_enter_scene(lt_script *script) {
    lt_script_protect(script, enter_scene, &(int){LUA_REFNIL});
}

static int restart_what_failed(lua_State *lua) {
    lt_registry *registry = lt_script_of(lua)->game->registry;
    lt_lua_drop_half_entered(lua);
    LT_EACH (slot, registry->objects.slots) {
        const lt_object *object = slot->target;
        if (object && object->script_file && !object->script) LT_PUSH(registry->unscripted, object->handle);
    }
    lt_lua_run_tasks(lua, "restart_failed_runs", 0, 0);
    return 0;
}

void lt_script_resume(lt_script *script) {
    lt_script_forget_failure(script);
    lt_script_protect(script, restart_what_failed, nullptr);
}
