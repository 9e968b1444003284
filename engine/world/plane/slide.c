/* Moving a body through the plane: carried, pushed out, and then sliding or bouncing along its way. */
#include "world/plane/plane.h"

enum { MOST_SLIDES = 16 };
/* Of a normal: the least that makes it a floor, wall or ceiling. */
static const double facing = 0.7;

static bool stops(const lt_barrier *barrier, const lt_shape2 *shape, lt_xy way, lt_impact *out) {
    if (!lt_shape2_sweep(shape, way, &barrier->shape, out)) return false;
    return !barrier->is_one_way ||
           (out->normal[1] >= facing && way[1] < 0 && !lt_shape2_overlaps(shape, &barrier->shape));
}

/* A long way is searched in pieces, since the box around it would hold far more than it passes. */
lt_barrier lt_plane_cast(lt_plane *plane, const lt_shape2 *shape, lt_xy way, uint64_t groups,
                         const lt_object *ignored, const lt_object *carrier, lt_impact *impact) {
    const double longest_piece = 128, most_pieces = 4096;
    double length = lt_xy_length(way), best = INFINITY;
    lt_barrier first = {};
    *impact = (lt_impact){.share = 1};
    if (length == 0) return first;
    int pieces = 1 + (int)lt_clamp(length / longest_piece, 0, most_pieces);
    for (int i = 0; i < pieces && best * pieces >= i; i++) {
        lt_shape2 start = *shape;
        start.centre += way * (double)i / (double)pieces;
        lt_plane_gather(plane, lt_shape2_area(&start, way / (double)pieces), groups, ignored);
        LT_EACH (barrier, plane->barriers) {
            lt_impact found;
            if (barrier->node == carrier || !stops(barrier, shape, way, &found)) continue;
            /* At a seam, the side that it slides along knows better than the next one's corner. */
            double rank = found.share + (found.is_corner ? 4 * lt_plane_skin / length : 0);
            if (rank < best) best = rank, first = *barrier, *impact = found;
        }
    }
    return first;
}

static lt_barrier cast(const lt_body *body, const lt_shape2 *shape, lt_xy way, const lt_object *carrier,
                       lt_impact *impact) {
    const lt_node *node = &body->collider.node;
    return lt_plane_cast(lt_plane_of(node), shape, way, body->collider.mask, &node->object, carrier, impact);
}

lt_object *lt_body_feel(const lt_body *body, lt_xy direction, lt_xy *normal) {
    const double reach = 0.02;
    if (!body->collider.item.level) return nullptr;
    lt_impact impact;
    lt_object *node = cast(body, &body->collider.item.shape, direction * reach, nullptr, &impact).node;
    *normal = impact.normal;
    return lt_xy_dot(impact.normal, direction) <= -facing ? node : nullptr;
}

static bool has_side(const lt_sides *sides, lt_handle node, int side) {
    for (size_t i = 0; i < sides->count; i++)
        if (sides->items[i].side == side && memcmp(&sides->items[i].node, &node, sizeof node) == 0)
            return true;
    return false;
}

/* Leaning on something is no news, but each bounce is. */
static void announce(lt_body *body, lt_touch touch, bool bounces) {
    lt_xy normal = touch.normal;
    int side = fabs(normal[1]) >= facing ? normal[1] > 0 : 2 + (normal[0] > 0);
    if (has_side(&body->sides, touch.node, side) && !bounces) return;
    if (body->sides.count < LT_MOST_BUMPS && !bounces)
        body->sides.items[body->sides.count].node = touch.node,
        body->sides.items[body->sides.count++].side = side;
    if (has_side(&body->former_sides, touch.node, side) && !bounces) return;
    lt_world *world = body->collider.node.world;
    lt_handle own = body->collider.node.object.handle;
    lt_point at = {(float)touch.position[0], (float)touch.position[1]},
             away = {(float)normal[0], (float)normal[1]};
    bool is_floor = normal[1] >= facing && body->gravity > 0 && !bounces;
    if (!is_floor || !body->is_standing)
        lt_motion_post_contact(world,
                               (lt_motion_event){is_floor ? &lt_body_landed_event : &lt_body_bumped_event,
                                                 own, touch.node, at, away});
    lt_motion_post_contact(world,
                           (lt_motion_event){&lt_body_bumped_event, touch.node, own, at, {-away.x, -away.y}});
    body->is_standing |= is_floor;
}

/* Turns its velocity, and returns what is left of its way. A bounce too weak to be seen is none. */
static lt_xy rebound(lt_body *body, lt_touch touch, lt_xy way) {
    const double shortest_hop = 0.05; /* in seconds */
    lt_xy velocity = {body->velocity[0], body->velocity[1]}, normal = touch.normal;
    double inward = fmin(lt_xy_dot(velocity, normal), 0),
           bounce = -inward * body->bounce < body->gravity * normal[1] * shortest_hop ? 0 : body->bounce;
    velocity -= normal * inward * (1 + bounce);
    body->velocity[0] = velocity[0], body->velocity[1] = velocity[1];
    announce(body, touch, bounce > 0);
    return way - normal * fmin(lt_xy_dot(way, normal), 0) * (1 + bounce);
}

