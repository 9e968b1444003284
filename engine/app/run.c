#include "app/repeat.h"

#include "app/play.h"
#include "audio/audio.h"
#include "platform/clock.h"
#include "script/script.h"

#include <stdio.h>

static const char usage[] = "Usage: leitai [run] [FILE] [OPTION...]\n"
                            "\n"
                            "Plays a .scene file, or previews a layout (.xml), model, .particle, .overlay\n"
                            "or .fontdef.\n"
                            "With a folder or no FILE, plays the first scene of the game at or above it.\n"
                            "\n"
                            "  --headless            open no window; implies --fixed-step\n"
                            "  --fixed-step          advance exactly 1/60 s a frame\n"
                            "  --frames N            quit after N frames\n"
                            "  --size WxH            the window's size in logical pixels (1280x720)\n"
                            "  --scale S             device pixels to a logical one (the display's)\n"
                            "  --screenshot OUT.png  save the last frame\n"
                            "  --dump OUT.json       save the last frame's widgets, nodes and statistics\n"
                            "  --sound OUT.wav       save the sound, and do not play it\n"
                            "  --mute                leave the sound card alone\n"
                            "  --language TAG        the language of the text, such as zh-TW or ja\n"
                            "  --seed N              seed math.random and particles (1 with --fixed-step)\n"
                            "  --no-vsync            do not wait for the display\n"
                            "  --arg NAME=VALUE      set lt.args.NAME\n"
                            "  --record FILE         save all that is needed to repeat the run\n"
                            "  --replay FILE         repeat such a run\n"
                            "  --watch               take up files as they are saved, as a window does\n"
                            "  --no-watch            do not; an error then ends the game\n"
                            "  --stats               show the debug overlay, as F3 does\n"
                            "  --time-frames         print frame_ms=MEAN, of all frames but the first 20\n";

enum { WARM_UP_FRAMES = 20 };

/* The mean of the frames played, with the GPU's work counted. */
static double time_until(lt_player *player, int64_t frame_count) {
    int64_t first = player->frame_count;
    double began = lt_clock_now();
    lt_player_play_until(player, frame_count);
    lt_gfx_finish(lt_display_gfx(player->game->display));
    return player->frame_count > first ? (lt_clock_now() - began) / (double)(player->frame_count - first) : 0;
}

static void play(lt_player *player, const lt_options *options) {
    int64_t frame_count = options->frames < 0 ? INT64_MAX : options->frames;
    if (!options->times_frames || !player->has_started) {
        lt_player_play_until(player, frame_count);
        return;
    }
    double seconds = time_until(player, frame_count < WARM_UP_FRAMES ? frame_count : WARM_UP_FRAMES);
    if (frame_count > WARM_UP_FRAMES && !player->game->is_quitting) seconds = time_until(player, frame_count);
    if (player->game->report->error_count) return;
    printf("frame_ms=%.4f\n", 1000 * seconds);
    fflush(stdout);
}

/* After an error there are none, unless the game has an error screen to show. */
static bool write_outputs(lt_player *player, const lt_options *options, lt_error *error) {
    lt_game *game = player->game;
    if ((!options->screenshot && !options->dump) || (game->report->error_count && !game->launch.watches))
        return true;
    lt_player_complete_picture(player);
    return (!options->screenshot || lt_display_write_png(game->display, options->screenshot, error)) &&
           (!options->dump || lt_game_write_dump(game, options->dump, error));
}

static bool connect_sound(lt_game *game, const lt_options *options, lt_error *error) {
    lt_window *window = lt_display_window(game->display);
    if (window) lt_window_tell_of_sleep(window, lt_audio_freeze, game->audio);
    if (options->sound) return lt_audio_begin_capture(game->audio, options->sound, error);
    if (window && !options->is_muted) lt_audio_use_card(game->audio);
    return true;
}

/* Returns the exit status. */
static int show_and_play(lt_player *player, lt_options *options) {
    lt_game *game = player->game;
    lt_error error;
    options->launch.window = nullptr;
    if (!lt_game_show(game, &error)) {
        lt_report_error(game->report, (lt_position){}, "%s", error.text);
        return LT_EXIT_FAULT;
    }
    if (!connect_sound(game, options, &error)) {
        lt_report_error(game->report, (lt_position){}, "%s", error.text);
        return LT_EXIT_WRONG_CALL;
    }
    lt_player_begin(player);
    play(player, options);
    lt_reloader_destroy(player->reloader);
    if (player->wants_restart) {
        options->launch.window = lt_display_give_up_window(game->display);
        return LT_EXIT_FAULT;
    }
    bool cannot_write = !write_outputs(player, options, &error) || !lt_audio_end_capture(game->audio, &error);
    if (cannot_write) lt_report_error(game->report, (lt_position){}, "%s", error.text);
    if (player->script) lt_stage_exit(game);
    return cannot_write ? LT_EXIT_WRONG_CALL : game->report->error_count ? LT_EXIT_FAULT : game->exit_status;
}

static int open_and_play(lt_player *player, lt_options *options, lt_report *report) {
    lt_run_start start;
    if (!lt_repeat_prepare(options, &start, report)) return LT_EXIT_WRONG_CALL;
    lt_error error;
    lt_game *game = player->game = lt_game_open(&options->launch, report, &error);
    if (!game) {
        lt_report_error(report, (lt_position){}, "%s", error.text);
        lt_recording_close(options->launch.recording);
        return LT_EXIT_WRONG_CALL;
    }
    bool has_begun = lt_repeat_begin(game, options, &start);
    lt_particle_library_seed(game->particles, start.seed);
    player->debugger = lt_debugger_create(game);
    lt_script_options script_options = {start.seed, start.arguments, start.argument_count};
    player->script = game->scene && has_begun ? lt_script_open(game, &script_options) : nullptr;
    lt_debugger_set_script(player->debugger, player->script);
    int status =
        report->error_count && !game->launch.watches ? LT_EXIT_FAULT : show_and_play(player, options);
    lt_debugger_destroy(player->debugger);
    lt_script_close(player->script);
    lt_recording *recording = game->launch.recording;
    lt_game_close(game);
    return lt_recording_close(recording) && has_begun ? status : LT_EXIT_WRONG_CALL;
}

/* A game that has failed to start is opened anew, in the same window, when a fix is saved. */
static int play_until_it_starts(lt_options *options, lt_report *report) {
    lt_player player = {};
    int status = open_and_play(&player, options, report);
    while (player.wants_restart) {
        report->error_count = 0;
        lt_report_forget(report);
        player = (lt_player){.frame_count = player.frame_count};
        status = open_and_play(&player, options, report);
    }
    lt_window_close(options->launch.window);
    return status;
}

static void run(lt_call *call) {
    lt_options options;
    if (lt_options_parse(call, &options)) call->status = play_until_it_starts(&options, call->report);
    free(options.arguments.items);
}

const lt_command lt_run_command = {"run", usage, run};
