/* effects/flare/sprites.h: draws the sprites of a lens flare. Places and sizes are in clip space, over w. */
#pragma once
#include "effects/internal.h"

/* Its FlareSprite children or, if it has none, the built-in ones. */
void lt_flare_draw_sprites(const lt_object *flare, lt_gfx *gfx, lt_float4 sun, lt_float4 tint,
                           lt_float4 scale);
/* One black sprite, in the present state. */
void lt_flare_cover_screen(lt_gfx *gfx, float depth);
