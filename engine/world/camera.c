/* The Camera class, and how it maps the world to the screen. */
#include "base/rotation.h"
#include "world/filter.h"
#include "world/flat/flats.h"
#include "world/motion/motion.h"
#include "world/sight.h"

static lt_camera *active_camera(const lt_world *world) {
    return world->chosen_camera   ? world->chosen_camera
           : world->cameras.count ? world->cameras.items[0]
                                  : nullptr;
}

lt_object *lt_vantage_camera(const lt_vantage *vantage) {
    return vantage->camera ? vantage->camera : (lt_object *)active_camera(vantage->world);
}

static void normalize(double v[3]) {
    double length = lt_norm(v);
    for (int i = 0; i < 3; i++) v[i] = length > 0 ? v[i] / length : 0;
}

lt_lens lt_vantage_lens(const lt_vantage *vantage) {
    static const lt_camera stand_in = {.fov = 45, .near = 0.1, .far = 1000};
    const lt_camera *camera = (lt_camera *)lt_vantage_camera(vantage);
    lt_affine place = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 3, 8, 0}, {0, 3, 8, 0}}};
    if (camera) {
        lt_world_update_transforms(vantage->world);
        place = lt_row_affine(vantage->world, camera->node.object.row);
        if (lt_object_is(&camera->node.object, &lt_camera_2d_class))
            return lt_camera_2d_lens(vantage->world, (lt_camera *)camera, &place, vantage->screen);
    } else if (vantage->world->flats) {
        return lt_camera_2d_lens(vantage->world, nullptr, &LT_IDENTITY, vantage->screen);
    } else {
        camera = &stand_in;
    }
    lt_lens lens = {.near = camera->near,
                    .far = fmax(camera->far, camera->near * 1.001),
                    .is_orthographic = camera->projection == LT_ORTHOGRAPHIC};
    for (int i = 0; i < 3; i++)
        lens.eye[i] = place.columns[3][i], lens.axes[1][i] = place.columns[1][i],
        lens.axes[2][i] = -place.columns[2][i];
    lt_cross(lens.axes[2], lens.axes[1], lens.axes[0]);
    lt_cross(lens.axes[0], lens.axes[2], lens.axes[1]);
    for (int i = 0; i < 3; i++) normalize(lens.axes[i]);
    lens.reach[1] = lens.is_orthographic ? camera->size / 2 : tan(camera->fov * LT_DEGREE / 2);
    lens.reach[0] = lens.reach[1] * vantage->screen.width / vantage->screen.height;
    return lens;
}

void lt_project(const lt_vantage *vantage, const double point[3], double out[3]) {
    lt_lens lens = lt_vantage_lens(vantage);
    const double offset[] = {point[0] - lens.eye[0], point[1] - lens.eye[1], point[2] - lens.eye[2]};
    double ahead = lt_dot(offset, lens.axes[2]), spread = lens.is_orthographic ? 1
                                                          : ahead != 0         ? ahead
                                                                               : 1e-30;
    lt_rect rect = vantage->rect;
    out[0] = rect.x + rect.width * (1 + lt_dot(offset, lens.axes[0]) / (spread * lens.reach[0])) / 2;
    out[1] = rect.y + rect.height * (1 - lt_dot(offset, lens.axes[1]) / (spread * lens.reach[1])) / 2;
    out[2] = (ahead - lens.near) / (lens.far - lens.near) * (lens.is_orthographic ? 1 : lens.far / spread);
}

void lt_unproject(const lt_vantage *vantage, const double on_screen[3], double out[3]) {
    lt_lens lens = lt_vantage_lens(vantage);
    double depth = on_screen[2];
    double ahead = lens.is_orthographic ? lens.near * (1 - depth) + lens.far * depth
                                        : 1 / ((1 - depth) / lens.near + depth / lens.far);
    double spread = lens.is_orthographic ? 1 : ahead;
    lt_rect rect = vantage->rect;
    double across = (2 * (on_screen[0] - rect.x) / rect.width - 1) * spread * lens.reach[0],
           up = (1 - 2 * (on_screen[1] - rect.y) / rect.height) * spread * lens.reach[1];
    for (int i = 0; i < 3; i++)
        out[i] = lens.eye[i] + across * lens.axes[0][i] + up * lens.axes[1][i] + ahead * lens.axes[2][i];
}

