/* world/node.h: nodes as the files of world/ see them. A node's numbers lie in flat arrays, at its
   `row`, and a parent's row comes before its children's. */
#pragma once
#include "base/sort.h"
#include "data/hues.h"
#include "data/shaders.h"
#include "world/row_set.h"
#include "world/shapes.h"
#include "world/world.h"

/* What a change of a property dirties. */
enum {
    LT_NODE_MOVE = 1 << 0, /* its matrix, or whether it is shown; a shortcut skips the `changed` hook */
    LT_NODE_TURN = 1 << 1, /* it also ends LookAt */
    LT_NODE_LOOK = 1 << 2, /* a solid's surface, or the meshes of a figure */
    LT_NODE_POSE = 1 << 3,
    LT_NODE_RIG = 1 << 4, /* a figure's skeleton or clips */
    LT_NODE_CLIP = 1 << 5,
    LT_NODE_ANCHOR = 1 << 6,
    LT_NODE_SHADOW = 1 << 7,
    LT_NODE_ORDER = 1 << 8, /* its layer, parallax or sorting */
    LT_NODE_OWN = 1 << 9,   /* and above: for a class's own `changed` */
};

enum {
    LT_ROW_IS_SHOWN = 1 << 0,
    LT_ROW_IS_MIRRORED = 1 << 1,
};

/* What else must be done when a row moves. */
enum {
    LT_ROW_IS_ANCHORED = 1 << 0, /* to a bone, or to the node that it follows */
    LT_ROW_HAS_PIECES = 1 << 1,
};

#define LT_NO_ROW UINT32_MAX

typedef struct {
    double position[3], rotation[3], scale[3];
    uint32_t parent;
    uint16_t shortcuts; /* a bit for each of the numbers above that world/shortcut.h may set */
    bool is_visible;
    uint8_t roles;
} lt_local;

/* The top three rows of a node's world matrix, as shaders fetch them. */
typedef struct {
    lt_float4 rows[3];
} lt_transform;

/* A mesh's surface as shaders fetch it: linear colour and alpha over 65535, and the rest in fixed point. */
typedef struct {
    uint16_t color[4], specular, specular_power, tiling[2];
    uint16_t hues[4];
    uint32_t clip_planes, record; /* the first texel of each */
    float glow[3];
    uint16_t metallic, roughness;
} lt_surface;

/* A row's children, from the newest. The holes that destroyed ones leave stay in the chain. */
typedef struct {
    uint32_t newest_child, older_sibling;
} lt_row_links;

typedef struct {
    lt_object object;
    lt_world *world;
    double look_at[3], clip_plane[4], parallax[2];
    lt_string bone;
    int clip_space, layer;
    uint32_t clipper; /* its place among the world's, from 1; 0: it has no plane */
    bool is_pickable, is_solid, casts_shadow, receives_shadow, sorts_by_y;
    bool is_flat; /* it is an lt_flat */
} lt_node;

/* The name of another node, and what it was last found to mean. Setting the name must clear that. */
typedef struct {
    lt_string name;
    lt_handle found;
} lt_link;

/* What meshes, models and parts are painted with. */
typedef struct {
    lt_color color;
    lt_string texture;
    const lt_image *image;
    lt_hues hues;
} lt_coat;

typedef struct lt_solid lt_solid;
typedef struct lt_finish lt_finish;

typedef struct {
    void (*style)(lt_solid *solid); /* calls lt_solid_style_row for each of its meshes */
    void (*place)(lt_solid *solid); /* calls lt_piece_place for each; nullptr: it has no pieces */
} lt_solid_kind;

struct lt_solid {
    lt_node node;
    const lt_solid_kind *kind;
    lt_coat coat;
    lt_color emissive;
    double emissive_intensity, metallic, roughness;
    lt_string shader_name;
    bool is_lit, is_restyled, is_placed;
    bool was_physical; /* Metallic or Roughness has been set at some time */
    LT_ARRAY(struct lt_piece) pieces;
};

typedef struct {
    lt_node node;
    double fov, size, near, far;
    int projection;

    bool orbits, turns_with_target, has_trail;
    double pitch_range[2], distance_range[2], lag;
    lt_link follow;
    double trail[3], trail_yaw; /* where it takes its target to be */
    bool avoids_walls;
    float pulled_share; /* of the way to what it looks at, to keep out of walls */
    lt_float4 pull;     /* the same, as an offset in the world */
} lt_camera;

enum { LT_PERSPECTIVE, LT_ORTHOGRAPHIC };

typedef enum { LT_LIGHT_DIRECTIONAL, LT_LIGHT_POINT, LT_LIGHT_SPOT } lt_light_kind;

typedef struct {
    lt_node node;
    int kind;
    lt_color color;
    double direction[3], intensity, range, inner_angle, outer_angle, shadow_distance, shadow_softness;
    bool has_shadow_map;
    int shadow_resolution;
} lt_light;

