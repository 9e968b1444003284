/* The C side of the files in lua/: who owns what, and tweens. */
#include "base/embedded.h"
#include "game/easing.h"
#include "script/internal.h"

static lua_Integer pack(uint32_t slot, uint32_t generation) {
    return (lua_Integer)((uint64_t)generation << 32 | slot);
}

static lt_handle to_handle(lua_State *lua, int index) {
    uint64_t bits = (uint64_t)lua_tointeger(lua, index);
    return (lt_handle){(uint32_t)bits, (uint32_t)(bits >> 32)};
}

static lt_tween to_tween(lua_State *lua, int index) {
    lt_handle handle = to_handle(lua, index);
    return (lt_tween){handle.slot, handle.generation};
}

int lt_lua_push_handle(lua_State *lua, lt_handle handle) {
    lua_pushinteger(lua, pack(handle.slot, handle.generation));
    return 1;
}

static int get_owner(lua_State *lua) {
    lt_script *script = lt_script_of(lua);
    script->has_tasks = true;
    return lt_lua_push_handle(lua,
                              lua_isnoneornil(lua, 1) ? script->owner : lt_lua_check_object(lua, 1)->handle);
}

static int set_owner(lua_State *lua) {
    lt_script *script = lt_script_of(lua);
    lt_handle before = script->owner;
    script->owner = to_handle(lua, 1);
    return lt_lua_push_handle(lua, before);
}

static int restore_owner(lua_State *lua) {
    lt_script_of(lua)->owner = *(const lt_handle *)lua_touserdata(lua, 1);
    return 0;
}

void lt_lua_keep_owner(lua_State *lua) {
    *(lt_handle *)lua_newuserdatauv(lua, sizeof(lt_handle), 0) = lt_script_of(lua)->owner;
    if (luaL_newmetatable(lua, "kept owner")) {
        lua_pushcfunction(lua, restore_owner);
        lua_setfield(lua, -2, "__close");
    }
    lua_setmetatable(lua, -2);
    lua_toclose(lua, -1);
}

static int call_as(lua_State *lua) {
    int count = lua_gettop(lua);
    lt_lua_keep_owner(lua);
    lt_script_of(lua)->owner = to_handle(lua, 1);
    for (int i = 2; i <= count; i++) lua_pushvalue(lua, i);
    lua_call(lua, count - 2, 1);
    return 1;
}

static int scene_of(lua_State *lua) {
    const lt_game *game = lt_script_of(lua)->game;
    const lt_object *root = lt_object_from_handle(game->registry, to_handle(lua, 1));
    if (!root) return 0;
    while (root->parent) root = root->parent;
    if (!lt_object_is(root, &lt_scene_class)) root = lt_object_from_handle(game->registry, root->scene);
    return lt_lua_push_handle(lua, root ? root->handle : game->settings->object.handle);
}

static int now(lua_State *lua) {
    const lt_game *game = lt_script_of(lua)->game;
    lua_pushnumber(lua, lua_toboolean(lua, 1) ? game->unscaled_time : game->time);
    return 1;
}

static int fail(lua_State *lua) {
    lt_lua_fail(lua, "%s", lua_tostring(lua, 1));
}

/* Nil if it has ended. */
static int is_awake(lua_State *lua) {
    const lt_object *owner = lt_object_from_handle(lt_script_of(lua)->game->registry, to_handle(lua, 1));
    if (owner) lua_pushboolean(lua, !lt_object_is_suspended(owner));
    return owner != nullptr;
}

static int is_object(lua_State *lua) {
    lua_pushboolean(lua, lt_lua_tagged(lua, 1, LT_TAG_OBJECT) != nullptr);
    return 1;
}

static int report_thread(lua_State *lua) {
    lua_settop(lua, 2);
    lt_lua_report_now(lua, lua_tothread(lua, 1));
    return 0;
}

/* A task that has set off the failed one is spared, so that it is still there once a fix is saved. */
static int halt_if_failed(lua_State *lua) {
    if (lua == lt_script_of(lua)->lua) lt_lua_check_failure(lua);
    return 0;
}

static lt_tween_timing read_timing(lua_State *lua, const lt_object *object) {
    static const char *const names[] = {"ease", "delay", "loops", "yoyo", "real", "done", nullptr};
    const lt_domain seconds = {LT_NUMBER, 0, 1e9};
    lt_tween_timing timing = {lt_script_of(lua)->owner, .loops = 1, .uses_real_time = lt_ui_holds(object)};
    lt_value value;
    lt_error error;
    if (!lt_lua_to_value(lua, 3, &seconds, &value, &error))
        lt_lua_fail(lua, "the seconds of a 'tween' %s", error.text);
    timing.seconds = value.number;
    lt_lua_check_options(lua, 4, names);
    if (lt_lua_option(lua, 4, "ease", &(lt_domain){LT_ENUM, .names = lt_easing_names}, &value))
        timing.easing = value.integer;
    if (lt_lua_option(lua, 4, "delay", &seconds, &value)) timing.delay = value.number;
    if (lt_lua_option(lua, 4, "loops", &(lt_domain){LT_NUMBER, 1, INFINITY}, &value))
        timing.loops = floor(value.number);
    if (lt_lua_option(lua, 4, "yoyo", &(lt_domain){LT_BOOL}, &value)) timing.is_yoyo = value.boolean;
    if (lt_lua_option(lua, 4, "real", &(lt_domain){LT_BOOL}, &value)) timing.uses_real_time = value.boolean;
    return timing;
}

