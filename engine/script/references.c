/* Replaces values throughout Lua's heap, in one walk. */
#include "script/internal.h"

/* On the stack. FATES has, for each value that has been met, its replacement or else true. */
enum { REPLACEMENTS = 1, RENEW, FATES, WAITING, NODE };

typedef struct {
    lua_State *lua;
    lua_Integer waiting_count;
} walk;

static void put_aside(walk *w, int index) {
    lua_pushvalue(w->lua, index);
    lua_rawseti(w->lua, WAITING, ++w->waiting_count);
}

/* Of the value on top, which stays. */
static void set_fate(lua_State *lua, int value) {
    lua_pushvalue(lua, value);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, FATES);
}

/* Pushes the value's fate. */
static void decide(walk *w, int value) {
    lua_State *lua = w->lua;
    lua_pushvalue(lua, value);
    if (lua_rawget(lua, REPLACEMENTS) == LUA_TNIL && lua_isfunction(lua, value) &&
        !lua_iscfunction(lua, value)) {
        lua_copy(lua, RENEW, -1);
        lua_pushvalue(lua, value);
        lua_call(lua, 1, 1);
    }
    bool is_replaced = !lua_isnil(lua, -1);
    put_aside(w, is_replaced ? -1 : value);
    if (!is_replaced) lua_pop(lua, 1), lua_pushboolean(lua, true);
    set_fate(lua, value);
}

/* Pushes the replacement of the value at `index`, if it has one. */
static bool meet(walk *w, int index) {
    lua_State *lua = w->lua;
    if (lua_type(lua, index) < LUA_TTABLE) return false;
    index = lua_absindex(lua, index);
    lua_pushvalue(lua, index);
    int fate = lua_rawget(lua, FATES);
    if (fate == LUA_TNIL) {
        lua_pop(lua, 1);
        decide(w, index);
        fate = lua_type(lua, -1);
    }
    if (fate == LUA_TBOOLEAN) lua_pop(lua, 1);
    return fate != LUA_TBOOLEAN;
}

/* Keys are moved afterwards, since a table must gain none while it is traversed. */
static void visit_table(walk *w) {
    enum { MOVED = NODE + 1, KEY, VALUE };
    lua_State *lua = w->lua;
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, NODE); lua_settop(lua, KEY)) {
        if (meet(w, VALUE)) {
            lua_replace(lua, VALUE);
            lua_pushvalue(lua, KEY);
            lua_pushvalue(lua, VALUE);
            lua_rawset(lua, NODE);
        }
        if (!meet(w, KEY)) continue;
        if (lua_isnil(lua, MOVED)) lua_newtable(lua), lua_replace(lua, MOVED);
        lua_insert(lua, VALUE);
        lua_rawset(lua, MOVED);
        lua_pushvalue(lua, KEY);
        lua_pushnil(lua);
        lua_rawset(lua, NODE);
    }
    if (lua_isnil(lua, MOVED)) return;
    for (lua_pushnil(lua); lua_next(lua, MOVED); lua_rawset(lua, NODE)) {
        lua_pushvalue(lua, KEY);
        lua_insert(lua, VALUE);
    }
}

static void visit_function(walk *w) {
    for (int i = 1; lua_getupvalue(w->lua, NODE, i); i++, lua_settop(w->lua, NODE))
        if (meet(w, -1)) lua_setupvalue(w->lua, NODE, i);
}

/* Takes the value on top of the thread, and puts its replacement there if it has one. */
static bool meet_in(walk *w, lua_State *thread) {
    lua_settop(w->lua, NODE);
    lua_xmove(thread, w->lua, 1);
    bool is_replaced = meet(w, -1);
    if (is_replaced) lua_xmove(w->lua, thread, 1);
    return is_replaced;
}

/* A function that is under way cannot be replaced, but what it holds can. */
static void visit_thread(walk *w, lua_State *thread) {
    if (thread == w->lua || !lua_checkstack(thread, 2)) return;
    lua_Debug frame;
    int level = 0;
    for (; lua_getstack(thread, level, &frame); level++) {
        for (int step = -1; step <= 1; step += 2) /* the arguments in "...", and then the variables */
            for (int i = step; lua_getlocal(thread, &frame, i); i += step)
                if (meet_in(w, thread)) lua_setlocal(thread, &frame, i);
        lua_getinfo(thread, "f", &frame);
        lua_xmove(thread, w->lua, 1);
        put_aside(w, -1);
        lua_settop(w->lua, NODE);
    }
    for (int i = 1; level == 0 && i <= lua_gettop(thread); i++) {
        lua_pushvalue(thread, i);
        if (meet_in(w, thread)) lua_replace(thread, i);
    }
}

int lt_lua_replace_references(lua_State *lua) {
    walk w = {lua};
    lua_settop(lua, RENEW);
    lua_newtable(lua);
    lua_newtable(lua);
    put_aside(&w, LUA_REGISTRYINDEX);
    for (; w.waiting_count > 0; lua_settop(lua, WAITING)) {
        int type = lua_rawgeti(lua, WAITING, w.waiting_count--);
        if (type != LUA_TFUNCTION && lua_getmetatable(lua, NODE) && meet(&w, -1)) lua_setmetatable(lua, NODE);
        lua_settop(lua, NODE);
        if (type == LUA_TTABLE) visit_table(&w);
        if (type == LUA_TFUNCTION) visit_function(&w);
        if (type == LUA_TTHREAD) visit_thread(&w, lua_tothread(lua, NODE));
    }
    return 0;
}
