/* lt.data: JSON and CSV files as Lua tables. */
#include "data/csv_table.h"
#include "data/json_reader.h"
#include "script/internal.h"

/* On the stack: the arguments, and then one value that each format needs throughout. */
enum { NAME = 1, OPTIONS, NULL_VALUE, COLUMN_NAMES = NULL_VALUE };

static void push_datum(lua_State *lua, lt_datum datum) {
    switch (datum.kind) {
    case LT_DATUM_BOOLEAN: lua_pushboolean(lua, datum.boolean); break;
    case LT_DATUM_INTEGER: lua_pushinteger(lua, datum.integer); break;
    case LT_DATUM_FLOAT: lua_pushnumber(lua, datum.number); break;
    case LT_DATUM_TEXT: lua_pushlstring(lua, datum.text, datum.length); break;
    case LT_DATUM_LIST: lua_createtable(lua, (int)datum.length, 0); break;
    case LT_DATUM_OBJECT: lua_createtable(lua, 0, (int)datum.length); break;
    case LT_DATUM_NULL: lua_pushvalue(lua, NULL_VALUE); break;
    }
}

/* The place of the string at `index` among the names, which end with nullptr. */
static int check_choice(lua_State *lua, int index, const char *what, const char *const *names) {
    const char *given = luaL_tolstring(lua, index, nullptr);
    for (int i = 0; names[i]; i++)
        if (strcmp(given, names[i]) == 0) return lua_pop(lua, 1), i;
    lt_error error;
    lt_fail(&error, "there is no %s \"%.*s\"; there are", what, LT_QUOTE(given));
    for (int i = 0; names[i]; i++) lt_error_append(&error, "%s \"%s\"", i ? "," : "", names[i]);
    lt_lua_raise(lua, &error);
}

static void check_options(lua_State *lua, const char *const *names) {
    lua_settop(lua, OPTIONS);
    if (lua_isnil(lua, OPTIONS)) {
        lua_newtable(lua);
        lua_replace(lua, OPTIONS);
    }
    luaL_checktype(lua, OPTIONS, LUA_TTABLE);
    for (lua_pushnil(lua); lua_next(lua, OPTIONS); lua_pop(lua, 1)) check_choice(lua, -2, "option", names);
}

/* Pushes the option, and returns whether it is given. */
static bool push_option(lua_State *lua, const char *name, int type) {
    int found = lua_getfield(lua, OPTIONS, name);
    if (found != LUA_TNIL && found != type)
        lt_lua_fail(lua, "the option \"%s\" must be a %s, got a %s", name, lua_typename(lua, type),
                    lua_typename(lua, found));
    return found != LUA_TNIL;
}

static const char *push_text_option(lua_State *lua, const char *name) {
    return push_option(lua, name, LUA_TSTRING) ? lua_tostring(lua, -1) : nullptr;
}

static char mark_option(lua_State *lua, const char *name, const char *const *marks) {
    if (!push_option(lua, name, LUA_TSTRING)) return 0;
    return marks[check_choice(lua, -1, name, marks)][0];
}

static uint32_t row_option(lua_State *lua, const char *name) {
    if (!push_option(lua, name, LUA_TNUMBER)) return 0;
    lua_Integer row = lua_tointeger(lua, -1);
    if (row < 1 || row > LT_MAX_DOCUMENT_BYTES)
        lt_lua_fail(lua, "the option \"%s\" must be the number of a row, from 1", name);
    return (uint32_t)row;
}

[[noreturn]] static void raise_fault(lua_State *lua, const lt_document *document) {
    lt_lua_raise_at(lua, document->fault_at, &document->fault);
}

static void read_document(lua_State *lua, lt_document *document) {
    const lt_file *file = lt_lua_check_data_file(lua, NAME);
    if (!lt_document_read(lt_script_of(lua)->game->files, file, push_text_option(lua, "encoding"), document))
        raise_fault(lua, document);
}

typedef struct {
    lt_document document;
    lt_json *root;
} json_job;

static void push_json(lua_State *lua, lt_json *json);

static void set_member(void *lua, const char *key, lt_json *value) {
    push_json(lua, value);
    lua_setfield(lua, -2, key);
}

static void push_json(lua_State *lua, lt_json *json) {
    luaL_checkstack(lua, 3, nullptr);
    lt_datum datum = lt_json_datum(json);
    push_datum(lua, datum);
    if (datum.kind == LT_DATUM_OBJECT) lt_json_each_member(json, set_member, lua);
    for (uint32_t i = 0; datum.kind == LT_DATUM_LIST && i < datum.length; i++) {
        lt_json *item = lt_json_item(json, i);
        /* A hole would hide the rest of the list from # and ipairs. */
        if (!item && lua_isnil(lua, NULL_VALUE))
            lua_pushboolean(lua, false);
        else
            push_json(lua, item);
        lua_rawseti(lua, -2, i + 1);
    }
}

