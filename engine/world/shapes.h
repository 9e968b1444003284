/* world/shapes.h: the built-in shapes. Each fits a cube of edge 1 around the origin. */
#pragma once
#include "gfx/buffer.h"

enum { LT_VERTICES_AN_INSTANCE = 2048 };

typedef enum { LT_SHAPE_BOX, LT_SHAPE_SPHERE, LT_SHAPE_CYLINDER, LT_SHAPE_PLANE, LT_SHAPE_COUNT } lt_shape;

/* It ends with nullptr. */
extern const char *const lt_shape_names[];

/* A Box has only its three positive sides. No more can face the eye, so the shader turns each to where it
 * does. That is unless it `has_all_sides`. */
lt_geometry *lt_shape_create(lt_gfx *gfx, lt_shape shape, bool has_all_sides);
/* With all of its sides. The caller frees the vertices and the indices. */
lt_geometry_source lt_shape_triangles(lt_shape shape);
