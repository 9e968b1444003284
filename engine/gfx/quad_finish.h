/* gfx/quad_finish.h: quads that are drawn with an Ogre material, unlit and with no depth. */
#pragma once
#include "gfx/program.h"

typedef struct {
    const lt_material *material;
    float opacity;
    double seconds; /* for its animations */
} lt_quad_finish;

static inline bool lt_quad_finish_equal(const lt_quad_finish *a, const lt_quad_finish *b) {
    return a->material == b->material && a->opacity == b->opacity && a->seconds == b->seconds;
}

/* For quads.c: sets the state and the textures. The program takes the quads and their placing as the
   ordinary one does. */
lt_program *lt_quad_finish_use(lt_gfx *gfx, const lt_quad_finish *finish, lt_box scissor);
