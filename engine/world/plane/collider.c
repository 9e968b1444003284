/* The Collider2D class: a box or circle that notices others, and may stop bodies. */
#include "world/plane/plane.h"

void lt_collider_follow(lt_collider *collider) {
    const lt_node *node = &collider->node;
    lt_plane *plane = lt_plane_of(node);
    const lt_float4 *rows = node->world->transforms[node->object.row].rows;
    lt_xy across = {rows[0][0], rows[1][0]}, up = {rows[0][1], rows[1][1]},
          scale = {lt_xy_length(across), lt_xy_length(up)};
    /* A turn leaves the rounding of floats in it. */
    for (int i = 0; i < 2; i++)
        if (fabs(scale[i] - 1) < 1e-6) scale[i] = 1;
    lt_shape2 shape = {lt_plane_origin(node) + across * collider->offset[0] + up * collider->offset[1]},
              *former = &collider->item.shape;
    if (collider->radius > 0)
        shape.radius = collider->radius * (scale[0] > scale[1] ? scale[0] : scale[1]);
    else
        shape.half = (lt_xy){collider->size[0], collider->size[1]} * scale / 2;
    if (!collider->item.level || collider->risen_in != plane->frame) {
        const lt_shape2 *before = collider->item.level ? former : &shape;
        collider->risen_in = plane->frame;
        collider->former_top = before->centre[1] + before->half[1] + before->radius;
    }
    *former = shape;
    if (node->world->flags[node->object.row] & LT_ROW_IS_SHOWN &&
        isfinite(lt_xy_dot(shape.centre, shape.half) + shape.radius))
        lt_grid_put(collider->is_solid ? &plane->solids : &plane->others, &collider->item);
    else
        lt_grid_remove(&collider->item);
}

static bool are_kin(const lt_collider *one, const lt_collider *other) {
    return lt_object_is_within(&one->node.object, &other->node.object) ||
           lt_object_is_within(&other->node.object, &one->node.object);
}

void lt_collider_find(lt_collider *collider) {
    lt_plane *plane = lt_plane_of(&collider->node);
    size_t kept = plane->found.count = 0;
    if (collider->item.level) lt_plane_find(plane, &collider->item.shape, collider->mask);
    LT_EACH (item, plane->found)
        if (!are_kin(collider, lt_collider_of(*item))) plane->found.items[kept++] = *item;
    plane->found.count = kept;
}

static void note_crossing(lt_collider *listener, const lt_collider *met) {
    if (listener->is_listening && listener->mask & met->item.group)
        LT_PUSH(listener->crossed, met->node.object.handle);
}

void lt_collider_cross(lt_collider *collider, const lt_shape2 *shape, lt_xy way) {
    lt_plane *plane = lt_plane_of(&collider->node);
    lt_xy reach = shape->half + shape->radius;
    if (!plane->listeners.count || (fabs(way[0]) <= reach[0] && fabs(way[1]) <= reach[1])) return;
    plane->found.count = 0;
    lt_grid_find(&plane->solids, lt_shape2_area(shape, way), UINT64_MAX, &plane->found);
    lt_grid_find(&plane->others, lt_shape2_area(shape, way), UINT64_MAX, &plane->found);
    LT_EACH (item, plane->found) {
        lt_collider *other = lt_collider_of(*item);
        if (lt_shape2_overlaps(shape, &(*item)->shape) ||
            !lt_shape2_sweep(shape, way, &(*item)->shape, &(lt_impact){}) || are_kin(collider, other) ||
            lt_collider_is_off(other))
            continue;
        note_crossing(collider, other);
        note_crossing(other, collider);
    }
}

void lt_collider_sense(lt_collider *collider) {
    lt_world *world = collider->node.world;
    lt_handle_list *sensed = &world->motion->sensed;
    sensed->count = 0;
    lt_collider_find(collider);
    LT_EACH (item, lt_plane_of(&collider->node)->found)
        LT_PUSH(*sensed, lt_collider_of(*item)->node.object.handle);
    lt_motion_drop_destroyed(world, &collider->crossed);
    LT_EACH (handle, collider->crossed) LT_PUSH(*sensed, *handle);
    collider->crossed.count = 0;
    if (sensed->count || collider->inside.count)
        lt_motion_take_sensed(&collider->node, &collider->inside, false);
}

static bool accept_group(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    lt_collider *collider = (lt_collider *)object;
    uint64_t groups = lt_plane_groups(lt_plane_of(&collider->node), value->text, error);
    if (groups) collider->item.group = groups == UINT64_MAX ? LT_NO_GROUP : groups;
    return groups;
}

static bool accept_mask(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    lt_collider *collider = (lt_collider *)object;
    uint64_t groups = lt_plane_groups(lt_plane_of(&collider->node), value->text, error);
    if (groups) collider->mask = groups;
    return groups;
}

static void create(lt_object *object) {
    lt_collider *collider = (lt_collider *)object;
    lt_world_plane(collider->node.world);
    collider->item.group = LT_NO_GROUP, collider->mask = UINT64_MAX;
}

static void destroy(lt_object *object) {
    lt_collider *collider = (lt_collider *)object;
    lt_grid_remove(&collider->item);
    free(collider->inside.items);
    free(collider->crossed.items);
}

static void listens(lt_object *object, const lt_event_type *event) {
    lt_collider *collider = (lt_collider *)object;
    lt_node_class.listens(object, event);
    if (collider->is_listening || (event != &lt_enter_event && event != &lt_leave_event)) return;
    collider->is_listening = true;
    LT_PUSH(lt_plane_of(&collider->node)->listeners, object->handle);
}

#define AT(member) offsetof(lt_collider, member)
static const lt_prop props[] = {
    {"Size",
     {LT_VEC2, 0.01, 1e9, .is_pair = true},
     AT(size),
     "16 16",
     LT_NODE_MOVE,
     .doc = "Of its box, which is centred, and stays upright when the node turns."},
    {"Radius",
     {LT_NUMBER, 0, 1e9},
     AT(radius),
     .dirties = LT_NODE_MOVE,
     .doc = "Above 0, it is a circle in place of a box."},
    {"Offset",
     {LT_VEC2, -1e9, 1e9},
     AT(offset),
     .dirties = LT_NODE_MOVE,
     .doc = "Of its centre from the node."},
    {"Solid", {LT_BOOL}, AT(is_solid), "true", LT_NODE_MOVE, .doc = "Whether it stops bodies."},
    {"OneWay", {LT_BOOL}, AT(is_one_way), .doc = "Whether it stops only those that come down on it."},
    {"Group",
     {LT_STRING},
     AT(group_name),
     .accept = accept_group,
     .doc = "A name of your own for its kind, or several with spaces between."},
    {"Mask",
     {LT_STRING},
     AT(mask_names),
     .accept = accept_mask,
     .doc = "The groups that it notices and is stopped by; empty for all. Solid tiles are in `tiles`."},
    {}};

static const lt_event_type *const events[] = {&lt_enter_event, &lt_leave_event, &lt_body_bumped_event,
                                              nullptr};

const lt_class lt_collider_class = {.name = "Collider2D",
                                    .base = &lt_node_class,
                                    .size = sizeof(lt_collider),
                                    .props = props,
                                    .events = events,
                                    .create = create,
                                    .destroy = destroy,
                                    .listens = listens,
                                    .doc = "An unseen box or circle in the XY plane. A hidden one is off."};
