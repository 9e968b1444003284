/* From a pose to the matrices that the GPU skins with. */
#include "world/figure/figure.h"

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

void lt_figure_skin(lt_solid *solid) {
    lt_figure *figure = (lt_figure *)solid;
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
    LT_EACH (piece, solid->pieces) {
        lt_float4 *weights = world->records.items + piece->record + 3 * (size_t)piece->mesh->joint_count;
        lt_piece_place(solid, piece, matrices, store_weights(figure, piece, pose, (float *)weights));
    }
}
