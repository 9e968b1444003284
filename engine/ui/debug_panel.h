/* ui/debug_panel.h: how the debug overlay looks. It is made of no widgets, so no script can reach it. */
#pragma once
#include "platform/window.h"
#include "text/fonts.h"

enum { LT_GRAPH_FRAMES = 110, LT_GRAPH_PARTS = 6 };

/* Those before the graph's are listed beside it. */
enum {
    LT_FIGURE_OF_GRAPH = 7,
    LT_FIGURE_OF_PARTS,
    LT_FIGURE_OF_ATLAS = LT_FIGURE_OF_PARTS + LT_GRAPH_PARTS,
    LT_FIGURE_COUNT
};

typedef struct {
    const char *label;
    char value[32];
} lt_figure;

typedef struct {
    const char *language;
    lt_figure figures[LT_FIGURE_COUNT];
    float milliseconds[LT_GRAPH_FRAMES][LT_GRAPH_PARTS]; /* a ring */
    size_t frame_count;                                  /* ever put into it */
    lt_atlas *atlas;
} lt_debug_view;

typedef struct lt_debug_panel lt_debug_panel;

/* It takes `fonts` for its own, so that its glyphs stay out of the atlas that it shows. */
lt_debug_panel *lt_debug_panel_create(lt_fonts *fonts, lt_gfx *gfx);
void lt_debug_panel_destroy(lt_debug_panel *panel);
void lt_debug_panel_draw(lt_debug_panel *panel, const lt_debug_view *view, lt_target *target,
                         lt_screen screen);
