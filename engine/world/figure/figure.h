/* world/figure/figure.h: nodes that have a skeleton: a Model, whose one file has everything, and an Avatar,
   which wears parts. The objects that a figure holds besides nodes are its fittings. */
#pragma once
#include "world/figure/player.h"
#include "world/pieces.h"

typedef struct lt_figure {
    lt_solid solid;
    lt_player player;
    lt_string skeleton_name, clip_file_names;
    lt_model *skeleton;
    lt_model_list clip_files;
    size_t fitting_count;

    uint32_t generation, rig; /* `rig` changes with its skeleton and clips, and with the models' generation */
    LT_ARRAY(lt_float4) pose;
    bool is_posed;
} lt_figure;

extern const lt_class lt_figure_class, lt_model_class, lt_avatar_class, lt_fitting_class, lt_part_class,
    lt_animation_layer_class, lt_cue_class, lt_bone_class, lt_morph_class;

#define LT_EACH_FITTING(fitting, figure, of_class)                                                           \
    for (lt_object *fitting = (figure)->fitting_count ? (figure)->solid.node.object.first_child : nullptr;   \
         (fitting); (fitting) = (fitting)->next)                                                             \
        if ((fitting)->type->class == &(of_class))

static inline lt_figure *lt_fitting_figure(const lt_object *fitting) {
    return (lt_figure *)fitting->parent;
}

static inline const lt_world_services *lt_figure_services(const lt_figure *figure) {
    return &figure->solid.node.world->services;
}

/* figure.c */
void lt_figure_changed(lt_object *object, unsigned dirties);
uint32_t lt_figure_rig(lt_figure *figure);
/* Whether names can be checked against its skeleton now. An edit may be about to change that too. */
bool lt_figure_can_check(const lt_figure *figure);
/* The empty name passes, and so does any while it cannot be checked. */
bool lt_figure_check_bone(const lt_figure *figure, const char *name, lt_error *error);
/* -1, and a warning at that property of `user`, if its skeleton lacks the bone. */
int lt_figure_bone(const lt_figure *figure, const lt_string *name, const lt_object *user,
                   const char *property);
bool lt_figure_accept_skeleton(lt_object *object, const lt_value *value, lt_position at, lt_error *error);
bool lt_figure_verify(lt_object *object, lt_error *error);

/* fitting.c */
bool lt_fitting_accept_bone(lt_object *object, const lt_value *value, lt_position at, lt_error *error);
/* The figure's last fitting of that class whose text property `key` is `name`, or nullptr. */
lt_object *lt_fitting_find(lt_figure *figure, const lt_class *class, const char *key, const char *name);

/* clips.c. A figure's clips are those of its skeleton's file and then of its Clips. False past the last. */
bool lt_figure_clip_at(const lt_figure *figure, size_t index, lt_model **file, const lt_clip **clip);
/* The name that scripts know it by, which is not followed by a zero byte. */
lt_bytes lt_clip_title(const lt_figure *figure, const lt_model *file, const lt_clip *clip);
/* Fills in the strand's clip and channels. The empty name gives no clip. `error` may be nullptr. */
bool lt_figure_find_clip(const lt_figure *figure, const char *name, lt_strand *out, lt_error *error);

/* pose.c. The figure must have a skeleton. */
const lt_float4 *lt_figure_pose(lt_figure *figure);
/* In the figure's space. */
lt_affine lt_figure_bone_matrix(lt_figure *figure, int bone);
/* Gives the frame of the bone that carries the node, if one does. */
bool lt_figure_carries(const lt_node *node, lt_affine *out);

/* bone.c, morph.c and layer.c: what each fitting does to a pose. */
void lt_bone_apply(lt_object *fitting, lt_float4 *pose);
void lt_morph_apply(const lt_object *fitting, const lt_mesh_data *mesh, float *weights);
void lt_layer_apply(lt_object *fitting, lt_float4 *pose, lt_float4 *scratch);
lt_player *lt_layer_player(lt_object *object);
/* cue.c. nullptr unless it is one of that clip's, and then gives its time. */
const char *lt_cue_text(lt_object *fitting, const lt_clip *clip, double *time);

/* dressing.c. Makes its pieces those that it should have, and gives them their surfaces. */
void lt_figure_dress(lt_solid *solid);

typedef struct {
    lt_figure *figure;
    size_t count;
} lt_dresser;

/* `part` is the coat of an avatar's part, or nullptr. */
lt_piece *lt_dresser_add(lt_dresser *dresser, const lt_model *owner, const lt_placement *placement,
                         const lt_joint *joints, const lt_coat *part);
/* avatar.c */
void lt_avatar_dress(lt_dresser *dresser);

/* skinning.c */
void lt_figure_skin(lt_solid *solid);
/* How far the morph weights can move a vertex. */
lt_float4 lt_morph_reach(const lt_mesh_data *mesh, const float *weights);
