/* lt.open_overlay. */
#include "script/internal.h"

int lt_lua_open_overlay(lua_State *lua) {
    if (lt_lua_is_recording(lua)) return lt_lua_record_call(lua, "open");
    lt_error error;
    lt_object *overlay = lt_scene_open_overlay(lt_script_of(lua)->game->scene, luaL_checkstring(lua, 1),
                                               lt_lua_caller(lua).file, &error);
    if (!overlay) lt_lua_raise(lua, &error);
    lt_lua_push_object(lua, overlay);
    return 1;
}
