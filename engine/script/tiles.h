/* script/tiles.h: what the methods of tile maps share. The upvalue of each is its name. */
#pragma once
#include "script/tuple.h"
#include "world/tiles/tile_map.h"

/* It stays good through the call, even if a finaliser gives the node another map. */
typedef struct {
    const lt_tile_map *node;
    lt_tiled_map *data;
} lt_map_view;

/* tiles.c */
lt_map_view lt_lua_check_map(lua_State *lua);
lt_map_layer *lt_lua_check_map_layer(lua_State *lua, lt_map_view map, int index, bool needs_tiles);
/* Later lists override earlier ones. `tile` may be nullptr. */
void lt_lua_put_map_properties(lua_State *lua, const lt_tile *tile, const lt_tiled_property *shared,
                               const lt_tiled_property *own);

/* tile_cells.c */
extern const luaL_Reg lt_tile_cell_methods[];
void lt_lua_push_flips(lua_State *lua, uint32_t cell);

static inline void put_text(lua_State *lua, const char *name, const char *text) {
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, name);
}

static inline void put_number(lua_State *lua, const char *name, double number) {
    lt_lua_push_number(lua, number);
    lua_setfield(lua, -2, name);
}

static inline void put_flag(lua_State *lua, const char *name, bool flag) {
    lua_pushboolean(lua, flag);
    lua_setfield(lua, -2, name);
}
