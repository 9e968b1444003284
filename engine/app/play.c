#include "app/play.h"

#include "audio/audio.h"
#include "platform/clock.h"

static const double frame_seconds = 1.0 / 60;
/* A paused game is drawn while widgets may be answering the player, and then now and again, in case its
 * window was covered. */
enum { LIVELY_FRAMES = 12, STILL_FRAMES_A_DRAW = 30 };

void lt_player_begin(lt_player *player) {
    lt_game *game = player->game;
    if (!game->report->error_count) lt_script_enter_scene(player->script);
    player->has_started = !game->report->error_count;
    if (game->launch.watches)
        player->reloader = lt_reloader_create(game, player->has_started ? player->script : nullptr);
}

static void pause_at_error(lt_player *player) {
    if (player->is_paused || !player->game->report->error_count) return;
    player->is_paused = true;
    player->still_frames = 0;
    if (player->script) lt_script_halt(player->script);
    lt_debugger_show_errors(player->debugger);
}

static void resume(lt_player *player, bool has_reloaded) {
    lt_game *game = player->game;
    player->wants_restart = !player->has_started;
    if (player->wants_restart) return;
    player->is_paused = false;
    game->report->error_count = 0;
    lt_report_forget(game->report);
    lt_script_resume(player->script);
    lt_debugger_hide_errors(player->debugger);
    lt_stage_retry(game);
    game->last_frame_at = lt_clock_now();
    /* The halted scripts have missed it. */
    if (has_reloaded) lt_event_emit(&game->settings->object, (lt_event){&lt_reloaded_event});
}

static void follow_author(lt_player *player) {
    pause_at_error(player);
    lt_debugger_run_console(player->debugger);
    /* The first picture does not wait for the watch to be set up. */
    lt_reload_outcome outcome =
        player->reloader && player->frame_count ? lt_reloader_poll(player->reloader) : (lt_reload_outcome){};
    if (outcome.has_applied || outcome.has_refused) player->still_frames = 0;
    if (outcome.has_refused)
        lt_debugger_show_banner(player->debugger);
    else if (outcome.has_applied)
        lt_debugger_hide_banner(player->debugger);
    if (player->is_paused && (outcome.has_applied || lt_debugger_wants_retry(player->debugger)))
        resume(player, outcome.has_applied);
    pause_at_error(player);
}

static void hold_frame(lt_player *player) {
    int still = player->still_frames++;
    lt_audio_mix(player->game->audio, frame_seconds);
    if (lt_game_hold_frame(player->game, still < LIVELY_FRAMES || still % STILL_FRAMES_A_DRAW == 0))
        player->still_frames = 0;
}

void lt_player_play_until(lt_player *player, int64_t frame_count) {
    lt_game *game = player->game;
    bool watches = game->launch.watches;
    for (; !game->is_quitting && (watches || !game->report->error_count) && player->frame_count < frame_count;
         player->frame_count++) {
        follow_author(player);
        if (player->wants_restart) return;
        /* With no display to wait for, it would race ahead of its author. */
        bool is_paced = player->is_paused || (watches && game->launch.is_headless);
        double due = is_paced ? lt_clock_now() + frame_seconds : 0;
        if (player->is_paused)
            hold_frame(player);
        else
            lt_game_play_frame(game);
        if (is_paced) lt_clock_sleep(due - lt_clock_now());
    }
}

void lt_player_complete_picture(lt_player *player) {
    lt_game *game = player->game;
    if (!game->frame_count && !game->report->error_count) lt_game_draw(game);
    pause_at_error(player);
    if (player->is_paused) lt_display_draw(game->display);
}
