/* lt.group: sets one property of many objects in one call. */
#include "script/internal.h"
#include "world/shortcut.h"

/* This many values are fetched onto Lua's stack before it is emptied again. */
enum { STRETCH = 128 };

typedef struct {
    lt_handle handle;
    lt_shortcut shortcut;
} member;

typedef struct {
    lt_tag tag;
    lua_Integer count;
    member members[];
} group;

typedef struct {
    const lt_type *type;
    const lt_field *field; /* nullptr unless it is a plain number in that type */
} last_field;

/* Takes the value from the top of the stack. */
static void set_member(lua_State *lua, lt_object *object, lua_Integer place, last_field *last) {
    if (!object)
        lt_lua_fail(lua, "member %lld of the group has been destroyed; make a new group of those that exist",
                    place);
    if (object->type != last->type) {
        const lt_field *field = lt_type_field(object->type, lua_tostring(lua, 2));
        *last = (last_field){object->type, field && lt_prop_is_plain_number(field->prop) ? field : nullptr};
    }
    double number = lua_tonumber(lua, -1);
    lt_error error;
    if (last->field && lua_type(lua, -1) == LUA_TNUMBER && lt_domain_allows(&last->field->prop->is, number))
        lt_property_set_number(object, last->field, number);
    else if (!lt_lua_assign(lua, object, 2, lua_gettop(lua), &error))
        lt_lua_fail(lua, "%s (member %lld of the group)", error.text, place);
}

static int set(lua_State *lua) {
    group *self = lt_lua_tagged(lua, 1, LT_TAG_GROUP);
    luaL_argexpected(lua, self, 1, "group");
    const lt_prop *served = lt_shortcut_property(luaL_checkstring(lua, 2));
    luaL_checktype(lua, 3, LUA_TTABLE);
    if ((lua_Integer)lua_rawlen(lua, 3) != self->count)
        lt_lua_fail(lua, "the group has %lld members, but got %llu values; give one for each", self->count,
                    (unsigned long long)lua_rawlen(lua, 3));
    luaL_checkstack(lua, STRETCH + LUA_MINSTACK, nullptr);
    const lt_game *game = lt_script_of(lua)->game;
    lt_world *world = game->scene->root.world;
    last_field last = {};
    for (lua_Integer i = 0, count = self->count; i < count; i++) {
        if (i % STRETCH == 0) lua_settop(lua, 3);
        member *next = &self->members[i];
        bool is_number = lua_rawgeti(lua, 3, i + 1) == LUA_TNUMBER;
        if (served && is_number && lt_shortcut_set(world, next->shortcut, served, lua_tonumber(lua, -1)))
            continue;
        lt_object *object = lt_object_from_handle(game->registry, next->handle);
        set_member(lua, object, i + 1, &last);
        if (served) next->shortcut = lt_shortcut_open(object, served);
    }
    return 0;
}

static int count_members(lua_State *lua) {
    lua_pushinteger(lua, ((const group *)lua_touserdata(lua, 1))->count);
    return 1;
}

static void push_metatable(lua_State *lua) {
    if (lua_getfield(lua, LUA_REGISTRYINDEX, "group") != LUA_TNIL) return;
    lua_pop(lua, 1);
    lt_lua_push_metatable(lua, "group");
    lt_lua_push_functions(lua, "a group", (const luaL_Reg[]){{"set", set}, {}});
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, count_members);
    lua_setfield(lua, -2, "__len");
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, "group");
}

int lt_lua_group(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    size_t count = lua_rawlen(lua, 1);
    luaL_argcheck(lua, count <= LT_MAX_OBJECTS, 1, "too many members");
    group *made = lua_newuserdatauv(lua, sizeof *made + count * sizeof(member), 0);
    *made = (group){LT_TAG_GROUP, (lua_Integer)count};
    for (lua_Integer i = 0; i < made->count; i++) {
        lua_rawgeti(lua, 1, i + 1);
        const lt_object *object = lt_lua_to_object(lua, -1);
        if (!object) lt_lua_fail(lua, "member %lld of the group is not a widget or node that exists", i + 1);
        made->members[i] = (member){object->handle};
        lua_pop(lua, 1);
    }
    push_metatable(lua);
    lua_setmetatable(lua, -2);
    return 1;
}
