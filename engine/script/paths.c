/* Finding, comparing and assigning the data that bindings name. */
#include "data/declared.h"
#include "data/loader.h"
#include "script/internal.h"

static bool can_be_indexed(lua_State *lua) {
    return lua_istable(lua, -1) || lt_lua_to_object(lua, -1) || lt_lua_tagged(lua, -1, LT_TAG_VALUE);
}

/* Replaces the value on top with what it holds; with nil if it holds nothing. */
static void take_step(lua_State *lua, lt_step step) {
    if (!can_be_indexed(lua))
        lua_pushnil(lua);
    else if (step.name)
        lua_getfield(lua, -1, step.name);
    else
        lua_geti(lua, -1, step.index);
    lua_replace(lua, -2);
}

static void push_path(lua_State *lua, const lt_binding *binding, const lt_operand *path, size_t step_count) {
    const char *name = path->row ? nullptr : path->steps[0].name;
    lt_object *prefab = name ? lt_declarer_above(binding->object, name) : nullptr;
    if (prefab) lt_lua_follow_early(lua, lt_binding_of(prefab, lt_object_field(prefab, name)));
    if (path->row)
        lt_lua_push_item(lua, path->row);
    else if (prefab)
        lt_lua_push_object(lua, prefab);
    else
        lt_lua_push_self(lua, lt_lua_find_script(lua, binding->object, name));
    for (size_t i = 0; i < step_count; i++) take_step(lua, path->steps[i]);
}

/* A function is called as a method of the table that has it, and in a row with the item and its index. */
static void push_result(lua_State *lua, const lt_binding *binding, const lt_operand *path) {
    const lt_object *row = lt_object_row(binding->object);
    push_path(lua, binding, path, path->step_count - 1);
    if (row) {
        lt_lua_push_item(lua, row);
        /* The array has shrunk, and the row is about to go. */
        if (lua_isnil(lua, -1)) {
            lua_replace(lua, -3);
            lua_pop(lua, 1);
            return;
        }
        lua_pushinteger(lua, row->item_index);
    }
    lua_call(lua, row ? 3 : 1, 1);
}

static void take_length(lua_State *lua) {
    if (!lua_isnil(lua, -1) && !lua_istable(lua, -1))
        lt_lua_fail(lua, "# counts the items of an array, but this is a %s", luaL_typename(lua, -1));
    lua_pushinteger(lua, lua_isnil(lua, -1) ? 0 : luaL_len(lua, -1));
    lua_replace(lua, -2);
}

static void push_operand(lua_State *lua, const lt_binding *binding, const lt_operand *operand) {
    switch (operand->kind) {
    case LT_OPERAND_INDEX: lua_pushinteger(lua, operand->row->item_index); break;
    case LT_OPERAND_NUMBER: lt_lua_push_number(lua, operand->number); break;
    case LT_OPERAND_TEXT: lua_pushstring(lua, operand->text); break;
    case LT_OPERAND_BOOL: lua_pushboolean(lua, operand->number != 0); break;
    case LT_OPERAND_PATH:
        push_path(lua, binding, operand, operand->step_count);
        if (operand->step_count && lua_isfunction(lua, -1)) push_result(lua, binding, operand);
        if (operand->is_length) take_length(lua);
    }
}

static bool compare(lua_State *lua, lt_comparison comparison) {
    if (comparison == LT_EQUAL || comparison == LT_UNEQUAL)
        return lua_compare(lua, -2, -1, LUA_OPEQ) == (comparison == LT_EQUAL);
    if (lua_isnil(lua, -2) || lua_isnil(lua, -1)) return false;
    bool is_reversed = comparison == LT_AT_LEAST || comparison == LT_ABOVE;
    return lua_compare(lua, is_reversed ? -1 : -2, is_reversed ? -2 : -1,
                       comparison == LT_BELOW || comparison == LT_ABOVE ? LUA_OPLT : LUA_OPLE);
}

void lt_lua_push_term(lua_State *lua, const lt_binding *binding, const lt_term *term) {
    luaL_checkstack(lua, 8, nullptr);
    push_operand(lua, binding, &term->left);
    if (!term->comparison && !term->is_negated) return;
    if (term->comparison) push_operand(lua, binding, &term->right);
    bool is_true = term->comparison ? compare(lua, term->comparison) : lua_toboolean(lua, -1);
    lua_pop(lua, term->comparison ? 2 : 1);
    lua_pushboolean(lua, is_true != term->is_negated);
}

static const char known_arrays; /* its address is a key of the registry */

