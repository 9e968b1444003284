/* world/shapes.h: the built-in shapes. Each fits a cube of edge 1 around the origin. */
#pragma once
#include "gfx/buffer.h"

typedef enum { LT_SHAPE_BOX, LT_SHAPE_SPHERE, LT_SHAPE_CYLINDER, LT_SHAPE_PLANE, LT_SHAPE_COUNT } lt_shape;

/* It ends with nullptr. */
extern const char *const lt_shape_names[];

/* A Box has only its three positive sides. No more can face the eye, so the shader turns each to where it
 * does. */
lt_geometry *lt_shape_create(lt_gfx *gfx, lt_shape shape);
