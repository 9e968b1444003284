/* world/query/triangle_tree.h: finds the triangles of a mesh that a probe may meet, in any pose. Each branch
   knows the joints that move its vertices, so only the branches on the way are posed, and only the triangles
   found. */
#pragma once
#include "world/model/model.h"
#include "world/query/probe.h"

typedef struct lt_triangle_tree lt_triangle_tree;

typedef struct {
    lt_mesh_data *mesh;
    const lt_float4 *record; /* of a figure's piece; nullptr for a shape, */
    lt_affine matrix;        /* which has this */
} lt_posed_mesh;

/* `vertices` are the three indices, and `corners` lie in the world. */
typedef void lt_triangle_visit(void *context, const uint32_t vertices[3], const lt_float4 corners[3]);

/* The mesh gets its tree when it is first searched. */
void lt_posed_mesh_search(const lt_posed_mesh *posed, const lt_probe *probe, lt_triangle_visit *visit,
                          void *context);
/* Visits all of them, and needs no tree. */
void lt_posed_mesh_visit(const lt_posed_mesh *posed, lt_triangle_visit *visit, void *context);
void lt_triangle_tree_destroy(lt_triangle_tree *tree);
