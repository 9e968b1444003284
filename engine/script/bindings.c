/* Keeping bound properties and the script's data alike. Each binding is read once a frame, so plain Lua
   tables serve as data, and a property is set only when what it names has changed. */
#include "script/internal.h"

#include <stdio.h>

static void note(lt_string *out, const void *bytes, size_t size) {
    lt_string_append(out, bytes, size);
}

/* Appends bytes that differ whenever the value does. */
static void note_value(lua_State *lua, int index, lt_string *out) {
    char type = (char)lua_type(lua, index);
    note(out, &type, 1);
    if (type == LUA_TSTRING) {
        size_t length;
        const char *text = lua_tolstring(lua, index, &length);
        note(out, &length, sizeof length);
        note(out, text, length < LT_MAX_TEXT_BYTES ? length : LT_MAX_TEXT_BYTES);
    } else if (type == LUA_TNUMBER || type == LUA_TBOOLEAN) {
        double number = type == LUA_TNUMBER ? lua_tonumber(lua, index) : lua_toboolean(lua, index);
        lua_Integer whole = lua_isinteger(lua, index) ? lua_tointeger(lua, index) : 0;
        note(out, &number, sizeof number);
        note(out, &whole, sizeof whole);
    }
}

static void push_count(lua_State *lua, lt_binding *binding) {
    int table = lua_gettop(lua);
    lua_Integer count = luaL_len(lua, table);
    lua_pushnil(lua);
    if (count == 0 && !binding->has_warned && !lua_getmetatable(lua, table) && lua_next(lua, table)) {
        binding->has_warned = true;
        lt_report_warning(
            lt_script_of(lua)->game->report, binding->at,
            "this table has keys but no item 1, so nothing is repeated; put its values in an array");
    }
    lua_settop(lua, table);
    lua_pushinteger(lua, count);
}

/* Pushes each term's value, as a boolean, a number, text or nil. */
static void push_terms(lua_State *lua, lt_binding *binding) {
    const lt_prop *prop = binding->field->prop;
    for (size_t i = 0; i < binding->term_count; i++) {
        lt_lua_push_term(lua, binding, &binding->terms[i]);
        int type = lua_type(lua, -1);
        if (prop->is.type == LT_BOOL && lt_binding_is_whole(binding))
            lua_pushboolean(lua, lua_toboolean(lua, -1));
        else if (type == LUA_TTABLE && prop->flags & LT_PROP_COUNTS_ITEMS)
            push_count(lua, binding);
        else if (type == LUA_TTABLE || type == LUA_TUSERDATA)
            lt_lua_push_as_text(lua, prop);
        else
            continue;
        lua_replace(lua, -2);
    }
}

static const lt_string *note_terms(lua_State *lua, const lt_binding *binding) {
    lt_string *scratch = &lt_script_of(lua)->scratch;
    lt_string_set(scratch, "", 0);
    for (size_t i = binding->term_count; i > 0; i--) note_value(lua, -(int)i, scratch);
    return scratch;
}

void lt_lua_add_term(lua_State *lua, luaL_Buffer *text, int index, int decimals, bool is_in_markup) {
    if (lua_isnil(lua, index)) return;
    if (lua_type(lua, index) == LUA_TNUMBER && decimals >= 0) {
        char digits[400];
        snprintf(digits, sizeof digits, "%.*f", decimals, lua_tonumber(lua, index));
        luaL_addstring(text, digits + (digits[0] == '-' && !strpbrk(digits, "123456789i")));
        return;
    }
    if (lua_type(lua, index) == LUA_TNUMBER && !lua_isinteger(lua, index))
        lt_lua_push_number(lua, lua_tonumber(lua, index)), lua_replace(lua, index);
    luaL_tolstring(lua, index, nullptr);
    if (is_in_markup) lt_lua_escape_markup(lua);
    luaL_addvalue(text);
}

static void push_joined(lua_State *lua, const lt_binding *binding, int first) {
    const lt_class *hooks = &binding->object->type->hooks;
    bool is_markup = hooks->reads_markup && hooks->reads_markup(binding->object, binding->field->prop);
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (size_t i = 0; i < binding->term_count; i++) {
        luaL_addstring(&text, binding->terms[i].before);
        lt_lua_add_term(lua, &text, first + (int)i, binding->terms[i].decimals, is_markup);
    }
    luaL_addstring(&text, binding->tail);
    luaL_pushresult(&text);
}

static void apply(lua_State *lua, const lt_binding *binding, int first) {
    const lt_prop *prop = binding->field->prop;
    bool lacks_data = false, is_plain_text = prop->is.type == LT_STRING &&
                                             !(prop->flags & (LT_PROP_NAMES_FILE | LT_PROP_AFTER_CHILDREN));
    for (size_t i = 0; i < binding->term_count; i++) lacks_data |= lua_isnil(lua, first + (int)i);
    if (lacks_data && !is_plain_text) {
        lt_property_reset(binding->object, binding->field);
        return;
    }
    if (!lt_binding_is_whole(binding) || prop->is.type == LT_STRING || binding->terms[0].decimals >= 0)
        push_joined(lua, binding, first);
    lt_value value;
    lt_error error;
    bool is_valid =
        lt_lua_to_value(lua, -1, &prop->is, &value, &error) || lt_property_blame(binding->field, &error);
    if (binding->object->is_destroyed || (is_valid && lt_property_set(binding->object, binding->field, &value,
                                                                      LT_BY_ENGINE, binding->at, &error)))
        return;
    lua_pushfstring(lua, "%s (the value comes from this binding)", error.text);
    lua_error(lua);
}

