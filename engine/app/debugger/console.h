/* app/debugger/console.h: the Lua console. All zero is ready for use. */
#pragma once
#include "app/debugger/surface.h"
#include "script/script.h"

typedef struct {
    LT_ARRAY(char *) entered; /* they wait for the end of the frame */
    bool is_running;          /* one of them */
    /* The latest lines that the game has printed, and the log does not have yet. */
    size_t printed_length;
    char printed[16 << 10];
} lt_lua_console;

void lt_console_note_print(lt_lua_console *console, const char *text, size_t length);
void lt_console_show_printed(lt_lua_console *console, lt_debug_surface *surface);
/* Runs the lines that have been entered. `script` and `chosen` may be nullptr. */
void lt_console_run(lt_lua_console *console, lt_debug_surface *surface, lt_script *script, lt_handle chosen);
void lt_console_free(lt_lua_console *console);
