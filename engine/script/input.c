/* lt.inject and lt.input. */
#include "base/suggest.h"
#include "base/utf8.h"
#include "script/internal.h"

#include <strings.h>

static int check_name(lua_State *lua, const char *const *names, const char *kind) {
    const char *name = luaL_checkstring(lua, 1);
    for (int i = 0; names[i]; i++)
        if (strcasecmp(names[i], name) == 0) return i;
    lt_suggestion suggestion = lt_suggest_for(name);
    for (int i = 0; names[i]; i++) lt_suggest_consider(&suggestion, names[i]);
    lt_error error;
    lt_fail(&error, "there is no %s \"%.*s\"", kind, LT_QUOTE(name));
    lt_suggest_append_nearest(&suggestion, &error);
    lt_lua_raise(lua, &error);
}

static lt_key check_key(lua_State *lua) {
    return (lt_key)check_name(lua, lt_key_names, "key");
}

static lt_mouse_button check_button(lua_State *lua) {
    return (lt_mouse_button)check_name(lua, lt_mouse_button_names, "mouse button");
}

static lt_axis check_axis(lua_State *lua) {
    return (lt_axis)check_name(lua, lt_axis_names, "gamepad axis");
}

static double check_amount(lua_State *lua, int index) {
    double number = luaL_checknumber(lua, index);
    luaL_argcheck(lua, fabs(number) <= 1e9, index, "it must be in -1e9..1e9");
    return number;
}

static lt_point check_point(lua_State *lua) {
    return (lt_point){(float)check_amount(lua, 1), (float)check_amount(lua, 2)};
}

static int inject(lua_State *lua, lt_input input) {
    lua_pushboolean(lua, lt_game_inject(lt_script_of(lua)->game, input));
    lt_lua_check_failure(lua);
    return 1;
}

static int inject_char(lua_State *lua) {
    size_t length;
    const char *text = luaL_checklstring(lua, 1, &length);
    bool is_consumed = false;
    for (size_t at = 0; at < length; lua_pop(lua, 1)) {
        inject(lua, (lt_input){LT_INPUT_CHARACTER, .character = lt_utf8_next(text, length, &at)});
        is_consumed |= lua_toboolean(lua, -1);
    }
    lua_pushboolean(lua, is_consumed);
    return 1;
}

static int inject_key_down(lua_State *lua) {
    return inject(lua, (lt_input){LT_INPUT_KEY_DOWN, .key = check_key(lua)});
}

static int inject_key_up(lua_State *lua) {
    return inject(lua, (lt_input){LT_INPUT_KEY_UP, .key = check_key(lua)});
}

static int inject_button_down(lua_State *lua) {
    return inject(lua, (lt_input){LT_INPUT_BUTTON_DOWN, .button = check_button(lua)});
}

static int inject_button_up(lua_State *lua) {
    return inject(lua, (lt_input){LT_INPUT_BUTTON_UP, .button = check_button(lua)});
}

static int inject_mouse_leaves(lua_State *lua) {
    return inject(lua, (lt_input){.kind = LT_INPUT_MOUSE_LEAVES});
}

static int inject_mouse_move(lua_State *lua) {
    return inject(lua, (lt_input){LT_INPUT_MOUSE_MOVE, .point = check_point(lua)});
}

static int inject_mouse_position(lua_State *lua) {
    return inject(lua, (lt_input){LT_INPUT_MOUSE_POSITION, .point = check_point(lua)});
}

static int inject_mouse_wheel(lua_State *lua) {
    return inject(lua, (lt_input){LT_INPUT_MOUSE_WHEEL, .point = {0, (float)check_amount(lua, 1)}});
}

static int inject_pad_axis(lua_State *lua) {
    lt_axis axis = check_axis(lua);
    double tilt = luaL_checknumber(lua, 2);
    luaL_argcheck(lua, lt_axis_allows(axis, tilt), 2, "a stick is in -1..1, and a trigger in 0..1");
    return inject(lua, (lt_input){LT_INPUT_PAD_AXIS, .axis = axis, .tilt = (float)tilt});
}

static int inject_time(lua_State *lua) {
    luaL_argcheck(lua, check_amount(lua, 1) >= 0, 1, "time cannot run backwards");
    return inject(lua, (lt_input){LT_INPUT_TIME, .seconds = lua_tonumber(lua, 1)});
}

static int is_key_down(lua_State *lua) {
    lua_pushboolean(lua, lt_script_of(lua)->game->is_key_down[check_key(lua)]);
    return 1;
}

static int is_button_down(lua_State *lua) {
    lua_pushboolean(lua, lt_script_of(lua)->game->is_button_down[check_button(lua)]);
    return 1;
}

int lt_lua_push_is_now(lua_State *lua, int64_t frame) {
    lua_pushboolean(lua, frame == lt_script_of(lua)->game->frame_count + 1);
    return 1;
}

static int was_key_pressed(lua_State *lua) {
    return lt_lua_push_is_now(lua, lt_script_of(lua)->game->key_edges[check_key(lua)].pressed_in);
}

static int was_key_released(lua_State *lua) {
    return lt_lua_push_is_now(lua, lt_script_of(lua)->game->key_edges[check_key(lua)].released_in);
}

static int was_button_pressed(lua_State *lua) {
    return lt_lua_push_is_now(lua, lt_script_of(lua)->game->button_edges[check_button(lua)].pressed_in);
}

static int was_button_released(lua_State *lua) {
    return lt_lua_push_is_now(lua, lt_script_of(lua)->game->button_edges[check_button(lua)].released_in);
}

static int pad_axis(lua_State *lua) {
    lt_lua_push_number(lua, lt_script_of(lua)->game->tilts[check_axis(lua)]);
    return 1;
}

static int mouse_position(lua_State *lua) {
    lt_point mouse = lt_ui_mouse(lt_script_of(lua)->game->ui);
    lt_lua_push_number(lua, mouse.x);
    lt_lua_push_number(lua, mouse.y);
    return 2;
}

void lt_lua_add_input(lua_State *lua) {
    static const luaL_Reg injectors[] = {{"char", inject_char},
                                         {"key_down", inject_key_down},
                                         {"key_up", inject_key_up},
                                         {"mouse_button_down", inject_button_down},
                                         {"mouse_button_up", inject_button_up},
                                         {"mouse_leaves", inject_mouse_leaves},
                                         {"mouse_move", inject_mouse_move},
                                         {"mouse_position", inject_mouse_position},
                                         {"mouse_wheel", inject_mouse_wheel},
                                         {"pad_axis", inject_pad_axis},
                                         {"time", inject_time},
                                         {}};
    static const luaL_Reg pollers[] = {{"key_down", is_key_down},
                                       {"key_pressed", was_key_pressed},
                                       {"key_released", was_key_released},
                                       {"mouse_button_down", is_button_down},
                                       {"mouse_button_pressed", was_button_pressed},
                                       {"mouse_button_released", was_button_released},
                                       {"pad_axis", pad_axis},
                                       {"mouse_position", mouse_position},
                                       {}};
    lt_lua_push_functions(lua, "lt.inject", injectors);
    lua_setfield(lua, -2, "inject");
    lt_lua_push_functions(lua, "lt.input", pollers);
    luaL_setfuncs(lua, lt_action_functions, 0);
    lua_setfield(lua, -2, "input");
}
