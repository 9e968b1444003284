/* Property values in Lua. Those of several numbers are immutable, so that changing a copy is never silent. */
#include "script/tuple.h"

static const struct {
    const char *name, *components[5]; /* they end with nullptr */
} kinds[] = {[LT_VEC2] = {"vec2", {"x", "y"}},
             [LT_VEC3] = {"vec3", {"x", "y", "z"}},
             [LT_EDGES] = {"edges", {"left", "top", "right", "bottom"}},
             [LT_PLANE] = {"plane", {"a", "b", "c", "d"}},
             [LT_COLOR] = {"colour", {"r", "g", "b", "a"}},
             [LT_RECT] = {"rectangle", {"x", "y", "width", "height"}},
             [LT_QUATERNION] = {"quat", {"x", "y", "z", "w"}}};

static bool append_components(int type, lt_error *error) {
    const char *const *names = kinds[type].components;
    for (int i = 0; names[i]; i++) lt_error_append(error, "%s %s", i ? "," : "", names[i]);
    return false;
}

const char *lt_lua_kind_of(lua_State *lua, int index) {
    const lt_tuple *given = lt_lua_tagged(lua, index, LT_TAG_VALUE);
    return given ? kinds[given->type].name : luaL_typename(lua, index);
}

void lt_lua_push_number(lua_State *lua, double number) {
    if (fabs(number) < 1e15 && (double)(lua_Integer)number == number)
        lua_pushinteger(lua, (lua_Integer)number);
    else
        lua_pushnumber(lua, number);
}

/* The upvalue at a type's number maps its names to methods, and to the places of its components. */
static int get_member(lua_State *lua) {
    const lt_tuple *self = lua_touserdata(lua, 1);
    int members = lua_upvalueindex(self->type);
    if (lua_type(lua, 2) != LUA_TNUMBER) {
        lua_pushvalue(lua, 2);
        int found = lua_rawget(lua, members);
        if (found == LUA_TFUNCTION) return 1;
        if (found == LUA_TNIL) {
            const char *name = luaL_tolstring(lua, 2, nullptr);
            lt_error error;
            lt_fail(&error, "%s has no \"%.*s\"; it has",
                    self->prop ? self->prop->name : kinds[self->type].name, LT_QUOTE(name));
            append_components(self->type, &error);
            lt_lua_suggest_key(lua, members, name, true, &error);
            lt_lua_raise(lua, &error);
        }
    }
    lua_Integer place = lua_tointeger(lua, -1);
    if (place < 1 || place > self->count) return 0;
    lt_lua_push_number(lua, self->numbers[place - 1]);
    return 1;
}

static int unpack(lua_State *lua) {
    const lt_tuple *self = lt_lua_tagged(lua, 1, LT_TAG_VALUE);
    if (!self) lt_lua_fail(lua, "call unpack with a colon, as in v:unpack()");
    for (int i = 0; i < self->count; i++) lt_lua_push_number(lua, self->numbers[i]);
    return self->count;
}

static int refuse_change(lua_State *lua) {
    static const char *const cures[][2] = {{"Position", "X, Y or Z"},
                                           {"Rotation", "Pitch, Yaw or Roll"},
                                           {"Dimension", "X, Y, Width or Height"}};
    const lt_tuple *self = lua_touserdata(lua, 1);
    const char *name = self->prop ? self->prop->name : kinds[self->type].name;
    if (!self->prop) lt_lua_fail(lua, "a %s cannot be changed; make a new one with lt.%s", name, name);
    for (size_t i = 0; i < LT_COUNT(cures); i++)
        if (strcmp(name, cures[i][0]) == 0)
            lt_lua_fail(lua, "%s cannot be changed in part; set %s on the object, or assign a whole %s", name,
                        cures[i][1], name);
    lt_lua_fail(lua, "%s cannot be changed in part; assign a whole %s, as a table of numbers or as text",
                name, name);
}

static int are_equal(lua_State *lua) {
    const lt_tuple *a = lt_lua_tagged(lua, 1, LT_TAG_VALUE), *b = lt_lua_tagged(lua, 2, LT_TAG_VALUE);
    bool is_equal =
        a && b && a->count == b->count && (a->type == LT_QUATERNION) == (b->type == LT_QUATERNION);
    for (int i = 0; is_equal && i < a->count; i++) is_equal = a->numbers[i] == b->numbers[i];
    lua_pushboolean(lua, is_equal);
    return 1;
}

