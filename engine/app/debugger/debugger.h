/* app/debugger/debugger.h: what lies over a game for its author: the error screen, the banner of a refused
   edit, and the console and inspector of F12. No widget or font is made until one of them is shown. */
#pragma once
#include "script/script.h"

typedef struct lt_debugger lt_debugger;

/* It joins the game, and must end before it. */
lt_debugger *lt_debugger_create(lt_game *game);
void lt_debugger_destroy(lt_debugger *debugger);
void lt_debugger_set_script(lt_debugger *debugger, lt_script *script);

/* Call it between frames. It runs what has been entered in the console. */
void lt_debugger_run_console(lt_debugger *debugger);

/* Both take the errors that the game's report has kept. */
void lt_debugger_show_errors(lt_debugger *debugger);
void lt_debugger_show_banner(lt_debugger *debugger);
void lt_debugger_hide_banner(lt_debugger *debugger);
/* The game then learns which keys were let go meanwhile. */
void lt_debugger_hide_errors(lt_debugger *debugger);
/* Whether F5 has been pressed on the error screen. */
bool lt_debugger_wants_retry(const lt_debugger *debugger);
