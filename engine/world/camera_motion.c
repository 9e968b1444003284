/* Cameras that orbit by the mouse, or follow a node. */
#include "base/rotation.h"
#include "data/property.h"
#include "world/node.h"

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
    if (!camera->follow.name.length) return false;
    float half = camera->turns_with_target ? (float)camera->trail_yaw / 2 : 0;
    *out = lt_affine_of(lt_narrowed(camera->trail), (lt_float4){0, sinf(half), 0, cosf(half)},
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

void lt_world_follow_targets(lt_world *world, double seconds) {
    LT_EACH (camera, world->cameras)
        if ((*camera)->follow.name.length) follow(*camera, seconds);
}
