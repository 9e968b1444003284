/* From a pose to the matrices that the GPU skins with, and the box that each mesh then fills. */
#include "world/figure/figure.h"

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

lt_float4 lt_morph_reach(const lt_mesh_data *mesh, const float *weights) {
    lt_float4 reach = {};
    for (int i = 0; i < mesh->target_count; i++) reach += mesh->targets[i].reach * fabsf(weights[i]);
    return reach;
}

static lt_float4 store_weights(const lt_figure *figure, const lt_piece *piece, const lt_float4 *pose,
                               float *out) {
    if (!piece->mesh->target_count) return (lt_float4){};
    memcpy(out, piece->rest_weights ? piece->rest_weights : pose + piece->first_morph,
           (size_t)piece->mesh->target_count * sizeof *out);
    LT_EACH_FITTING(morph, figure, lt_morph_class) lt_morph_apply(morph, piece->mesh, out);
    return lt_morph_reach(piece->mesh, out);
}

/* A vertex is a blend of what its joints make of it, so it stays within the boxes of all joints. */
static void skin_piece(const lt_figure *figure, const lt_piece *piece, const lt_float4 *pose) {
    lt_world *world = figure->solid.node.world;
    size_t count = (size_t)piece->mesh->joint_count;
    const lt_affine *bones = world->bone_matrices.items;
    lt_float4 *restrict record = world->records.items + piece->record;
    lt_float4 reach = store_weights(figure, piece, pose, (float *)(record + 3 * count));
    lt_bounds bounds = LT_NO_BOUNDS;
    for (size_t i = 0; i < count; i++) {
        const lt_joint *joint = &piece->joints[i];
        lt_affine matrix = lt_affine_product(&bones[joint->bone], &joint->inverse_bind);
        store_matrix(record + 3 * i, &matrix);
        bounds = lt_bounds_unite(bounds, lt_affine_box(&matrix, joint->centre, joint->half + reach));
    }
    lt_float4 size = bounds.high - bounds.low, centre = (bounds.high + bounds.low) / 2;
    world->transforms[piece->row] =
        (lt_transform){{{size[0], 0, 0, centre[0]}, {0, size[1], 0, centre[1]}, {0, 0, size[2], centre[2]}}};
    lt_affine first = lt_record_matrix(record, 0);
    world->flags[piece->row] = (world->flags[figure->solid.node.object.row] & LT_ROW_IS_SHOWN) |
                               (lt_affine_mirrors(&first) ? LT_ROW_IS_MIRRORED : 0);
    lt_row_set_add_run(&world->unsent_records, piece->record / LT_RECORD_BLOCK_TEXELS,
                       piece->texel_count / LT_RECORD_BLOCK_TEXELS);
}

static void skin(lt_figure *figure) {
    lt_world *world = figure->solid.node.world;
    const lt_model_data *data = figure->skeleton->data;
    const lt_float4 *pose = lt_figure_pose(figure), *own = pose;
    LT_RESERVE(world->bone_matrices, data->bones.count);
    lt_affine *restrict matrices = world->bone_matrices.items;
    lt_affine root = lt_row_affine(world, figure->solid.node.object.row);
    for (size_t bone = 0; bone < data->bones.count; bone++, own += LT_BONE_CHANNELS) {
        int parent = data->bones.items[bone].parent;
        lt_affine local = lt_bone_affine(own);
        matrices[bone] = lt_affine_product(parent < 0 ? &root : &matrices[parent], &local);
    }
    LT_EACH (piece, figure->pieces) skin_piece(figure, piece, pose);
}

static void update(lt_world *world, uint32_t row) {
    lt_figure *figure = (lt_figure *)world->nodes[row];
    if (!figure || !figure->pieces.count) return;
    figure->is_skinned = world->flags[row] & LT_ROW_IS_SHOWN;
    if (figure->is_skinned) skin(figure);
    LT_EACH (piece, figure->pieces) {
        if (!figure->is_skinned) world->flags[piece->row] = 0;
        lt_row_set_add(&world->changed, piece->row);
    }
}

void lt_world_skin_figures(lt_world *world) {
    for (lt_row_block block; (block = lt_row_set_take(&world->unskinned)).bits;)
        while (block.bits) update(world, lt_row_block_take(&block));
}

lt_bounds lt_figure_bounds(lt_figure *figure) {
    lt_world *world = figure->solid.node.world;
    lt_world_settle(world);
    lt_float4 place = lt_row_affine(world, figure->solid.node.object.row).columns[3];
    if (!figure->pieces.count) return (lt_bounds){place, place};
    if (!figure->is_skinned) skin(figure);
    lt_bounds bounds = LT_NO_BOUNDS;
    LT_EACH (piece, figure->pieces) bounds = lt_bounds_unite(bounds, lt_row_bounds(world, piece->row));
    return bounds;
}
