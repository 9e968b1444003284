/* game/particle_view.h: the ParticleView widget, a Viewport onto a small world of its own. */
#pragma once
#include "game/game.h"
#include "ui/viewport.h"

void lt_particle_views_register(lt_game *game);
/* Those that are shown. */
void lt_particle_views_advance(lt_game *game, double seconds);
/* False for any other Viewport. */
bool lt_particle_view_vantage(const lt_viewport *viewport, lt_vantage *out);
