/* data/gltf.h: what assimp cannot be left to read of a glTF 2 file. It drops interpolation and tangents,
   takes all numbers for floats, and binds bones by names that may repeat. So it is given a plainer copy of
   the file, and the clips are read here. All of this is for a process that ends soon: nothing is freed. */
#pragma once
#include "data/files.h"

typedef struct lt_gltf lt_gltf;

typedef struct {
    void *context;
    /* Gives a file that the model names, or fills the error. */
    bool (*read)(void *context, const char *name, lt_bytes *out, lt_error *error);
} lt_gltf_source;

/* Of a .gltf or a .glb. An error reads on after the file's name and a colon. */
lt_gltf *lt_gltf_open(const lt_file *file, lt_bytes bytes, lt_gltf_source source, lt_error *error);
/* The plainer copy, as a .gltf. It has no clips, and each node's name is its number. */
const char *lt_gltf_plain_copy(lt_gltf *gltf, lt_error *error);
/* A buffer, by the name that the copy gives it. */
bool lt_gltf_buffer(const lt_gltf *gltf, const char *name, lt_bytes *out);
/* A file's name, from the way that glTF writes it. */
char *lt_gltf_unescape(const char *uri);

size_t lt_gltf_node_count(const lt_gltf *gltf);
const char *lt_gltf_node_name(const lt_gltf *gltf, size_t node);
/* The weight that a morph target of the node's mesh has at rest. */
float lt_gltf_rest_weight(const lt_gltf *gltf, size_t node, size_t target);

typedef enum { LT_PATH_POSITION, LT_PATH_ROTATION, LT_PATH_SCALE, LT_PATH_WEIGHTS } lt_key_path;
typedef enum { LT_KEYS_LINEAR, LT_KEYS_STEP, LT_KEYS_CUBIC } lt_interpolation;

typedef struct {
    size_t node; /* SIZE_MAX: it moves something else */
    lt_key_path path;
    lt_interpolation interpolation;
    size_t key_count, width; /* a value has `width` numbers */
    const float *times;
    const float *values; /* a cubic key has three: the tangent before it, its own, and the tangent after */
} lt_gltf_channel;

size_t lt_gltf_clip_count(const lt_gltf *gltf);
const char *lt_gltf_clip_name(const lt_gltf *gltf, size_t clip);
size_t lt_gltf_channel_count(const lt_gltf *gltf, size_t clip);
bool lt_gltf_read_channel(lt_gltf *gltf, size_t clip, size_t channel, lt_gltf_channel *out, lt_error *error);
