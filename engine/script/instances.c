/* The scripts of scenes, nodes and widgets. Each object runs its file anew, and so has a `self` of its own.
 */
#include "script/internal.h"

void lt_lua_push_self(lua_State *lua, const lt_object *object) {
    if (object && object->script)
        lua_rawgeti(lua, LUA_REGISTRYINDEX, lt_script_of(lua)->instances.items[object->script - 1].self);
    else
        lua_pushnil(lua);
}

/* The nearest at or above the object that names a script. Above a layout is its scene, or else the present
 * one. */
static lt_object *scripted_around(const lt_script *script, lt_object *object) {
    for (lt_object *present = &script->game->scene->root.object; object;) {
        if (object->script_file || object->lacks_script) return object;
        lt_object *scene =
            object->parent ? object->parent : lt_object_from_handle(script->game->registry, object->scene);
        object = scene ? scene : lt_object_is(object, &lt_scene_class) ? nullptr : present;
    }
    return nullptr;
}

static lt_object *next_scripted(const lt_script *script, const lt_object *object) {
    if (lt_object_is(object, &lt_scene_class)) return nullptr;
    lt_object *scene = lt_object_from_handle(script->game->registry, object->scene);
    return scripted_around(script, object->parent ? object->parent
                                   : scene        ? scene
                                                  : &script->game->scene->root.object);
}

lt_object *lt_lua_find_script(lua_State *lua, lt_object *object, const char *name) {
    const lt_script *script = lt_script_of(lua);
    lt_object *nearest = scripted_around(script, object);
    for (lt_object *holder = nearest; holder && name; holder = next_scripted(script, holder)) {
        if (holder == nearest && !next_scripted(script, holder)) break;
        lt_lua_push_self(lua, holder);
        bool has_name =
            lua_istable(lua, -1) && (lua_getfield(lua, -1, name), lua_replace(lua, -2), !lua_isnil(lua, -1));
        lua_pop(lua, 1);
        if (has_name) return holder;
    }
    return nearest;
}

static void load(lua_State *lua, lt_object *object) {
    lt_script *script = lt_script_of(lua);
    lt_handle owner = script->owner;
    script->owner = object->handle;
    script->error_at = (lt_position){object->script_file, 1, 1};
    lt_lua_show_progress(lua);
    lt_lua_run_file(lua, object->script_file);
    script->owner = owner;
    script->error_at = (lt_position){object->script_file, 1, 1};
    if (!lua_istable(lua, -1)) {
        bool is_scene = lt_object_is(object, &lt_scene_class);
        const char *word = is_scene ? "scene" : "script";
        lua_pushfstring(
            lua, "a %s's script must return a table; start it with local %s = {} and end it with return %s",
            is_scene ? word : object->type->class->name, word, word);
        lua_error(lua);
    }
    lua_pushliteral(lua, "object");
    lt_lua_push_object(lua, object);
    lua_rawset(lua, -3);
    lt_instance instance = {object->handle, luaL_ref(lua, LUA_REGISTRYINDEX), object->script_file};
    LT_PUSH(script->instances, instance);
    object->script = (int)script->instances.count;
}

static void exit_object(lua_State *lua, const lt_object *object);

static void drop(lua_State *lua, lt_object *object) {
    lt_script *script = lt_script_of(lua);
    exit_object(lua, object);
    script->instances.items[object->script - 1].object = (lt_handle){};
    object->script = 0;
    LT_EACH (slot, script->game->registry->objects.slots)
        if (slot->target) lt_event_remove_owned(slot->target, object->handle);
}

void lt_lua_load_scripts(lua_State *lua) {
    lt_script *script = lt_script_of(lua);
    lt_registry *registry = script->game->registry;
    while (script->next_unscripted < registry->unscripted.count) {
        lt_object *object =
            lt_object_from_handle(registry, registry->unscripted.items[script->next_unscripted++]);
        if (object && object->script &&
            script->instances.items[object->script - 1].file != object->script_file)
            drop(lua, object);
        if (object && !object->is_destroyed && object->script_file && !object->script) load(lua, object);
    }
    script->next_unscripted = registry->unscripted.count = 0;
}

