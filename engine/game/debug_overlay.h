/* game/debug_overlay.h: the figures that F3 and --stats show. The overlay exists only while it is shown. */
#pragma once
#include "ui/debug_panel.h"

struct lt_game;
typedef struct lt_debug_overlay lt_debug_overlay;

/* Takes the last frame's times from the game's stopwatch, and starts that anew. */
void lt_debug_overlay_begin_frame(struct lt_game *game);
/* Opens, draws or closes it, as the game wants. Call it when all else has been drawn. */
void lt_debug_overlay_draw(struct lt_game *game, lt_target *target);
void lt_debug_overlay_destroy(lt_debug_overlay *overlay);
/* All that it says, as last drawn. With no overlay, the count is 0. */
const lt_figure *lt_debug_overlay_figures(const lt_debug_overlay *overlay, size_t *count);
