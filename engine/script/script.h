/* script/script.h: a game's Lua state. A script's error is reported, and no Lua runs after it until
 * lt_script_resume. */
#pragma once
#include "game/game.h"

typedef struct lt_script lt_script;

typedef struct {
    int64_t seed;
    const char *const *arguments; /* each NAME=VALUE */
    size_t argument_count;
} lt_script_options;

/* Loads the scene's script, and reports the handlers that the scene and its layout name but it lacks. */
lt_script *lt_script_open(lt_game *game, const lt_script_options *options);
void lt_script_close(lt_script *script);
void lt_script_enter_scene(lt_script *script);
/* Takes up a file that has changed. False if the edit is broken: that is reported, and nothing has changed.
   Call it between frames, and only if the launch `watches`. */
bool lt_script_reload(lt_script *script, const lt_file *file);
/* Stops the scripts as an error of theirs does. */
void lt_script_halt(lt_script *script);
/* Scripts that have failed to load are tried again. */
void lt_script_resume(lt_script *script);
