/* The scripts' side of an edit to an XML file. */
#include "script/internal.h"

static int exit_scripts(lua_State *lua) {
    lt_lua_exit_scripts(lua, lua_touserdata(lua, 1));
    return 0;
}

void lt_script_leave(void *script, lt_object *object) {
    lt_script_protect(script, exit_scripts, object);
}

static int redirect(lua_State *lua) {
    lt_object **pair = lua_touserdata(lua, 1);
    lt_lua_redirect_object(lua, pair[0], pair[1]);
    return 0;
}

/* Also while the game is paused by an error, since this edit may be the fix. */
static void run_even_after_failure(lt_script *script, lua_CFunction body, void *data) {
    bool had_failed = script->has_failed;
    script->has_failed = false;
    lt_script_protect(script, body, data);
    script->has_failed |= had_failed;
}

void lt_script_succeed(void *script, lt_object *heir, lt_object *former) {
    run_even_after_failure(script, redirect, (lt_object *[]){former, heir});
}

/* A trial runs no script. It borrows one that is running, and takes a new one on trust. */
static void lend_scripts(const lt_script *script, lt_object *root, lt_map *numbers) {
    LT_EACH_IN_TREE (object, root) {
        if (!object->script_file) continue;
        const lt_instance *instance = lt_map_named(numbers, object->script_file->path);
        object->script = instance ? (int)(instance - script->instances.items) + 1 : 0;
        object->lacks_script = !instance;
    }
}

static int check_handlers(lua_State *lua) {
    lt_script *script = lt_script_of(lua);
    lt_object *root = lua_touserdata(lua, 1);
    const lt_scene *scene = lt_object_is(root, &lt_scene_class) ? (lt_scene *)root : nullptr;
    size_t layout_count = scene ? scene->layouts.count : 0;
    lt_map by_path = {};
    LT_EACH (instance, script->instances)
        lt_map_put(&by_path, instance->file->path, strlen(instance->file->path))->value = instance;
    lend_scripts(script, root, &by_path);
    for (size_t i = 0; i < layout_count; i++)
        lend_scripts(script, lt_object_from_handle(script->game->registry, scene->layouts.items[i]),
                     &by_path);
    lt_map_free(&by_path, nullptr);
    lt_lua_check_handlers(lua, root);
    for (size_t i = 0; i < layout_count; i++)
        lt_lua_check_handlers(lua, lt_object_from_handle(script->game->registry, scene->layouts.items[i]));
    return 0;
}

void lt_script_check_trial(void *script, lt_object *root) {
    run_even_after_failure(script, check_handlers, root);
}
