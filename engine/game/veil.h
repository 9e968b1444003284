/* game/veil.h: what covers the screen between two scenes, and shows how far the next has loaded. */
#pragma once
#include "gfx/quads.h"

typedef enum { LT_CUT, LT_FADE, LT_WIPE, LT_DOORS } lt_transition_kind;

/* It ends with nullptr. */
extern const char *const lt_transition_names[];

typedef struct {
    lt_transition_kind kind;
    double seconds; /* of covering and uncovering together */
    lt_color color;
} lt_transition;

/* All zero shows nothing. */
typedef struct {
    lt_transition transition;
    double cover; /* from 0 to 1 */
    bool is_lifting;
    double loaded; /* above 0, a bar shows this share */
    lt_quads *quads;
    lt_texture *solid;
} lt_veil;

void lt_veil_draw(lt_veil *veil, lt_gfx *gfx, lt_target *target);
void lt_veil_free(lt_veil *veil);
