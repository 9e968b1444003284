/* script/draw.h: what the files of `lt.draw` share. */
#pragma once
#include "game/sketch/sketch.h"
#include "script/internal.h"

/* draw.c */
/* Made when it is first wanted. */
lt_sketch *lt_lua_sketch(lua_State *lua);
/* Raises an error unless something can be drawn now. */
lt_sketch *lt_lua_check_drawing(lua_State *lua);
float lt_lua_check_length(lua_State *lua, int index);
lt_color lt_lua_check_color(lua_State *lua, int index);

/* draw_pictures.c */
extern const luaL_Reg lt_draw_picture_functions[];

/* canvas.c */
int lt_lua_new_canvas(lua_State *lua);
/* nullptr unless the value is a canvas. */
lt_canvas *lt_lua_to_canvas(lua_State *lua, int index);
