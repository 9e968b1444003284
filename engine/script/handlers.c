/* Event handlers: Lua functions, and the functions of scripts that XML names. */
#include "script/tuple.h"

typedef struct {
    lt_object *object;
    const lt_handler *handler;
    lt_event *event;
} call;

static bool is_called_by_engine(const char *name) {
    static const char *const names[] = {"enter", "update", "fixed_update", "render", "reenter", "exit"};
    for (size_t i = 0; i < LT_COUNT(names); i++)
        if (strcmp(name, names[i]) == 0) return true;
    return false;
}

/* Pushes the function and then its `self`, also if it fails. */
static bool push_named(lua_State *lua, const lt_object *holder, const char *name, lt_error *error) {
    lt_lua_push_self(lua, holder);
    bool has_script = lua_istable(lua, -1);
    bool is_found = has_script ? lua_getfield(lua, -1, name) == LUA_TFUNCTION : (lua_pushnil(lua), false);
    lua_insert(lua, -2);
    if (is_called_by_engine(name))
        return lt_fail(
            error,
            "\"%s\" cannot be a handler, since the engine itself calls it; give the handler another name",
            name);
    if (is_found) return true;
    if (!holder || !holder->script_file)
        return lt_fail(error, "there is no script for the handler \"%.*s\"; give the Scene a Script",
                       LT_QUOTE(name));
    lt_fail(error, "%s has no function \"%.*s\"", holder->script_file->shown, LT_QUOTE(name));
    if (!has_script || !lt_lua_suggest_key(lua, -1, name, true, error))
        lt_error_append(error, "; add it, as function %s:%.*s(event)",
                        lt_object_is(holder, &lt_scene_class) ? "scene" : "script", LT_QUOTE(name));
    return false;
}

void lt_lua_check_handlers(lua_State *lua, lt_object *top) {
    LT_EACH_IN_TREE (object, top) {
        for (size_t i = 0; i < object->handlers.count; i++) {
            lt_handler handler = object->handlers.items[i];
            if (!handler.function_name) continue;
            const lt_object *holder = lt_lua_find_script(lua, object, handler.function_name);
            if (holder && holder->lacks_script) continue;
            lt_error error;
            if (!push_named(lua, holder, handler.function_name, &error))
                lt_report_error(lt_script_of(lua)->game->report, handler.at, "%s", error.text);
            lua_pop(lua, 2);
        }
    }
}

static void put_number(lua_State *lua, const char *name, double number) {
    lt_lua_push_number(lua, number);
    lua_setfield(lua, -2, name);
}

static void put_point(lua_State *lua, const char *name, lt_point point) {
    lt_lua_push_vector(lua, (double[]){point.x, point.y}, 2);
    lua_setfield(lua, -2, name);
}

static void put_text(lua_State *lua, const char *name, const char *text) {
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, name);
}

static void push_event(lua_State *lua, const lt_event *event) {
    unsigned fields = event->type->fields;
    lua_createtable(lua, 0, 8);
    put_text(lua, "name", event->type->name);
    lt_lua_push_object(lua, event->target);
    lua_setfield(lua, -2, "target");
    if (fields & LT_EVENT_HAS_POINT)
        put_number(lua, "x", event->point.x), put_number(lua, "y", event->point.y);
    if (fields & LT_EVENT_HAS_DELTA)
        put_number(lua, "dx", event->delta.x), put_number(lua, "dy", event->delta.y);
    if (fields & LT_EVENT_HAS_CONTACT)
        put_point(lua, "position", event->point), put_point(lua, "normal", event->delta);
    if (fields & LT_EVENT_HAS_BUTTON) put_text(lua, "button", event->button);
    if (fields & LT_EVENT_HAS_TEXT) put_text(lua, "text", event->text);
    if (fields & LT_EVENT_HAS_ACTION) put_text(lua, "action", event->action);
    if (fields & LT_EVENT_HAS_SECONDS) put_number(lua, "dt", event->seconds);
    const lt_object *row = lt_object_row(event->target);
    if (row) {
        put_number(lua, "index", row->item_index);
        lt_lua_push_item(lua, row);
        lua_setfield(lua, -2, "item");
    }
    if (fields & LT_EVENT_HAS_OTHER) {
        lt_lua_push_object(lua, event->other);
        lua_setfield(lua, -2, "other");
    }
    if (fields & LT_EVENT_HAS_KEY) {
        put_text(lua, "key", event->key);
        lua_pushboolean(lua, event->is_repeat);
        lua_setfield(lua, -2, "repeats");
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, lt_script_of(lua)->event_metatable);
    lua_setmetatable(lua, -2);
}

