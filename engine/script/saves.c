/* lt.save: Lua's tables to and from the items of a save. */
#include "game/recorded_saves.h"

#include "base/utf8.h"
#include "script/internal.h"

enum { MAX_SHOWN_STEPS = 8, MAX_SHOWN_KEY_BYTES = 60 };

/* The stack while a save is put together. Tables are numbered as they are met; the last two lists say where
   each was met, for messages. */
enum { SLOT = 1, ROOT, NUMBERS, TABLES, PARENTS, KEYS };

typedef struct {
    lt_string save;
    lua_Integer table_count, current;
} writer;

static lt_recording *recording_of(lua_State *lua) {
    return lt_script_of(lua)->game->launch.recording;
}

static const char *game_id(lua_State *lua) {
    return lt_string_text(&lt_script_of(lua)->game->settings->id);
}

static lt_slot check_slot(lua_State *lua) {
    if (lua_type(lua, SLOT) == LUA_TNUMBER) {
        lua_pushinteger(lua, luaL_checkinteger(lua, SLOT));
        lua_replace(lua, SLOT);
    }
    lt_slot slot = {game_id(lua)};
    slot.name = luaL_checklstring(lua, SLOT, &slot.name_length);
    return slot;
}

static void append_key(lua_State *lua, int key, lt_error *error) {
    if (lua_type(lua, key) == LUA_TSTRING) {
        size_t length;
        const char *name = lua_tolstring(lua, key, &length);
        lt_error_append(error, ".%.*s", (int)lt_utf8_prefix(name, length, MAX_SHOWN_KEY_BYTES), name);
    } else if (lua_isnumber(lua, key) || lua_isboolean(lua, key)) {
        lt_error_append(error, "[%s]", luaL_tolstring(lua, key, nullptr));
        lua_pop(lua, 1);
    } else {
        lt_error_append(error, "[a %s]", luaL_typename(lua, key));
    }
}

static void append_path(lua_State *lua, lua_Integer table, int steps_left, lt_error *error) {
    if (table == 1 || !steps_left) {
        lt_error_append(error, table == 1 ? "data" : "data.(…)");
        return;
    }
    lua_rawgeti(lua, PARENTS, table);
    lua_Integer parent = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    append_path(lua, parent, steps_left - 1, error);
    lua_rawgeti(lua, KEYS, table);
    append_key(lua, -1, error);
    lua_pop(lua, 1);
}

[[noreturn]] static void refuse_value(lua_State *lua, const writer *w, int key, int value) {
    lt_error error;
    lt_fail(&error, "cannot save %s", key == value ? "a key of " : "");
    append_path(lua, w->current, MAX_SHOWN_STEPS, &error);
    if (key != value) append_key(lua, key, &error);
    if (lt_lua_tagged(lua, value, LT_TAG_OBJECT))
        lt_error_append(&error, ": it is an object; save its Name or its properties instead");
    else
        lt_error_append(&error, ": it is a %s; a save holds only tables, strings, numbers and booleans",
                        luaL_typename(lua, value));
    lt_lua_raise(lua, &error);
}

/* A table that is new joins the list of those to be written. */
static lua_Integer number_table(lua_State *lua, writer *w, int key, int value) {
    lua_pushvalue(lua, value);
    lua_rawget(lua, NUMBERS);
    lua_Integer number = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    if (number) return number;
    number = ++w->table_count;
    lua_pushvalue(lua, value);
    lua_pushinteger(lua, number);
    lua_rawset(lua, NUMBERS);
    if (lua_istable(lua, value))
        lua_pushvalue(lua, value);
    else if (!lt_lua_push_components(lua, value))
        refuse_value(lua, w, key, value);
    lua_rawseti(lua, TABLES, number);
    lua_pushinteger(lua, w->current);
    lua_rawseti(lua, PARENTS, number);
    lua_pushvalue(lua, key);
    lua_rawseti(lua, KEYS, number);
    return number;
}

static lt_save_item item_of(lua_State *lua, writer *w, int key, int value) {
    lt_save_item item = {LT_SAVE_STRING};
    switch (lua_type(lua, value)) {
    case LUA_TSTRING: item.text = lua_tolstring(lua, value, &item.length); return item;
    case LUA_TBOOLEAN: return (lt_save_item){lua_toboolean(lua, value) ? LT_SAVE_TRUE : LT_SAVE_FALSE};
    case LUA_TNUMBER:
        if (lua_isinteger(lua, value))
            return (lt_save_item){LT_SAVE_INTEGER, .integer = lua_tointeger(lua, value)};
        return (lt_save_item){LT_SAVE_FLOAT, .number = lua_tonumber(lua, value)};
    default: return (lt_save_item){LT_SAVE_TABLE, .table = (uint64_t)number_table(lua, w, key, value)};
    }
}

static void put(lua_State *lua, writer *w, lt_save_item item) {
    if (!lt_save_put(&w->save, item))
        lt_lua_fail(lua, "this save is larger than the limit of %d MiB; split it among several slots",
                    LT_MAX_SAVE_BYTES >> 20);
}

