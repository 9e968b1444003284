/* Objects in Lua: a proxy for each, which holds its handle and reaches its properties. */
#include "data/names.h"
#include "script/internal.h"
#include "world/shortcut.h"

typedef struct {
    lt_tag tag;
    lt_handle handle;
    const lt_type *type;
    lt_shortcut shortcut; /* to the numbers of a node that a script has set */
} proxy;

/* The world in which the proxy's shortcut may serve the field, or nullptr. */
static lt_world *world_for_shortcut(lua_State *lua, const proxy *self, const lt_field *field) {
    const lt_scene *scene = lt_script_of(lua)->game->scene;
    return self->shortcut.row_order && lt_shortcut_serves(field->prop) && scene ? scene->root.world : nullptr;
}

static lt_object *object_of(lua_State *lua, const proxy *self) {
    lt_object *object = lt_object_from_handle(self->type->registry, self->handle);
    if (!object)
        lt_lua_fail(lua, "this %s has been destroyed; ask object:exists() before using it",
                    self->type->class->name);
    return object;
}

lt_object *lt_lua_to_object(lua_State *lua, int index) {
    const proxy *self = lt_lua_tagged(lua, index, LT_TAG_OBJECT);
    return self ? lt_object_from_handle(self->type->registry, self->handle) : nullptr;
}

lt_object *lt_lua_check_object(lua_State *lua, int index) {
    const proxy *self = lt_lua_tagged(lua, index, LT_TAG_OBJECT);
    if (!self)
        lt_lua_fail(lua,
                    "expected a widget or node, got %s; call methods with a colon, as in object:destroy()",
                    luaL_typename(lua, index));
    return object_of(lua, self);
}

/* The upvalue of this and of `set` maps names to the type's fields and methods. */
static int get(lua_State *lua) {
    const proxy *self = lua_touserdata(lua, 1);
    lua_pushvalue(lua, 2);
    int member = lua_rawget(lua, lua_upvalueindex(1));
    if (member == LUA_TFUNCTION) return 1;
    const lt_field *field = lua_touserdata(lua, -1);
    const lt_object *object = field ? nullptr : lt_object_from_handle(self->type->registry, self->handle);
    const char *name = field ? nullptr : luaL_tolstring(lua, 2, nullptr);
    if (!field && !(object && (field = lt_object_field(object, name)))) {
        lt_error error;
        if (object && object->extras && !lt_object_lacks_property(object, name, &error))
            lt_lua_raise(lua, &error);
        lt_fail(&error, "%s has no property or method \"%.*s\"", self->type->class->name, LT_QUOTE(name));
        if (!lt_lua_suggest_key(lua, lua_upvalueindex(1), name, false, &error))
            lt_error_append(&error, "; keep your own data in a table");
        lt_lua_raise(lua, &error);
    }
    const lt_world *world = world_for_shortcut(lua, self, field);
    const double *number = world ? lt_shortcut_find(world, self->shortcut, field->prop) : nullptr;
    if (number) return lt_lua_push_number(lua, *number), 1;
    if (field->prop->flags & LT_PROP_LAID_OUT)
        lt_lua_catch_up(lua, nullptr);
    else if (object_of(lua, self)->bindings)
        lt_lua_catch_up(lua, object_of(lua, self));
    lt_value value;
    lt_property_get(object_of(lua, self), field, &value);
    lt_lua_push_value(lua, field->prop, &value);
    return 1;
}

static bool set_field(lua_State *lua, lt_object *object, const lt_field *field, int index, lt_error *error) {
    const lt_prop *prop = field->prop;
    if (lt_prop_is_plain_number(prop) && lua_type(lua, index) == LUA_TNUMBER &&
        lt_domain_allows(&prop->is, lua_tonumber(lua, index))) {
        lt_property_set_number(object, field, lua_tonumber(lua, index));
        return true;
    }
    lt_value value;
    if (!lt_lua_to_value(lua, index, &prop->is, &value, error)) return lt_property_blame(field, error);
    return lt_property_set(object, field, &value, LT_BY_SCRIPT,
                           prop->flags & LT_PROP_NAMES_FILE ? lt_lua_caller(lua) : object->at, error);
}

bool lt_lua_assign(lua_State *lua, lt_object *object, int key, int value, lt_error *error) {
    if (lua_type(lua, key) != LUA_TSTRING)
        return lt_fail(error, "a property's name must be text, got a %s", luaL_typename(lua, key));
    const char *name = lua_tostring(lua, key);
    const lt_field *field = lt_object_field(object, name);
    if (field) return set_field(lua, object, field, value, error);
    const lt_event_type *event = lt_event_for_property(object->type, name);
    return event ? lt_lua_replace_handlers(lua, object, event, value, error)
                 : lt_object_lacks_property(object, name, error);
}