static int run_handler(lua_State *lua) {
    const call *c = lua_touserdata(lua, 1);
    const char *name = c->handler->function_name;
    lt_script *script = lt_script_of(lua);
    lt_lua_load_scripts(lua);
    const lt_object *holder = name ? lt_lua_find_script(lua, c->object, name) : nullptr;

    script->owner = holder ? holder->handle : c->handler->owner;
    script->error_at = c->handler->at;
    push_event(lua, c->event);
    lt_error error;
    if (!name) lua_rawgeti(lua, LUA_REGISTRYINDEX, c->handler->function);
    if (name && !push_named(lua, holder, name, &error)) lt_lua_raise(lua, &error);
    lua_pushvalue(lua, 2);
    lua_call(lua, name ? 2 : 1, 0);
    lua_getfield(lua, 2, "stopped");
    c->event->is_stopped |= lua_toboolean(lua, -1);
    return 0;
}

static void call_handler(void *context, lt_object *object, const lt_handler *handler, lt_event *event) {
    lt_script *script = context;
    if (!script->game->scene->is_preview)
        lt_script_protect(script, run_handler, &(call){object, handler, event});
}

static void release_handler(void *context, const lt_handler *handler) {
    lua_State *lua = ((lt_script *)context)->lua;
    if (lua_checkstack(lua, 2)) luaL_unref(lua, LUA_REGISTRYINDEX, handler->function);
}

static int stop_event(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushboolean(lua, true);
    lua_setfield(lua, 1, "stopped");
    return 0;
}

void lt_lua_open_handlers(lua_State *lua) {
    lt_script *script = lt_script_of(lua);
    lt_lua_push_metatable(lua, "event");
    lua_newtable(lua);
    lua_pushcfunction(lua, stop_event);
    lua_setfield(lua, -2, "stop");
    lua_setfield(lua, -2, "__index");
    script->event_metatable = luaL_ref(lua, LUA_REGISTRYINDEX);
    script->game->registry->script = (lt_script_hooks){
        script,          call_handler,      release_handler,      lt_script_follow_data, lt_script_write_back,
        lt_script_leave, lt_script_succeed, lt_script_check_trial};
}

static bool check_handler(lua_State *lua, lt_object *object, int index, lt_error *error) {
    if (lua_isfunction(lua, index)) return true;
    if (lua_type(lua, index) != LUA_TSTRING)
        return lt_fail(error, "a handler must be a function, or the name of one in the script, got %s",
                       luaL_typename(lua, index));
    const char *name = lua_tostring(lua, index);
    lt_lua_load_scripts(lua);
    bool is_found = push_named(lua, lt_lua_find_script(lua, object, name), name, error);
    lua_pop(lua, 2);
    return is_found;
}

static void add_handler(lua_State *lua, lt_object *object, const lt_event_type *event, int index) {
    object->is_touched = true;
    lt_handler handler = {event, .at = lt_lua_caller(lua), .owner = lt_script_of(lua)->owner};
    if (lua_isfunction(lua, index)) {
        lua_pushvalue(lua, index);
        handler.function = luaL_ref(lua, LUA_REGISTRYINDEX);
    } else {
        handler.function_name = lt_format("%s", lua_tostring(lua, index));
    }
    lt_event_add_handler(object, handler);
}

static bool is_handler(lua_State *lua, const lt_handler *handler, int index) {
    if (handler->function_name)
        return lua_type(lua, index) == LUA_TSTRING &&
               strcmp(handler->function_name, lua_tostring(lua, index)) == 0;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, handler->function);
    bool is_same = lua_rawequal(lua, -1, index);
    lua_pop(lua, 1);
    return is_same;
}

/* With an index of 0, all of the event's. */
static void remove_handlers(lua_State *lua, lt_object *object, const lt_event_type *event, int index) {
    object->is_touched = true;
    for (size_t i = object->handlers.count; i-- > 0;) {
        const lt_handler *handler = &object->handlers.items[i];
        if (handler->event == event && (!index || is_handler(lua, handler, index)))
            lt_event_remove_handler(object, handler->id);
    }
}

bool lt_lua_replace_handlers(lua_State *lua, lt_object *object, const lt_event_type *event, int handler,
                             lt_error *error) {
    if (!lua_isnil(lua, handler) && !check_handler(lua, object, handler, error)) return false;
    remove_handlers(lua, object, event, 0);
    if (!lua_isnil(lua, handler)) add_handler(lua, object, event, handler);
    return true;
}

static const lt_event_type *check_event(lua_State *lua, const lt_object *object, int index) {
    const char *name = luaL_checkstring(lua, index);
    const lt_event_type *event = lt_type_event(object->type, name);
    lt_error error;
    if (!event && !lt_type_lacks_event(object->type, name, &error)) lt_lua_raise(lua, &error);
    return event;
}

int lt_lua_on(lua_State *lua, lt_object *object, int first) {
    const lt_event_type *event = check_event(lua, object, first);
    lua_settop(lua, first + 1);
    lt_error error;
    if (!check_handler(lua, object, first + 1, &error)) lt_lua_raise(lua, &error);
    add_handler(lua, object, event, first + 1);
    return 1;
}

int lt_lua_off(lua_State *lua, lt_object *object, int first) {
    remove_handlers(lua, object, check_event(lua, object, first), lua_gettop(lua) > first ? first + 1 : 0);
    return 0;
}
