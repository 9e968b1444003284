/* The meshes of a solid that has several: each has a row, and a record in the world's buffer. */
#include "world/pieces.h"

static void give_record(lt_world *world, lt_piece *piece) {
    piece->record = (uint32_t)world->records.count;
    world->records.count += piece->texel_count;
    LT_RESERVE(world->records, world->records.count);
    memset(world->records.items + piece->record, 0, piece->texel_count * sizeof(lt_float4));
    lt_row_set_reserve(&world->unsent_records, world->records.capacity / LT_RECORD_BLOCK_TEXELS);
    lt_row_set_add(&world->dirty, world->nodes[piece->row]->object.row);
}

void lt_world_close_record_gaps(lt_world *world) {
    if (2 * world->unused_texels <= world->records.count) return;
    world->records.count = world->unused_texels = 0;
    lt_row_set_clear(&world->unsent_records);
    for (uint32_t row = 0; row < world->row_count; row++) {
        if (!world->piece_of[row]) continue;
        give_record(world, lt_piece_at(world, row));
        world->surfaces[row].record = lt_piece_at(world, row)->record;
        lt_row_set_add(&world->unsent_surfaces, row);
    }
}

void lt_solid_drop_pieces(lt_solid *solid, size_t kept) {
    lt_world *world = solid->node.world;
    for (; solid->pieces.count > kept; solid->pieces.count--) {
        world->unused_texels += LT_LAST(solid->pieces).texel_count;
        lt_rows_remove(world, LT_LAST(solid->pieces).row);
    }
}

lt_piece *lt_solid_put_piece(lt_solid *solid, size_t index, lt_piece wanted) {
    lt_world *world = solid->node.world;
    if (index == solid->pieces.count)
        LT_PUSH(solid->pieces, (lt_piece){.row = lt_rows_add_piece(&solid->node, (uint32_t)index)});
    lt_piece *piece = &solid->pieces.items[index], former = *piece;
    uint32_t texels = (uint32_t)(3 * wanted.mesh->joint_count + (wanted.mesh->target_count + 3) / 4);
    *piece = wanted;
    piece->row = former.row, piece->record = former.record;
    piece->texel_count = texels + -texels % LT_RECORD_BLOCK_TEXELS;
    if (piece->texel_count == former.texel_count) return piece;
    world->unused_texels += former.texel_count;
    give_record(world, piece);
    return piece;
}

lt_affine lt_record_matrix(const lt_float4 *record, int joint) {
    const float *numbers = (const float *)(record + 3 * (size_t)joint);
    return (lt_affine){
        {lt_point_of(numbers), lt_point_of(numbers + 3), lt_point_of(numbers + 6), lt_point_of(numbers + 9)}};
}

static inline void store_matrix(lt_float4 *out, const lt_affine *matrix) {
    const lt_float4 *c = matrix->columns;
    out[0] = __builtin_shufflevector(c[0], c[1], 0, 1, 2, 4);
    out[1] = __builtin_shufflevector(c[1], c[2], 1, 2, 4, 5);
    out[2] = __builtin_shufflevector(c[2], c[3], 2, 4, 5, 6);
}

/* A vertex is a blend of what its joints make of it, so it stays within the boxes of all joints. */
void lt_piece_place(const lt_solid *solid, const lt_piece *piece, const lt_affine *bones, lt_float4 reach) {
    lt_world *world = solid->node.world;
    lt_float4 *restrict record = world->records.items + piece->record;
    lt_bounds bounds = LT_NO_BOUNDS;
    for (size_t i = 0, count = (size_t)piece->mesh->joint_count; i < count; i++) {
        const lt_joint *joint = &piece->joints[i];
        lt_affine matrix = lt_affine_product(&bones[joint->bone], &joint->inverse_bind);
        store_matrix(record + 3 * i, &matrix);
        bounds = lt_bounds_unite(bounds, lt_affine_box(&matrix, joint->centre, joint->half + reach));
    }
    lt_float4 size = bounds.high - bounds.low, centre = (bounds.high + bounds.low) / 2;
    world->transforms[piece->row] =
        (lt_transform){{{size[0], 0, 0, centre[0]}, {0, size[1], 0, centre[1]}, {0, 0, size[2], centre[2]}}};
    lt_affine first = lt_record_matrix(record, 0);
    world->flags[piece->row] = (world->flags[solid->node.object.row] & LT_ROW_IS_SHOWN) |
                               (lt_affine_mirrors(&first) ? LT_ROW_IS_MIRRORED : 0);
    lt_row_set_add_run(&world->unsent_records, piece->record / LT_RECORD_BLOCK_TEXELS,
                       piece->texel_count / LT_RECORD_BLOCK_TEXELS);
}

void lt_solid_place_rigidly(lt_solid *solid) {
    lt_affine frame = lt_row_affine(solid->node.world, solid->node.object.row);
    LT_EACH (piece, solid->pieces) lt_piece_place(solid, piece, &frame, (lt_float4){});
}

static void update(lt_world *world, uint32_t row) {
    lt_solid *solid = (lt_solid *)world->nodes[row];
    if (!solid || !solid->pieces.count) return;
    solid->is_placed = world->flags[row] & LT_ROW_IS_SHOWN;
    if (solid->is_placed) solid->kind->place(solid);
    LT_EACH (piece, solid->pieces) {
        if (!solid->is_placed) world->flags[piece->row] = 0;
        lt_row_set_add(&world->changed, piece->row);
    }
}

void lt_world_place_pieces(lt_world *world) {
    for (lt_row_block block; (block = lt_row_set_take(&world->unplaced)).bits;)
        while (block.bits) update(world, lt_row_block_take(&block));
}

lt_bounds lt_solid_bounds(lt_solid *solid) {
    lt_world *world = solid->node.world;
    lt_world_settle(world);
    if (!solid->kind->place) return lt_row_bounds(world, solid->node.object.row);
    lt_float4 place = lt_row_affine(world, solid->node.object.row).columns[3];
    if (!solid->pieces.count) return (lt_bounds){place, place};
    if (!solid->is_placed) solid->kind->place(solid);
    lt_bounds bounds = LT_NO_BOUNDS;
    LT_EACH (piece, solid->pieces) bounds = lt_bounds_unite(bounds, lt_row_bounds(world, piece->row));
    return bounds;
}
