/* The C side of lua/tasks.lua and lua/machines.lua: who owns what, and tweens. */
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

static int get_owner(lua_State *lua) {
    lt_script *script = lt_script_of(lua);
    script->has_tasks = true;
    lua_pushinteger(lua, pack(script->owner.slot, script->owner.generation));
    return 1;
}

static int set_owner(lua_State *lua) {
    get_owner(lua);
    lt_script_of(lua)->owner = to_handle(lua, 1);
    return 1;
}

/* Nil if it has ended. */
static int is_awake(lua_State *lua) {
    const lt_object *owner = lt_object_from_handle(lt_script_of(lua)->game->registry, to_handle(lua, 1));
    if (owner) lua_pushboolean(lua, !lt_object_is_suspended(owner));
    return owner != NULL;
}

static int is_object(lua_State *lua) {
    lua_pushboolean(lua, lt_lua_tagged(lua, 1, LT_TAG_OBJECT) != NULL);
    return 1;
}

static int report_thread(lua_State *lua) {
    lua_settop(lua, 2);
    lt_lua_report_now(lua, lua_tothread(lua, 1));
    lt_lua_check_failure(lua);
    return 0;
}

static lt_tween_timing read_timing(lua_State *lua, const lt_object *object) {
    static const char *const names[] = {"ease", "delay", "loops", "yoyo", "real", "done", NULL};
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
static const lt_field *read_goal(lua_State *lua, const lt_type *type, lt_value *goal) {
    const char *name = luaL_tolstring(lua, -2, NULL);
    const lt_field *field = lt_type_field(type, name);
    lt_error error;
    if (!(field ? lt_tween_check(field, &error) : lt_type_lacks_property(type, name, &error)))
        lt_lua_raise(lua, &error);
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
    lua_settop(lua, 4);
    lt_object *object = lt_lua_check_object(lua, 1);
    if (!lua_istable(lua, 2))
        lt_lua_fail(lua, "a 'tween' takes an object, a table such as {X = 5}, and seconds");
    lt_tween_timing timing = read_timing(lua, object);
    lt_value goal;
    for (lua_pushnil(lua); lua_next(lua, 2);) read_goal(lua, object->type, &goal);
    lua_newtable(lua);
    lua_pushnil(lua);
    for (lua_Integer count = 0; lua_next(lua, 2);) {
        const lt_field *field = read_goal(lua, object->type, &goal);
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

/* It is given the table on top, which it adds to. */
static void run_embedded(lua_State *lua, const char *name) {
    const lt_embedded_file *file = lt_embedded_find(name);
    if (luaL_loadbufferx(lua, file->text, file->size, lua_pushfstring(lua, "=[leitai] %s", name), "t") !=
        LUA_OK)
        lua_error(lua);
    lua_pushvalue(lua, -3);
    lua_call(lua, 1, 0);
    lua_pop(lua, 1);
}

void lt_lua_add_tasks(lua_State *lua) {
    static const luaL_Reg natives[] = {{"owner", get_owner},
                                       {"set_owner", set_owner},
                                       {"is_awake", is_awake},
                                       {"is_object", is_object},
                                       {"report", report_thread},
                                       {"start_tween", start_tween},
                                       {"is_tween_running", is_tween_running},
                                       {"stop_tween", stop_tween},
                                       {0}};
    lua_newtable(lua);
    luaL_setfuncs(lua, natives, 0);
    lt_lua_push_quiet_resume(lua);
    lua_setfield(lua, -2, "resume");
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, "library");
    run_embedded(lua, "scopes.lua");
    run_embedded(lua, "tasks.lua");
    run_embedded(lua, "machines.lua");
    lt_script_of(lua)->runtime = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static bool push_runtime_function(lua_State *lua, const char *name) {
    if (!lt_script_of(lua)->has_tasks) return false;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, lt_script_of(lua)->runtime);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
    return true;
}

void lt_lua_run_tasks(lua_State *lua, const char *step, double game_seconds, double real_seconds) {
    if (!push_runtime_function(lua, step)) return;
    lt_handle owner = lt_script_of(lua)->owner;
    lua_pushnumber(lua, game_seconds);
    lua_pushnumber(lua, real_seconds);
    lua_call(lua, 2, 0);
    lt_script_of(lua)->owner = owner;
}

void lt_lua_end_tasks(lua_State *lua, lt_handle owner) {
    if (!push_runtime_function(lua, "end_scope")) return;
    lua_pushinteger(lua, pack(owner.slot, owner.generation));
    lua_call(lua, 1, 0);
}
