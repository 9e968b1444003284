/* The Camera2D class: an orthographic camera that looks along -Z, and counts in pixels. */
#include "world/flat/internal.h"

enum { FIT_EXTEND, FIT_BARS, FIT_CROP };

typedef struct {
    lt_camera camera;
    double zoom, design_size[2], bounds[4];
    int fit;
    bool is_exact;
    double shake_reach, shake_start, shake_seconds;
    lt_screen screen; /* that it last served */
} camera_2d;

static bool has_design(const camera_2d *self) {
    return self->design_size[0] > 0 && self->design_size[1] > 0;
}

static double whole_if_exact(const camera_2d *self, double scale, double (*rounded)(double)) {
    return self->is_exact && scale >= 1 ? rounded(scale) : scale;
}

/* The picture's pixels in a unit, before the zoom. */
static double base_scale(const camera_2d *self, lt_screen screen) {
    if (!has_design(self)) return whole_if_exact(self, screen.scale, round);
    double across = screen.width / self->design_size[0], up = screen.height / self->design_size[1];
    return self->fit == FIT_CROP ? whole_if_exact(self, fmax(across, up), ceil)
                                 : whole_if_exact(self, fmin(across, up), floor);
}

static double scale_of(const camera_2d *self, lt_screen screen) {
    return whole_if_exact(self, base_scale(self, screen) * self->zoom, round);
}

static int bar_of(const camera_2d *self, lt_screen screen, int axis) {
    if (self->fit != FIT_BARS || !has_design(self)) return 0;
    double spare = (axis ? screen.height : screen.width) - self->design_size[axis] * base_scale(self, screen);
    return (int)ceil(spare / 2 - 1e-6);
}

/* Where the middle of the view goes, along one axis, to keep it within the bounds. */
static double kept_within(const camera_2d *self, lt_screen screen, int axis, double centre) {
    double low = fmin(self->bounds[axis], self->bounds[axis + 2]),
           high = fmax(self->bounds[axis], self->bounds[axis + 2]);
    double half =
        ((axis ? screen.height : screen.width) / 2.0 - bar_of(self, screen, axis)) / scale_of(self, screen);
    if (low == high) return centre;
    return high - low < 2 * half ? (low + high) / 2 : lt_clamp(centre, low + half, high - half);
}

static double shake_left(const camera_2d *self) {
    double left = self->shake_start + self->shake_seconds - self->camera.node.world->time;
    return left > 0 ? self->shake_reach * left / self->shake_seconds : 0;
}

/* Two waves that never fall into step. It takes nothing from the game's chance. */
static double shaking(const camera_2d *self, int axis) {
    double time = self->camera.node.world->time;
    return shake_left(self) *
           (0.6 * sin(time * (71 + 12 * axis) + axis) + 0.4 * sin(time * (127 - 24 * axis)));
}

lt_lens lt_camera_2d_lens(lt_world *world, lt_camera *camera, const lt_affine *place, lt_screen screen) {
    camera_2d stand_in = {.camera = {.node.world = world, .near = 0.1, .far = 4096}, .zoom = 1},
              *self = camera ? (camera_2d *)camera : &stand_in;
    camera = &self->camera;
    self->screen = screen;
    double scale = scale_of(self, screen), roll = atan2(place->columns[0][1], (double)place->columns[0][0]);
    lt_lens lens = {.eye[2] = place->columns[3][2] + camera->far / 2,
                    .axes = {{cos(roll), sin(roll), 0}, {-sin(roll), cos(roll), 0}, {0, 0, -1}},
                    .near = camera->near,
                    .far = fmax(camera->far, camera->near * 1.001),
                    .is_orthographic = true,
                    .flat = {true, self->is_exact, scale}};
    for (int axis = 0; axis < 2; axis++) {
        int side = axis ? screen.height : screen.width;
        double centre = kept_within(self, screen, axis, place->columns[3][axis]) + shaking(self, axis);
        lens.eye[axis] = self->is_exact ? lt_snap(centre, scale) + side % 2 * 0.5 / scale : centre;
        lens.reach[axis] = side / (2 * scale);
        lens.flat.bars[axis] = bar_of(self, screen, axis);
    }
    return lens;
}

