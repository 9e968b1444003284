/* SpriteBatch:set, which reads a script's arrays. */
#include "script/internal.h"
#include "world/flat/batch.h"

/* This many values are fetched onto Lua's stack before it is emptied again. */
enum { STRETCH = 128, FIRST_ARRAY = 4 };

[[noreturn]] static void refuse(lua_State *lua, lt_batch_column column, int index, const char *complaint) {
    lt_lua_fail(lua, "%s[%d] %s", lt_batch_column_names[column], index, complaint);
}

static void read_numbers(lua_State *lua, lt_batch_column column, lt_batch_cell *cells, int count) {
    int top = lua_gettop(lua), array = FIRST_ARRAY + (int)column;
    for (int first = 0; first < count; first += STRETCH, lua_settop(lua, top))
        for (int i = first, end = lt_min(first + STRETCH, count); i < end; i++) {
            bool is_number = lua_rawgeti(lua, array, i + 1) == LUA_TNUMBER;
            double number = lua_tonumber(lua, -1);
            if (!is_number || !(fabs(number) <= LT_LARGEST_NUMBER))
                refuse(lua, column, i + 1, "must be a finite number");
            cells[i].number = (float)number;
        }
}

static uint32_t color_on_top(lua_State *lua, int index) {
    lt_value value;
    lt_error error;
    if (lua_type(lua, -1) == LUA_TNUMBER) {
        lua_Integer rgb = lua_isinteger(lua, -1) ? lua_tointeger(lua, -1) : -1;
        if (rgb < 0 || rgb > 0xFFFFFF)
            refuse(lua, LT_COLUMN_COLOR, index, "must be a colour, such as 0xff8000");
        return __builtin_bswap32((uint32_t)rgb << 8 | 0xFF);
    }
    if (!lt_lua_to_value(lua, lua_gettop(lua), &(lt_domain){LT_COLOR}, &value, &error))
        refuse(lua, LT_COLUMN_COLOR, index, error.text);
    return lt_color_pack(value.color);
}

/* Reading a colour may run a script's code, which may do anything to the batch. */
static void read_colors(lua_State *lua, int count) {
    int top = lua_gettop(lua);
    for (int first = 0; first < count; first += STRETCH) {
        lt_batch_cell colors[STRETCH];
        int length = lt_min(count - first, STRETCH);
        for (int i = 0; i < length; i++, lua_settop(lua, top)) {
            lua_rawgeti(lua, FIRST_ARRAY + LT_COLUMN_COLOR, first + i + 1);
            colors[i].color = color_on_top(lua, first + i + 1);
        }
        lt_object *batch = lt_lua_check_object(lua, 1);
        lt_batch_resize(batch, count);
        memcpy(lt_batch_cells(batch, LT_COLUMN_COLOR) + first, colors, (size_t)length * sizeof *colors);
    }
}

/* Leaves each column's array, or nil, on the stack. Returns how many sprites there are to be. */
static int push_arrays(lua_State *lua) {
    lua_Integer count = luaL_optinteger(lua, 3, -1);
    bool is_told = !lua_isnil(lua, 3);
    for (lt_batch_column column = 0; column < LT_COLUMN_COUNT; column++) {
        const char *name = lt_batch_column_names[column];
        lua_pushstring(lua, name);
        if (lua_rawget(lua, 2) == LUA_TNIL) continue;
        if (!lua_istable(lua, -1))
            lt_lua_fail(lua, "%s must be an array, got a %s", name, luaL_typename(lua, -1));
        lua_Integer length = (lua_Integer)lua_rawlen(lua, -1);
        if (!is_told && count < 0) count = length;
        if (is_told ? length < count : length != count)
            lt_lua_fail(lua, "%s has %lld values for %lld sprites; give one for each", name, length, count);
    }
    if (!is_told && count < 0)
        lt_lua_fail(lua, "'set' got no array; call it as batch:set { X = xs, Y = ys }");
    if (count < 0 || count > LT_MAX_BATCH_SPRITES)
        lt_lua_fail(lua, "a SpriteBatch holds from 0 to %d sprites, not %lld", LT_MAX_BATCH_SPRITES, count);
    return (int)count;
}

static int set(lua_State *lua) {
    lt_lua_check_object(lua, 1);
    luaL_argexpected(lua, lua_istable(lua, 2), 2, "a table such as { X = xs, Y = ys }");
    lt_lua_check_options(lua, 2, lt_batch_column_names);
    lua_settop(lua, FIRST_ARRAY - 1);
    luaL_checkstack(lua, STRETCH + LUA_MINSTACK, nullptr);
    int count = push_arrays(lua);
    lt_object *batch = lt_lua_check_object(lua, 1);
    if (!lt_object_is(batch, &lt_sprite_batch_class)) lt_lua_fail(lua, "only a SpriteBatch has 'set'");
    batch->is_touched = true;
    lt_batch_resize(batch, count);
    for (lt_batch_column column = 0; column < LT_COLUMN_COLOR; column++)
        if (!lua_isnil(lua, FIRST_ARRAY + (int)column))
            read_numbers(lua, column, lt_batch_cells(batch, column), count);
    if (!lua_isnil(lua, FIRST_ARRAY + LT_COLUMN_COLOR)) read_colors(lua, count);
    return 0;
}

void lt_lua_add_sprite_methods(lua_State *lua, const lt_class *class) {
    if (class == &lt_sprite_batch_class) luaL_setfuncs(lua, (luaL_Reg[]){{"set", set}, {}}, 0);
}
