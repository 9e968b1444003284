/* world/plane/plane.h: collision in 2D: colliders, the bodies that move among them, and solid tiles. */
#pragma once
#include "data/tiled/tiled.h"
#include "world/motion/motion.h"
#include "world/plane/grid.h"

/* Those with no Group are in the first group, and all tiles in the second. */
enum { LT_MAX_GROUPS = 64, LT_NO_GROUP = 1, LT_TILES_GROUP = 2 };

typedef struct {
    lt_node node;
    lt_grid_item item; /* in the world, and in a grid while it is shown */
    uint64_t mask;
    double size[2], radius, offset[2];
    lt_string group_name, mask_names;
    bool is_solid, is_one_way, is_listening;
    uint32_t risen_in; /* the frame in which it last moved */
    double former_top; /* before that frame */
    lt_handle_list inside, crossed;
} lt_collider;

/* What a body has run into. */
typedef struct {
    lt_handle node; /* a collider or a map */
    lt_xy normal, position;
} lt_touch;

typedef struct {
    size_t count;
    struct {
        lt_handle node;
        int side;
    } items[LT_MOST_BUMPS];
} lt_sides;

typedef struct {
    lt_collider collider;
    double velocity[2], gravity, fall_speed, bounce;
    double jump_grace;             /* for so many seconds more it can jump */
    bool is_standing;              /* it has landed, and not left the ground since */
    lt_handle ground;              /* a collider or a map that carries it */
    lt_xy ground_place, own_place; /* when it last moved */
    lt_sides sides, former_sides;  /* that it has met in this frame, and in the last */
} lt_body;

/* A solid collider, or a solid part of a tile. */
typedef struct {
    lt_shape2 shape;
    lt_object *node;
    bool is_one_way;
    double rise; /* of its top, in this frame */
} lt_barrier;

typedef struct lt_plane {
    lt_grid solids, others;
    LT_ARRAY(char *) groups;
    lt_handle_list bodies, listeners; /* oldest first; destroyed ones stay until the next frame */
    LT_ARRAY(struct lt_tile_map *) maps;
    LT_ARRAY(lt_tiled_map *) retired; /* they are freed in the next frame */
    uint32_t frame;

    /* Scratch. */
    lt_grid_items found;
    LT_ARRAY(lt_barrier) barriers;
} lt_plane;

extern const lt_class lt_collider_class, lt_body_class;
extern const lt_event_type lt_body_landed_event, lt_body_bumped_event;

static inline lt_collider *lt_collider_of(lt_grid_item *item) {
    return (lt_collider *)((char *)item - offsetof(lt_collider, item));
}

/* An object of a map that is not Solid. */
static inline bool lt_collider_is_off(const lt_collider *collider) {
    return collider->node.object.is_part && !((const lt_node *)collider->node.object.parent)->is_solid;
}

static inline lt_plane *lt_plane_of(const lt_node *node) {
    return node->world->motion->plane;
}

/* plane.c */
lt_plane *lt_world_plane(lt_world *world);
void lt_plane_destroy(lt_plane *plane);
/* Moves the bodies, and posts all events. */
void lt_plane_advance(lt_world *world, double seconds);
/* The bits of the groups, which spaces or commas separate. No names mean all. With `error`, new names become
   groups, and 0 is a failure. */
uint64_t lt_plane_groups(lt_plane *plane, const char *names, lt_error *error);
/* Puts into `found` the colliders of those groups that overlap the shape. The world must be settled. */
void lt_plane_find(lt_plane *plane, const lt_shape2 *shape, uint64_t groups);
/* Fills `barriers` with what is solid there, and in those groups. `ignored` may be nullptr. */
void lt_plane_gather(lt_plane *plane, lt_area area, uint64_t groups, const lt_object *ignored);
/* A point of the node's parent's space, in the world. Only the parent's matrix is rounded to floats. */
lt_xy lt_plane_point(const lt_node *node, lt_xy point);
lt_xy lt_plane_origin(const lt_node *node);
/* A way in the world, as that frame sees it. */
lt_xy lt_plane_undo(const lt_transform *frame, lt_xy way);
/* Moves it so far in the world. */
void lt_plane_shift(lt_node *node, lt_xy way);

/* collider.c */
/* Works out its shape from its matrix. */
void lt_collider_follow(lt_collider *collider);
/* Puts into `found` those that it overlaps and notices. */
void lt_collider_find(lt_collider *collider);
void lt_collider_sense(lt_collider *collider);
/* It goes so far, from where `shape` is. What it crosses counts as entered. */
void lt_collider_cross(lt_collider *collider, const lt_shape2 *shape, lt_xy way);

/* slide.c. The world must be settled. */
/* The first barrier on that way, and the share of the way up to it. `node` is nullptr if there is none.
   It passes `carrier`, which has gone that way already. That may be nullptr, as may `ignored`. */
lt_barrier lt_plane_cast(lt_plane *plane, const lt_shape2 *shape, lt_xy way, uint64_t groups,
                         const lt_object *ignored, const lt_object *carrier, lt_impact *impact);
/* What it would meet at once along that unit vector, as a floor, wall or ceiling. nullptr if nothing. */
lt_object *lt_body_feel(const lt_body *body, lt_xy direction, lt_xy *normal);
/* Returns the first thing that it runs into; all zero for nothing. */
lt_touch lt_body_move(lt_body *body, lt_xy way);

/* body.c. These settle the world. */
void lt_body_advance(lt_body *body, double seconds);
lt_object *lt_body_ground(const lt_body *body, lt_xy *normal);
bool lt_body_jump(lt_body *body, double height);
