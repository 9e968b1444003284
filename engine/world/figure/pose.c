/* A figure's pose: its rest pose, then its clip, its layers in order, and the bones that are set outright. */
#include "world/figure/figure.h"

/* A layer needs one, and its player two. */
enum { SCRATCH_POSES = 3 };

const lt_float4 *lt_figure_pose(lt_figure *figure) {
    const lt_model_data *data = figure->skeleton->data;
    if (!figure->player.place && !figure->fitting_count) return data->rest.items;
    lt_figure_rig(figure);
    if (figure->is_posed) return figure->pose.items;
    lt_world *world = figure->solid.node.world;
    size_t count = data->rest.count;
    LT_RESERVE(figure->pose, count);
    LT_RESERVE(world->poses, SCRATCH_POSES * count);
    lt_float4 *pose = memcpy(figure->pose.items, data->rest.items, count * sizeof *pose);
    lt_player_apply(&figure->player, pose, count, data->bones.count, world->poses.items);
    LT_EACH_FITTING(layer, figure, lt_animation_layer_class) lt_layer_apply(layer, pose, world->poses.items);
    LT_EACH_FITTING(bone, figure, lt_bone_class) lt_bone_apply(bone, pose);
    figure->is_posed = true;
    return pose;
}

static lt_affine matrix_in(const lt_model_data *data, const lt_float4 *pose, int bone) {
    lt_affine matrix = LT_IDENTITY;
    for (; bone >= 0; bone = data->bones.items[bone].parent) {
        const lt_float4 *own = pose + (size_t)bone * LT_BONE_CHANNELS;
        lt_affine local = lt_bone_affine(own);
        matrix = lt_affine_product(&local, &matrix);
    }
    return matrix;
}

lt_affine lt_figure_bone_matrix(lt_figure *figure, int bone) {
    return matrix_in(figure->skeleton->data, lt_figure_pose(figure), bone);
}

/* The bone's scale at rest is left out: many skeletons are scaled by 0.01, and a sword should not be. */
bool lt_figure_carries(const lt_node *node, lt_affine *out) {
    if (!node->bone.length || !lt_object_is(node->object.parent, &lt_figure_class)) return false;
    lt_figure *figure = (lt_figure *)node->object.parent;
    int bone = lt_figure_bone(figure, &node->bone, &node->object, "Bone");
    if (bone < 0) return false;
    const lt_model_data *data = figure->skeleton->data;
    lt_affine rest = matrix_in(data, data->rest.items, bone);
    *out = lt_figure_bone_matrix(figure, bone);
    for (int i = 0; i < 3; i++) out->columns[i] /= fmaxf(lt_length4(rest.columns[i]), FLT_MIN);
    if (lt_affine_mirrors(out)) out->columns[0] = -out->columns[0];
    return true;
}
