/* lt.scenes: switch, push and pop. */
#include "script/internal.h"

static void read_transition(lua_State *lua, int options, lt_transition *out) {
    static const char *const names[] = {"transition", "seconds", "color", nullptr};
    *out = (lt_transition){LT_CUT, 0.6, {0, 0, 0, 1}};
    lt_value value;
    lt_lua_check_options(lua, options, names);
    if (lt_lua_option(lua, options, "transition", &(lt_domain){LT_ENUM, .names = lt_transition_names},
                      &value))
        out->kind = (lt_transition_kind)value.integer;
    if (lt_lua_option(lua, options, "seconds", &(lt_domain){LT_NUMBER, 0, 600}, &value))
        out->seconds = value.number;
    if (lt_lua_option(lua, options, "color", &(lt_domain){LT_COLOR}, &value)) out->color = value.color;
}

static int request(lua_State *lua, lt_move_kind kind) {
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "move");
    lt_game *game = lt_script_of(lua)->game;
    int argument = kind == LT_POP ? 1 : 2;
    lua_settop(lua, argument + 1);
    lt_move move = {kind, kind == LT_POP ? nullptr : lt_lua_check_file(lua, 1)};
    read_transition(lua, argument + 1, &move.transition);
    if (lt_stage_awaits(&game->stage, &move)) return 0;
    if (kind == LT_POP && lt_stage_depth(game) == 1)
        lt_lua_fail(
            lua, "there is no scene under this one to pop to; push it first, or end the game with lt.quit");
    if ((kind == LT_PUSH && lt_stage_depth(game) == LT_MAX_SCENES) ||
        game->stage.moves.count == LT_MAX_SCENES)
        lt_lua_fail(lua,
                    "at most %d scenes can be stacked or waiting; switch to a scene that need not come back",
                    LT_MAX_SCENES);
    lua_pushvalue(lua, argument);
    move.argument = luaL_ref(lua, LUA_REGISTRYINDEX);
    LT_PUSH(game->stage.moves, move);
    return 0;
}

static int switch_scene(lua_State *lua) {
    return request(lua, LT_SWITCH);
}

static int push_scene(lua_State *lua) {
    return request(lua, LT_PUSH);
}

static int pop_scene(lua_State *lua) {
    return request(lua, LT_POP);
}

void lt_lua_show_progress(lua_State *lua) {
    const lt_progress *progress = &lt_script_of(lua)->game->registry->progress;
    if (progress->show) progress->show(progress->context, progress->share_done);
}

void lt_lua_add_scenes(lua_State *lua) {
    lt_lua_push_functions(
        lua, "lt.scenes",
        (const luaL_Reg[]){{"switch", switch_scene}, {"push", push_scene}, {"pop", pop_scene}, {}});
    lua_setfield(lua, -2, "scenes");
}
