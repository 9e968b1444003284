/* effects/terrain/terrain.h: ground from a grid of heights. */
#pragma once
#include "effects/internal.h"
#include "world/pieces.h"

enum { LT_MAX_TERRAIN_CELLS = 2048, LT_MAX_TERRAIN_LAYERS = 6 };

/* Its rows run along +X, from -Z to +Z. Each cell is cut from its +X -Z corner to its -X +Z one. */
typedef struct {
    int cells[2];
    float size[2];
    float *heights; /* one more each way than there are cells */
} lt_height_grid;

/* What the heights are made from. */
typedef struct {
    const lt_image *picture; /* nullptr: noise */
    double size[2], heights[2], hill_size, roughness, valley;
    int resolution, seed;
} lt_relief;

/* heights.c. The caller frees the heights. */
lt_height_grid lt_height_grid_make(const lt_relief *relief);
/* At a vertex; one past the edge gives the nearest. */
float lt_height_grid_vertex(const lt_height_grid *grid, int column, int row);
/* On the triangle over that point, in the grid's own space. False past the edge. */
bool lt_height_grid_at(const lt_height_grid *grid, float x, float z, float *height, lt_float4 *normal);

typedef struct {
    lt_mesh_data mesh;
    lt_joint joint;
} lt_chunk;

typedef struct {
    lt_chunk *items;
    size_t count;
    lt_arena arena;
} lt_chunks;

/* chunks.c */
lt_chunks lt_chunks_make(const lt_height_grid *grid);
void lt_chunks_free(lt_chunks *chunks);

/* As terrain.glsl has them. */
typedef struct {
    lt_float4 color; /* linear, and the repeats of its picture in a unit */
    lt_float4
        heights; /* the lowest and highest, 1 over the depth of their fading, and the speckle's strength */
    lt_float4 slopes; /* the least and greatest normal's Y, and 1 over the width of their fading */
} lt_layer_uniforms;

typedef struct {
    lt_finish finish;
    const lt_object *terrain;
    lt_layer_uniforms layers[LT_MAX_TERRAIN_LAYERS];
    const lt_image *pictures[LT_MAX_TERRAIN_LAYERS];
    int count;
} lt_terrain_finish;

/* layers.c. By the terrain's TerrainLayer children or, if it has none, by the built-in ones. */
void lt_terrain_finish_update(lt_terrain_finish *finish, const lt_object *terrain, const lt_relief *relief);

/* terrain.c. All in the world. False if no part of it lies over or under that point. */
bool lt_terrain_height_at(lt_object *object, double x, double z, double *height, lt_float4 *normal);