/* Its arguments, which it pops, are on top. */
static void call(lua_State *lua, lt_instance instance, const char *name, int argument_count) {
    lt_script *script = lt_script_of(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, instance.self);
    if (lua_getfield(lua, -1, name) == LUA_TNIL) {
        lua_pop(lua, 2 + argument_count);
        return;
    }
    script->error_at = (lt_position){instance.file, 1, 1};
    if (!lua_isfunction(lua, -1))
        lt_lua_fail(lua, "the engine calls \"%s\", but it is a %s; keep that value under another name", name,
                    luaL_typename(lua, -1));
    lua_insert(lua, -2);
    lua_rotate(lua, -2 - argument_count, 2);
    lt_handle owner = script->owner;
    script->owner = instance.object;
    lua_call(lua, 1 + argument_count, 0);
    script->owner = owner;
}

static lt_object *object_of(const lt_script *script, size_t place) {
    return lt_object_from_handle(script->game->registry, script->instances.items[place].object);
}

/* Calls `enter` or `reenter`. The call may move the instances. */
static void enter_instance(lua_State *lua, size_t place, const char *name, int argument_count) {
    lt_script *script = lt_script_of(lua);
    lt_instance *instance = &script->instances.items[place];
    instance->is_entering = instance->state == LT_SCRIPT_WAITING;
    instance->state = LT_SCRIPT_ENTERED;
    call(lua, *instance, name, argument_count);
    script->instances.items[place].is_entering &= script->has_failed;
}

bool lt_lua_enter_scripts(lua_State *lua, bool with_rows) {
    lt_script *script = lt_script_of(lua);
    lt_lua_load_scripts(lua);
    bool has_entered = false;
    for (size_t place = script->first_waiting; place < script->instances.count && script->has_begun;
         place++) {
        lt_instance *instance = &script->instances.items[place];
        lt_object *object = object_of(script, place);
        bool waits = object && instance->state == LT_SCRIPT_WAITING && !lt_object_is(object, &lt_scene_class);
        if (waits && !with_rows && lt_object_row(object)) continue;
        script->first_waiting += script->first_waiting == place;
        if (!waits) continue;
        lt_lua_show_progress(lua);
        instance->is_in_row = lt_object_row(object) != nullptr;
        enter_instance(lua, place, "enter", 0);
        has_entered = true;
    }
    return has_entered;
}

void lt_lua_start_tree(lua_State *lua, lt_object *top) {
    lt_lua_keep_owner(lua);
    lt_lua_load_scripts(lua);
    if (top && !top->is_destroyed) lt_lua_check_handlers(lua, top);
    if (!lt_script_of(lua)->game->report->error_count) lt_lua_enter_scripts(lua, false);
}

void lt_lua_call_scene(lua_State *lua, const char *name) {
    int number = lt_script_of(lua)->game->scene->root.object.script;
    if (number)
        enter_instance(lua, (size_t)number - 1, name, 1);
    else
        lua_pop(lua, 1);
}

void lt_lua_drop_half_entered(lua_State *lua) {
    lt_script *script = lt_script_of(lua);
    for (size_t place = 0; place < script->instances.count; place++) {
        lt_object *object = object_of(script, place);
        if (!object || !script->instances.items[place].is_entering) continue;
        script->instances.items[place].state = LT_SCRIPT_EXITED;
        drop(lua, object);
    }
}

/* The name is on top. Most scripts lack most functions, and asking them does not visit their objects. */
static bool has_function(lua_State *lua, const lt_instance *instance) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, instance->self);
    lua_pushvalue(lua, -2);
    bool is_found = lua_gettable(lua, -2) != LUA_TNIL;
    lua_pop(lua, 2);
    return is_found;
}

