/* Cameras that orbit by the mouse, follow a node, or keep out of walls. */
#include "base/rotation.h"
#include "data/property.h"
#include "world/flat/flats.h"
#include "world/motion/motion.h"

static const double degrees_a_pixel = 0.3, zoom_a_notch = 0.88;

bool lt_camera_orbits(const lt_object *camera) {
    return camera && ((const lt_camera *)camera)->orbits;
}

/* One that starts outside the range is not snatched into it. */
static double moved_within(double from, double to, const double range[2]) {
    return lt_clamp(to, fmin(from, range[0]), fmax(from, range[1]));
}

void lt_camera_orbit(lt_object *camera, lt_point drag, float notches) {
    lt_camera *self = (lt_camera *)camera;
    if (lt_object_is(camera, &lt_camera_2d_class))
        return lt_camera_2d_drag(self, drag, pow(zoom_a_notch, -notches));
    if (!lt_node_is_looking_at(&self->node)) lt_property_assign(camera, "LookAt", "0 0 0");
    double *position = self->node.world->locals[camera->row].position, *centre = self->node.look_at, away[3];
    for (int i = 0; i < 3; i++) away[i] = position[i] - centre[i];
    double distance = lt_norm(away), yaw = atan2(away[0], away[2]) - drag.x * degrees_a_pixel * LT_DEGREE;
    double pitch = atan2(away[1], hypot(away[0], away[2])) / LT_DEGREE;
    pitch = moved_within(pitch, pitch + drag.y * degrees_a_pixel, self->pitch_range) * LT_DEGREE;
    double *zoomed = self->projection == LT_ORTHOGRAPHIC ? &self->size : &distance;
    *zoomed = moved_within(*zoomed, *zoomed * pow(zoom_a_notch, notches), self->distance_range);
    position[0] = centre[0] + distance * cos(pitch) * sin(yaw);
    position[1] = centre[1] + distance * sin(pitch);
    position[2] = centre[2] + distance * cos(pitch) * cos(yaw);
    lt_node_changed(camera, LT_NODE_MOVE);
}

bool lt_camera_trail(const lt_camera *camera, lt_affine *out) {
    if (!camera->follow.name.length) {
        if (!(camera->pulled_share > 0)) return false;
        *out = lt_parent_frame(&camera->node);
        out->columns[3] += camera->pull;
        return true;
    }
    float half = camera->turns_with_target ? (float)camera->trail_yaw / 2 : 0;
    *out = lt_affine_of(lt_narrowed(camera->trail) + camera->pull, (lt_float4){0, sinf(half), 0, cosf(half)},
                        (lt_float4){1, 1, 1});
    return true;
}

static void follow(lt_camera *camera, double seconds) {
    lt_world *world = camera->node.world;
    lt_object *target = lt_node_seek(&camera->node, "Follow", &lt_node_class, &camera->follow);
    if (!target) return;
    double share = camera->has_trail && camera->lag > 0 ? -expm1(-seconds / camera->lag) : 1;
    camera->has_trail = true;
    lt_world_update_transforms(world);
    lt_affine place = lt_row_affine(world, target->row);
    for (int i = 0; i < 3; i++) camera->trail[i] += share * (place.columns[3][i] - camera->trail[i]);
    camera->trail_yaw +=
        share * remainder(atan2f(place.columns[2][0], place.columns[2][2]) - camera->trail_yaw, 2 * GLM_PI);
    lt_row_set_add(&world->dirty, camera->node.object.row);
}

static lt_object *followed(const lt_camera *camera) {
    return lt_object_from_handle(camera->node.world->registry, camera->follow.found);
}

bool lt_camera_avoids_walls(const lt_camera *camera) {
    if (camera->projection == LT_ORTHOGRAPHIC) return false;
    if (camera->avoids_walls) return true;
    return lt_character_around(followed(camera)) &&
           !lt_property_is_assigned(&camera->node.object, "AvoidWalls");
}

/* Of a ball around its eye that holds the near plane of a wide screen. */
static float lens_radius(const lt_camera *camera) {
    const double widest = 2.4, least = 0.2;
    return (float)fmax(least, camera->near * hypot(1, tan(camera->fov * LT_DEGREE / 2) * hypot(1, widest)));
}

/* The point that it must see. That goes by where its target is, since the trail may cut through a corner. */
static lt_float4 pivot_of(const lt_camera *camera, const lt_object *target) {
    lt_affine frame = lt_parent_frame(&camera->node);
    bool is_looking = lt_node_is_looking_at(&camera->node);
    const lt_character *character = lt_character_around(target);
    if (target) {
        lt_camera_trail(camera, &frame);
        frame.columns[3] = lt_row_affine(camera->node.world, target->row).columns[3];
    }
    lt_float4 point =
        is_looking ? lt_affine_point(&frame, lt_narrowed(camera->node.look_at)) : frame.columns[3];
    if (!character) return point;
    /* Only the capsule's axis is sure to be clear. */
    lt_capsule capsule = lt_character_capsule(character);
    lt_float4 pivot = lt_narrowed(capsule.base);
    pivot[1] += is_looking ? glm_clamp(point[1] - pivot[1], 0, capsule.length) : capsule.length;
    return pivot;
}

/* How far an eye that a wall has brought up to the character must rise, to look over its head. */
static float rise_over(const lt_camera *camera, const lt_object *target, lt_float4 eye, lt_float4 wanted) {
    const lt_character *character = lt_character_around(target);
    if (!character) return 0;
    lt_capsule capsule = lt_character_capsule(character);
    lt_float4 base = lt_narrowed(capsule.base), level = {1, 0, 1};
    float start = fminf(2 * capsule.radius, lt_length4((wanted - base) * level));
    float nearness = glm_clamp_zo((start - lt_length4((eye - base) * level)) / capsule.radius);
    float clear_height = base[1] + capsule.length + capsule.radius + lens_radius(camera);
    lt_float4 way = {0, fmaxf(clear_height - eye[1], 0) * glm_smoothstep(0, 1, nearness)};
    return way[1] > 0
               ? way[1] * lt_clear_share(camera->node.world, eye, way, 0.9F * lens_radius(camera), target)
               : 0;
}

/* It comes in at once, and eases out again. */
static void avoid_walls(lt_camera *camera, double seconds) {
    const double easing_seconds = 0.25, negligible = 1e-4;
    lt_world *world = camera->node.world;
    uint32_t row = camera->node.object.row;
    float former = camera->pulled_share;
    camera->pulled_share = 0, camera->pull = (lt_float4){};
    if (former > 0) lt_row_set_add(&world->dirty, row);
    if (!lt_camera_avoids_walls(camera)) return;
    lt_world_settle(world);
    lt_object *target = followed(camera);
    lt_float4 pivot = pivot_of(camera, target), way = lt_row_affine(world, row).columns[3] - pivot;
    float share = fmaxf(1 - lt_clear_share(world, pivot, way, lens_radius(camera), target),
                        former * (float)exp(-seconds / easing_seconds));
    if (!(share > negligible)) return;
    camera->pulled_share = share, camera->pull = -way * share;
    camera->pull[1] += rise_over(camera, target, pivot + way + camera->pull, pivot + way);
    lt_row_set_add(&world->dirty, row);
}

void lt_world_follow_targets(lt_world *world, double seconds) {
    LT_EACH (camera, world->cameras) {
        if ((*camera)->follow.name.length) follow(*camera, seconds);
        avoid_walls(*camera, seconds);
    }
}