/* The macros of surface.glsl. */
// clang-format off
#define LT_SURFACE_FEATURES(DO) \
    DO(TEXTURED) DO(LIT) DO(SHINY) DO(TRANSPARENT) DO(MANY_LIGHTS) DO(BOX) DO(MODEL) DO(TWO_JOINTS) \
    DO(FOUR_JOINTS) DO(MORPHED) DO(COLORS) DO(CUT) DO(BLENDED) DO(TWO_SIDED) DO(NORMAL_MAP) DO(GLOWS) \
    DO(GLOW_MAP) DO(RECOLORED) DO(HUE_MASK) DO(CLIPPED) DO(FOGGED) DO(SILHOUETTE) \
    DO(CUSTOM) DO(EMISSIVE) DO(PHYSICAL) DO(METAL_MAP) DO(OCCLUSION_MAP) DO(IN_SKY) DO(SHADOWED) DO(BRIGHT)
// clang-format on
#define LT_FEATURE_BIT(name) LT_BIT_##name,
#define LT_FEATURE_FLAG(name) LT_DRAW_##name = 1 << LT_BIT_##name,
enum { LT_SURFACE_FEATURES(LT_FEATURE_BIT) LT_FEATURE_COUNT };
enum { LT_SURFACE_FEATURES(LT_FEATURE_FLAG) };

/* What CastShadow and ReceiveShadow say of a mesh. With neither bit of a pair, nothing has set it. */
enum { LT_CASTS = 1, LT_CASTS_NOT = 2, LT_RECEIVES = 4, LT_RECEIVES_NOT = 8 };

/* Meshes that one call can draw. It is a map's key, so it has no padding. */
typedef struct {
    lt_mesh_data *mesh; /* nullptr: a shape */
    const lt_image *image, *hue_mask;
    const lt_finish *finish;
    uint32_t features;
    uint16_t shape;
    uint8_t is_mirrored, shadow_flags;
} lt_batch_key;

enum { LT_MAX_CLIP_PLANES = 6, LT_TILING_STEPS = 64, LT_RECORD_BLOCK_TEXELS = 4 };

typedef LT_ARRAY(struct lt_effect *) lt_effect_list;

/* Each piece of a solid has a row too, whose node is the solid. Its transform is that of the unit cube to a
   box around it, so it is culled, sorted and sought as a shape is. */
struct lt_world {
    lt_registry *registry;
    lt_world_services services;
    lt_object *root;
    uint32_t generation; /* of the models, when the batches were made */
    uint32_t row_order;  /* no other world has the same; it changes when holes are closed */

    /* By row. A destroyed node leaves a hole, until there are enough to close. */
    size_t row_count, row_capacity, hole_count;
    lt_node **nodes;
    lt_local *locals;
    uint8_t *flags;
    lt_row_links *links;
    lt_transform *transforms;
    lt_surface *surfaces;
    uint32_t *batch_of;  /* 0: it is no mesh. The batch after it is the same, mirrored. */
    uint32_t *piece_of;  /* which of its solid's it is, from 1; 0: it is the node's own row */
    lt_row_set dirty;    /* they and their descendants need new matrices */
    lt_row_set unplaced; /* solids that have pieces */
    lt_row_set changed;  /* the sights and the finder are yet to be told */
    lt_row_set unsent_transforms, unsent_surfaces;

    LT_ARRAY(lt_handle) restyled;
    LT_ARRAY(lt_batch_key) batches;
    lt_map batches_by_key;
    size_t retired_batches;          /* about so many are of meshes or finishes that are gone */
    uint32_t change_count;           /* it rises when any mesh changes */
    bool hears_buttons, hears_hover; /* some node has had such a handler */
    bool has_shadow_flags;           /* some node has had one set */
    bool has_layers;                 /* some node has had a Layer or a Parallax set */

    LT_ARRAY(lt_camera *) cameras;
    lt_camera *chosen_camera;
    LT_ARRAY(lt_light *) lights;
    LT_ARRAY(struct lt_world_text *) texts;
    lt_effect_list effects, watchers; /* oldest first; the latter are those that note changes */
    double time;                      /* of the game, while this world has played */
    LT_ARRAY(lt_node *) clippers;
    LT_ARRAY(lt_float4) clip_planes; /* LT_MAX_CLIP_PLANES for each of those: its own, and its ancestors' */

    /* For each piece: three texels for each joint's matrix, and then its morph weights. */
    LT_ARRAY(lt_float4) records;
    size_t unused_texels;
    lt_row_set unsent_records;                  /* in blocks of texels */
    LT_ARRAY(lt_shader_numbers) shader_numbers; /* by row, up to the last that has a Shader */
    lt_row_set unsent_numbers;
    lt_map shaded_finishes;
    LT_ARRAY(struct lt_player *) players;
    LT_ARRAY(struct lt_notice) notices;
    lt_string notice_texts;

    LT_ARRAY(lt_sight *) sights;
    struct lt_finder *finder;
    struct lt_flats *flats;   /* nullptr until there is a sprite or the like */
    struct lt_motion *motion; /* nullptr until something collides */