static int encode(lua_State *lua) {
    writer *w = lt_lua_take_data(lua);
    for (int list = NUMBERS; list <= KEYS; list++) lua_newtable(lua);
    lt_save_begin(&w->save);
    number_table(lua, w, SLOT, ROOT);
    for (w->current = 1; w->current <= w->table_count; w->current++) {
        lua_rawgeti(lua, TABLES, w->current);
        int table = lua_gettop(lua), key = table + 1;
        for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
            put(lua, w, item_of(lua, w, key, key));
            put(lua, w, item_of(lua, w, key, key + 1));
        }
        put(lua, w, (lt_save_item){LT_SAVE_END});
        lua_pop(lua, 1);
    }
    lt_save_finish(&w->save);
    return 0;
}

static int write_slot(lua_State *lua) {
    lt_slot slot = check_slot(lua);
    luaL_checktype(lua, ROOT, LUA_TTABLE);
    lua_settop(lua, ROOT);
    writer w = {};
    lt_error error;
    bool is_encoded = lt_lua_try(lua, encode, &w);
    bool is_written = is_encoded && lt_recorded_saves_write(recording_of(lua), slot, &w.save, &error);
    lt_string_free(&w.save);
    if (!is_encoded) return lua_error(lua);
    if (!is_written) lt_lua_raise(lua, &error);
    return 0;
}

static void push_table(lua_State *lua, int tables, lua_Integer number) {
    if (lua_rawgeti(lua, tables, number) != LUA_TNIL) return;
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, tables, number);
}

static int decode(lua_State *lua) {
    lt_save_reader reader = lt_save_items(lt_lua_take_data(lua));
    lua_newtable(lua);
    int tables = lua_gettop(lua), table = tables + 1;
    lua_Integer current = 1;
    push_table(lua, tables, current);
    for (lt_save_item item; lt_save_next(&reader, &item);) {
        switch (item.kind) {
        case LT_SAVE_FALSE:
        case LT_SAVE_TRUE: lua_pushboolean(lua, item.kind == LT_SAVE_TRUE); break;
        case LT_SAVE_INTEGER: lua_pushinteger(lua, item.integer); break;
        case LT_SAVE_FLOAT: lua_pushnumber(lua, item.number); break;
        case LT_SAVE_STRING: lua_pushlstring(lua, item.text, item.length); break;
        case LT_SAVE_TABLE: push_table(lua, tables, (lua_Integer)item.table); break;
        case LT_SAVE_END:
            lua_pop(lua, 1);
            lua_rawgeti(lua, tables, ++current);
            break;
        }
        if (lua_gettop(lua) == table + 2) lua_rawset(lua, table);
    }
    lua_rawgeti(lua, tables, 1);
    return 1;
}

static int read_slot(lua_State *lua) {
    lt_slot slot = check_slot(lua);
    lua_settop(lua, SLOT);
    lt_found_save found;
    lt_error error;
    if (!lt_recorded_saves_read(recording_of(lua), slot, &found, &error)) lt_lua_raise(lua, &error);
    bool is_found = found.bytes.data != nullptr,
         is_decoded = is_found && lt_lua_try(lua, decode, &found.bytes);
    lt_bytes_free(&found.bytes);
    if (!is_found) lua_pushnil(lua);
    if (is_found && !is_decoded) return lua_error(lua);
    if (!found.has_met_damage) return 1;
    lt_fail(&error, "the save \"%.*s\" is damaged%s", LT_QUOTE(slot.name),
            is_found ? "; the one before it is read instead" : ", and there is no good one before it");
    lt_report_warning(lt_script_of(lua)->game->report, lt_lua_caller(lua), "%s", error.text);
    lua_pushstring(lua, error.text);
    return 2;
}

static int push_names(lua_State *lua) {
    const lt_slot_names *names = lt_lua_take_data(lua);
    lua_createtable(lua, (int)names->count, 0);
    for (size_t i = 0; i < names->count; i++) {
        lua_pushlstring(lua, names->items[i].bytes, names->items[i].length);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int list_slots(lua_State *lua) {
    lua_settop(lua, 0);
    lt_slot_names names = {};
    lt_error error;
    if (!lt_recorded_saves_list(recording_of(lua), game_id(lua), &names, &error)) lt_lua_raise(lua, &error);
    bool is_pushed = lt_lua_try(lua, push_names, &names);
    LT_EACH (name, names) lt_string_free(name);
    free(names.items);
    return is_pushed ? 1 : lua_error(lua);
}

static int delete_slot(lua_State *lua) {
    bool existed;
    lt_error error;
    if (!lt_recorded_saves_delete(recording_of(lua), check_slot(lua), &existed, &error))
        lt_lua_raise(lua, &error);
    lua_pushboolean(lua, existed);
    return 1;
}

void lt_lua_add_saves(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"write", write_slot}, {"read", read_slot}, {"list", list_slots}, {"delete", delete_slot}, {}};
    lt_lua_push_functions(lua, "lt.save", functions);
    lua_setfield(lua, -2, "save");
}
