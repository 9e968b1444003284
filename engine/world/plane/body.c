/* The Body2D class: a collider that moves, and that solid things stop. */
#include "world/plane/plane.h"

enum { FASTEST = 1000000 };

const lt_event_type lt_body_landed_event = {"Landed", LT_EVENT_HAS_OTHER | LT_EVENT_HAS_CONTACT, false,
                                            "It has come down on `other`."};
const lt_event_type lt_body_bumped_event = {"Bumped", LT_EVENT_HAS_OTHER | LT_EVENT_HAS_CONTACT, false,
                                            "It has run into `other`, or `other` into it."};

lt_object *lt_body_ground(const lt_body *body, lt_xy *normal) {
    lt_world_settle(body->collider.node.world);
    if (body->velocity[1] > 0) return nullptr;
    lt_object *below = lt_body_feel(body, (lt_xy){0, -1}, normal);
    if (below || lt_xy_length(body->collider.item.shape.centre - body->own_place) > lt_plane_skin)
        return below;
    /* A platform that has just moved has yet to take it along. */
    const lt_node *carrier =
        (lt_node *)lt_object_from_handle(body->collider.node.world->registry, body->ground);
    *normal = (lt_xy){0, 1};
    return carrier && lt_xy_length(lt_plane_origin(carrier) - body->ground_place) > 0 ? (lt_object *)carrier
                                                                                      : nullptr;
}

bool lt_body_jump(lt_body *body, double height) {
    if (body->jump_grace <= 0 && !lt_body_ground(body, &(lt_xy){})) return false;
    body->velocity[1] = fmin(sqrt(2 * body->gravity * height), FASTEST);
    body->jump_grace = 0;
    return true;
}

/* By the mean of its speeds before and after, so that a jump is as high at any frame rate. */
void lt_body_advance(lt_body *body, double seconds) {
    const double grace_seconds = 0.1;
    if (seconds == 0) return;
    lt_world_settle(body->collider.node.world);
    if (!body->collider.item.level) return;
    double before = body->velocity[1];
    body->velocity[1] = fmax(before - body->gravity * seconds, fmin(before, -body->fall_speed));
    lt_body_move(body, (lt_xy){body->velocity[0], (before + body->velocity[1]) / 2} * seconds);
    body->jump_grace = body->is_standing       ? grace_seconds
                       : body->velocity[1] > 0 ? 0
                                               : body->jump_grace - seconds;
    body->former_sides = body->sides;
    body->sides.count = 0;
}

static void drop(lt_object *object, const lt_value *arguments) {
    (void)arguments;
    const double nudge = 0.1;
    lt_body *body = (lt_body *)object;
    lt_plane *plane = lt_plane_of(&body->collider.node);
    if (!lt_body_ground(body, &(lt_xy){})) return;
    lt_body_move(body, (lt_xy){});
    lt_shape2 sunk = body->collider.item.shape;
    sunk.centre[1] -= nudge;
    lt_plane_gather(plane, lt_shape2_area(&sunk, (lt_xy){}), body->collider.mask, object);
    LT_EACH (barrier, plane->barriers)
        if (!barrier->is_one_way && lt_shape2_overlaps(&sunk, &barrier->shape)) return;
    lt_plane_shift(&body->collider.node, (lt_xy){0, -nudge});
    body->jump_grace = 0;
}

static void feel(lt_object *object, lt_xy direction, lt_value *value) {
    lt_world_settle(lt_node_world(object));
    value->boolean = lt_body_feel((lt_body *)object, direction, &(lt_xy){});
}

static void read_grounded(lt_object *object, lt_value *value) {
    value->boolean = lt_body_ground((lt_body *)object, &(lt_xy){});
}

static void read_ceiling(lt_object *object, lt_value *value) {
    feel(object, (lt_xy){0, 1}, value);
}

static void read_left_wall(lt_object *object, lt_value *value) {
    feel(object, (lt_xy){-1, 0}, value);
}

static void read_right_wall(lt_object *object, lt_value *value) {
    feel(object, (lt_xy){1, 0}, value);
}

static void create(lt_object *object) {
    LT_PUSH(lt_plane_of((lt_node *)object)->bodies, object->handle);
}

#define AT(member) offsetof(lt_body, member)
#define FELT(function) {LT_BOOL}, .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY, .read = function
static const lt_prop props[] = {
    {"Velocity",
     {LT_VEC2, -FASTEST, FASTEST},
     AT(velocity),
     .doc = "In pixels a second, along the world's axes. What it runs into changes it."},
    {"VelocityX", {LT_NUMBER, -FASTEST, FASTEST}, AT(velocity[0]), .doc = "Of `Velocity`."},
    {"VelocityY", {LT_NUMBER, -FASTEST, FASTEST}, AT(velocity[1]), .doc = "Of `Velocity`; up."},
    {"Gravity", {LT_NUMBER, 0, 1e6}, AT(gravity), .doc = "The speed that a fall gains in a second."},
    {"FallSpeed", {LT_NUMBER, 0, FASTEST}, AT(fall_speed), "1000", .doc = "The most that gravity gives it."},
    {"Bounce",
     {LT_NUMBER, 0, 1},
     AT(bounce),
     .doc = "The share of its speed that it rebounds with. At 0 it slides."},
    {"Grounded", FELT(read_grounded), .doc = "Whether it stands on something."},
    {"AtCeiling", FELT(read_ceiling), .doc = "Whether it touches something above."},
    {"AtLeftWall", FELT(read_left_wall), .doc = "Whether it touches something on its left."},
    {"AtRightWall", FELT(read_right_wall), .doc = "Whether it touches something on its right."},
    {}};

static const lt_method methods[] = {
    {"drop", drop, "Lets it fall through the one-way platform that it stands on."}, {}};
static const lt_default defaults[] = {{"Solid", "false"}, {}};
static const lt_event_type *const events[] = {&lt_body_landed_event, nullptr};

const lt_class lt_body_class = {.name = "Body2D",
                                .base = &lt_collider_class,
                                .size = sizeof(lt_body),
                                .props = props,
                                .defaults = defaults,
                                .events = events,
                                .methods = methods,
                                .create = create,
                                .doc = "A collider that moves, and slides or bounces along what is solid."};
