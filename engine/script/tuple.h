/* script/tuple.h: the immutable values of several numbers: vectors, quaternions, colours, edges, rectangles.
 */
#pragma once
#include "base/rotation.h"
#include "script/internal.h"

/* A tuple's type is an lt_value_type, or this, which no property has. */
enum { LT_QUATERNION = LT_STRING + 1 };

typedef struct {
    lt_tag tag;
    uint8_t type, count;
    const lt_prop *prop; /* that it was read from, or nullptr */
    double numbers[4];   /* those past `count` are 0 */
} lt_tuple;

/* values.c */
/* Pushes one that is all zero, for the caller to fill. */
lt_tuple *lt_lua_push_tuple(lua_State *lua, int type, int count);
/* For messages: "vec3", "colour", or Lua's own name for the type. */
const char *lt_lua_kind_of(lua_State *lua, int index);
/* From {1, 2, 3} or {x = 1, y = 2, z = 3}. Returns how many numbers it has; 0 if it holds anything else. */
int lt_lua_read_numbers(lua_State *lua, int table, int type, double numbers[5]);

/* vectors.c */
extern const luaL_Reg lt_vector_operators[], lt_vector_methods[], lt_vec2_methods[];
/* A vector of 2 or 3 numbers, or a table in its place. */
lt_tuple lt_lua_check_vector(lua_State *lua, int index, int count);
int lt_lua_push_vector(lua_State *lua, const double *numbers, int count);

/* quaternions.c */
extern const luaL_Reg lt_quaternion_methods[];
bool lt_lua_to_quaternion(lua_State *lua, int index, lt_quaternion *out);
/* Of the first argument, a quaternion, with the second. */
int lt_lua_multiply_quaternion(lua_State *lua);
void lt_lua_add_quaternions(lua_State *lua);
