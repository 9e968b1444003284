#include "app/debugger/console.h"

#include "base/utf8.h"
#include "script/console.h"

enum { MAX_PRINTED_BYTES = 2000 };

static void add_to_log(lt_debug_surface *surface, const char *text, size_t length, const char *color) {
    lt_object *log = lt_surface_find(surface, "Console");
    lt_string *valid = &surface->scratch;
    lt_string_set(valid, "", 0);
    lt_utf8_append_valid(valid, text, length);
    lt_value arguments[2] = {{.text = lt_string_text(valid), .text_length = valid->length}};
    lt_error ignored;
    lt_value_parse(&(lt_domain){LT_COLOR}, color, strlen(color), &arguments[1], &ignored);
    for (const lt_method *method = log->type->class->methods; method->name; method++)
        if (strcmp(method->name, "print") == 0) method->call(log, arguments);
}

void lt_console_note_print(lt_lua_console *console, const char *text, size_t length) {
    char *printed = console->printed;
    length = lt_utf8_prefix(text, length, MAX_PRINTED_BYTES);
    if (console->printed_length + length >= sizeof console->printed) {
        const char *kept = (char *)rawmemchr(printed + sizeof console->printed / 2, '\n') + 1;
        console->printed_length -= (size_t)(kept - printed);
        memmove(printed, kept, console->printed_length);
    }
    memcpy(printed + console->printed_length, text, length);
    console->printed_length += length;
    printed[console->printed_length++] = '\n';
}

void lt_console_show_printed(lt_lua_console *console, lt_debug_surface *surface) {
    if (console->printed_length)
        add_to_log(surface, console->printed, console->printed_length - 1, LT_INK_PLAIN);
    console->printed_length = 0;
}

static void run_line(lt_lua_console *console, lt_debug_surface *surface, lt_script *script, const char *line,
                     lt_handle chosen) {
    lt_report *report = surface->game->report;
    size_t error_count = report->error_count;
    lt_string result = {};
    lt_report_forget(report);
    report->error_count = 0;
    report->is_muted = console->is_running = true;
    if (script)
        lt_script_evaluate(script, line, lt_object_from_handle(surface->game->registry, chosen), &result);
    else
        lt_report_error(report, (lt_position){}, "Lua has not started, since the scene could not be loaded");
    report->is_muted = console->is_running = false;
    report->error_count = error_count;

    lt_console_show_printed(console, surface);
    if (result.length) add_to_log(surface, result.bytes, result.length, LT_INK_ACCENT);
    lt_string_free(&result);
    LT_EACH (message, report->kept) {
        const char *text = message->at.file ? message->text : message->cause;
        add_to_log(surface, text, strlen(text), LT_INK_FAULT);
    }
    lt_report_forget(report);
}

void lt_console_run(lt_lua_console *console, lt_debug_surface *surface, lt_script *script, lt_handle chosen) {
    LT_EACH (line, console->entered) {
        lt_console_show_printed(console, surface);
        char *echo = lt_format("> %s", *line);
        add_to_log(surface, echo, strlen(echo), LT_INK_MUTED);
        free(echo);
        run_line(console, surface, script, *line, chosen);
        free(*line);
    }
    console->entered.count = 0;
}

void lt_console_free(lt_lua_console *console) {
    LT_EACH (line, console->entered) free(*line);
    free(console->entered.items);
}
