/* world/model/model.h: what a model file holds, in one form for all formats. */
#pragma once
#include "data/gltf.h"
#include "data/material.h"
#include "gfx/buffer.h"
#include "world/affine.h"

/* A pose is an array of channels: three for each bone, by lt_key_path, and then the weights of morph targets,
   four to a channel. Every node of the file is a bone. */
enum { LT_BONE_CHANNELS = 3 };

/* From a bone's space to its parent's. */
static inline lt_affine lt_bone_affine(const lt_float4 *channels) {
    return lt_affine_of(channels[LT_PATH_POSITION], channels[LT_PATH_ROTATION], channels[LT_PATH_SCALE]);
}

typedef struct {
    const char *name;
    int parent; /* -1: none */
    int end;    /* its descendants follow it, up to this */
    int first_morph, morph_channels;
    bool has_mesh;
} lt_bone;

/* A picture in the file, or the name of one beside it. */
typedef struct {
    const char *name;
    lt_bytes embedded;
    const lt_image *image;
} lt_model_picture;

typedef enum { LT_ALPHA_OPAQUE, LT_ALPHA_CUT, LT_ALPHA_BLENDED, LT_ALPHA_BY_PICTURE } lt_alpha_mode;
enum { LT_MAP_COLOR, LT_MAP_NORMAL, LT_MAP_GLOW, LT_MAP_METAL, LT_MAP_OCCLUSION, LT_MAP_COUNT };

typedef struct {
    const char *script_name; /* of the Ogre material that stands for all the rest, or nullptr */
    lt_float4 color, glow;   /* linear */
    float specular, specular_power, cutoff, normal_scale;
    float metallic, roughness, occlusion;
    bool is_physical; /* it has those three */
    lt_alpha_mode alpha;
    bool is_unlit, is_two_sided;
    struct {
        lt_model_picture *picture; /* nullptr: none */
        lt_sampler sampler;
    } maps[LT_MAP_COUNT];
} lt_model_material;

/* How a bone moves a mesh. */
typedef struct {
    lt_affine inverse_bind;
    lt_float4 centre, half; /* of a box around the vertices that it moves */
    int bone;
} lt_joint;

typedef struct {
    const char *name;
    lt_float4 reach; /* no vertex goes farther along any axis */
} lt_morph_target;

/* Triangles of one material. */
typedef struct lt_mesh_data {
    lt_geometry_source source;
    const lt_model_material *material;
    int joint_count, influence_count; /* the latter is the most joints that move one vertex */
    bool has_colors;
    int target_count;
    const lt_morph_target *targets;
    const lt_float4 *deltas;      /* by target and then by vertex: of the position, and of the normal */
    struct lt_mesh_data *coarser; /* nullptr, or what stands for it from afar */
    float error;                  /* of such a one, in its own units */

    /* Made when first needed. */
    lt_geometry *geometry;
    lt_buffer *delta_buffer;
    struct lt_triangle_tree *tree;
    struct lt_rim *rim;
} lt_mesh_data;

/* A mesh where a node of the file has it. */
typedef struct {
    lt_mesh_data *mesh;
    const lt_joint *joints;
    int bone;
    bool is_skinned;
} lt_placement;

typedef struct {
    const float *times; /* neighbours often share them */
    const lt_float4 *values;
    uint32_t key_count, channel;
    lt_interpolation interpolation;
    bool is_rotation;
} lt_track;

typedef struct {
    const char *name;
    double duration;
    const lt_track *tracks;
    size_t track_count;
} lt_clip;

#define LT_LIST(type)                                                                                        \
    struct {                                                                                                 \
        type *items;                                                                                         \
        size_t count;                                                                                        \
    }

typedef struct {
    LT_LIST(lt_bone) bones;
    LT_LIST(lt_float4) rest;
    LT_LIST(lt_model_picture) pictures;
    LT_LIST(lt_model_material) materials;
    LT_LIST(lt_mesh_data) meshes;
    LT_LIST(lt_placement) placements; /* in the order of their bones */
    LT_LIST(lt_clip) clips;
    LT_LIST(const char *) side_files; /* the names that were sought while it was read */
    struct lt_shared *memory;         /* that all of this lies in */
} lt_model_data;

/* import.c */
bool lt_is_model_file(const char *path);
/* Of the file's name at the start of `text`. It may hold separators, so they count only after its extension.
 */
size_t lt_model_name_length(const char *text, const char *separators);
/* Its pictures are not decoded yet. The file and its side files count as read, also after a failure. */
lt_model_data *lt_model_import(lt_files *files, const lt_file *file, lt_report *report, lt_error *error);
/* Exporters write the paths of the author's own machine, so the bare name is tried too. */
const lt_file *lt_model_find_side_file(lt_files *files, const char *name, const lt_file *model,
                                       lt_error *error);