/* With a `carrier`, it is a move that this ground makes it take, which neither bounces nor is announced. */
static lt_touch slide(lt_body *body, lt_shape2 *shape, lt_xy way, const lt_object *carrier) {
    lt_touch first = {};
    lt_xy former_normal = {};
    for (int round = 0; round < MOST_SLIDES && lt_xy_length(way) > lt_plane_skin * lt_plane_skin; round++) {
        lt_impact impact;
        lt_barrier barrier = cast(body, shape, way, carrier, &impact);
        lt_collider_cross(&body->collider, shape, way * impact.share);
        shape->centre += way * impact.share;
        if (!barrier.node) break;
        lt_touch touch = {barrier.node->handle, impact.normal,
                          lt_shape2_contact(shape, &barrier.shape, impact.normal)};
        if (round == 0) first = touch;
        way *= 1 - impact.share;
        way = carrier ? way - touch.normal * lt_xy_dot(way, touch.normal) : rebound(body, touch, way);
        bool is_wedged = impact.share == 0 && lt_xy_dot(way, former_normal) < -lt_plane_skin;
        if (is_wedged && body->bounce == 0) break;
        former_normal = touch.normal;
    }
    return first;
}

static bool buries(const lt_barrier *barrier, const lt_shape2 *shape) {
    if (!lt_shape2_overlaps(shape, &barrier->shape)) return false;
    double depth = barrier->shape.centre[1] + barrier->shape.half[1] + barrier->shape.radius -
                   (shape->centre[1] - shape->half[1] - shape->radius);
    return !barrier->is_one_way || depth <= barrier->rise + lt_plane_skin;
}

static bool is_way_clear(const lt_body *body, const lt_shape2 *shape, lt_xy way) {
    lt_plane *plane = lt_plane_of(&body->collider.node);
    lt_plane_gather(plane, lt_shape2_area(shape, way), body->collider.mask, &body->collider.node.object);
    LT_EACH (barrier, plane->barriers)
        if (!lt_shape2_overlaps(shape, &barrier->shape) && stops(barrier, shape, way, &(lt_impact){}))
            return false;
    return true;
}

/* By the shortest of a few ways that leaves all it is in, and enters nothing else. */
static void push_out(const lt_body *body, lt_shape2 *shape) {
    lt_plane *plane = lt_plane_of(&body->collider.node);
    lt_plane_gather(plane, lt_shape2_area(shape, (lt_xy){}), body->collider.mask,
                    &body->collider.node.object);
    lt_xy directions[] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {}};
    double distances[LT_COUNT(directions)] = {}, shortest = INFINITY;
    bool is_buried = false;
    LT_EACH (barrier, plane->barriers) {
        if (!buries(barrier, shape)) continue;
        if (!is_buried) lt_shape2_gap(shape, &barrier->shape, &directions[LT_COUNT(directions) - 1]);
        is_buried = true;
        for (size_t i = 0; i < LT_COUNT(directions); i++)
            distances[i] = fmax(distances[i], barrier->is_one_way && i
                                                  ? INFINITY
                                                  : lt_shape2_escape(shape, directions[i], &barrier->shape));
    }
    lt_xy best = {};
    for (size_t i = 0; is_buried && i < LT_COUNT(directions); i++)
        if (distances[i] < shortest && is_way_clear(body, shape, directions[i] * distances[i]))
            shortest = distances[i], best = directions[i] * shortest;
    shape->centre += best;
}

lt_touch lt_body_move(lt_body *body, lt_xy way) {
    lt_node *node = &body->collider.node;
    if (!body->collider.item.level) return (lt_touch){};
    lt_shape2 shape = body->collider.item.shape;
    const lt_node *ground = (lt_node *)lt_object_from_handle(node->world->registry, body->ground);
    if (ground && lt_xy_length(shape.centre - body->own_place) <= lt_plane_skin)
        slide(body, &shape, lt_plane_origin(ground) - body->ground_place, &ground->object);
    push_out(body, &shape);
    lt_touch touch = slide(body, &shape, way, nullptr);
    lt_plane_shift(node, shape.centre - body->collider.item.shape.centre);
    lt_world_settle(node->world);

    lt_object *below = body->gravity > 0 && body->velocity[1] <= 0
                           ? lt_body_feel(body, (lt_xy){0, -1}, &(lt_xy){})
                           : nullptr;
    body->ground = below ? below->handle : (lt_handle){};
    body->is_standing &= below != nullptr;
    if (below) body->ground_place = lt_plane_origin((lt_node *)below), body->own_place = shape.centre;
    return touch;
}
