/* world/node.h: nodes as the files of world/ see them. A node's numbers lie in flat arrays, at its
   `row`, and a parent's row comes before its children's. */
#pragma once
#include "base/sort.h"
#include "gfx/buffer.h"
#include "text/paint.h"
#include "world/row_set.h"
#include "world/shapes.h"
#include "world/world.h"

typedef float lt_float4 __attribute__((vector_size(16)));
typedef int32_t lt_int4 __attribute__((vector_size(16)));

static inline bool lt_lanes_are_zero(lt_int4 lanes) {
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return !(halves[0] | halves[1]);
}

/* What a change of a property dirties. */
enum {
    LT_NODE_MOVE = 1 << 0, /* its matrix, or whether it is shown; a shortcut skips the `changed` hook */
    LT_NODE_TURN = 1 << 1, /* it also ends LookAt */
    LT_NODE_LOOK = 1 << 2, /* a mesh's surface */
};

enum {
    LT_ROW_IS_SHOWN = 1 << 0,
    LT_ROW_IS_MIRRORED = 1 << 1,
};

#define LT_NO_ROW UINT32_MAX

typedef struct {
    double position[3], rotation[3], scale[3];
    uint32_t parent;
    uint16_t shortcuts; /* a bit for each of the numbers above that world/shortcut.h may set */
    bool is_visible;
} lt_local;

/* The top three rows of a node's world matrix, as shaders fetch them. */
typedef struct {
    lt_float4 rows[3];
} lt_transform;

/* A mesh's surface as shaders fetch it: linear colour and alpha over 65535, and the rest in fixed point. */
typedef struct {
    uint16_t color[4], specular, specular_power, tiling[2];
} lt_surface;

/* A row's children, from the newest. The holes that destroyed ones leave stay in the chain. */
typedef struct {
    uint32_t newest_child, older_sibling;
} lt_row_links;

typedef struct {
    lt_object object;
    lt_world *world;
    double look_at[3];
} lt_node;

typedef struct {
    lt_node node;
    double fov, near, far;
} lt_camera;

typedef enum { LT_LIGHT_DIRECTIONAL, LT_LIGHT_POINT, LT_LIGHT_SPOT } lt_light_kind;

typedef struct {
    lt_node node;
    int kind;
    lt_color color;
    double direction[3], intensity, range, inner_angle, outer_angle;
    size_t index; /* in the world's list */
} lt_light;

/* Meshes that one call can draw. */
typedef struct {
    const lt_image *image;
    uint8_t shape;
    bool is_lit, is_shiny, is_transparent, is_mirrored;
    uint8_t unused[3]; /* it is a map's key, so it has no padding */
} lt_batch_key;

typedef struct {
    lt_batch_key key;
    uint32_t count, next; /* of the rows in view, and where the next of them goes in `rows_to_draw` */
} lt_batch;

typedef struct {
    uint32_t batch, first, count; /* of `rows_to_draw` */
} lt_draw;

enum { LT_MAX_LIGHTS = 64 };

/* The uniform block of surface.glsl. */
typedef struct {
    mat4 view_projection;
    vec4 eye, ambient; /* the last of `ambient` is the number of lights */
    struct {
        vec4 place;     /* position, and 1 over the range squared; 0 for a directional light */
        vec4 direction; /* towards the light along its axis, and the cosine of the outer angle */
        vec4 color;     /* linear, and 1 over the difference of the two cosines */
    } lights[LT_MAX_LIGHTS];
} lt_view;

struct lt_world {
    lt_registry *registry;
    lt_images *images;
    lt_fonts *fonts;

    /* By row. A destroyed node leaves a hole, until there are enough to close. */
    size_t row_count, row_capacity, hole_count;
    uint32_t row_order; /* no other world has the same; it changes when holes are closed */
    lt_node **nodes;
    lt_local *locals;
    uint8_t *flags;
    lt_row_links *links;
    lt_transform *transforms;
    lt_surface *surfaces;
    uint32_t *batch_of;   /* 0: it is no mesh. The batch after it is the same, mirrored. */
    uint32_t *drawn_with; /* 0: it is not in view */
    lt_row_set dirty;     /* they and their descendants need new matrices */
    lt_row_set unculled;  /* they may have come into view, or left it */
    lt_row_set unsent_transforms, unsent_surfaces;

    LT_ARRAY(lt_handle) restyled;
    LT_ARRAY(lt_batch) batches;
    lt_map batches_by_key;

    LT_ARRAY(lt_camera *) cameras;
    lt_camera *chosen_camera;
    LT_ARRAY(lt_light *) lights;
    lt_view view;
    lt_float4 frustum[2][4]; /* x, y, z and distance of four planes each */
    vec3 forward;
    int most_lights; /* that `view` has held at once; those past the present number are black */
    bool has_local_lights, has_transparent_rows;

    LT_ARRAY(uint32_t) rows_to_draw;
    LT_ARRAY(lt_draw) draws;
    LT_ARRAY(lt_sort_item) sorted;
    bool are_draws_stale, are_rows_unsent;

    lt_buffer *transform_buffer, *surface_buffer, *row_buffer, *view_buffer;
    lt_geometry *shapes[LT_SHAPE_COUNT];

    LT_ARRAY(struct lt_world_text *) texts;
    lt_quad_list text_quads;
    lt_quads *text_batch;
};

extern const lt_class lt_camera_class, lt_light_class, lt_mesh_class, lt_text_3d_class;

/* node.c */
bool lt_holds_nodes(const lt_object *parent, const lt_class *child);
void lt_node_changed(lt_object *object, unsigned dirties);
bool lt_node_is_looking_at(const lt_node *node);

/* rows.c */
void lt_rows_add(lt_node *node);
void lt_rows_remove(lt_node *node);
/* Gives it a row above that of its parent, which is another now. */
void lt_rows_reseat(lt_node *node);
uint32_t lt_world_next_row_order(void);
void lt_rows_close_holes(lt_world *world);
void lt_rows_free(lt_world *world);

/* transforms.c */
void lt_world_update_transforms(lt_world *world);
/* A direction of the node's own, as a unit vector of the world. Zero if it has none. */
void lt_node_direction(const lt_node *node, const double own[3], vec3 out);

/* camera.c. Returns whether the view has changed. */
bool lt_world_update_camera(lt_world *world, float aspect);
bool lt_world_sees_sphere(const lt_world *world, float x, float y, float z, float radius);

/* light.c */
void lt_world_gather_lights(lt_world *world, lt_color ambient);

/* mesh.c */
void lt_world_update_surfaces(lt_world *world);

/* text.c */
void lt_world_paint_texts(lt_world *world, lt_screen screen);
void lt_world_draw_texts(lt_world *world, lt_gfx *gfx, lt_target *target);