static bool accept_follow(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_camera *camera = (lt_camera *)object;
    camera->follow.found = (lt_handle){};
    /* It glides from one target to the next, but not from one that it has let go. */
    camera->has_trail &= value->text_length > 0;
    return true;
}

static bool accept_active(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_camera *camera = (lt_camera *)object;
    lt_world *world = camera->node.world;
    if (value->boolean)
        world->chosen_camera = camera;
    else if (world->chosen_camera == camera)
        world->chosen_camera = nullptr;
    return true;
}

static void read_active(lt_object *object, lt_value *value) {
    value->boolean = active_camera(((lt_node *)object)->world) == (lt_camera *)object;
}

static void read_avoids_walls(lt_object *object, lt_value *value) {
    value->boolean = lt_camera_avoids_walls((lt_camera *)object);
}

static void create(lt_object *object) {
    LT_PUSH(((lt_node *)object)->world->cameras, (lt_camera *)object);
}

static void destroy(lt_object *object) {
    lt_world *world = ((lt_node *)object)->world;
    if (world->chosen_camera == (lt_camera *)object) world->chosen_camera = nullptr;
    size_t index = world->cameras.count - 1;
    while (world->cameras.items[index] != (lt_camera *)object) index--;
    LT_REMOVE_AT(world->cameras, index);
}

static bool verify(lt_object *object, lt_error *error) {
    const lt_camera *camera = (lt_camera *)object;
    return camera->near < camera->far ||
           lt_fail(error, "Near (%g) is not below Far (%g); lower Near, or raise Far", camera->near,
                   camera->far);
}

static const char *const projection_names[] = {"Perspective", "Orthographic", nullptr};

#define AT(member) offsetof(lt_camera, member)
static const lt_prop props[] = {
    {"Projection",
     {LT_ENUM, .names = projection_names},
     AT(projection),
     .doc = "Whether far things look smaller."},
    {"Size",
     {LT_NUMBER, 1e-6, 1e9},
     AT(size),
     "10",
     .doc = "The height that an orthographic one shows, in world units."},
    {"Fov", {LT_NUMBER, 0.01, 179}, AT(fov), "45", .doc = "The vertical field of view, in degrees."},
    {"Near", {LT_NUMBER, 1e-6, 1e9}, AT(near), "0.1", .doc = "Nothing nearer is drawn."},
    {"Far", {LT_NUMBER, 1e-6, 1e9}, AT(far), "1000", .doc = "Nothing farther is drawn."},
    {"Active",
     {LT_BOOL},
     .flags = LT_PROP_NOT_STORED,
     .accept = accept_active,
     .read = read_active,
     .doc = "Whether the scene is seen through it. While no camera is set so, the first is."},
    {"Orbit",
     {LT_BOOL},
     AT(orbits),
     .doc = "Whether a drag turns it around its `LookAt`, and the wheel zooms."},
    {"OrbitPitch",
     {LT_VEC2, -89, 89},
     AT(pitch_range),
     "-89 89",
     .doc = "The lowest and highest that a drag takes it, in degrees above its `LookAt`."},
    {"OrbitDistance",
     {LT_VEC2, 1e-6, 1e9},
     AT(distance_range),
     "0.5 500",
     .doc = "The least and most distance, or `Size`, that the wheel gives it."},
    {"Follow",
     {LT_STRING},
     AT(follow.name),
     .dirties = LT_NODE_ANCHOR,
     .accept = accept_follow,
     .doc = "The name of a node. `Position` and `LookAt` then count from where that is."},
    {"FollowLag", {LT_NUMBER, 0, 1000}, AT(lag), "0.15", .doc = "By how many seconds it trails that node."},
    {"FollowYaw",
     {LT_BOOL},
     AT(turns_with_target),
     .dirties = LT_NODE_MOVE,
     .doc = "Whether it also swings round as that node turns."},
    {"AvoidWalls",
     {LT_BOOL},
     AT(avoids_walls),
     .dirties = LT_NODE_ANCHOR,
     .read = read_avoids_walls,
     .doc =
         "Whether it comes nearer when something solid would hide what it looks at. Unless this is set, it "
         "does so while it follows a `Character`."},
    {}};

const lt_class lt_camera_class = {.name = "Camera",
                                  .base = &lt_node_class,
                                  .size = sizeof(lt_camera),
                                  .props = props,
                                  .create = create,
                                  .destroy = destroy,
                                  .verify = verify,
                                  .holds = lt_holds_filters,
                                  .doc = "A view of the world, along its -Z axis."};
