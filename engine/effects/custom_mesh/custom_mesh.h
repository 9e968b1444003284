/* effects/custom_mesh/custom_mesh.h: a solid whose triangles a script gives. */
#pragma once
#include "effects/effects.h"
#include "world/pieces.h"

enum { LT_MAX_CUSTOM_VERTICES = 1000000, LT_MAX_CUSTOM_INDICES = 6000000 };

typedef enum { LT_POSITIONS, LT_NORMALS, LT_UVS, LT_COLORS, LT_INDICES, LT_CHANNEL_COUNT } lt_channel;

/* Each list has, for each of its items, 3, 3, 2, 4 (sRGB) or 1 numbers. Indices count from 0. */
typedef struct {
    struct {
        const float *numbers;
        size_t count;
        bool is_given;
    } lists[LT_CHANNEL_COUNT];
} lt_channels;

extern const lt_class lt_custom_mesh_class;
extern const char *const lt_channel_names[];

/* What is not given stays as it is, or with `starts_anew` goes. A failure changes nothing. */
bool lt_custom_mesh_set(lt_object *mesh, const lt_channels *channels, bool starts_anew, lt_error *error);
/* From now on the two have one geometry, which is that of `other`. */
void lt_custom_mesh_share(lt_object *mesh, lt_object *other);

/* For the files of this folder. Its arrays only grow, so changing it each frame allocates nothing. */
typedef struct {
    lt_mesh_data data;
    lt_model_material material;
    lt_joint joint;
    LT_ARRAY(lt_vertex) vertices;
    LT_ARRAY(lt_vertex_extra) extras; /* none unless it has colours */
    LT_ARRAY(uint32_t) indices;
    bool has_normals, is_translucent, is_unsent;
    LT_ARRAY(struct lt_custom_mesh *) users;
} lt_custom_geometry;

bool lt_custom_geometry_set(lt_custom_geometry *geometry, const lt_channels *channels, bool starts_anew,
                            lt_error *error);
void lt_custom_geometry_destroy(lt_custom_geometry *geometry);
