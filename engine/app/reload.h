/* app/reload.h: takes up the game's files as they are saved. */
#pragma once
#include "script/script.h"

typedef struct lt_reloader lt_reloader;

typedef struct {
    bool has_applied;
    /* An edit is broken. It has been reported but not counted, the last good version runs on, and the file is
       tried again at the next save. */
    bool has_refused;
} lt_reload_outcome;

/* With no script, the game has failed to open: a save is then only noticed, and counts as applied. */
lt_reloader *lt_reloader_create(lt_game *game, lt_script *script);
void lt_reloader_destroy(lt_reloader *reloader);
/* Call it between frames. */
lt_reload_outcome lt_reloader_poll(lt_reloader *reloader);
