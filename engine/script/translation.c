/* lt.translate and lt.languages, and the translation of bound text. */
#include "data/placeholders.h"
#include "data/translated.h"
#include "data/translations.h"
#include "script/internal.h"

#include <ctype.h>

enum { TEXT = 1, VALUES, OPTIONS };

/* The value as it counts for a plural: 1.2 that shows as "1" is one, and 1 that shows as "1.0" is a fraction.
 */
static double count_of(lua_State *lua, int index, int decimals) {
    if (lua_type(lua, index) != LUA_TNUMBER) return NAN;
    return decimals > 0 ? 0.5 : decimals == 0 ? rint(lua_tonumber(lua, index)) : lua_tonumber(lua, index);
}

lt_binding *lt_lua_translate_binding(lua_State *lua, lt_binding *binding, int first) {
    double numbers[LT_MAX_PLACEHOLDERS];
    for (size_t i = 0; i < binding->term_count; i++)
        numbers[i] = count_of(lua, first + (int)i, binding->terms[i].decimals);
    return lt_translated_binding(binding, numbers);
}

[[noreturn]] static void refuse(lua_State *lua, lt_placeholder placeholder, const char *fault) {
    const char *text = lua_pushlstring(lua, placeholder.text, placeholder.length);
    lt_lua_fail(lua, "\"%.*s\" %s", LT_QUOTE(text), fault);
}

/* Pushes the value that {hero.name} or {life:2} names, and returns its decimals. */
static int push_value(lua_State *lua, lt_placeholder placeholder) {
    const char *at = placeholder.text;
    size_t length;
    lua_pushvalue(lua, VALUES);
    do {
        length = lt_binding_name_length(++at);
        if (strspn(at, "0123456789") == length)
            lua_pushinteger(lua, strtoll(at, nullptr, 10));
        else
            lua_pushlstring(lua, at, length);
        if (lua_istable(lua, -2) || lua_isuserdata(lua, -2))
            lua_gettable(lua, -2);
        else
            lua_pop(lua, 1), lua_pushnil(lua);
        lua_remove(lua, -2);
        at += length;
    } while (length && *at == '.');
    int decimals = at[0] == ':' && isdigit((unsigned char)at[1]) ? at[1] - '0' : -1;
    if (!length || at[decimals < 0 ? 0 : 2] != '}')
        refuse(lua, placeholder,
               "is not a placeholder; write {gold}, {hero.name} or {life:2}, and {{ for a brace");
    if (lua_isnil(lua, -1) || lua_isfunction(lua, -1))
        refuse(lua, placeholder, "has no value; give it one in the table after the text");
    return decimals;
}

/* It checks them all, so that a value that is missing is an error in every language. */
static double first_number(lua_State *lua, const char *text) {
    double number = NAN;
    for (lt_placeholder placeholder; text && lt_placeholder_next(&text, &placeholder); lua_pop(lua, 1)) {
        int decimals = push_value(lua, placeholder);
        if (isnan(number)) number = count_of(lua, -1, decimals);
    }
    return number;
}

static void push_filled(lua_State *lua, const char *text, bool is_rich) {
    lua_pushnil(lua);
    int value = lua_gettop(lua);
    luaL_Buffer filled;
    luaL_buffinit(lua, &filled);
    for (const char *plain = text; *plain; plain = text) {
        lt_placeholder placeholder;
        bool has_one = lt_placeholder_next(&text, &placeholder);
        for (; plain < placeholder.text; plain++) {
            plain += (*plain == '{' || *plain == '}') && plain[1] == *plain;
            luaL_addchar(&filled, *plain);
        }
        if (!has_one) break;
        int decimals = push_value(lua, placeholder);
        lua_replace(lua, value);
        lt_lua_add_term(lua, &filled, value, decimals, is_rich);
    }
    luaL_pushresult(&filled);
}

static const char *check_text(lua_State *lua, int index, const char *name) {
    size_t length;
    const char *text = lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &length) : nullptr;
    if (!text) lt_lua_fail(lua, "%s must be text, got a %s", name, luaL_typename(lua, index));
    if (strlen(text) != length) lt_lua_fail(lua, "%s cannot hold a zero byte", name);
    return text;
}

/* The strings are left on the stack, where they last. */
static void read_options(lua_State *lua, lt_message *message, bool *is_rich) {
    for (lua_pushnil(lua); lua_next(lua, OPTIONS); lua_insert(lua, -2)) {
        const char *name = check_text(lua, -2, "an option's name");
        if (strcmp(name, "context") == 0)
            message->context = check_text(lua, -1, name);
        else if (strcmp(name, "plural") == 0)
            message->plural = check_text(lua, -1, name);
        else if (strcmp(name, "rich") == 0)
            *is_rich = lua_toboolean(lua, -1);
        else if (strcmp(name, "count") != 0)
            lt_lua_fail(lua, "there is no option \"%.*s\"; there are context, plural, count and rich",
                        LT_QUOTE(name));
        else if (isnan(message->count = count_of(lua, -1, -1)))
            lt_lua_fail(lua, "count must be a number");
    }
}

int lt_lua_translate(lua_State *lua) {
    lua_settop(lua, OPTIONS);
    lt_message message = {.text = check_text(lua, TEXT, "what is translated"), .count = NAN};
    for (int table = VALUES; table <= OPTIONS; table++)
        if (!lua_isnil(lua, table)) luaL_checktype(lua, table, LUA_TTABLE);
    bool is_rich = false;
    if (!lua_isnil(lua, OPTIONS)) read_options(lua, &message, &is_rich);
    const double numbers[] = {first_number(lua, message.text), first_number(lua, message.plural)};
    for (size_t i = 0; i < LT_COUNT(numbers) && isnan(message.count); i++) message.count = numbers[i];
    if (isnan(message.count) && message.plural)
        lt_lua_fail(lua, "a plural needs a number; give a placeholder one, or give the option count");
    if (isnan(message.count)) message.count = 1;

    const char *text = lt_translations_find(lt_script_of(lua)->game->registry->translations, &message);
    if (!text) text = message.plural && fabs(message.count) != 1 ? message.plural : message.text;
    push_filled(lua, text, is_rich);
    return 1;
}

int lt_lua_languages(lua_State *lua) {
    const lt_game *game = lt_script_of(lua)->game;
    const lt_translations *translations = game->registry->translations;
    const char *tag = translations ? lt_translations_language(translations, 0)
                                   : lt_string_text(&game->settings->source_language);
    lua_newtable(lua);
    for (size_t i = 1; tag; tag = translations ? lt_translations_language(translations, i++) : nullptr) {
        lua_pushstring(lua, tag);
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    }
    return 1;
}
