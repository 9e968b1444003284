/* gfx/compile_log.h: a driver's complaints about a shader, as messages about the author's file. */
#pragma once
#include "data/snippet.h"

/* `snippet` may be nullptr. `host` is the name of the engine's own file. */
void lt_compile_log_report(lt_report *report, const char *log, const char *host, const lt_snippet *snippet);
