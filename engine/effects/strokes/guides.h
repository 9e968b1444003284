/* effects/strokes/guides.h: lines that show an author what the engine knows of a world. */
#pragma once
#include "effects/effects.h"

typedef struct {
    bool colliders, bounds, bones;
} lt_guides;

/* Over a pass that has been drawn. */
void lt_guides_draw(lt_guides shown, lt_effects *effects, const struct lt_pass *pass);