/* A function may build the array, and must not do so again for each binding of each row. */
static void push_known_array(lua_State *lua, const lt_binding *binding) {
    luaL_checkstack(lua, 4, nullptr);
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &known_arrays) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &known_arrays);
    }
    if (lua_rawgetp(lua, -1, binding) == LUA_TNIL) {
        lua_pop(lua, 1);
        lt_lua_push_term(lua, binding, &binding->terms[0]);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, -3, binding);
    }
    lua_remove(lua, -2);
}

void lt_lua_forget_arrays(lua_State *lua) {
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &known_arrays) == LUA_TTABLE) {
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            lua_pushvalue(lua, -2);
            lua_pushnil(lua);
            lua_rawset(lua, -5);
        }
    }
    lua_pop(lua, 1);
}

/* Pushes the array of a row; nil if it is repeated a fixed number of times. */
static void push_array(lua_State *lua, const lt_object *row) {
    const lt_binding *binding = row->template->owner->bindings;
    if (!binding)
        lua_pushnil(lua);
    else if (lt_script_of(lua)->is_following_data)
        push_known_array(lua, binding);
    else
        lt_lua_push_term(lua, binding, &binding->terms[0]);
}

void lt_lua_push_item(lua_State *lua, const lt_object *row) {
    push_array(lua, row);
    if (lua_type(lua, -1) == LUA_TNUMBER || !row->template->owner->bindings) {
        lua_pop(lua, 1);
        lua_pushinteger(lua, row->item_index);
    } else {
        take_step(lua, (lt_step){.index = row->item_index});
    }
}

/* Pushes the table that holds what a path names, and returns its key there. */
static lt_step push_holder(lua_State *lua, const lt_binding *binding, const lt_operand *path) {
    if (!path->step_count) return push_array(lua, path->row), (lt_step){.index = path->row->item_index};
    push_path(lua, binding, path, path->step_count - 1);
    return path->steps[path->step_count - 1];
}

/* Turns the property's value, on top, into the one to store. Returns false if there is none. */
static bool convert(lua_State *lua, const lt_binding *binding, const lt_term *term, int old_type) {
    if (term->comparison || term->is_negated) {
        bool is_true = lua_toboolean(lua, -1) != term->is_negated;
        if (term->comparison)
            push_operand(lua, binding, &term->right);
        else
            lua_pushboolean(lua, is_true);
        return !term->comparison || (term->comparison == LT_EQUAL && is_true);
    }
    /* A number stays a number while the player types one. */
    return old_type != LUA_TNUMBER || lua_type(lua, -1) != LUA_TSTRING ||
           lua_stringtonumber(lua, lua_tostring(lua, -1));
}

/* Returns whether the holder kept the value on top as it is; its __newindex may have other ideas. */
static bool store(lua_State *lua, int holder, lt_step key) {
    lua_pushvalue(lua, -1);
    if (key.name)
        lua_setfield(lua, holder, key.name);
    else
        lua_seti(lua, holder, key.index);
    lua_pushvalue(lua, holder);
    take_step(lua, key);
    return lua_rawequal(lua, -1, -2);
}

bool lt_lua_assign_term(lua_State *lua, const lt_binding *binding, const lt_term *term) {
    int value = lua_gettop(lua), holder = value + 1, old_type = LUA_TFUNCTION;
    lt_step key = {};
    if (term->left.kind == LT_OPERAND_PATH && !term->left.is_length) {
        key = push_holder(lua, binding, &term->left);
        lua_pushvalue(lua, holder);
        if (can_be_indexed(lua)) take_step(lua, key), old_type = lua_type(lua, -1);
    }
    lua_pushvalue(lua, value);
    bool is_writable = old_type != LUA_TFUNCTION,
         is_converted = is_writable && convert(lua, binding, term, old_type);
    bool is_shown_rightly = is_converted ? store(lua, holder, key) : is_writable && !term->comparison;
    lua_settop(lua, value - 1);
    return is_shown_rightly;
}

void lt_lua_check_spelling(lua_State *lua, const lt_binding *binding, const lt_term *term) {
    const lt_operand *path = &term->left;
    if (path->kind != LT_OPERAND_PATH) return;
    int top = lua_gettop(lua);
    push_path(lua, binding, path, 0);
    for (size_t i = 0; i < path->step_count && lua_istable(lua, -1); i++) {
        const char *name = path->steps[i].name;
        lua_pushvalue(lua, -1);
        take_step(lua, path->steps[i]);
        lt_error error;
        lt_fail(&error, "the script's data has no \"%.*s\"", LT_QUOTE(name ? name : ""));
        if (name && lua_isnil(lua, -1) && lt_lua_suggest_key(lua, -2, name, false, &error))
            lt_report_warning(lt_script_of(lua)->game->report, binding->at, "%s", error.text);
        lua_remove(lua, -2);
    }
    lua_settop(lua, top);
}
