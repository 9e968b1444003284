/* world/effect.h: nodes that draw themselves. The world knows them only by these hooks. */
#pragma once
#include "world/sight.h"

typedef struct lt_effect lt_effect;

/* One drawing of a world. The sight's View block is bound, and so is the target. */
typedef struct lt_pass {
    lt_sight *sight;
    lt_gfx *gfx;
    lt_target *target;
} lt_pass;

/* In the order of drawing. Opaque meshes come before them all. */
typedef enum {
    LT_ROUND_NONE,
    LT_ROUND_SKY,
    LT_ROUND_SURFACE, /* after the transparent things that lie beyond the sight's `surface_level` */
    LT_ROUND_BLENDED, /* among the transparent meshes, from back to front by the node's position */
    LT_ROUND_LENS,
} lt_draw_round;

/* Any hook may be nullptr. All but the first two run only while the node is shown. */
typedef struct {
    lt_draw_round round;
    /* Once a frame, after the scripts. The world's matrices are up to date. */
    void (*advance)(lt_effect *effect, double seconds);
    /* Those rows have moved, changed their look, come or gone. */
    void (*note)(lt_effect *effect, lt_row_block changed);
    /* Adds to the sight's view, which has its camera and lights. */
    void (*describe)(lt_effect *effect, lt_sight *sight);
    /* Before anything of the pass is drawn or bound, so it may draw elsewhere. Not for a side view. */
    void (*prepare)(lt_effect *effect, const lt_pass *pass);
    /* It may run several times a frame: in viewports, and in side views. */
    void (*draw)(lt_effect *effect, const lt_pass *pass);
    /* Follows the last of each unbroken run of `draw`s of this kind, so they can share calls. */
    void (*finish)(lt_effect *last, const lt_pass *pass);
} lt_effect_kind;

struct lt_effect {
    lt_node node;
    const lt_effect_kind *kind;
};

/* For a class's `create` and `destroy`. */
void lt_effect_join(lt_object *object, const lt_effect_kind *kind);
void lt_effect_leave(lt_object *object);
/* The newest of that kind that the sight shows, or nullptr. */
lt_effect *lt_effect_find(const lt_sight *sight, const lt_effect_kind *kind);

static inline bool lt_effect_is_shown(const lt_effect *effect, const lt_sight *sight) {
    uint32_t row = effect->node.object.row;
    return sight->world->flags[row] & LT_ROW_IS_SHOWN && lt_sight_includes(sight, row);
}
