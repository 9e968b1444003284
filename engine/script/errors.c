/* Raising Lua errors, and reporting them with their place. */
#include "base/suggest.h"
#include "base/utf8.h"
#include "script/internal.h"

#include <ctype.h>

enum { MAX_CALL_DEPTH = 50 };

static bool find_caller(lua_State *lua, lua_Debug *frame) {
    for (int level = 0; lua_getstack(lua, level, frame); level++)
        if (lua_getinfo(lua, "Sl", frame) && lt_map_named(&lt_script_of(lua)->sources, frame->source))
            return true;
    return false;
}

lt_position lt_lua_caller(lua_State *lua) {
    lua_Debug frame;
    if (!find_caller(lua, &frame)) return (lt_position){};
    const lt_source *source = lt_map_named(&lt_script_of(lua)->sources, frame.source);
    return (lt_position){source->file, (uint32_t)frame.currentline, 1};
}

void lt_lua_raise(lua_State *lua, const lt_error *error) {
    lua_Debug frame;
    if (find_caller(lua, &frame))
        lua_pushfstring(lua, "%s:%d: %s", frame.short_src, frame.currentline, error->text);
    else
        lua_pushstring(lua, error->text);
    lua_error(lua);
    unreachable();
}

static lt_error place_as_text(lt_position at) {
    lt_error text;
    lt_fail(&text, "%s:%u:%u: ", at.file->shown, at.line, at.column);
    return text;
}

void lt_lua_raise_at(lua_State *lua, lt_position at, const lt_error *error) {
    lt_script_of(lua)->raised_at = at;
    lt_error place = place_as_text(at);
    lua_pushfstring(lua, "%s%s", place.text, error->text);
    lua_error(lua);
    unreachable();
}

void lt_lua_fail(lua_State *lua, const char *format, ...) {
    lt_error error;
    va_list arguments;
    va_start(arguments, format);
    lt_error_format(&error, format, arguments);
    va_end(arguments);
    lt_lua_raise(lua, &error);
}

void lt_lua_check_failure(lua_State *lua) {
    if (lt_script_of(lua)->has_failed) lt_lua_fail(lua, "a handler has failed");
}

bool lt_lua_suggest_key(lua_State *lua, int table, const char *wanted, bool are_functions, lt_error *error) {
    if (lt_report_is_full(lt_script_of(lua)->game->report)) return false;
    lt_suggestion suggestion = lt_suggest_for(wanted);
    table = lua_absindex(lua, table);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1))
        if (lua_type(lua, -2) == LUA_TSTRING && (!are_functions || lua_isfunction(lua, -1)))
            lt_suggest_consider(&suggestion, lua_tostring(lua, -2));
    return lt_suggest_append(&suggestion, error);
}

/* Takes "file:line: " off the front of a message, if that is there. */
static bool strip_place(const lt_script *script, const char **message, lt_position *at) {
    if (script->raised_at.file) {
        lt_error place = place_as_text(script->raised_at);
        if (strncmp(*message, place.text, strlen(place.text)) == 0)
            return *at = script->raised_at, *message += strlen(place.text), true;
    }
    LT_EACH_ENTRY (entry, script->sources) {
        const lt_source *source = entry->value;
        size_t length = strlen(source->short_name);
        if (strncmp(*message, source->short_name, length) != 0 || (*message)[length] != ':') continue;
        char *end;
        unsigned long line = strtoul(*message + length + 1, &end, 10);
        if (end[0] != ':' || end[1] != ' ') continue;
        *at = (lt_position){source->file, (uint32_t)line, 1};
        *message = end + 2;
        return true;
    }
    return false;
}

static bool is_name_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static const char *find_word(const char *line, const char *end, const char *word, size_t length) {
    for (const char *at = line; length && (at = memmem(at, (size_t)(end - at), word, length)); at++)
        if (!is_name_letter(word[0]) ||
            ((at == line || !is_name_letter(at[-1])) && !is_name_letter(at[length])))
            return at;
    return nullptr;
}

/* Lua knows only the line. The column is that of the last thing in it that the message quotes, or else of its
 * first word. */
static uint32_t column_for(const char *line, const char *cause) {
    const char *end = line + strcspn(line, "\r\n"), *cure = cause + strcspn(cause, ";\n");
    const char *found =
        isupper((unsigned char)cause[0]) ? find_word(line, end, cause, strcspn(cause, " \n")) : nullptr;
    for (const char *quote = cause, *closing;
         (quote = strpbrk(quote, "'\"")) && quote < cure && (closing = strchr(quote + 1, *quote));
         quote = closing + 1) {
        const char *word = find_word(line, end, quote + 1, (size_t)(closing - quote - 1));
        if (word) found = word;
    }
    return 1 + (uint32_t)lt_utf8_count(line, found ? (size_t)(found - line) : strspn(line, " \t"));
}

static const char *line_of(const lt_script *script, lt_position at) {
    const lt_source *source = lt_script_source(script, at.file);
    const char *line =
        source ? source->text.data + lt_utf8_bom_length(source->text.data, source->text.size) : "";
    for (uint32_t number = 1; number < at.line && *line; number++) {
        line += strcspn(line, "\r\n");
        line += !line[0] ? 0 : line[0] + line[1] == '\r' + '\n' ? 2 : 1;
    }
    return line;
}

