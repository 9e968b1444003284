/* The methods of lines and custom meshes. */
#include "effects/custom_mesh/custom_mesh.h"
#include "effects/strokes/strokes.h"
#include "script/tuple.h"

typedef struct {
    lt_domain is;
    size_t width, most;
} list_kind;

static const list_kind points = {{LT_VEC3}, 3, LT_MAX_LINE_POINTS},
                       colors = {{LT_COLOR, 0, 1}, 4, LT_MAX_LINE_POINTS};

[[noreturn]] static void refuse_item(lua_State *lua, const char *name, size_t index,
                                     const lt_domain *domain) {
    lt_error error;
    lt_value ignored;
    if (lt_lua_to_value(lua, -1, domain, &ignored, &error))
        lt_fail(&error, "must be a number, as the list's first is, got a %s", luaL_typename(lua, -1));
    lt_lua_fail(lua, "%s[%zu] %s", name, index + 1, error.text);
}

static void read_plain_numbers(lua_State *lua, int table, const char *name, const lt_domain *is, float *out,
                               size_t count) {
    const bool are_indices = is->type == LT_INTEGER;
    const lt_domain each = {are_indices ? LT_INTEGER : LT_NUMBER, is->min, is->max};
    for (size_t i = 0; i < count; i++, lua_pop(lua, 1)) {
        double number =
            lua_rawgeti(lua, table, (lua_Integer)i + 1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
        if (!lt_domain_allows(&each, number) || (are_indices && number != (int)number))
            refuse_item(lua, name, i, &each);
        out[i] = (float)number - (float)are_indices;
    }
}

static void read_values(lua_State *lua, int table, const char *name, const list_kind *kind, float *out,
                        size_t count) {
    for (size_t i = 0; i < count; i++, lua_pop(lua, 1)) {
        lt_value value;
        lt_error error;
        double numbers[4];
        lua_rawgeti(lua, table, (lua_Integer)i + 1);
        if (!lt_lua_to_value(lua, -1, &kind->is, &value, &error)) refuse_item(lua, name, i, &kind->is);
        lt_value_to_numbers(kind->is.type, &value, numbers);
        for (size_t part = 0; part < kind->width; part++) *out++ = (float)numbers[part];
    }
}

/* Appends a list of plain numbers, or of vectors or colours, to `out`. Returns how many items it has. */
static size_t read_list(lua_State *lua, int table, const char *name, const list_kind *kind, lt_floats *out) {
    if (!lua_istable(lua, table))
        lt_lua_fail(lua, "%s must be a list, got %s", name, lt_lua_kind_of(lua, table));
    size_t length = lua_rawlen(lua, table);
    bool is_plain = lua_rawgeti(lua, table, 1) == LUA_TNUMBER || kind->width == 1;
    lua_pop(lua, 1);
    size_t count = is_plain ? length / kind->width : length;
    if (count > kind->most) lt_lua_fail(lua, "there may be at most %zu %s, got %zu", kind->most, name, count);
    if (is_plain && length % kind->width)
        lt_lua_fail(lua, "%s must have %zu numbers for each, got %zu in all", name, kind->width, length);
    if (!count) return 0;
    LT_RESERVE(*out, out->count + count * kind->width);
    if (is_plain)
        read_plain_numbers(lua, table, name, &kind->is, out->items + out->count, length);
    else
        read_values(lua, table, name, kind, out->items + out->count, count);
    out->count += count * kind->width;
    return count;
}

static lt_object *check_class(lua_State *lua, int index, const lt_class *class) {
    lt_object *object = lt_lua_check_object(lua, index);
    if (!lt_object_is(object, class))
        lt_lua_fail(lua, "expected a %s, got a %s", class->name, object->type->class->name);
    return object;
}

static int set_points(lua_State *lua) {
    lt_object *lines = check_class(lua, 1, &lt_lines_class);
    lt_floats *numbers = lt_effects_scratch(lines->type->context);
    bool has_colors = !lua_isnoneornil(lua, 3);
    size_t count = read_list(lua, 2, "points", &points, numbers),
           color_count = has_colors ? read_list(lua, 3, "colors", &colors, numbers) : count;
    if (color_count != count)
        lt_lua_fail(lua, "there are %zu colors for %zu points; give one for each", color_count, count);
    lt_lines_set(lines, numbers->items, has_colors && count ? numbers->items + 3 * count : nullptr, count);
    return 0;
}

static int give_geometry(lua_State *lua, bool starts_anew) {
    static const list_kind kinds[] = {{{LT_VEC3}, 3, LT_MAX_CUSTOM_VERTICES},
                                      {{LT_VEC3}, 3, LT_MAX_CUSTOM_VERTICES},
                                      {{LT_VEC2}, 2, LT_MAX_CUSTOM_VERTICES},
                                      {{LT_COLOR, 0, 1}, 4, LT_MAX_CUSTOM_VERTICES},
                                      {{LT_INTEGER, 1, LT_MAX_CUSTOM_VERTICES}, 1, LT_MAX_CUSTOM_INDICES}};
    lt_object *mesh = check_class(lua, 1, &lt_custom_mesh_class);
    luaL_checktype(lua, 2, LUA_TTABLE);
    lt_lua_check_options(lua, 2, lt_channel_names);
    lt_floats *numbers = lt_effects_scratch(mesh->type->context);
    lt_channels channels = {};
    size_t starts[LT_CHANNEL_COUNT];
    for (int i = 0; i < LT_CHANNEL_COUNT; i++, lua_pop(lua, 1)) {
        starts[i] = numbers->count;
        lua_pushstring(lua, lt_channel_names[i]);
        if (lua_rawget(lua, 2) == LUA_TNIL) continue;
        channels.lists[i].is_given = true;
        channels.lists[i].count = read_list(lua, lua_gettop(lua), lt_channel_names[i], &kinds[i], numbers);
    }
    for (int i = 0; i < LT_CHANNEL_COUNT && numbers->items; i++)
        channels.lists[i].numbers = numbers->items + starts[i];
    lt_error error;
    if (!lt_custom_mesh_set(mesh, &channels, starts_anew, &error)) lt_lua_raise(lua, &error);
    return 0;
}

static int set_geometry(lua_State *lua) {
    return give_geometry(lua, true);
}

static int update_geometry(lua_State *lua) {
    return give_geometry(lua, false);
}

static int share_geometry(lua_State *lua) {
    lt_object *mesh = check_class(lua, 1, &lt_custom_mesh_class);
    lt_custom_mesh_share(mesh, check_class(lua, 2, &lt_custom_mesh_class));
    return 0;
}

void lt_lua_add_geometry_methods(lua_State *lua, const lt_class *class) {
    static const luaL_Reg of_lines[] = {{"set_points", set_points}, {}},
                          of_meshes[] = {{"set_geometry", set_geometry},
                                         {"update_geometry", update_geometry},
                                         {"share_geometry", share_geometry},
                                         {}};
    if (class == &lt_lines_class) luaL_setfuncs(lua, of_lines, 0);
    if (class == &lt_custom_mesh_class) luaL_setfuncs(lua, of_meshes, 0);
}
