/* script/console.h: Lua for the debugger. It runs even after a script has failed, and its own errors, which
   are reported, leave the scripts as they were. Call it only while no Lua is running. */
#pragma once
#include "script/script.h"

/* Runs an expression or statements, and describes the results. `chosen` may be nullptr. */
void lt_script_evaluate(lt_script *script, const char *line, lt_object *chosen, lt_string *out);
/* Notes the machines that are running, and returns how many there are. */
size_t lt_script_list_machines(lt_script *script);
/* Its owner, and its current and previous states. `index` counts from 0. */
void lt_script_describe_machine(lt_script *script, size_t index, lt_string out[3]);
