/* world/motion/motion.h: characters, which walk among what is solid, and triggers, which notice them. */
#pragma once
#include "data/event.h"
#include "world/motion/contact.h"
#include "world/query/finder.h"

typedef LT_ARRAY(lt_handle) lt_handle_list;

/* What a capsule stands on. */
typedef struct {
    bool is_there;
    uint32_t row;
    lt_float4 normal;
    double height; /* of the point that bears it */
} lt_footing;

enum { LT_MOST_BUMPS = 8 };

/* The nodes that a character has run into. Any more are left out. */
typedef struct {
    size_t count;
    lt_handle nodes[LT_MOST_BUMPS];
} lt_bumps;

typedef struct {
    lt_node node;
    double radius, height, step_height, max_slope, gravity, fall_speed;
    double speed, acceleration, air_control, turn_speed;

    double velocity[3], wish[2];  /* the latter is along X and Z, in shares of its speed */
    double jump_grace;            /* for so many seconds more it can jump */
    double placed_at[3];          /* its Position when it last moved by itself */
    lt_bumps bumps, former_bumps; /* in this frame, and in the last */

    lt_handle ground;
    double ground_feet[3], parent_yaw; /* when the ground had that frame */
    lt_affine ground_frame;
    lt_footing footing;
    lt_float4 drift;   /* the velocity of the ground that it stands on, or has left */
    lt_float4 carried; /* by the ground, so far in this frame */
    lt_float4 stride;  /* how far it has come since the triggers last looked */

    lt_float4 rest_base;
    lt_survey survey;
    bool is_resting; /* its last frame changed nothing, so neither will the next, unless those two differ */
    bool is_placed;
    bool is_launched; /* its velocity has been set since the last frame */
} lt_character;

typedef enum { LT_TRIGGER_BOX, LT_TRIGGER_SPHERE } lt_trigger_shape;

typedef struct {
    lt_node node;
    int shape, detects;
    lt_handle_list inside; /* by rising slot */
} lt_trigger;

typedef struct {
    const lt_event_type *type;
    lt_handle target, other;
    lt_point position, normal;
} lt_motion_event;

typedef struct lt_motion {
    lt_handle_list characters, triggers; /* oldest first; destroyed ones stay until the next frame */
    LT_ARRAY(lt_motion_event) events;
    struct lt_plane *plane; /* nullptr until something collides in 2D */

    /* Scratch. */
    LT_ARRAY(lt_obstacle) obstacles;
    LT_ARRAY(lt_sort_item) sorted;
    lt_handle_list sensed;
} lt_motion;

extern const lt_class lt_character_class, lt_trigger_class;
extern const lt_event_type lt_enter_event, lt_leave_event, lt_landed_event, lt_bumped_event;

/* motion.c */
lt_motion *lt_world_motion(lt_world *world);
/* It is fired when all characters have moved. */
void lt_motion_post(lt_world *world, const lt_event_type *type, lt_handle target, lt_handle other);
void lt_motion_post_contact(lt_world *world, lt_motion_event event);
void lt_motion_drop_destroyed(const lt_world *world, lt_handle_list *list);
lt_affine lt_parent_frame(const lt_node *node);

/* sensing.c. The lists are in order of slot. */
bool lt_handle_list_has(const lt_handle_list *list, lt_handle handle);
/* Makes `inside` what `sensed` is, and posts Leave and Enter to the node or, `is_mutual`, to both. */
void lt_motion_take_sensed(const lt_node *node, lt_handle_list *inside, bool is_mutual);

/* plane/plane.c */
void lt_plane_register(lt_registry *registry);
/* Those rows have moved, come or gone. */
void lt_plane_note(lt_world *world, lt_row_block changed);

/* character.c */
/* The nearest at or above the object, or nullptr. It takes nullptr too. */
const lt_character *lt_character_around(const lt_object *object);
/* The world's matrices must be up to date. */
lt_capsule lt_character_capsule(const lt_character *character);
/* Around all of its stride. */
lt_row_measure lt_character_bounds;
/* False if it has nothing to jump from. */
bool lt_character_jump(lt_character *character, double height);

/* stepping.c */
void lt_character_advance(lt_character *character, double seconds);
void lt_character_move(lt_character *character, lt_float4 offset);

/* trigger.c */
void lt_trigger_sense(lt_trigger *trigger);
lt_probe lt_trigger_probe(const lt_trigger *trigger);

/* obstacles.c */
/* Of the meshes that stop characters. */
lt_row_measure lt_solid_mesh_bounds;
/* The share of `way` that a ball can go. It passes through characters, and through `ignored` with its
 * children. */
float lt_clear_share(lt_world *world, lt_float4 start, lt_float4 way, float radius, const lt_object *ignored);

/* camera_motion.c */
bool lt_camera_avoids_walls(const lt_camera *camera);