[[gnu::noinline]] static void set_in_object(lua_State *lua, proxy *self, const lt_field *field) {
    lt_object *object = object_of(lua, self);
    lt_error error;
    if (!(field ? set_field(lua, object, field, 3, &error) : lt_lua_assign(lua, object, 2, 3, &error)))
        lt_lua_raise(lua, &error);
    if (field && lt_shortcut_serves(field->prop) && !object->bindings)
        self->shortcut = lt_shortcut_open(object, field->prop);
}

static int set(lua_State *lua) {
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "set");
    proxy *self = lua_touserdata(lua, 1);
    lua_pushvalue(lua, 2);
    lua_rawget(lua, lua_upvalueindex(1));
    const lt_field *field = lua_touserdata(lua, -1);
    lt_world *world = field ? world_for_shortcut(lua, self, field) : nullptr;
    if (!world || lua_type(lua, 3) != LUA_TNUMBER ||
        !lt_shortcut_set(world, self->shortcut, field->prop, lua_tonumber(lua, 3)))
        set_in_object(lua, self, field);
    return 0;
}

static int to_text(lua_State *lua) {
    const char *type = ((const proxy *)lua_touserdata(lua, 1))->type->class->name;
    const lt_object *object = lt_lua_to_object(lua, 1);
    if (object && object->namesakes)
        lua_pushfstring(lua, "%s \"%s\"", type, lt_object_name(object));
    else
        lua_pushfstring(lua, "%s%s", object ? "" : "destroyed ", type);
    return 1;
}

static void push_metatable(lua_State *lua, const lt_type *type) {
    static const luaL_Reg functions[] = {{"__index", get}, {"__newindex", set}, {"__tostring", to_text}, {}};
    if (lua_getfield(lua, LUA_REGISTRYINDEX, type->class->name) != LUA_TNIL) return;
    lua_pop(lua, 1);
    lt_lua_push_metatable(lua, type->class->name);
    lua_createtable(lua, 0, 2 * (int)type->fields.count);
    luaL_setfuncs(lua, lt_object_methods, 0);
    for (const lt_class *class = type->class; class; class = class->base) {
        lt_lua_add_figure_methods(lua, class);
        lt_lua_add_sprite_methods(lua, class);
        lt_lua_add_terrain_methods(lua, class);
        lt_lua_add_geometry_methods(lua, class);
        lt_lua_add_tile_methods(lua, class);
        lt_lua_add_collision_methods(lua, class);
        lt_lua_add_motion_methods(lua, class);
        if (class == &lt_camera_class) luaL_setfuncs(lua, lt_camera_methods, 0);
        for (const lt_method *method = class->methods; method && method->name; method++) {
            lt_lua_push_method(lua, class, method);
            lua_setfield(lua, -2, method->name);
        }
    }
    LT_EACH (field, type->fields) {
        lua_pushlightuserdata(lua, field);
        lua_setfield(lua, -2, field->prop->name);
    }
    luaL_setfuncs(lua, functions, 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, type->class->name);
}

/* A proxy stays in its object's slot until another object has that slot, so each object has only one. */
void lt_lua_push_object(lua_State *lua, lt_object *object) {
    if (!object) {
        lua_pushnil(lua);
        return;
    }
    luaL_checkstack(lua, 8, nullptr);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, lt_script_of(lua)->proxies);
    const proxy *known =
        lua_rawgeti(lua, -1, object->handle.slot + 1) == LUA_TNIL ? nullptr : lua_touserdata(lua, -1);
    if (!known || known->handle.generation != object->handle.generation) {
        bool is_newest = !known || known->handle.generation < object->handle.generation;
        lua_pop(lua, 1);
        *(proxy *)lua_newuserdatauv(lua, sizeof(proxy), 0) =
            (proxy){LT_TAG_OBJECT, object->handle, object->type};
        push_metatable(lua, object->type);
        lua_setmetatable(lua, -2);
        if (is_newest) {
            lua_pushvalue(lua, -1);
            lua_rawseti(lua, -3, object->handle.slot + 1);
        }
    }
    lua_remove(lua, -2);
}

void lt_lua_redirect_object(lua_State *lua, lt_object *former, lt_object *heir) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, lt_script_of(lua)->proxies);
    lt_lua_push_object(lua, former);
    *(proxy *)lua_touserdata(lua, -1) = (proxy){LT_TAG_OBJECT, heir->handle, heir->type};
    push_metatable(lua, heir->type);
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, -2, heir->handle.slot + 1);
    lua_pushnil(lua);
    lua_rawseti(lua, -2, former->handle.slot + 1);
    lua_pop(lua, 1);
}

void lt_lua_open_objects(lua_State *lua) {
    lua_newtable(lua);
    lt_script_of(lua)->proxies = luaL_ref(lua, LUA_REGISTRYINDEX);
}