void lt_camera_2d_drag(lt_camera *camera, lt_point drag, double factor) {
    camera_2d *self = (camera_2d *)camera;
    if (!self->screen.width) return;
    lt_local *local = &camera->node.world->locals[camera->node.object.row];
    double roll = glm_rad((float)local->rotation[2]),
           unit = self->screen.scale / scale_of(self, self->screen);
    const double way[] = {-drag.x * cos(roll) - drag.y * sin(roll), drag.y * cos(roll) - drag.x * sin(roll)};
    const double *range = camera->distance_range;
    self->zoom = lt_clamp(self->zoom * factor, fmin(range[0], self->zoom), fmax(range[1], self->zoom));
    lt_world_update_transforms(camera->node.world);
    for (int axis = 0; axis < 2; axis++) {
        double centre = camera->node.world->transforms[camera->node.object.row].rows[axis][3];
        double from = kept_within(self, self->screen, axis, centre);
        local->position[axis] += kept_within(self, self->screen, axis, from + way[axis] * unit) - centre;
    }
    lt_node_changed(&camera->node.object, LT_NODE_MOVE);
}

void lt_pass_draw_bars(const lt_pass *pass) {
    const int *bars = pass->sight->lens.flat.bars, right = lt_target_describe(pass->target)->width,
              bottom = lt_target_describe(pass->target)->height;
    const lt_box boxes[] = {lt_box_of(0, 0, bars[0], bottom), lt_box_of(right - bars[0], 0, right, bottom),
                            lt_box_of(0, 0, right, bars[1]), lt_box_of(0, bottom - bars[1], right, bottom)};
    for (size_t i = 0; i < LT_COUNT(boxes); i++)
        if (!lt_box_is_empty(boxes[i])) lt_target_blacken(pass->target, boxes[i]);
}

static void shake(lt_object *object, const lt_value *arguments) {
    camera_2d *self = (camera_2d *)object;
    if (arguments[0].number < shake_left(self)) return;
    self->shake_reach = arguments[0].number, self->shake_seconds = arguments[1].number;
    self->shake_start = self->camera.node.world->time;
}

static const char *const fit_names[] = {"Extend", "Bars", "Crop", nullptr};

// clang-format off
#define AT(member) offsetof(camera_2d, member)
static const lt_prop props[] = {
    {"Zoom", {LT_NUMBER, 1e-4, 1e4}, AT(zoom), "1", .doc = "How many times it magnifies."},
    {"DesignSize", {LT_VEC2, 0, 1e6}, AT(design_size),
     .doc = "The width and height that it shows, whatever the window's. By default, a unit is a logical pixel."},
    {"Fit", {LT_ENUM, .names = fit_names}, AT(fit),
     .doc = "In a window of another shape, it shows more than `DesignSize`, has black bars, or shows less."},
    {"PixelExact", {LT_BOOL}, AT(is_exact),
     .doc = "Whether it scales by whole numbers, keeps texels sharp, and puts all on whole pixels."},
    {"Bounds", {LT_EDGES, -1e9, 1e9}, AT(bounds),
     .doc = "The x and y of two opposite corners of the world, which the view stays between."},
    {"Orbit", {LT_BOOL}, AT(camera.orbits), .doc = "Whether a drag pans it, and the wheel zooms."},
    {"OrbitDistance", {LT_VEC2, 1e-4, 1e4}, AT(camera.distance_range), "0.25 8",
     .doc = "The least and most `Zoom` that the wheel gives it."},
    {"Far", {LT_NUMBER, 1e-6, 1e9}, AT(camera.far), "4096", .doc = "The depth that it sees, half on each side of its Z."},
    {}};

static const lt_method methods[] = {
    {"shake", shake, "Shakes the view by up to so many units, less and less. A stronger shake goes on.",
     {{"reach", {LT_NUMBER, 0, 1e6}}, {"seconds", {LT_NUMBER, 0, 1e6}, "0.3"}}},
    {}};
// clang-format on

const lt_class lt_camera_2d_class = {
    .name = "Camera2D",
    .base = &lt_camera_class,
    .size = sizeof(camera_2d),
    .props = props,
    .defaults = (const lt_default[]){{"Projection", "Orthographic"}, {}},
    .methods = methods,
    .doc = "A view of the XY plane, with its position in the middle. `Roll` turns it."};