void lt_lua_call_scripts(lua_State *lua, const char *name, const double *seconds) {
    const lt_script *script = lt_script_of(lua);
    lua_pushstring(lua, name);
    for (size_t i = 0, count = script->instances.count; i < count; i++) {
        const lt_instance *instance = &script->instances.items[i];
        if (instance->state != LT_SCRIPT_ENTERED || !has_function(lua, instance)) continue;
        const lt_object *object = object_of(script, i);
        if (!object || lt_object_is_suspended(object)) continue;
        if (seconds) lua_pushnumber(lua, *seconds);
        call(lua, script->instances.items[i], name, seconds != nullptr);
    }
    lua_pop(lua, 1);
}

static void tell_changes_of(lua_State *lua, lt_object *object) {
    uint32_t unheard = object->unheard;
    object->unheard = 0;
    for (; unheard && !object->is_destroyed && object->script && object->extras; unheard &= unheard - 1) {
        const lt_extra *extra = &lt_object_extension(object)->extras[__builtin_ctz(unheard)];
        lt_instance instance = lt_script_of(lua)->instances.items[object->script - 1];
        if (!extra->is_declared || instance.state != LT_SCRIPT_ENTERED) continue;
        lt_value value;
        lt_property_get(object, &extra->field, &value);
        lua_pushstring(lua, extra->prop.name);
        lt_lua_push_value(lua, &extra->prop, &value);
        call(lua, instance, "changed", 2);
    }
}

/* What these calls change in turn waits for the next round, so that none goes on for ever. */
bool lt_lua_tell_changes(lua_State *lua) {
    lt_registry *registry = lt_script_of(lua)->game->registry;
    size_t count = registry->altered.count;
    if (!count) return false;
    for (size_t i = 0; i < count; i++) {
        lt_object *object = lt_object_from_handle(registry, registry->altered.items[i]);
        if (object) tell_changes_of(lua, object);
    }
    registry->altered.count -= count;
    memmove(registry->altered.items, registry->altered.items + count,
            registry->altered.count * sizeof(lt_handle));
    return true;
}

static void exit_instance(lua_State *lua, size_t place) {
    lt_instance *instance = &lt_script_of(lua)->instances.items[place];
    bool has_entered = instance->state == LT_SCRIPT_ENTERED;
    instance->state = LT_SCRIPT_EXITED;
    if (has_entered) call(lua, *instance, "exit", 0);
}

static void exit_object(lua_State *lua, const lt_object *object) {
    if (object->script) exit_instance(lua, (size_t)object->script - 1);
    lt_lua_end_tasks(lua, object->handle);
}

void lt_lua_exit_scripts(lua_State *lua, lt_object *top) {
    /* They are listed first, since an `exit` may change the tree. */
    lua_Integer count = 0;
    LT_EACH_IN_TREE (object, top) {
        if (!object->script && !lt_lua_has_tasks(lua, object->handle)) continue;
        if (count == 0) lt_lua_keep_owner(lua), lua_newtable(lua);
        lt_lua_push_object(lua, object);
        lua_rawseti(lua, -2, ++count);
    }
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        const lt_object *object = lt_lua_to_object(lua, -1);
        lua_pop(lua, 1);
        if (object) exit_object(lua, object);
    }
    lua_pop(lua, count > 0 ? 2 : 0);
}

bool lt_lua_sweep_scripts(lua_State *lua) {
    lt_script *script = lt_script_of(lua);
    /* Rows are destroyed during layout, where no script may run. */
    for (size_t i = 0; i < script->instances.count; i++)
        if (script->instances.items[i].is_in_row && !object_of(script, i)) exit_instance(lua, i);
    size_t kept = 0, count = script->instances.count, entered = script->first_waiting;
    for (size_t i = 0; i < count; i++) {
        lt_object *object = object_of(script, i);
        if (object) {
            if (kept++ == i) continue;
            script->instances.items[kept - 1] = script->instances.items[i];
            object->script = (int)kept;
            continue;
        }
        luaL_unref(lua, LUA_REGISTRYINDEX, script->instances.items[i].self);
        lt_lua_forget_top_level(lua, script->instances.items[i].object);
        script->first_waiting -= i < entered;
    }
    script->instances.count = kept;
    return kept < count;
}
