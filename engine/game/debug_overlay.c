#include "game/debug_overlay.h"

#include "game/language.h"

#include <inttypes.h>
#include <stdio.h>

// NOLINTNEXTLINE(readability-redundant-casting): GCC refuses to compare two enums
static_assert((int)LT_TIME_PART_COUNT == (int)LT_GRAPH_PARTS, "the graph has a colour for each part");

/* Slow enough to be read. */
static const double refresh_seconds = 0.5;

enum { CURRENT, AVERAGE, BEST, WORST, TRIANGLES, BATCHES, LUA_MEMORY };

static const char *const labels[LT_FIGURE_COUNT][LT_LABEL_LANGUAGE_COUNT] = {
    [CURRENT] = {"当前帧速率", "目前幀速率", "Current FPS"},
    [AVERAGE] = {"平均帧速率", "平均幀速率", "Average FPS"},
    [BEST] = {"最高帧速率", "最高幀速率", "Best FPS"},
    [WORST] = {"最低帧速率", "最低幀速率", "Worst FPS"},
    [TRIANGLES] = {"三角形数量", "三角形數量", "Triangles"},
    [BATCHES] = {"批次", "批次", "Batches"},
    [LUA_MEMORY] = {"Lua 内存", "Lua 記憶體", "Lua memory"},
    [LT_FIGURE_OF_GRAPH] = {"帧时间", "幀時間", "Frame time"},
    [LT_FIGURE_OF_PARTS + LT_TIME_SCRIPT] = {"脚本", "腳本", "Script"},
    [LT_FIGURE_OF_PARTS + LT_TIME_INTERFACE] = {"界面", "介面", "UI"},
    [LT_FIGURE_OF_PARTS + LT_TIME_WORLD] = {"场景", "場景", "World"},
    [LT_FIGURE_OF_PARTS + LT_TIME_OTHER] = {"其他", "其他", "Other"},
    [LT_FIGURE_OF_PARTS + LT_TIME_DEBUG_OVERLAY] = {"本面板", "本面板", "Overlay"},
    [LT_FIGURE_OF_PARTS + LT_TIME_DISPLAY] = {"显示", "顯示", "Display"},
    [LT_FIGURE_OF_ATLAS] = {"字形图集", "字形圖集", "Glyph atlas"}};

typedef struct {
    int64_t frames;
    double seconds, part_seconds[LT_TIME_PART_COUNT];
} span;

struct lt_debug_overlay {
    lt_debug_panel *panel;
    lt_debug_view view;
    span whole, recent;
    double shortest, longest;
};

#define SHOW(overlay, index, ...)                                                                            \
    snprintf((overlay)->view.figures[index].value, sizeof(lt_figure){}.value, __VA_ARGS__)

static void show_times(lt_debug_overlay *overlay) {
    const span *recent = &overlay->recent;
    double frames = (double)recent->frames;
    SHOW(overlay, CURRENT, "%.1f", frames / recent->seconds);
    SHOW(overlay, AVERAGE, "%.1f", (double)overlay->whole.frames / overlay->whole.seconds);
    SHOW(overlay, BEST, "%.1f", 1 / overlay->shortest);
    SHOW(overlay, WORST, "%.1f", 1 / overlay->longest);
    SHOW(overlay, LT_FIGURE_OF_GRAPH, "%.2f ms", 1000 * recent->seconds / frames);
    for (int part = 0; part < LT_TIME_PART_COUNT; part++)
        SHOW(overlay, LT_FIGURE_OF_PARTS + part, "%.2f", 1000 * recent->part_seconds[part] / frames);
}

static void add_frame(span *to, const double part_seconds[], double seconds) {
    to->frames++;
    to->seconds += seconds;
    for (int part = 0; part < LT_TIME_PART_COUNT; part++) to->part_seconds[part] += part_seconds[part];
}

