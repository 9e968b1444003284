/* One frame, in order. */
#include "game/debug_overlay.h"
#include "game/particle_view.h"
#include "game/preview.h"
#include "game/sketch/sketch.h"
#include "game/sounds.h"
#include "platform/clock.h"

static const double fixed_step = 1.0 / 60;
/* After a stall, the game goes on from where it was. */
static const double longest_step = 0.25;

const lt_event_type lt_frame_started_event = {"FrameStarted", LT_EVENT_HAS_SECONDS, false,
                                              "Before input and `update`."};
const lt_event_type lt_frame_queued_event = {"FrameRenderingQueued", LT_EVENT_HAS_SECONDS, false,
                                             "While the GPU draws. What it changes shows a frame later."};
const lt_event_type lt_frame_ended_event = {"FrameEnded", LT_EVENT_HAS_SECONDS, false,
                                            "After the frame is shown."};
const lt_event_type lt_resized_event = {"Resized", 0, false, "The window's size or scale changed."};
const lt_event_type lt_reloaded_event = {"Reloaded", 0, false, "Saved files have been taken up."};

static void emit(lt_game *game, const lt_event_type *type, double seconds) {
    lt_event_emit(&game->settings->object, (lt_event){type, .seconds = seconds});
}

static double next_step(lt_game *game) {
    if (game->launch.has_fixed_step) return fixed_step;
    double before = game->last_frame_at;
    game->last_frame_at = lt_clock_now();
    return game->frame_count ? fmin(game->last_frame_at - before, longest_step) : fixed_step;
}

static lt_step_time pass_time(lt_game *game, double seconds) {
    const double rounding = 1e-9;
    const lt_settings *settings = game->settings;
    lt_step_time time = {settings->is_paused ? 0 : seconds * settings->time_scale, seconds,
                         .fixed_seconds = 1 / settings->fixed_rate};
    game->time += time.game_seconds;
    game->unscaled_time += seconds;
    double steps = game->fixed_share + time.game_seconds * settings->fixed_rate;
    time.fixed_steps = (int)(steps + rounding);
    game->fixed_share = fmax(steps - time.fixed_steps, 0);
    return time;
}

static void follow_screen(lt_game *game) {
    lt_screen screen = lt_display_screen(game->display);
    game->is_resized |= !lt_screen_equal(screen, game->screen);
    lt_ui_set_screen(game->ui, game->screen = screen);
    if (!game->is_resized || game->report->error_count) return;
    game->is_resized = false;
    emit(game, &lt_resized_event, 0);
}

/* Returns whether there was any. */
static bool take_input(lt_game *game) {
    lt_window *window = lt_display_window(game->display);
    size_t count = 0;
    const lt_input *inputs = window ? lt_window_poll(window, &count) : nullptr;
    if (window && lt_window_has_slept(window)) game->stopwatch.is_running = false;
    lt_stopwatch_switch(&game->stopwatch, LT_TIME_INTERFACE);
    for (size_t i = 0; i < count; i++) LT_PUSH(game->stage.deferred, inputs[i]);
    count = game->stage.deferred.count;
    game->stage.deferred.count = 0;
    inputs = lt_recording_inputs(game->launch.recording, game->stage.deferred.items, &count);
    follow_screen(game);
    for (size_t i = 0; i < count; i++) lt_game_inject(game, inputs[i]);
    if (window && lt_window_is_closing(window)) lt_game_quit(game, 0);
    return count > 0;
}

static void follow_text_focus(lt_game *game) {
    lt_window *window = lt_display_window(game->display);
    if (window)
        lt_window_set_text_focus(window,
                                 lt_ui_text_focus(game->debugger.has_keys ? game->debugger.ui : game->ui));
}

void lt_game_draw(lt_game *game) {
    lt_ui_update(game->ui);
    if (game->sketch)
        game->sketch->pen = lt_pen_for(nullptr, game->screen.scale), game->sketch->saved_pens.count = 0;
    game->is_rendering = true;
    game->hooks.render(game->hooks.context);
    game->is_rendering = false;
    lt_display_draw(game->display);
}

void lt_game_play_frame(lt_game *game) {
    lt_debug_overlay_begin_frame(game);
    double seconds = lt_recording_step(game->launch.recording, next_step(game));
    lt_step_time time = pass_time(game, seconds);
    emit(game, &lt_frame_started_event, seconds);
    take_input(game);
    lt_game_inject(game, (lt_input){LT_INPUT_TIME, .seconds = seconds});
    lt_tweens_advance(game->tweens, game->scene->root.world, time.game_seconds, seconds);
    if (game->scene->is_preview) lt_preview_follow(game);
    lt_world_animate(game->scene->root.world, time.game_seconds);
    game->hooks.update(game->hooks.context, &time);
    lt_world_move_characters(game->scene->root.world, time.game_seconds);
    lt_world_follow_targets(game->scene->root.world, time.game_seconds);
    lt_world_advance_effects(game->scene->root.world, time.game_seconds);
    lt_particle_views_advance(game, seconds);
    lt_sounds_advance(game, seconds);
    lt_pointing_check_hover(game);
    lt_game_draw(game);
    follow_text_focus(game);

    if (lt_event_has_handler(&game->settings->object, &lt_frame_queued_event))
        lt_gfx_flush(lt_display_gfx(game->display));
    emit(game, &lt_frame_queued_event, seconds);
    lt_stopwatch_switch(&game->stopwatch, LT_TIME_INTERFACE);
    if (game->frame_count > 0) lt_text_prepare_early(game->fonts);
    lt_stopwatch_switch(&game->stopwatch, LT_TIME_DISPLAY);
    lt_display_swap(game->display);
    lt_stopwatch_switch(&game->stopwatch, LT_TIME_OTHER);
    emit(game, &lt_frame_ended_event, seconds);
    lt_stage_advance(game, seconds);
    lt_registry_collect(game->registry);
    game->frame_count++;
}

bool lt_game_hold_frame(lt_game *game, bool must_draw) {
    lt_screen screen = game->screen;
    game->stopwatch.is_running = false;
    bool has_news = take_input(game) || !lt_screen_equal(screen, game->screen);
    lt_game_inject(game, (lt_input){LT_INPUT_TIME, .seconds = next_step(game)});
    if (!must_draw && !has_news) return false;
    lt_display_draw(game->display);
    follow_text_focus(game);
    lt_display_swap(game->display);
    return has_news;
}
