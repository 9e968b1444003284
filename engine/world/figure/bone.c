/* Bone: reads one bone of a figure, and sets it whatever the clips say. */
#include "base/rotation.h"
#include "data/property.h"
#include "world/figure/figure.h"

typedef struct {
    lt_object object;
    lt_string target;
    double values[LT_BONE_CHANNELS][3], turn[3], weight;
} bone;

static const char *const value_names[LT_BONE_CHANNELS] = {"Position", "Rotation", "Scale"};

static int index_of(lt_object *object) {
    return lt_figure_bone(lt_fitting_figure(object), &((bone *)object)->target, object, "Target");
}

static lt_quaternion widened(lt_float4 q) {
    return (lt_quaternion){q[0], q[1], q[2], q[3]};
}

void lt_bone_apply(lt_object *fitting, lt_float4 *pose) {
    const bone *self = (bone *)fitting;
    int index = index_of(fitting);
    if (index < 0) return;
    lt_float4 *own = pose + (size_t)index * LT_BONE_CHANNELS, goal[LT_BONE_CHANNELS];
    for (int i = 0; i < LT_BONE_CHANNELS; i++)
        goal[i] = lt_property_is_assigned(fitting, value_names[i]) ? lt_narrowed(self->values[i]) : own[i];
    lt_quaternion q = lt_property_is_assigned(fitting, "Rotation")
                          ? lt_quaternion_from_euler(self->values[LT_PATH_ROTATION])
                          : widened(own[LT_PATH_ROTATION]);
    q = lt_quaternion_product(q, lt_quaternion_from_euler(self->turn));
    goal[LT_PATH_ROTATION] = (lt_float4){(float)q.x, (float)q.y, (float)q.z, (float)q.w};
    lt_pose_blend(own, goal, 0, LT_BONE_CHANNELS, 1, (float)self->weight);
}

static void read_channel(lt_object *object, lt_key_path path, lt_value *value) {
    int index = index_of(object);
    if (index < 0 || lt_property_is_assigned(object, value_names[path])) return;
    lt_float4 now = lt_figure_pose(lt_fitting_figure(object))[(size_t)index * LT_BONE_CHANNELS + path];
    for (int i = 0; i < 3; i++) value->numbers[i] = now[i];
    if (path == LT_PATH_ROTATION)
        lt_quaternion_to_euler(lt_quaternion_normalized(widened(now)), value->numbers);
}

static void read_position(lt_object *object, lt_value *value) {
    read_channel(object, LT_PATH_POSITION, value);
}

static void read_rotation(lt_object *object, lt_value *value) {
    read_channel(object, LT_PATH_ROTATION, value);
}

static void read_scale(lt_object *object, lt_value *value) {
    read_channel(object, LT_PATH_SCALE, value);
}

static void read_world_position(lt_object *object, lt_value *value) {
    lt_figure *figure = lt_fitting_figure(object);
    int index = index_of(object);
    lt_world_update_transforms(figure->solid.node.world);
    lt_affine frame = lt_row_affine(figure->solid.node.world, object->parent->row);
    lt_float4 place =
        lt_affine_point(&frame, index < 0 ? (lt_float4){} : lt_figure_bone_matrix(figure, index).columns[3]);
    for (int i = 0; i < 3; i++) value->numbers[i] = place[i];
}

#define AT(member) offsetof(bone, member)
static const lt_prop props[] = {
    {"Target",
     {LT_STRING},
     AT(target),
     .dirties = LT_NODE_POSE,
     .accept = lt_fitting_accept_bone,
     .doc = "The bone's name."},
    {"Position",
     {LT_VEC3},
     AT(values[LT_PATH_POSITION]),
     .dirties = LT_NODE_POSE,
     .read = read_position,
     .doc = "In the space of the bone above it. Until it is set, it reads as the clips have it."},
    {"Rotation",
     {LT_VEC3, .is_rotation = true},
     AT(values[LT_PATH_ROTATION]),
     .dirties = LT_NODE_POSE,
     .read = read_rotation,
     .doc = "Likewise, in degrees."},
    {"Scale",
     {LT_VEC3},
     AT(values[LT_PATH_SCALE]),
     .dirties = LT_NODE_POSE,
     .read = read_scale,
     .doc = "Likewise."},
    {"Turn",
     {LT_VEC3, .is_rotation = true},
     AT(turn),
     "0 0 0",
     LT_NODE_POSE,
     .doc = "Degrees about the bone's own axes, on top of its rotation."},
    {"Weight", {LT_NUMBER, 0, 1}, AT(weight), "1", LT_NODE_POSE, .doc = "How much of all that shows."},
    {"WorldPosition",
     {LT_VEC3},
     .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
     .read = read_world_position,
     .doc = "Where the bone is in the world."},
    {}};

const lt_class lt_bone_class = {
    .name = "Bone",
    .base = &lt_fitting_class,
    .size = sizeof(bone),
    .props = props,
    .doc =
        "Reads a bone of its parent, and sets it whatever the clips say. Destroying it gives the bone back."};
