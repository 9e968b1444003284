#include "world/node.h"

static const double default_fov = 45, default_near = 0.1, default_far = 1000;

static lt_camera *active_camera(const lt_world *world) {
    return world->chosen_camera   ? world->chosen_camera
           : world->cameras.count ? world->cameras.items[0]
                                  : nullptr;
}

static void set_frustum(lt_world *world) {
    vec4 planes[6];
    glm_frustum_planes(world->view.view_projection, planes);
    /* In floats, the far plane of a deep view is lost in rounding, so it is made apart. */
    const lt_camera *camera = active_camera(world);
    glm_vec3_negate_to(world->forward, planes[5]);
    planes[5][3] =
        glm_vec3_dot(world->forward, world->view.eye) + (float)(camera ? camera->far : default_far);
    for (int plane = 0; plane < 8; plane++)
        for (int i = 0; i < 4; i++) world->frustum[plane / 4][i][plane % 4] = planes[plane % 6][i];
}

bool lt_world_sees_sphere(const lt_world *world, float x, float y, float z, float radius) {
    const lt_float4 *a = world->frustum[0], *b = world->frustum[1];
    return lt_lanes_are_zero((a[0] * x + a[1] * y + a[2] * z + a[3] < -radius) |
                             (b[0] * x + b[1] * y + b[2] * z + b[3] < -radius));
}

bool lt_world_update_camera(lt_world *world, float aspect) {
    lt_camera *camera = active_camera(world);
    vec3 eye = {0, 3, 8}, up = {0, 1, 0};
    double fov = default_fov, near = default_near, far = default_far;
    if (camera) {
        lt_node_world_position(&camera->node.object, eye);
        lt_node_direction(&camera->node, (double[]){0, 0, -1}, world->forward);
        lt_node_direction(&camera->node, (double[]){0, 1, 0}, up);
        fov = camera->fov, near = camera->near, far = fmax(camera->far, camera->near * 1.001);
    } else {
        glm_vec3_scale_as(eye, -1, world->forward);
    }
    mat4 view, matrix;
    glm_look(GLM_VEC3_ZERO, world->forward, up, view);
    glm_translate(view, (vec3){-eye[0], -eye[1], -eye[2]});
    glm_perspective(glm_rad((float)fov), aspect, (float)near, (float)far, matrix);
    glm_mat4_mul(matrix, view, matrix);

    bool is_same = world->view.eye[3] == (float)far;
    for (int column = 0; column < 4; column++)
        is_same &= glm_vec4_eqv(matrix[column], world->view.view_projection[column]);
    if (is_same) return false;
    glm_mat4_copy(matrix, world->view.view_projection);
    glm_vec4(eye, (float)far, world->view.eye);
    set_frustum(world);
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

#define AT(member) offsetof(lt_camera, member)
static const lt_prop props[] = {
    {"Fov", {LT_NUMBER, 0.01, 179}, AT(fov), "45", .doc = "The vertical field of view, in degrees."},
    {"Near", {LT_NUMBER, 1e-6, 1e9}, AT(near), "0.1", .doc = "Nothing nearer is drawn."},
    {"Far", {LT_NUMBER, 1e-6, 1e9}, AT(far), "1000", .doc = "Nothing farther is drawn."},
    {"Active",
     {LT_BOOL},
     .flags = LT_PROP_NOT_STORED,
     .accept = accept_active,
     .read = read_active,
     .doc = "Whether the scene is seen through it. While no camera is set so, the first is."},
    {}};

const lt_class lt_camera_class = {.name = "Camera",
                                  .base = &lt_node_class,
                                  .size = sizeof(lt_camera),
                                  .props = props,
                                  .create = create,
                                  .destroy = destroy,
                                  .verify = verify,
                                  .doc = "A view of the world, along its -Z axis."};