static int count_components(lua_State *lua) {
    lua_pushinteger(lua, ((const lt_tuple *)lua_touserdata(lua, 1))->count);
    return 1;
}

/* As a file would write it. */
static int to_text(lua_State *lua) {
    const lt_tuple *self = lua_touserdata(lua, 1);
    bool is_color = self->type == LT_COLOR;
    lt_error text = {""};
    for (int i = 0; i < self->count; i++) {
        if (!is_color) lt_error_append(&text, "%s%.7g", i ? " " : "", self->numbers[i] + 0.0);
        if (is_color && (i < 3 || self->numbers[i] < 1))
            lt_error_append(&text, "%s%02lx", i ? "" : "#", lround(self->numbers[i] * 255));
    }
    lua_pushstring(lua, text.text);
    return 1;
}

static void push_members(lua_State *lua, int type) {
    lua_newtable(lua);
    for (int i = 0; kinds[type].components[i]; i++) {
        lua_pushinteger(lua, i + 1);
        lua_setfield(lua, -2, kinds[type].components[i]);
    }
    luaL_setfuncs(lua, (luaL_Reg[]){{"unpack", unpack}, {}}, 0);
    if (type == LT_VEC2 || type == LT_VEC3) luaL_setfuncs(lua, lt_vector_methods, 0);
    if (type == LT_VEC2) luaL_setfuncs(lua, lt_vec2_methods, 0);
    if (type == LT_QUATERNION) luaL_setfuncs(lua, lt_quaternion_methods, 0);
}

void lt_lua_open_values(lua_State *lua) {
    static const luaL_Reg functions[] = {{"__newindex", refuse_change},
                                         {"__eq", are_equal},
                                         {"__len", count_components},
                                         {"__tostring", to_text},
                                         {}};
    lt_lua_push_metatable(lua, "value");
    luaL_setfuncs(lua, functions, 0);
    luaL_setfuncs(lua, lt_vector_operators, 0);
    luaL_checkstack(lua, LT_QUATERNION + LUA_MINSTACK, nullptr);
    for (int type = 1; type <= LT_QUATERNION; type++) push_members(lua, type);
    lua_pushcclosure(lua, get_member, LT_QUATERNION);
    lua_setfield(lua, -2, "__index");
    lt_script_of(lua)->value_metatable = luaL_ref(lua, LUA_REGISTRYINDEX);
}

lt_tuple *lt_lua_push_tuple(lua_State *lua, int type, int count) {
    lt_tuple *made = lua_newuserdatauv(lua, sizeof *made, 0);
    *made = (lt_tuple){LT_TAG_VALUE, (uint8_t)type, (uint8_t)count};
    lua_rawgeti(lua, LUA_REGISTRYINDEX, lt_script_of(lua)->value_metatable);
    lua_setmetatable(lua, -2);
    return made;
}

void lt_lua_push_value(lua_State *lua, const lt_prop *prop, const lt_value *value) {
    switch (prop->is.type) {
    case LT_BOOL: lua_pushboolean(lua, value->boolean); return;
    case LT_INTEGER: lua_pushinteger(lua, value->integer); return;
    case LT_ENUM: lua_pushstring(lua, prop->is.names[value->integer]); return;
    case LT_NUMBER: lt_lua_push_number(lua, value->number); return;
    case LT_LENGTH: lt_lua_push_number(lua, value->length.pixels); return;
    case LT_STRING: lua_pushlstring(lua, value->text, value->text_length); return;
    default: break;
    }
    lt_tuple *made = lt_lua_push_tuple(lua, prop->is.type, 0);
    made->prop = prop;
    made->count = (uint8_t)lt_value_to_numbers(prop->is.type, value, made->numbers);
    /* Colours are stored as floats; this gives 0.1 back as 0.1. */
    for (int i = 0; i < made->count && prop->is.type == LT_COLOR; i++)
        made->numbers[i] = round(made->numbers[i] * 1e7) / 1e7;
}

bool lt_lua_push_components(lua_State *lua, int index) {
    const lt_tuple *self = lt_lua_tagged(lua, index, LT_TAG_VALUE);
    if (!self) return false;
    lua_createtable(lua, 0, self->count);
    for (int i = 0; i < self->count; i++) {
        lt_lua_push_number(lua, self->numbers[i]);
        lua_setfield(lua, -2, kinds[self->type].components[i]);
    }
    return true;
}