/* Of the key and the value on top. */
static const lt_field *read_goal(lua_State *lua, const lt_object *object, lt_value *goal) {
    const char *name = luaL_tolstring(lua, -2, nullptr);
    const lt_field *field = lt_object_field(object, name);
    lt_error error;
    if (!field) lt_object_lacks_property(object, name, &error);
    if (!field || !lt_tween_check(field, &error)) lt_lua_raise(lua, &error);
    if (!lt_lua_to_value(lua, -2, &field->prop->is, goal, &error) && !lt_property_blame(field, &error))
        lt_lua_raise(lua, &error);
    int length_count = field->prop->is.type == LT_LENGTH ? 1 : field->prop->is.type == LT_RECT ? 4 : 0;
    for (int i = 0; i < length_count; i++)
        if (goal->lengths[i].is_auto || goal->lengths[i].percent != 0)
            lt_lua_fail(lua, "%s can be tweened only to pixels, and not to a percentage or auto", name);
    lua_pop(lua, 2);
    return field;
}

/* Returns a list of the tweens, one for each property. None starts unless all can. */
static int start_tween(lua_State *lua) {
    bool is_watched = lua_toboolean(lua, 5);
    lua_settop(lua, 4);
    lt_object *object = lt_lua_check_object(lua, 1);
    if (!lua_istable(lua, 2) || (lua_pushnil(lua), !lua_next(lua, 2)))
        lt_lua_fail(lua, "a 'tween' takes an object, a table such as {X = 5}, and seconds");
    lua_settop(lua, 4);
    lt_tween_timing timing = read_timing(lua, object);
    timing.is_watched = is_watched;
    lt_value goal;
    for (lua_pushnil(lua); lua_next(lua, 2);) read_goal(lua, object, &goal);
    lua_newtable(lua);
    lua_pushnil(lua);
    for (lua_Integer count = 0; lua_next(lua, 2);) {
        const lt_field *field = read_goal(lua, object, &goal);
        lt_tween tween = lt_tween_start(lt_script_of(lua)->game->tweens, object, field, &goal, &timing);
        lua_pushinteger(lua, pack(tween.slot, tween.generation));
        lua_rawseti(lua, 5, ++count);
    }
    return 1;
}

static int is_tween_running(lua_State *lua) {
    lua_pushboolean(lua, lt_tween_is_running(lt_script_of(lua)->game->tweens, to_tween(lua, 1)));
    return 1;
}

static int stop_tween(lua_State *lua) {
    lt_tween_stop(lt_script_of(lua)->game->tweens, to_tween(lua, 1));
    return 0;
}

static int next_ended_tween(lua_State *lua) {
    lt_tween_ending ending;
    if (!lt_tweens_next_ending(lt_script_of(lua)->game->tweens, &ending)) return 0;
    lua_pushinteger(lua, pack(ending.tween.slot, ending.tween.generation));
    lua_pushboolean(lua, ending.has_arrived);
    return 2;
}

void lt_lua_push_embedded(lua_State *lua, const char *name) {
    const lt_embedded_file *file = lt_embedded_find(name);
    if (luaL_loadbufferx(lua, file->text, file->size, lua_pushfstring(lua, "=[leitai] %s", name), "t") !=
        LUA_OK)
        lua_error(lua);
    lua_remove(lua, -2);
}

/* It is given the table on top, which it adds to. */
static void run_embedded(lua_State *lua, const char *name) {
    lt_lua_push_embedded(lua, name);
    lua_pushvalue(lua, -2);
    lua_call(lua, 1, 0);
}

void lt_lua_add_tasks(lua_State *lua) {
    static const luaL_Reg natives[] = {{"owner", get_owner},
                                       {"set_owner", set_owner},
                                       {"call_as", call_as},
                                       {"scene_of", scene_of},
                                       {"is_awake", is_awake},
                                       {"now", now},
                                       {"fail", fail},
                                       {"is_object", is_object},
                                       {"report", report_thread},
                                       {"halt_if_failed", halt_if_failed},
                                       {"start_tween", start_tween},
                                       {"is_tween_running", is_tween_running},
                                       {"stop_tween", stop_tween},
                                       {"next_ended_tween", next_ended_tween},
                                       {}};
    lua_newtable(lua);
    luaL_setfuncs(lua, natives, 0);
    lt_lua_add_quiet_coroutines(lua);
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, "library");
    run_embedded(lua, "scopes.lua");
    run_embedded(lua, "timers.lua");
    run_embedded(lua, "tweens.lua");
    run_embedded(lua, "tasks.lua");
    run_embedded(lua, "machines.lua");
    lt_script_of(lua)->runtime = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static bool push_runtime_field(lua_State *lua, const char *name) {
    if (!lt_script_of(lua)->has_tasks) return false;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, lt_script_of(lua)->runtime);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
    return true;
}

void lt_lua_run_tasks(lua_State *lua, const char *step, double game_seconds, double real_seconds) {
    if (!push_runtime_field(lua, step)) return;
    lt_handle owner = lt_script_of(lua)->owner;
    lua_pushnumber(lua, game_seconds);
    lua_pushnumber(lua, real_seconds);
    lua_call(lua, 2, 0);
    lt_script_of(lua)->owner = owner;
}

bool lt_lua_has_tasks(lua_State *lua, lt_handle owner) {
    if (!push_runtime_field(lua, "scopes")) return false;
    bool has_scope = lua_rawgeti(lua, -1, pack(owner.slot, owner.generation)) != LUA_TNIL;
    lua_pop(lua, 2);
    return has_scope;
}

void lt_lua_end_tasks(lua_State *lua, lt_handle owner) {
    if (!push_runtime_field(lua, "end_scope")) return;
    lt_lua_push_handle(lua, owner);
    lua_call(lua, 1, 0);
}