static void follow(lua_State *lua, lt_binding *binding) {
    lt_script *script = lt_script_of(lua);
    int top = lua_gettop(lua);
    script->error_at = binding->at;
    if (!binding->is_checked && script->has_updated) {
        binding->is_checked = true;
        /* Conditions and the fields of items are often nil on purpose. */
        for (size_t i = 0; i < binding->term_count && binding->field->prop->is.type != LT_BOOL; i++)
            lt_lua_check_spelling(lua, binding, &binding->terms[i]);
    }
    push_terms(lua, binding);
    const lt_string *now = note_terms(lua, binding);
    if (lt_binding_is_live(binding) &&
        (now->length != binding->seen.length || memcmp(now->bytes, binding->seen.bytes, now->length) != 0)) {
        lt_string_set(&binding->seen, now->bytes, now->length);
        lt_binding *worded =
            binding->object->translated ? lt_lua_translate_binding(lua, binding, top + 1) : binding;
        if (worded != binding) lua_settop(lua, top), push_terms(lua, worded);
        apply(lua, worded, top + 1);
    }
    lua_settop(lua, top);
}

void lt_lua_follow_early(lua_State *lua, lt_binding *binding) {
    lt_position at = lt_script_of(lua)->error_at;
    if (binding && lt_binding_is_live(binding)) follow(lua, binding);
    lt_script_of(lua)->error_at = at;
}

static int follow_all(lua_State *lua) {
    lt_registry *registry = lt_script_of(lua)->game->registry;
    bool has_stack = lt_script_of(lua)->game->scene->below;
    size_t kept = 0;
    for (size_t i = 0; i < registry->bindings.count; i++) {
        lt_bound bound = registry->bindings.items[i];
        if (!lt_object_from_handle(registry, bound.object) || !lt_binding_is_live(bound.binding)) continue;
        registry->bindings.items[kept++] = bound;
        if (!has_stack || !lt_object_is_suspended(bound.binding->object)) follow(lua, bound.binding);
    }
    registry->bindings.count = kept;
    return 0;
}

static int follow_object(lua_State *lua) {
    for (lt_binding *binding = ((lt_object *)lua_touserdata(lua, 1))->bindings; binding;
         binding = binding->next)
        if (lt_binding_is_live(binding)) follow(lua, binding);
    return 0;
}

typedef struct {
    lua_CFunction body;
    void *data;
} pass;

static int run_afresh(lua_State *lua) {
    const pass *p = lua_touserdata(lua, 1);
    lt_lua_load_scripts(lua);
    lt_lua_forget_arrays(lua);
    lua_settop(lua, 0);
    lua_pushlightuserdata(lua, p->data);
    return p->body(lua);
}

/* A function that a binding calls may read bound properties in turn, and gets them as they are. */
static void run(lt_script *script, lua_CFunction body, void *data) {
    const lt_object *scene = &script->game->scene->root.object;
    if (script->is_following_data || (scene->script_file && !scene->script)) return;
    lt_position at = script->error_at;
    script->is_following_data = true;
    lt_script_protect(script, run_afresh, &(pass){body, data});
    script->is_following_data = false;
    script->error_at = at;
}

void lt_script_follow_data(void *context) {
    lt_script *script = context;
    if (script->game->registry->bindings.count && !script->game->scene->is_preview)
        run(script, follow_all, nullptr);
}

static int write_back(lua_State *lua) {
    lt_binding *binding = lua_touserdata(lua, 1);
    lt_script_of(lua)->error_at = binding->at;
    lt_value value;
    lt_property_get(binding->object, binding->field, &value);
    lt_lua_push_value(lua, binding->field->prop, &value);
    /* A binding that only reads shows its data again. */
    lt_string_set(&binding->seen, "", 0);
    if (!lt_binding_is_whole(binding) || !lt_lua_assign_term(lua, binding, &binding->terms[0])) return 0;
    push_terms(lua, binding);
    const lt_string *now = note_terms(lua, binding);
    lt_string_set(&binding->seen, now->bytes, now->length);
    return 0;
}

void lt_script_write_back(void *context, lt_binding *binding) {
    run(context, write_back, binding);
}

void lt_lua_catch_up(lua_State *lua, lt_object *object) {
    lt_script *script = lt_script_of(lua);
    if (script->is_following_data) return;
    if (object)
        run(script, follow_object, object);
    else
        lt_ui_settle(script->game->ui);
    lt_lua_check_failure(lua);
}
