/* gfx/cube.h: cube maps of four bytes a pixel. The faces are +X, -X, +Y, -Y, +Z and -Z. */
#pragma once
#include "gfx/gfx.h"

typedef struct lt_cube lt_cube;

/* With undefined content. */
lt_cube *lt_cube_create(lt_gfx *gfx, int side);
void lt_cube_destroy(lt_cube *cube);
/* From the top row down. */
void lt_cube_upload(lt_cube *cube, int face, const uint8_t *pixels);
/* Later draws go to that face, with its top row at y = -1. */
void lt_cube_aim_at(lt_cube *cube, int face);
/* Call it once all faces have their content. */
void lt_cube_make_levels(lt_cube *cube);
/* Without `has_levels` only the largest is read, which costs less. */
void lt_cube_bind(lt_cube *cube, int unit, bool has_levels);
