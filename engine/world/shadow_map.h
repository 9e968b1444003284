/* world/shadow_map.h: the sun's shadows, from three maps of its depths that each span more than the one
 * before. */
#pragma once
#include "world/effect.h"

/* Fills in the view's part, and draws the maps again unless nothing has changed. The sight has a
 * `shadow_light`. */
void lt_shadow_map_draw(const lt_pass *pass);
