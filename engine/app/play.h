/* app/play.h: playing a game's frames. While its files are watched, an error pauses it until the next good
 * save. */
#pragma once
#include "app/debugger/debugger.h"
#include "app/reload.h"

typedef struct {
    lt_game *game;
    lt_script *script; /* nullptr if the game has no scene */
    lt_debugger *debugger;
    lt_reloader *reloader;
    int64_t frame_count; /* those of pauses too */
    int still_frames;    /* in which nothing has happened to the paused game */
    bool has_started, is_paused;
    bool wants_restart; /* the game has failed to start, and is to be opened anew */
} lt_player;

/* Enters the first scene of a game that has been shown. */
void lt_player_begin(lt_player *player);
/* Returns sooner if the game ends, or wants a restart. */
void lt_player_play_until(lt_player *player, int64_t frame_count);
/* Makes sure that the last picture shows the present state, or the error. */
void lt_player_complete_picture(lt_player *player);
