#include "script/literals.h"

#include "base/utf8.h"

#include <lauxlib.h>

/* The end of the [[...]] or [==[...]==] that starts at `text`; nullptr if none does. */
static const char *skip_long_bracket(const char *text, const char *end) {
    size_t level = *text == '[' ? strspn(text + 1, "=") : 0;
    if (*text != '[' || text[level + 1] != '[') return nullptr;
    for (const char *at = text; (at = memchr(at, ']', (size_t)(end - at))); at++)
        if (strspn(at + 1, "=") == level && at[level + 1] == ']') return at + level + 2;
    return end;
}

static const char *skip_string(const char *text, const char *end) {
    if (*text != '"' && *text != '\'') return skip_long_bracket(text, end);
    const char *at = text + 1;
    while (at < end && *at != *text) at += *at == '\\' ? 2 : 1;
    return at < end ? at + 1 : end;
}

static const char *skip_comment(const char *text, const char *end) {
    const char *at = skip_long_bracket(text + 2, end);
    if (at) return at;
    for (at = text; at < end && *at != '\n' && *at != '\r';) at++;
    return at;
}

/* Once Lua has accepted the file, it takes little to tell its strings from the rest. */
static bool check(lua_State *lua, const char *text, size_t size, const lt_file *file, lt_report *report) {
    size_t valid = lt_utf8_valid_length(text, size);
    lt_position at = {file, 1, 1};
    if (valid < size) {
        for (size_t i = 0; i < valid; i++) at.line += text[i] == '\n';
        lt_report_error(report, at, "these bytes are not UTF-8; save the script as UTF-8");
        return false;
    }
    if (luaL_loadbufferx(lua, text, size, "=", "t") == LUA_OK) return true;
    char *cause = (char *)lua_tostring(lua, -1);
    if (cause[0] == ':') at.line = (uint32_t)strtoul(cause + 1, &cause, 10);
    lt_report_error(report, at, "%s", cause + strspn(cause, ": "));
    return false;
}

void lt_script_each_literal(const lt_bytes *source, const lt_file *file, lt_report *report,
                            void (*take)(void *context, const char *text, size_t length), void *context) {
    const char *text = source->data + lt_utf8_bom_length(source->data, source->size);
    const char *end = source->data + source->size;
    if (*text == '#') text += strcspn(text, "\r\n");
    lua_State *lua = luaL_newstate();
    if (!lua) lt_out_of_memory();
    lt_string chunk = {};
    for (bool is_sound = check(lua, text, (size_t)(end - text), file, report); is_sound && text < end;) {
        const char *after = skip_string(text, end);
        if (!after) {
            text = text[0] == '-' && text[1] == '-' ? skip_comment(text, end) : text + 1;
            continue;
        }
        lt_string_set(&chunk, "return", strlen("return"));
        lt_string_append(&chunk, text, (size_t)(after - text));
        if (luaL_loadbufferx(lua, chunk.bytes, chunk.length, "=", "t") || lua_pcall(lua, 0, 1, 0))
            lt_out_of_memory();
        size_t length;
        const char *literal = lua_tolstring(lua, -1, &length);
        take(context, literal, length);
        lua_pop(lua, 1);
        text = after;
    }
    lt_string_free(&chunk);
    lua_close(lua);
}
