#include "world/model/library.h"

/* Keys of two pointers are bindings; seams.c has longer ones. */
static lt_map_entry *entry_for(lt_model *skeleton, const void *other) {
    const void *key[] = {skeleton, other};
    return lt_map_put(&skeleton->library->bindings, key, sizeof key);
}

const uint32_t *lt_model_bind_channels(lt_model *skeleton, const lt_model *clips) {
    if (skeleton == clips) return nullptr;
    lt_map_entry *entry = entry_for(skeleton, clips);
    if (entry->value) return entry->value;
    const lt_model_data *data = clips->data;
    uint32_t *channels = entry->value = lt_alloc(data->rest.count * sizeof *channels);
    for (size_t i = 0; i < data->rest.count; i++) channels[i] = LT_NO_CHANNEL;
    for (size_t own = 0; own < data->bones.count; own++) {
        const lt_bone *from = &data->bones.items[own];
        int bone = lt_model_bone(skeleton, from->name);
        if (bone < 0) continue;
        const lt_bone *to = &skeleton->data->bones.items[bone];
        for (size_t i = 0; i < LT_BONE_CHANNELS; i++)
            channels[own * LT_BONE_CHANNELS + i] = (uint32_t)((size_t)bone * LT_BONE_CHANNELS + i);
        for (int i = 0; i < lt_min(from->morph_channels, to->morph_channels); i++)
            channels[from->first_morph + i] = (uint32_t)(to->first_morph + i);
    }
    return channels;
}

/* A rigid mesh, such as a helmet, hangs from the nearest bone above it that the skeleton has. */
static bool bind_joint(const lt_model *skeleton, const lt_model *owner, bool is_rigid, lt_joint *joint) {
    const lt_model_data *data = owner->data;
    for (int own = joint->bone; own >= 0; own = is_rigid ? data->bones.items[own].parent : -1) {
        int bone = lt_model_bone(skeleton, data->bones.items[own].name);
        /* A rigid mesh may be named after the bone that it hangs from. */
        if (bone >= 0 && (!is_rigid || own == lt_model_bone(owner, data->bones.items[own].name)))
            return joint->bone = bone, true;
        const lt_float4 *rest = &data->rest.items[(size_t)own * LT_BONE_CHANNELS];
        lt_affine local = lt_bone_affine(rest);
        joint->inverse_bind = lt_affine_product(&local, &joint->inverse_bind);
    }
    return false;
}

static void explain(const lt_model *skeleton, const lt_model *owner, const lt_placement *placement, int bone,
                    lt_error *error) {
    const char *part = owner->data->bones.items[placement->bone].name;
    lt_error cause;
    lt_model_lacks_bone(skeleton, owner->data->bones.items[bone].name, &cause);
    if (bone == placement->bone)
        lt_fail(&cause,
                "%s has no bone that it hangs from; give all of its vertices weights, or show it as a "
                "Model with a Bone",
                skeleton->file->shown);
    lt_fail(error, "cannot wear \"%.*s\" of %s: %s", LT_QUOTE(part), owner->file->shown, cause.text);
}

const lt_joint *lt_model_bind_joints(lt_model *skeleton, const lt_model *owner, const lt_placement *placement,
                                     lt_error *error) {
    if (skeleton == owner) return placement->joints;
    lt_map_entry *entry = entry_for(skeleton, placement);
    if (entry->value) return entry->value;
    lt_joint *joints = lt_alloc((size_t)placement->mesh->joint_count * sizeof *joints);
    for (int i = 0; i < placement->mesh->joint_count; i++) {
        joints[i] = placement->joints[i];
        if (bind_joint(skeleton, owner, joints[i].bone == placement->bone, &joints[i])) continue;
        explain(skeleton, owner, placement, joints[i].bone, error);
        free(joints);
        return nullptr;
    }
    return entry->value = joints;
}
