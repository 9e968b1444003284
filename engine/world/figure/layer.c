/* AnimationLayer: a second clip over some of a figure's bones. */
#include "world/figure/figure.h"

typedef struct {
    lt_object object;
    lt_player player;
    lt_string bone;
    double weight;
} layer;

lt_player *lt_layer_player(lt_object *object) {
    return &((layer *)object)->player;
}

void lt_layer_apply(lt_object *fitting, lt_float4 *pose, lt_float4 *scratch) {
    layer *self = (layer *)fitting;
    const lt_figure *figure = lt_fitting_figure(fitting);
    const lt_model_data *data = figure->skeleton->data;
    int bone = lt_figure_bone(figure, &self->bone, fitting, "Bone");
    bool is_idle = !lt_player_strand(&self->player)->clip && self->player.strand_count == 1;
    if (is_idle || self->weight == 0 || (self->bone.length && bone < 0)) return;
    size_t count = data->rest.count;
    lt_player_apply(&self->player, memcpy(scratch, pose, count * sizeof *pose), count, data->bones.count,
                    scratch + count);
    lt_pose_blend(pose, scratch, bone < 0 ? 0 : (size_t)bone * LT_BONE_CHANNELS,
                  bone < 0 ? count : (size_t)data->bones.items[bone].end * LT_BONE_CHANNELS,
                  data->bones.count, (float)self->weight);
}

static void create(lt_object *object) {
    lt_player_open(lt_layer_player(object), object, lt_fitting_figure(object));
}

static void destroy(lt_object *object) {
    lt_player_close(lt_layer_player(object));
}

static void moved(lt_object *object, lt_object *former_parent) {
    (void)former_parent;
    lt_layer_player(object)->figure = lt_fitting_figure(object);
}

static bool verify(lt_object *object, lt_error *error) {
    return lt_player_verify(lt_layer_player(object), error);
}

static const lt_prop props[] = {
    {"Bone",
     {LT_STRING},
     offsetof(layer, bone),
     .dirties = LT_NODE_POSE,
     .accept = lt_fitting_accept_bone,
     .doc = "It moves this bone and those below it. By default, all."},
    {"Weight", {LT_NUMBER, 0, 1}, offsetof(layer, weight), "1", LT_NODE_POSE, .doc = "How much of it shows."},
    LT_PLAYER_PROPS(offsetof(layer, player)),
    {}};

const lt_class lt_animation_layer_class = {
    .name = "AnimationLayer",
    .base = &lt_fitting_class,
    .size = sizeof(layer),
    .props = props,
    .events = lt_player_events,
    .create = create,
    .destroy = destroy,
    .moved = moved,
    .verify = verify,
    .doc = "Plays a clip over that of its parent, and over the layers before it."};
