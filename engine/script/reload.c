/* Taking up a changed script, module or data file: the C side of lua/reload.lua. */
#include "script/internal.h"

typedef struct {
    const lt_file *file;
    lt_source *source; /* nullptr for a data file */
    lt_bytes spare;    /* whichever of its two texts is not in the source */
    bool has_swapped;
} change;

/* The buffer must be begun above the function, so that is left to the first piece. */
static int add_piece(lua_State *lua, const void *piece, size_t size, void *context) {
    luaL_Buffer *buffer = context;
    if (!buffer->L) luaL_buffinit(lua, buffer);
    luaL_addlstring(buffer, piece, size);
    return 0;
}

static int dump(lua_State *lua) {
    luaL_Buffer buffer;
    buffer.L = nullptr;
    lua_dump(lua, add_piece, &buffer, false);
    luaL_pushresult(&buffer);
    return 1;
}

static int undump(lua_State *lua) {
    size_t size;
    const char *bytecode = lua_tolstring(lua, 1, &size);
    return luaL_loadbufferx(lua, bytecode, size, "=bytecode", "b") == LUA_OK ? 1 : lua_error(lua);
}

static int compile(lua_State *lua) {
    const lt_file *file = lua_touserdata(lua, 1);
    lt_script_of(lua)->error_at = (lt_position){file, 1, 1};
    lt_lua_push_chunk(lua, file);
    return 1;
}

static int warn(lua_State *lua) {
    lt_position at = {lua_touserdata(lua, 1), (uint32_t)lua_tointeger(lua, 2), 1};
    lt_report_warning(lt_script_of(lua)->game->report, at, "%s", lua_tostring(lua, 3));
    return 0;
}

static void load_reloader(lua_State *lua) {
    static const luaL_Reg natives[] = {{"dump", dump},
                                       {"undump", undump},
                                       {"compile", compile},
                                       {"warn", warn},
                                       {"replace_references", lt_lua_replace_references},
                                       {}};
    lt_lua_extend_reloading(
        lua, (const char *[]){"prototypes.lua", "counterparts.lua", "merge.lua", "reload.lua", nullptr},
        natives);
    lt_script_of(lua)->reloading.has_reloader = true;
}

static void swap_texts(change *c) {
    lt_bytes text = c->source->text;
    c->source->text = c->spare;
    c->spare = text;
    c->has_swapped = !c->has_swapped;
}

static void check_all_handlers(lua_State *lua) {
    const lt_game *game = lt_script_of(lua)->game;
    if (game->scene->is_preview) return;
    /* A script that has failed to load has no handlers, and this may be its cure. */
    LT_EACH (slot, game->registry->objects.slots) {
        const lt_object *object = slot->target;
        if (object && object->script_file && !object->script) return;
    }
    LT_EACH (slot, game->registry->objects.slots) {
        lt_object *object = slot->target;
        if (object && !object->parent) lt_lua_check_handlers(lua, object);
    }
}

static int prepare(lua_State *lua) {
    change *c = lua_touserdata(lua, 1);
    if (!lt_script_of(lua)->reloading.has_reloader) load_reloader(lua);
    lt_lua_abandon_top_levels(lua);
    lua_pushlightuserdata(lua, (void *)c->file);
    if (c->source) {
        lua_pushcfunction(lua, compile);
        lua_pushvalue(lua, 2);
        if (lua_pcall(lua, 1, 1, 0) != LUA_OK) lua_pop(lua, 1), lua_pushnil(lua);
        lua_pushlstring(lua, c->source->text.data, c->source->text.size);
        swap_texts(c);
        lua_pushlstring(lua, c->source->text.data, c->source->text.size);
    }
    lt_lua_call_reloading(lua, "prepare", lua_gettop(lua) - 1, 0);
    check_all_handlers(lua);
    return 0;
}

static int commit(lua_State *lua) {
    lt_lua_call_reloading(lua, "commit", 0, 0);
    return 0;
}

static int refuse(lua_State *lua) {
    lt_lua_abandon_top_levels(lua);
    lt_lua_call_reloading(lua, "refuse", 0, 0);
    return 0;
}

/* An error here is reported, but neither ends nor pauses the game; nor does an earlier one stop this. */
static bool attempt(lt_script *script, lua_CFunction step, change *c) {
    lt_game *game = script->game;
    const bool has_failed = script->has_failed, is_quitting = game->is_quitting;
    const int exit_status = game->exit_status;
    const size_t error_count = game->report->error_count;
    game->report->error_count = 0;
    lt_script_forget_failure(script);
    bool is_done = lt_script_protect(script, step, c) && !game->report->error_count;
    game->report->error_count += error_count;
    lt_script_forget_failure(script);
    script->has_failed = has_failed;
    game->is_quitting = is_quitting;
    game->exit_status = exit_status;
    return is_done;
}

bool lt_script_reload(lt_script *script, const lt_file *file) {
    change c = {file, lt_script_source(script, file)};
    if (!c.source && !lt_map_named(&script->reloading.data_files, file->path)) return true;
    lt_error error;
    if (c.source && !lt_files_read(script->game->files, file, &c.spare, &error)) {
        lt_report_error(script->game->report, (lt_position){file}, "%s", error.text);
        return false;
    }
    bool is_good = attempt(script, prepare, &c);
    if (!is_good && c.has_swapped) swap_texts(&c);
    /* A finaliser must not change a table in the middle of the walk. */
    bool was_collecting = lua_gc(script->lua, LUA_GCISRUNNING);
    lua_gc(script->lua, LUA_GCSTOP);
    is_good &= attempt(script, is_good ? commit : refuse, &c);
    if (was_collecting) lua_gc(script->lua, LUA_GCRESTART);
    if (c.source) lt_bytes_free(&c.spare);
    return is_good;
}
