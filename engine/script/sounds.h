/* script/sounds.h: lt.sound. */
#pragma once
#include <lua.h>

/* Adds `sound` to the table on top. */
void lt_lua_add_sounds(lua_State *lua);
