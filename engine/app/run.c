#include "app/run.h"

#include "platform/clock.h"
#include "script/script.h"

#include <stdio.h>

enum { WARM_UP_FRAMES = 20 };

static void play_until(lt_game *game, int64_t frame_count) {
    while (!game->is_quitting && !game->report->error_count && game->frame_count < frame_count)
        lt_game_play_frame(game);
}

/* The mean of the frames played, with the GPU's work counted. */
static double time_until(lt_game *game, int64_t frame_count) {
    int64_t first = game->frame_count;
    double began = lt_clock_now();
    play_until(game, frame_count);
    lt_gfx_finish(lt_display_gfx(game->display));
    return game->frame_count > first ? (lt_clock_now() - began) / (double)(game->frame_count - first) : 0;
}

static void play(lt_game *game, const lt_options *options) {
    int64_t frame_count = options->frames < 0 ? INT64_MAX : options->frames;
    if (!options->times_frames) {
        play_until(game, frame_count);
        return;
    }
    double seconds = time_until(game, frame_count < WARM_UP_FRAMES ? frame_count : WARM_UP_FRAMES);
    if (frame_count > WARM_UP_FRAMES && !game->is_quitting) seconds = time_until(game, frame_count);
    if (game->report->error_count) return;
    printf("frame_ms=%.4f\n", 1000 * seconds);
    fflush(stdout);
}

static bool write_outputs(lt_game *game, const lt_options *options, lt_error *error) {
    if (game->frame_count == 0 && (options->screenshot || options->dump)) lt_game_draw(game);
    return (!options->screenshot || lt_display_write_png(game->display, options->screenshot, error)) &&
           (!options->dump || lt_game_write_dump(game, options->dump, error));
}

/* Returns the exit status. */
static int show_and_play(lt_game *game, lt_script *script, const lt_options *options) {
    lt_error error;
    if (!lt_game_show(game, &error)) {
        lt_report_error(game->report, (lt_position){0}, "%s", error.text);
        return LT_EXIT_FAULT;
    }
    lt_script_enter_scene(script);
    play(game, options);
    bool cannot_write = !game->report->error_count && !write_outputs(game, options, &error);
    if (cannot_write) lt_report_error(game->report, (lt_position){0}, "%s", error.text);
    lt_script_exit_scene(script);
    return cannot_write ? LT_EXIT_WRONG_CALL : game->report->error_count ? LT_EXIT_FAULT : game->exit_status;
}

int lt_run(const lt_options *options, lt_report *report) {
    lt_error error;
    lt_game *game = lt_game_open(&options->launch, report, &error);
    if (!game) {
        lt_report_error(report, (lt_position){0}, "%s", error.text);
        return LT_EXIT_WRONG_CALL;
    }
    int64_t seed = options->has_seed                ? options->seed
                   : options->launch.has_fixed_step ? 1
                                                    : lt_clock_calendar();
    lt_script *script = game->scene
                            ? lt_script_open(game, &(lt_script_options){seed, options->arguments.items,
                                                                        options->arguments.count})
                            : NULL;
    int status = report->error_count ? LT_EXIT_FAULT : show_and_play(game, script, options);
    lt_script_close(script);
    lt_game_close(game);
    return status;
}