/* The first character of a line that is not ASCII and stands outside a string; nullptr if there is none. */
static const char *find_stray(const char *line) {
    char quote = 0;
    for (const char *at = line; *at && !strchr("\r\n", *at); at++) {
        if (!quote && !isascii(*at)) return at;
        if (*at == '\\' && at[1])
            at++;
        else if (*at == quote)
            quote = 0;
        else if (!quote && strchr("'\"", *at))
            quote = *at;
    }
    return nullptr;
}

/* Of such a character, as a Chinese input method types them, Lua shows only the first byte's number. */
static bool report_stray(lt_report *report, lt_position at, const char *line, const char *message) {
    const char *stray = strstr(message, "near '<\\") ? find_stray(line) : nullptr;
    if (!stray) return false;
    size_t length = 0;
    uint32_t character = lt_utf8_next(stray, strlen(stray), &length);
    at.column = 1 + (uint32_t)lt_utf8_count(line, (size_t)(stray - line));
    lt_report_error(
        report, at,
        "'%.*s' (U+%04X) cannot stand outside a string; write names in ASCII, and punctuation and spaces "
        "in their ASCII forms, not full-width or curly",
        (int)length, stray, character);
    return true;
}

/* Leaves out the frames of the engine's own Lua, and the last, which is its C. */
static void push_traceback(lua_State *lua, lua_State *thread, const char *message, int level) {
    luaL_traceback(lua, thread, message, level);
    const char *text = lua_tostring(lua, -1), *end = text + strlen(text), *last = strrchr(text, '\n');
    if (strcmp(last, "\n\t[C]: in ?") == 0) end = last;
    luaL_Buffer kept;
    luaL_buffinit(lua, &kept);
    for (const char *next; text < end; text = next) {
        next = strchrnul(text + 1, '\n');
        if (strncmp(text, "\n\t[leitai]", strlen("\n\t[leitai]")) != 0)
            luaL_addlstring(&kept, text, (size_t)(next - text));
    }
    luaL_pushresult(&kept);
}

static int add_traceback(lua_State *lua) {
    lt_position at = lt_lua_caller(lua);
    const char *message = luaL_tolstring(lua, 1, nullptr);
    if (!at.file) return 1;
    lt_script_of(lua)->error_at = at;
    push_traceback(lua, lua, message, 1);
    return 1;
}

static void report(lt_script *script, const char *message) {
    lt_position at = script->error_at;
    lt_error too_much;
    if (strncmp(message, "not enough memory", strlen("not enough memory")) == 0) {
        if (script->memory_error_at.file) at = script->memory_error_at;
        lt_fail(&too_much, "scripts may use at most %d MiB of memory; let go of what is no longer needed",
                LT_MAX_LUA_MIB);
        message = too_much.text;
    }
    while (strip_place(script, &message, &at)) continue;
    if (at.file && lt_path_has_extension(at.file->path, ".lua")) {
        const char *line = line_of(script, at);
        if (report_stray(script->game->report, at, line, message)) return;
        at.column = column_for(line, message);
    }
    lt_report_error(script->game->report, at, "%s", message);
}

static void fail(lt_script *script, const char *message) {
    if (script->has_failed) return;
    report(script, message);
    lt_script_halt(script);
}

void lt_script_halt(lt_script *script) {
    script->has_failed = true;
}

void lt_script_forget_failure(lt_script *script) {
    script->has_failed = false;
    lua_sethook(script->lua, nullptr, 0, 0); /* the guard's */
}

void lt_lua_report_now(lua_State *lua, lua_State *thread) {
    lt_script *script = lt_script_of(lua);
    lt_position at = lt_lua_caller(thread);
    if (at.file) script->error_at = at;
    push_traceback(lua, thread, luaL_tolstring(lua, -1, nullptr), 0);
    fail(script, lua_tostring(lua, -1));
}

void lt_lua_warn_of(lua_State *lua, lua_State *thread, int message) {
    const lt_script *script = lt_script_of(lua);
    lt_position at = lt_lua_caller(thread);
    if (!at.file) at = lt_lua_caller(lua);
    const char *cause = luaL_tolstring(lua, message, nullptr);
    while (strip_place(script, &cause, &at)) continue;
    lt_report_warning(script->game->report, at, "a coroutine has ended with an error: %s", cause);
    lua_pop(lua, 1);
}

static int refuse_depth(lua_State *lua) {
    lt_lua_fail(lua,
                "handlers have set each other off %d deep; do not inject the input that a handler answers",
                MAX_CALL_DEPTH);
}

bool lt_script_protect(lt_script *script, lua_CFunction body, void *data) {
    lua_State *lua = script->lua;
    if (script->has_failed || !lua_checkstack(lua, 3)) return false;
    int top = lua_gettop(lua);
    lua_pushcfunction(lua, add_traceback);
    lua_pushcfunction(lua, ++script->call_depth > MAX_CALL_DEPTH ? refuse_depth : body);
    lua_pushlightuserdata(lua, data);
    lt_time_part caller = lt_stopwatch_switch(&script->game->stopwatch, LT_TIME_SCRIPT);
    lt_handle owner = script->owner;
    lua_State *running = script->guard.running;
    script->guard.running = lua;
    script->guard.call_count += script->call_depth == 1;
    int status = lua_pcall(lua, 1, 0, top + 1);
    script->guard.running = running;
    script->owner = owner;
    lt_stopwatch_switch(&script->game->stopwatch, caller);
    script->call_depth--;
    if (status != LUA_OK) fail(script, lua_tostring(lua, -1));
    lua_settop(lua, top);
    return !script->has_failed;
}