    /* Scratch. */
    LT_ARRAY(lt_sort_item) sorted;
    LT_ARRAY(lt_handle) found;
    LT_ARRAY(uint32_t) silhouettes, casters;
    LT_ARRAY(lt_affine) bone_matrices;
    LT_ARRAY(lt_float4) poses;

    lt_buffer *transform_buffer, *surface_buffer, *record_buffer, *plane_buffer, *silhouette_buffer,
        *number_buffer;
    lt_geometry *shapes[LT_SHAPE_COUNT + 1];   /* the last is a Box with all of its sides */
    lt_mesh_data whole_shapes[LT_SHAPE_COUNT]; /* for searches */
};

extern const lt_class lt_solid_class, lt_light_class, lt_mesh_class, lt_text_3d_class;

static inline lt_affine lt_row_affine(const lt_world *world, uint32_t row) {
    const lt_float4 *rows = world->transforms[row].rows;
    lt_affine affine;
    for (int i = 0; i < 4; i++) affine.columns[i] = (lt_float4){rows[0][i], rows[1][i], rows[2][i], 0};
    return affine;
}

static inline lt_transform lt_transform_of(const lt_affine *affine) {
    const lt_float4 *columns = affine->columns;
    lt_transform transform;
    for (int i = 0; i < 3; i++)
        transform.rows[i] = (lt_float4){columns[0][i], columns[1][i], columns[2][i], columns[3][i]};
    return transform;
}

/* Around a mesh's row. */
static inline lt_bounds lt_row_bounds(const lt_world *world, uint32_t row) {
    lt_affine affine = lt_row_affine(world, row);
    return lt_affine_box(&affine, (lt_float4){}, (lt_float4){0.5F, 0.5F, 0.5F, 0});
}

static inline bool lt_row_is_drawn(const lt_world *world, uint32_t row) {
    return world->batch_of[row] && world->flags[row] & LT_ROW_IS_SHOWN;
}

/* world.c. Brings surfaces, matrices, poses and bounds up to date. */
void lt_world_settle(lt_world *world);
/* What has been worked out by row is of no use any more. */
void lt_world_forget_rows(lt_world *world);

/* node.c */
bool lt_holds_nodes(const lt_object *parent, const lt_class *child);
void lt_node_changed(lt_object *object, unsigned dirties);
bool lt_node_is_looking_at(const lt_node *node);
/* As the nearest node at or above it sets each. */
uint8_t lt_node_shadow_flags(const lt_node *node);

/* seek.c. nullptr if the name is empty, or means no other node of that class, which is a warning. */
lt_object *lt_node_seek(lt_node *node, const char *property, const lt_class *class, lt_link *link);

/* light.c */
/* The unit vector against the way that it shines. */
lt_float4 lt_light_backward(const lt_light *light);
/* The oldest directional light that is shown, or nullptr. */
lt_light *lt_world_sun(const lt_world *world);

/* rows.c */
void lt_rows_add(lt_node *node);
/* A row with no matrix of its own. */
uint32_t lt_rows_add_piece(lt_node *solid, uint32_t piece);
void lt_rows_remove(lt_world *world, uint32_t row);
/* Gives it a row above that of its parent, which is another now. */
void lt_rows_reseat(lt_node *node);
uint32_t lt_world_next_row_order(void);
void lt_rows_close_holes(lt_world *world);
void lt_rows_free(lt_world *world);

/* transforms.c */
void lt_world_update_transforms(lt_world *world);
/* A direction of the node's own, as a unit vector of the world. Zero if it has none. */
void lt_node_direction(const lt_node *node, const double own[3], vec3 out);

/* motion/motion.c. Takes nullptr too. */
void lt_motion_destroy(struct lt_motion *motion);

/* camera_motion.c. Gives the frame that stands for its parent's, if it follows a node or avoids a wall. */
bool lt_camera_trail(const lt_camera *camera, lt_affine *out);

/* clip_plane.c */
void lt_clip_plane_changed(lt_node *node);
void lt_clip_plane_remove(lt_node *node);
void lt_world_update_clip_planes(lt_world *world);
/* The nearest node at or above this one that has a plane, as its `clipper`. */
uint32_t lt_node_clipper(const lt_node *node);
bool lt_clipper_keeps(const lt_world *world, uint32_t clipper, lt_float4 point);

/* solid.c */
/* For a class's `create`. */
void lt_solid_open(lt_solid *solid, const lt_solid_kind *kind);
void lt_solid_changed(lt_object *object, unsigned dirties);
void lt_solid_restyle(lt_solid *solid);
void lt_restyle_tree(lt_object *top);
void lt_world_update_surfaces(lt_world *world);

/* All that a row is drawn with, but for its place. */
typedef struct {
    lt_batch_key key; /* the features that follow from the rest may be left out */
    lt_color color;
    lt_hues hues;
    double specular, specular_power, tiling[2];
    uint32_t record;
} lt_styling;

void lt_solid_style_row(const lt_solid *solid, uint32_t row, lt_styling styling);

/* shaded.c. For a solid that has a Shader. */
void lt_solid_shade_row(const lt_solid *solid, uint32_t row, lt_batch_key *key);
