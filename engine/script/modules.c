/* Loading the game's Lua files, and `require`. */
#include "base/utf8.h"
#include "script/internal.h"

static void free_source(void *source) {
    lt_bytes_free(&((lt_source *)source)->text);
    free(source);
}

void lt_script_free_sources(lt_script *script) {
    lt_map_free(&script->sources, free_source);
}

lt_source *lt_script_source(const lt_script *script, const lt_file *file) {
    char *name = lt_format("@%s", file->shown);
    lt_source *source = lt_map_named(&script->sources, name);
    free(name);
    return source;
}

/* Lua shortens a long name in its own way, which an empty chunk shows. */
static void learn_short_name(lua_State *lua, const char *chunk_name, lt_source *source) {
    lua_Debug info;
    if (luaL_loadbufferx(lua, "", 0, chunk_name, "t") != LUA_OK) lua_error(lua);
    lua_getinfo(lua, ">S", &info);
    memcpy(source->short_name, info.short_src, sizeof source->short_name);
}

static const lt_source *read_source(lua_State *lua, const lt_file *file, const char *chunk_name) {
    lt_script *script = lt_script_of(lua);
    lt_source *source = lt_map_named(&script->sources, chunk_name);
    if (source) return source;
    lt_bytes text;
    lt_error error;
    if (!lt_files_read(script->game->files, file, &text, &error)) lt_lua_raise(lua, &error);
    source = lt_map_put(&script->sources, chunk_name, strlen(chunk_name))->value = LT_NEW(lt_source);
    *source = (lt_source){file, text};
    learn_short_name(lua, chunk_name, source);
    return source;
}

/* Text in another encoding would load, and then show as nonsense. */
static void check_encoding(lua_State *lua, const lt_source *source) {
    const char *text = source->text.data;
    int line = 1;
    for (size_t at = 0; at < source->text.size;) {
        size_t start = at;
        uint32_t character = lt_utf8_next(text, source->text.size, &at);
        line += character == '\n';
        bool is_bytecode = start == 0 && strncmp(text, LUA_SIGNATURE, strlen(LUA_SIGNATURE)) == 0;
        if (!is_bytecode && (character != LT_REPLACEMENT_CHARACTER || at - start > 1)) continue;
        lua_pushfstring(lua, "%s:%d: %s", source->short_name, line,
                        is_bytecode ? "this is bytecode, which is not loaded; ship the source text"
                                    : "these bytes are not UTF-8; save the script as UTF-8");
        lua_error(lua);
    }
}

void lt_lua_push_chunk(lua_State *lua, const lt_file *file) {
    const char *chunk_name = lua_pushfstring(lua, "@%s", file->shown);
    const lt_source *source = read_source(lua, file, chunk_name);
    check_encoding(lua, source);
    const char *text = source->text.data + lt_utf8_bom_length(source->text.data, source->text.size);
    if (text[0] == '#') text += strcspn(text, "\r\n");
    if (luaL_loadbufferx(lua, text, source->text.size - (size_t)(text - source->text.data), chunk_name,
                         "t") != LUA_OK)
        lua_error(lua);
    lua_remove(lua, -2);
}

void lt_lua_run_file(lua_State *lua, const lt_file *file) {
    lt_lua_push_chunk(lua, file);
    lt_lua_run_top_level(lua, file, 0);
}

const lt_file *lt_lua_check_file(lua_State *lua, int index) {
    lt_error error;
    const lt_file *file = lt_files_find(lt_script_of(lua)->game->files, luaL_checkstring(lua, index),
                                        lt_lua_caller(lua).file, &error);
    if (!file) lt_lua_raise(lua, &error);
    return file;
}

static const lt_file *find_module(lua_State *lua, const char *name) {
    lt_files *files = lt_script_of(lua)->game->files;
    const lt_file *from = lt_lua_caller(lua).file;
    const char *path = strpbrk(name, "/\\") ? name : luaL_gsub(lua, name, ".", "/");
    lt_error error, ignored;
    const lt_file *file = lt_files_find(
        files, lt_path_has_extension(name, ".lua") ? name : lua_pushfstring(lua, "%s.lua", path), from,
        &error);
    if (!file) file = lt_files_find(files, lua_pushfstring(lua, "%s/init.lua", path), from, &ignored);
    if (!file) lt_lua_fail(lua, "cannot require '%.*s': %s", LT_QUOTE(name), error.text);
    return file;
}

/* Closing it takes the mark off a module whose loading has failed, so that it can be tried again, and
 * restores the owner. */
static int end_loading(lua_State *lua) {
    lt_script_of(lua)->owner = *(const lt_handle *)lua_touserdata(lua, 1);
    lua_pushnil(lua);
    lua_rawsetp(lua, lua_upvalueindex(1), lua_touserdata(lua, lua_upvalueindex(2)));
    return 0;
}

static void mark_loading(lua_State *lua, int loading, const lt_file *file) {
    if (lua_rawgetp(lua, loading, file) != LUA_TNIL)
        lt_lua_fail(
            lua,
            "%s requires itself, directly or through others; move what they share into a module of its own",
            file->shown);
    lua_pushboolean(lua, true);
    lua_rawsetp(lua, loading, file);
    *(lt_handle *)lua_newuserdatauv(lua, sizeof(lt_handle), 0) = lt_script_of(lua)->owner;
    lua_newtable(lua);
    lua_pushvalue(lua, loading);
    lua_pushlightuserdata(lua, (void *)file);
    lua_pushcclosure(lua, end_loading, 2);
    lua_setfield(lua, -2, "__close");
    lua_setmetatable(lua, -2);
    lua_toclose(lua, -1);
}

/* Its upvalues hold the modules that are loaded and those that are loading, by file. */
static int require(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    if (lua_getfield(lua, -1, name) != LUA_TNIL) return 1;
    const lt_file *file = find_module(lua, name);
    if (lua_rawgetp(lua, lua_upvalueindex(1), file) != LUA_TNIL) return lt_lua_note_module(lua, file), 1;
    mark_loading(lua, lua_upvalueindex(2), file);
    lt_lua_push_chunk(lua, file);
    lua_pushvalue(lua, 1);
    lt_script *script = lt_script_of(lua);
    script->owner = script->game->settings->object.handle;
    lt_lua_run_top_level(lua, file, 1);
    if (lua_isnil(lua, -1)) lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, lua_upvalueindex(1), file);
    lt_lua_note_module(lua, file);
    return 1;
}

void lt_lua_open_modules(lua_State *lua) {
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushcclosure(lua, require, 2);
    lua_setglobal(lua, "require");
}
