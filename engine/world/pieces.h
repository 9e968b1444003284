/* world/pieces.h: solids that are made of several meshes, such as models and terrain. */
#pragma once
#include "world/node.h"

typedef struct lt_piece {
    lt_mesh_data *mesh;
    const lt_joint *joints;
    const char *name;              /* of its node in the file, or of its slot; nullptr: it is no figure's */
    const lt_float4 *rest_weights; /* of its morph targets, if the figure's pose lacks them */
    int first_morph;
    uint32_t row, record, texel_count;
    const char *source; /* of an avatar's, while it is being dressed */
    bool has_seams;     /* likewise */
} lt_piece;

static inline lt_piece *lt_piece_at(const lt_world *world, uint32_t row) {
    return &((lt_solid *)world->nodes[row])->pieces.items[world->piece_of[row] - 1];
}

/* Replaces that piece, or adds it as the next. It keeps its row and, if that has the size, its record. */
lt_piece *lt_solid_put_piece(lt_solid *solid, size_t index, lt_piece wanted);
void lt_solid_drop_pieces(lt_solid *solid, size_t kept);
void lt_world_close_record_gaps(lt_world *world);

/* `bones` lie in the world. No vertex is morphed farther than `reach`. */
void lt_piece_place(const lt_solid *solid, const lt_piece *piece, const lt_affine *bones, lt_float4 reach);
/* The `place` hook of a solid whose one bone is the node itself. */
void lt_solid_place_rigidly(lt_solid *solid);
void lt_world_place_pieces(lt_world *world);
/* In the world. Its own place, if it has no mesh. */
lt_bounds lt_solid_bounds(lt_solid *solid);
lt_affine lt_record_matrix(const lt_float4 *record, int joint);