static void record(lt_debug_overlay *overlay, const double part_seconds[]) {
    lt_debug_view *view = &overlay->view;
    float *column = view->milliseconds[view->frame_count++ % LT_GRAPH_FRAMES];
    double seconds = 0;
    for (int part = 0; part < LT_TIME_PART_COUNT; part++) {
        column[part] = (float)(1000 * part_seconds[part]);
        seconds += part_seconds[part];
    }
    add_frame(&overlay->whole, part_seconds, seconds);
    add_frame(&overlay->recent, part_seconds, seconds);
    overlay->shortest = fmin(overlay->shortest, seconds);
    overlay->longest = fmax(overlay->longest, seconds);

    bool is_due = overlay->recent.seconds >= refresh_seconds;
    if (is_due || overlay->recent.frames == overlay->whole.frames) show_times(overlay);
    if (is_due) overlay->recent = (span){};
}

/* The stopwatch starts a frame after the overlay opens, so loading the overlay's font is not counted. */
void lt_debug_overlay_begin_frame(lt_game *game) {
    lt_stopwatch *watch = &game->stopwatch;
    lt_stopwatch_switch(watch, LT_TIME_OTHER);
    if (!game->debug_overlay) return;
    if (watch->is_running) record(game->debug_overlay, watch->seconds);
    *watch = (lt_stopwatch){true, LT_TIME_OTHER, watch->is_running ? watch->since : lt_clock_now()};
}

static void show_counts(lt_debug_overlay *overlay, lt_game *game) {
    lt_game_stats stats = lt_game_statistics(game);
    SHOW(overlay, TRIANGLES, "%" PRId64, stats.drawn.triangles);
    SHOW(overlay, BATCHES, "%" PRId64, stats.drawn.draw_calls);
    SHOW(overlay, LUA_MEMORY, "%zu KiB",
         game->hooks.memory ? game->hooks.memory(game->hooks.context) >> 10 : 0);
    SHOW(overlay, LT_FIGURE_OF_ATLAS, "%zu MiB", stats.atlas_bytes >> 20);
}

static lt_debug_overlay *create(lt_game *game) {
    lt_debug_overlay *overlay = LT_NEW(lt_debug_overlay);
    overlay->panel = lt_debug_panel_create(lt_fonts_create(game->files, game->images, game->report),
                                           lt_display_gfx(game->display));
    overlay->view.atlas = lt_fonts_atlas(game->fonts);
    overlay->shortest = INFINITY;
    for (int i = 0; i < LT_FIGURE_COUNT; i++) SHOW(overlay, i, "-");
    return overlay;
}

void lt_debug_overlay_draw(lt_game *game, lt_target *target) {
    if (!game->shows_debug_overlay) {
        lt_debug_overlay_destroy(game->debug_overlay);
        game->debug_overlay = nullptr;
        game->stopwatch.is_running = false;
        return;
    }
    lt_stopwatch_switch(&game->stopwatch, LT_TIME_DEBUG_OVERLAY);
    if (!game->debug_overlay) game->debug_overlay = create(game);
    lt_debug_overlay *overlay = game->debug_overlay;
    lt_label_language column = lt_game_label_language(game);
    overlay->view.language = lt_label_language_tags[column];
    for (int i = 0; i < LT_FIGURE_COUNT; i++) overlay->view.figures[i].label = labels[i][column];
    show_counts(overlay, game);

    lt_gfx_stats *counters = lt_gfx_counters(lt_display_gfx(game->display)), of_game = *counters;
    lt_debug_panel_draw(overlay->panel, &overlay->view, target, game->screen);
    *counters = of_game;
}

void lt_debug_overlay_destroy(lt_debug_overlay *overlay) {
    if (!overlay) return;
    lt_debug_panel_destroy(overlay->panel);
    free(overlay);
}

const lt_figure *lt_debug_overlay_figures(const lt_debug_overlay *overlay, size_t *count) {
    *count = overlay ? LT_FIGURE_COUNT : 0;
    return overlay ? overlay->view.figures : nullptr;
}