static int load_json(lua_State *lua) {
    json_job *job = lt_lua_take_data(lua);
    lua_getfield(lua, OPTIONS, "null");
    read_document(lua, &job->document);
    if (!lt_json_parse(&job->document, &job->root)) raise_fault(lua, &job->document);
    push_json(lua, job->root);
    return 1;
}

static int json(lua_State *lua) {
    luaL_checkstring(lua, NAME);
    check_options(lua, (const char *[]){"encoding", "null", nullptr});
    json_job job = {};
    bool is_loaded = lt_lua_try(lua, load_json, &job);
    lt_json_free(job.root);
    free(job.document.text);
    return is_loaded ? 1 : lua_error(lua);
}

typedef struct {
    lt_document document;
    lt_csv_table table;
} csv_job;

static lt_csv_column *check_column(lua_State *lua, csv_job *job, const char *name) {
    lt_csv_column *column = lt_csv_find_column(&job->document, &job->table, name);
    if (!column) raise_fault(lua, &job->document);
    return column;
}

static void declare_types(lua_State *lua, csv_job *job) {
    static const char *const names[] = {"text", "number", "integer", "boolean", nullptr}; /* as lt_csv_type */
    if (!push_option(lua, "types", LUA_TTABLE)) return;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 2)) {
        lt_csv_type type = check_choice(lua, -1, "type", names);
        check_column(lua, job, luaL_tolstring(lua, -2, nullptr))->type = type;
    }
}

/* Pushes the key of the row whose cells start at `first`. */
static void push_key(lua_State *lua, csv_job *job, int rows, const lt_csv_column *key, size_t first,
                     size_t end) {
    const lt_csv_cell *cells = job->table.cells.items;
    for (size_t i = first; i < end; i++) {
        if (&job->table.columns.items[cells[i].column] != key) continue;
        push_datum(lua, cells[i].value);
        lua_pushvalue(lua, -1);
        bool is_new = lua_rawget(lua, rows) == LUA_TNIL;
        lua_pop(lua, 1);
        if (is_new) return;
        const char *text = luaL_tolstring(lua, -1, nullptr);
        lt_document_refuse(&job->document, cells[i].offset,
                           "an earlier row also has the key \"%.*s\"; give each row its own", LT_QUOTE(text));
        raise_fault(lua, &job->document);
    }
    lt_document_refuse(&job->document, cells[first].offset, "this row has no key; fill in its \"%.*s\"",
                       LT_QUOTE(key->name));
    raise_fault(lua, &job->document);
}

static void push_rows(lua_State *lua, csv_job *job, const lt_csv_column *key) {
    const lt_csv_table *table = &job->table;
    lua_newtable(lua);
    int rows = lua_gettop(lua);
    for (size_t row = 0, cell = 0; row < table->row_ends.count; row++) {
        size_t end = table->row_ends.items[row];
        if (key)
            push_key(lua, job, rows, key, cell, end);
        else
            lua_pushinteger(lua, (lua_Integer)row + 1);
        lua_createtable(lua, 0, (int)(end - cell));
        for (; cell < end; cell++) {
            lua_rawgeti(lua, COLUMN_NAMES, table->cells.items[cell].column + 1);
            push_datum(lua, table->cells.items[cell].value);
            lua_rawset(lua, -3);
        }
        lua_rawset(lua, rows);
    }
}

static int load_csv(lua_State *lua) {
    csv_job *job = lt_lua_take_data(lua);
    lua_newtable(lua);
    lt_csv_options options = {mark_option(lua, "separator", (const char *[]){",", ";", "\t", "|", nullptr}),
                              mark_option(lua, "decimal", (const char *[]){".", ",", nullptr}),
                              row_option(lua, "header_row"), row_option(lua, "first_row")};
    read_document(lua, &job->document);
    if (!lt_csv_parse(&job->document, options, &job->table)) raise_fault(lua, &job->document);
    const char *key_name = push_text_option(lua, "key");
    const lt_csv_column *key = key_name ? check_column(lua, job, key_name) : nullptr;
    declare_types(lua, job);
    if (!lt_csv_apply_types(&job->document, &job->table, lt_script_of(lua)->game->report))
        raise_fault(lua, &job->document);
    for (size_t i = 0; i < job->table.columns.count; i++) {
        lua_pushstring(lua, job->table.columns.items[i].name);
        lua_rawseti(lua, COLUMN_NAMES, (lua_Integer)i + 1);
    }
    push_rows(lua, job, key);
    return 1;
}

static int csv(lua_State *lua) {
    luaL_checkstring(lua, NAME);
    check_options(lua, (const char *[]){"key", "types", "encoding", "separator", "decimal", "header_row",
                                        "first_row", nullptr});
    csv_job job = {};
    bool is_loaded = lt_lua_try(lua, load_csv, &job);
    lt_csv_free(&job.table);
    free(job.document.text);
    return is_loaded ? 1 : lua_error(lua);
}

void lt_lua_add_data(lua_State *lua) {
    static const luaL_Reg functions[] = {{"json", json}, {"csv", csv}, {}};
    lt_lua_push_functions(lua, "lt.data", functions);
    lua_setfield(lua, -2, "data");
}
