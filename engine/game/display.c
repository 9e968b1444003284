#include "effects/post/post.h"
#include "game/debug_overlay.h"
#include "game/scene.h"
#include "game/sketch/sketch.h"
#include "game/vantages.h"
#include "world/effect.h"

struct lt_display {
    lt_game *game;
    lt_window *window;
    lt_headless *headless;
    lt_gfx *gfx;
    lt_target *back_buffer, *picture, *multisampled;
};

static lt_window_settings window_settings(const lt_game *game) {
    const lt_settings *settings = game->settings;
    lt_window_settings wanted = {lt_string_text(&settings->title),
                                 settings->width,
                                 settings->height,
                                 game->launch.scale,
                                 settings->is_full_screen,
                                 settings->is_resizable,
                                 settings->has_vsync && !game->launch.lacks_vsync};
    return game->launch.is_headless ? wanted : lt_recording_window(game->launch.recording, wanted);
}

lt_display *lt_display_open(lt_game *game, lt_error *error) {
    lt_display *display = LT_NEW(lt_display);
    display->game = game;
    game->shows_debug_overlay = game->launch.shows_debug_overlay;
    lt_window_settings settings = window_settings(game);
    if (game->launch.is_headless)
        display->headless = lt_headless_open(error);
    else
        display->window = game->launch.window ? game->launch.window : lt_window_open(&settings, error);
    if (display->headless || display->window)
        display->gfx = lt_gfx_create(display->window ? lt_window_gl_function : lt_headless_gl_function,
                                     game->report, error);
    if (display->gfx) return display;
    lt_display_close(display);
    return nullptr;
}

void lt_display_close(lt_display *display) {
    if (!display) return;
    lt_debug_overlay_destroy(display->game->debug_overlay);
    lt_target_destroy(display->back_buffer);
    lt_target_destroy(display->picture);
    lt_target_destroy(display->multisampled);
    lt_gfx_destroy(display->gfx);
    lt_window_close(display->window);
    lt_headless_close(display->headless);
    free(display);
}

lt_window *lt_display_give_up_window(lt_display *display) {
    lt_window *window = display->window;
    display->window = nullptr;
    return window;
}

lt_gfx *lt_display_gfx(lt_display *display) {
    return display->gfx;
}

lt_window *lt_display_window(lt_display *display) {
    return display->window;
}

static lt_screen real_screen(lt_display *display) {
    lt_window_settings settings = window_settings(display->game);
    if (display->window) {
        lt_window_configure(display->window, &settings);
        return lt_window_screen(display->window);
    }
    float scale = display->game->screen.scale;
    return (lt_screen){lt_max(lt_pixel((float)settings.width * scale), 1),
                       lt_max(lt_pixel((float)settings.height * scale), 1), scale};
}

lt_screen lt_display_screen(lt_display *display) {
    return lt_recording_screen(display->game->launch.recording, real_screen(display));
}

static int sample_count(const lt_display *display) {
    int setting = display->game->settings->antialiasing;
    if (setting == LT_SMOOTH_AUTO) setting = lt_gfx_is_software(display->gfx) ? LT_SMOOTH_OFF : LT_SMOOTH_4X;
    return lt_min(1 << (setting - LT_SMOOTH_OFF), lt_gfx_max_samples(display->gfx));
}

/* Returns false, and leaves the target alone, if there is nothing to see. */
static bool draw_world(lt_display *display, const lt_vantage *vantage, lt_target *target,
                       lt_target **multisampled, lt_color background) {
    lt_sight *sight = lt_world_prepare(vantage);
    const lt_object *camera = lt_vantage_camera(vantage);
    bool is_filtered = lt_camera_has_filters(camera);
    if (!is_filtered && !lt_sight_shows_anything(sight)) return false;
    lt_target *picture = is_filtered ? lt_filters_begin(sight, camera, display->gfx, target) : target;
    lt_target_desc desc = *lt_target_describe(picture);
    desc.samples = sample_count(display);
    desc.is_window = false;
    if (desc.samples > 1) lt_target_ensure(display->gfx, multisampled, desc);
    lt_pass pass = {sight, display->gfx, desc.samples > 1 ? *multisampled : picture};
    lt_world_draw(sight, pass.gfx, pass.target, background);
    lt_guides_draw(display->game->settings->guides, display->game->effects, &pass);
    if (desc.samples > 1) lt_target_copy(*multisampled, picture);
    if (is_filtered) lt_filters_apply(sight, camera, display->gfx, target);
    return true;
}

