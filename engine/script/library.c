/* The table that `require "leitai"` gives. */
#include "script/internal.h"
#include "script/sounds.h"

static lt_game *game_of(lua_State *lua) {
    return lt_script_of(lua)->game;
}

static int find(lua_State *lua) {
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "find");
    return lt_lua_find(lua, nullptr, 1);
}

static int on(lua_State *lua) {
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "on");
    return lt_lua_on(lua, &game_of(lua)->settings->object, 1);
}

static int off(lua_State *lua) {
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "off");
    return lt_lua_off(lua, &game_of(lua)->settings->object, 1);
}

static int quit(lua_State *lua) {
    lua_Integer status = luaL_optinteger(lua, 1, 0);
    luaL_argcheck(lua, status >= 0 && status <= 255, 1, "an exit status is in 0..255");
    lt_game_quit(game_of(lua), (int)status);
    return 0;
}

static int push_bytes(lua_State *lua) {
    const lt_bytes *bytes = lua_touserdata(lua, 1);
    lua_pushlstring(lua, bytes->data, bytes->size);
    return 1;
}

static int read_file(lua_State *lua) {
    lt_bytes bytes;
    lt_error error;
    if (!lt_files_read(game_of(lua)->files, lt_lua_check_data_file(lua, 1), &bytes, &error))
        lt_lua_raise(lua, &error);
    lua_pushcfunction(lua, push_bytes);
    lua_pushlightuserdata(lua, &bytes);
    int status = lua_pcall(lua, 1, 1, 0);
    lt_bytes_free(&bytes);
    return status == LUA_OK ? 1 : lua_error(lua);
}

static int open_layout(lua_State *lua) {
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "open");
    const lt_file *file = lt_lua_check_file(lua, 1);
    lt_object *layout = lt_scene_open_layout(game_of(lua)->scene, file);
    lt_lua_start_tree(lua, layout);
    if (game_of(lua)->report->error_count)
        lt_lua_fail(lua, "cannot open %s, since it has faults", file->shown);
    lt_lua_push_object(lua, layout);
    return 1;
}

static int escape(lua_State *lua) {
    luaL_checkany(lua, 1);
    luaL_tolstring(lua, 1, nullptr);
    lt_lua_escape_markup(lua);
    return 1;
}

static int game_time(lua_State *lua) {
    lua_pushnumber(lua, game_of(lua)->time);
    return 1;
}

static int statistics(lua_State *lua) {
    lt_game *game = game_of(lua);
    lt_game_stats stats = lt_game_statistics(game);
    lt_model_counts models = lt_models_count(game->models);
    const struct {
        const char *name;
        int64_t count;
    } counts[] = {{"frames", game->frame_count},
                  {"draw_calls", stats.drawn.draw_calls},
                  {"triangles", stats.drawn.triangles},
                  {"scene_passes", stats.drawn.scene_passes},
                  {"missing_glyphs", (int64_t)stats.missing_glyphs},
                  {"atlas_bytes", (int64_t)stats.atlas_bytes},
                  {"models", (int64_t)models.models},
                  {"clips", (int64_t)models.clips},
                  {"objects", (int64_t)game->registry->objects.live_count},
                  {"allocations", (int64_t)lt_allocation_count()}};
    lua_createtable(lua, 0, LT_COUNT(counts));
    for (size_t i = 0; i < LT_COUNT(counts); i++) {
        lua_pushinteger(lua, counts[i].count);
        lua_setfield(lua, -2, counts[i].name);
    }
    return 1;
}

/* Apart from the statistics, since it is slow and differs from run to run. */
static int memory(lua_State *lua) {
    lt_display *display = game_of(lua)->display;
    lua_createtable(lua, 0, 3);
    lua_pushinteger(lua, (lua_Integer)lt_allocated_bytes());
    lua_setfield(lua, -2, "c_bytes");
    lua_pushinteger(lua, (lua_Integer)lt_script_of(lua)->heap.used);
    lua_setfield(lua, -2, "lua_bytes");
    lua_pushinteger(lua, display ? (lua_Integer)lt_gfx_object_count(lt_display_gfx(display)) : 0);
    lua_setfield(lua, -2, "gl_objects");
    return 1;
}

static int refuse_name(lua_State *lua) {
    const char *name = luaL_tolstring(lua, 2, nullptr);
    lt_error error;
    lt_fail(&error, "%s has no \"%.*s\"", lua_tostring(lua, lua_upvalueindex(1)), LT_QUOTE(name));
    lt_lua_suggest_key(lua, 1, name, false, &error);
    lt_lua_raise(lua, &error);
}

void lt_lua_push_functions(lua_State *lua, const char *name, const luaL_Reg *functions) {
    lua_newtable(lua);
    luaL_setfuncs(lua, functions, 0);
    lt_lua_push_metatable(lua, name);
    lua_pushstring(lua, name);
    lua_pushcclosure(lua, refuse_name, 1);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

static void push_arguments(lua_State *lua, const lt_script_options *options) {
    lua_newtable(lua);
    for (size_t i = 0; i < options->argument_count; i++) {
        const char *argument = options->arguments[i], *equals = strchr(argument, '=');
        lua_pushlstring(lua, argument, (size_t)(equals - argument));
        lua_pushstring(lua, equals + 1);
        lua_rawset(lua, -3);
    }
}

void lt_lua_push_library(lua_State *lua, const lt_script_options *options) {
    static const luaL_Reg functions[] = {{"find", find},
                                         {"on", on},
                                         {"off", off},
                                         {"quit", quit},
                                         {"read", read_file},
                                         {"open_layout", open_layout},
                                         {"open_overlay", lt_lua_open_overlay},
                                         {"group", lt_lua_group},
                                         {"escape", escape},
                                         {"translate", lt_lua_translate},
                                         {"languages", lt_lua_languages},
                                         {"time", game_time},
                                         {"stats", statistics},
                                         {"memory", memory},
                                         {}};
    lt_lua_push_functions(lua, "lt", functions);
    luaL_setfuncs(lua, lt_picking_functions, 0);
    lt_lua_add_collision(lua);
    lt_lua_add_input(lua);
    lt_lua_add_vectors(lua);
    lt_lua_add_saves(lua);
    lt_lua_add_data(lua);
    lt_lua_add_draw(lua);
    lt_lua_add_scenes(lua);
    lt_lua_add_sounds(lua);
    lt_lua_add_tasks(lua);
    push_arguments(lua, options);
    lua_setfield(lua, -2, "args");
    lt_lua_push_object(lua, &game_of(lua)->settings->object);
    lua_setfield(lua, -2, "game");
}
