/* world/draw.h: how meshes get to the GPU. */
#pragma once
#include "world/effect.h"

/* What the meshes of a batch have beyond the built-in surface. */
struct lt_finish {
    const lt_snippet *snippet;
    /* Gives the current program the snippet's uniforms and textures. */
    void (*bind)(const lt_finish *finish, lt_gfx *gfx, lt_program *program);
    bool has_holes, moves_vertices;
};

/* The highest bit of the stencil marks where a receiver of planar shadows is seen. The others start as 0. */
enum { LT_STENCIL_RECEIVER = 0x80 };

/* Meshes with no colour, as seen through any matrix. */
typedef struct {
    lt_float4 matrix[4]; /* by columns, from the world to clip space */
    lt_float4 eye;       /* as in lt_view */
    lt_float4 kept;      /* a plane that cuts them */
} lt_projector;

/* Sends what has changed of the world and the sight, and binds it. */
void lt_pass_send(const lt_pass *pass);
/* Whether it has a sky, and a physical material in view. */
bool lt_sight_reflects_sky(const lt_sight *sight);
/* Of the sight's rows. */
void lt_pass_draw_batch(const lt_pass *pass, lt_draw draw);
/* The rows need not be in view. */
void lt_pass_draw_silhouettes(const lt_pass *pass, const uint32_t *rows, size_t count,
                              const lt_projector *projector, lt_draw_state state);