static void draw_viewports(lt_display *display, lt_color background) {
    lt_viewport viewport;
    for (size_t i = 0; lt_ui_next_viewport(display->game->ui, &i, &viewport);) {
        lt_vantage vantage;
        bool has_world = lt_game_vantage_of_viewport(display->game, &viewport, &vantage);
        lt_viewport_targets *targets = lt_viewport_prepare(
            &viewport, display->gfx, has_world && lt_camera_orbits(lt_vantage_camera(&vantage)));
        background.a = viewport.is_transparent ? 0 : 1;
        if (!has_world || !draw_world(display, &vantage, targets->shown, &targets->multisampled, background))
            lt_target_clear(targets->shown, background, false);
    }
}

void lt_display_draw(lt_display *display) {
    lt_game *game = display->game;
    lt_stopwatch_switch(&game->stopwatch, LT_TIME_WORLD);
    static const lt_world_root nothing = {.background.a = 1};
    const lt_world_root *root = game->scene ? &lt_stage_backdrop(game)->root : &nothing;
    lt_target_desc desc = {game->screen.width, game->screen.height, .has_depth = true};
    if (!display->window || game->launch.keeps_picture)
        lt_target_ensure(display->gfx, &display->picture, desc);
    desc.is_window = true;
    if (display->window) lt_target_ensure(display->gfx, &display->back_buffer, desc);
    lt_target *target = display->picture ? display->picture : display->back_buffer;

    *lt_gfx_counters(display->gfx) = (lt_gfx_stats){};
    draw_viewports(display, root->background);
    lt_vantage window = lt_whole_screen(root->world, game->screen);
    bool has_world =
        root->world && draw_world(display, &window, target, &display->multisampled, root->background);
    lt_stopwatch_switch(&game->stopwatch, LT_TIME_INTERFACE);
    bool is_marked = game->sketch && game->sketch->marks_screen;
    if (is_marked && !has_world) lt_target_clear(target, root->background, false);
    if (game->sketch) lt_sketch_draw(game->sketch, display->gfx, target);
    lt_ui_draw(game->ui, display->gfx, target, has_world || is_marked ? nullptr : &root->background);
    lt_veil_draw(&game->stage.veil, display->gfx, target);
    if (game->debugger.draw) game->debugger.draw(game->debugger.context, target);
    lt_debug_overlay_draw(game, target);
    lt_stopwatch_switch(&game->stopwatch, LT_TIME_DISPLAY);
    if (display->picture && display->window) lt_target_copy(display->picture, display->back_buffer);
}

void lt_display_show_veil(lt_display *display) {
    lt_screen screen = lt_window_screen(display->window);
    lt_target_ensure(display->gfx, &display->back_buffer,
                     (lt_target_desc){screen.width, screen.height, .has_depth = true, .is_window = true});
    lt_target_clear(display->back_buffer, (lt_color){0, 0, 0, 1}, false);
    lt_veil_draw(&display->game->stage.veil, display->gfx, display->back_buffer);
    lt_window_swap(display->window);
}

void lt_display_swap(lt_display *display) {
    if (display->window)
        lt_window_swap(display->window);
    else
        lt_gfx_flush(display->gfx);
}

bool lt_display_write_png(lt_display *display, const char *path, lt_error *error) {
    const lt_target_desc *desc = lt_target_describe(display->picture);
    uint8_t *pixels = lt_target_read(display->picture);
    bool is_written = lt_image_write_png(path, desc->width, desc->height, pixels, error);
    free(pixels);
    return is_written;
}
