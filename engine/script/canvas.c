/* lt.draw.canvas: pictures that a script draws into. */
#include "script/draw.h"

typedef struct {
    lt_tag tag;
    lt_canvas *canvas; /* nullptr once it has been collected */
} holder;

lt_canvas *lt_lua_to_canvas(lua_State *lua, int index) {
    const holder *self = lt_lua_tagged(lua, index, LT_TAG_CANVAS);
    return self ? self->canvas : nullptr;
}

static lt_canvas *check_canvas(lua_State *lua) {
    lt_canvas *canvas = lt_lua_to_canvas(lua, 1);
    luaL_argexpected(lua, canvas, 1, "canvas");
    return canvas;
}

typedef struct {
    lt_tag tag;
    lt_pen pen;
    size_t depth;
} outer_pen;

static int restore_pen(lua_State *lua) {
    const outer_pen *outer = lua_touserdata(lua, 1);
    lt_sketch *sketch = lt_lua_sketch(lua);
    sketch->pen = outer->pen;
    if (sketch->saved_pens.count > outer->depth) sketch->saved_pens.count = outer->depth;
    return 0;
}

/* The pen comes back when this returns, even by an error. */
static int paint(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lt_sketch *sketch = lt_lua_sketch(lua);
    *(outer_pen *)lua_newuserdatauv(lua, sizeof(outer_pen), 0) =
        (outer_pen){LT_TAG_NONE, sketch->pen, sketch->saved_pens.count};
    if (luaL_newmetatable(lua, "outer pen"))
        lua_pushcfunction(lua, restore_pen), lua_setfield(lua, -2, "__close");
    lua_setmetatable(lua, -2);
    lua_toclose(lua, -1);
    sketch->pen = lt_pen_for(check_canvas(lua), 1);
    lua_pushvalue(lua, 2);
    lua_call(lua, 0, 0);
    return 0;
}

static int clear(lua_State *lua) {
    lt_color color = lua_isnoneornil(lua, 2) ? (lt_color){} : lt_lua_check_color(lua, 2);
    lt_canvas *canvas = check_canvas(lua);
    lt_sketch *sketch = lt_lua_sketch(lua);
    if (sketch->runs.count > LT_MAX_SKETCH_QUADS)
        lt_lua_fail(lua, "a frame may clear canvases at most %d times", LT_MAX_SKETCH_QUADS);
    lt_canvas_clear(sketch, canvas, color);
    return 0;
}

static int collect(lua_State *lua) {
    holder *self = lua_touserdata(lua, 1);
    if (self->canvas) lt_canvas_drop(lt_lua_sketch(lua), self->canvas);
    self->canvas = nullptr;
    return 0;
}

static void push_metatable(lua_State *lua) {
    if (lua_getfield(lua, LUA_REGISTRYINDEX, "canvas") != LUA_TNIL) return;
    lua_pop(lua, 1);
    lt_lua_push_metatable(lua, "canvas");
    lt_lua_push_functions(lua, "a canvas", (const luaL_Reg[]){{"paint", paint}, {"clear", clear}, {}});
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, collect);
    lua_setfield(lua, -2, "__gc");
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, "canvas");
}

int lt_lua_new_canvas(lua_State *lua) {
    lua_Integer sides[] = {luaL_checkinteger(lua, 1), luaL_checkinteger(lua, 2)};
    for (int i = 0; i < 2; i++)
        if (sides[i] < 1 || sides[i] > LT_MAX_CANVAS_SIDE)
            lt_lua_fail(lua, "a canvas has from 1 to %d pixels a side, got %lld", LT_MAX_CANVAS_SIDE,
                        sides[i]);
    lt_sketch *sketch = lt_lua_sketch(lua);
    size_t pixels = (size_t)(sides[0] * sides[1]);
    /* Lua's collector is told of the memory that it cannot see. */
    lua_gc(lua, LUA_GCSTEP, (int)(4 * pixels >> 10) + 1);
    if (sketch->canvas_pixels + pixels > LT_MAX_CANVAS_PIXELS) lua_gc(lua, LUA_GCCOLLECT);
    if (sketch->canvas_pixels + pixels > LT_MAX_CANVAS_PIXELS)
        lt_lua_fail(lua, "canvases may have at most %d million pixels together; let go of some",
                    LT_MAX_CANVAS_PIXELS / 1000000);
    holder *self = lua_newuserdatauv(lua, sizeof *self, 0);
    *self = (holder){LT_TAG_CANVAS};
    push_metatable(lua);
    lua_setmetatable(lua, -2);
    self->canvas = lt_canvas_create(sketch, (int)sides[0], (int)sides[1]);
    return 1;
}