static int count_entries(lua_State *lua, int table) {
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) count++;
    return count;
}

int lt_lua_read_numbers(lua_State *lua, int table, int type, double numbers[5]) {
    const char *const *names = kinds[type].components;
    bool is_list = lua_rawlen(lua, table) > 0;
    int count = 0;
    for (; count < 5 && (is_list || names[count]); count++) {
        if (!is_list) lua_pushstring(lua, names[count]);
        int found = is_list ? lua_rawgeti(lua, table, count + 1) : lua_rawget(lua, table);
        numbers[count] = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
        if (found != LUA_TNUMBER) break;
    }
    return count == count_entries(lua, table) ? count : 0;
}

/* Of a tuple, or of a table that has the domain's components; otherwise 0. A rotation takes a quaternion. */
static int read_components(lua_State *lua, int index, const lt_domain *domain, double numbers[5]) {
    lt_quaternion turn;
    if (lt_lua_to_quaternion(lua, index, &turn)) {
        lt_quaternion_to_euler(turn, numbers);
        return domain->is_rotation ? 3 : 0;
    }
    const lt_tuple *given = lt_lua_tagged(lua, index, LT_TAG_VALUE);
    if (given) return memcpy(numbers, given->numbers, sizeof given->numbers), given->count;
    bool has_components = lua_istable(lua, index) && kinds[domain->type].name;
    return has_components ? lt_lua_read_numbers(lua, index, domain->type, numbers) : 0;
}

bool lt_lua_to_value(lua_State *lua, int index, const lt_domain *domain, lt_value *out, lt_error *error) {
    index = lua_absindex(lua, index);
    int type = lua_type(lua, index);
    if (type == LUA_TNUMBER && domain->type == LT_STRING && !lua_isinteger(lua, index)) {
        lt_lua_push_number(lua, lua_tonumber(lua, index));
        lua_replace(lua, index);
    }
    if (type == LUA_TSTRING || (type == LUA_TNUMBER && domain->type == LT_STRING)) {
        size_t length;
        const char *text = lua_tolstring(lua, index, &length);
        return lt_value_parse(domain, text, length, out, error);
    }
    if (type == LUA_TBOOLEAN && domain->type == LT_BOOL)
        return out->boolean = lua_toboolean(lua, index), true;
    double numbers[5] = {lua_tonumber(lua, index)};
    if (type == LUA_TNUMBER) return lt_value_from_numbers(domain, numbers, 1, out, error);
    int count = read_components(lua, index, domain, numbers);
    if (count) return lt_value_from_numbers(domain, numbers, count, out, error);
    lt_value_expect(domain, error);
    if (type == LUA_TTABLE && kinds[domain->type].name) {
        lt_error_append(error, "; a table must hold only these numbers, in order or named");
        return append_components(domain->type, error);
    }
    return lt_error_append(error, ", got %s%s", type == LUA_TNIL ? "" : "a ", lt_lua_kind_of(lua, index));
}

void lt_lua_push_as_text(lua_State *lua, const lt_prop *prop) {
    lt_quaternion turn;
    bool is_turn = prop->is.is_rotation && lt_lua_to_quaternion(lua, -1, &turn);
    if (!is_turn && (!lua_istable(lua, -1) || luaL_getmetafield(lua, -1, "__tostring") != LUA_TNIL)) {
        if (lua_isfunction(lua, -1)) lua_pop(lua, 1);
        luaL_tolstring(lua, -1, nullptr);
        return;
    }
    double numbers[5];
    int count = read_components(lua, lua_gettop(lua), &prop->is, numbers);
    if (!count)
        lt_lua_fail(lua, "%s is bound to a table that it cannot show; name one of the table's fields",
                    prop->name);
    lt_error text = {""};
    for (int i = 0; i < count; i++) lt_error_append(&text, "%.17g ", numbers[i]);
    lua_pushstring(lua, text.text);
}

void lt_lua_escape_markup(lua_State *lua) {
    size_t length;
    const char *text = lua_tolstring(lua, -1, &length);
    luaL_Buffer escaped;
    luaL_buffinit(lua, &escaped);
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '[') luaL_addchar(&escaped, '[');
        luaL_addchar(&escaped, text[i]);
    }
    luaL_pushresult(&escaped);
    lua_replace(lua, -2);
}
