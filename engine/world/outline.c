/* Where a node is on the screen, for the inspector. */
#include "world/node.h"

enum { LEAST_SIDE = 12 };

lt_rect lt_node_screen_rect(lt_object *node, lt_screen screen) {
    lt_world *world = ((lt_node *)node)->world;
    lt_world_update_transforms(world);
    const lt_float4 *rows = world->transforms[node->row].rows;
    /* Every shape fits the unit cube. */
    float reach = lt_object_is(node, &lt_mesh_class) ? 0.5F : 0;
    vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 8; corner++) {
        vec4 point = {0, 0, 0, 1};
        for (int i = 0; i < 3; i++) {
            point[i] = rows[i][3];
            for (int axis = 0; axis < 3; axis++)
                point[i] += rows[i][axis] * (corner >> axis & 1 ? reach : -reach);
        }
        glm_mat4_mulv(world->view.view_projection, point, point);
        if (!(point[3] > 0)) continue;
        vec2 at = {(1 + point[0] / point[3]) / 2 * (float)screen.width / screen.scale,
                   (1 - point[1] / point[3]) / 2 * (float)screen.height / screen.scale};
        glm_vec2_minv(low, at, low);
        glm_vec2_maxv(high, at, high);
    }
    if (!isfinite(high[0] - low[0] + high[1] - low[1])) return (lt_rect){};
    float width = glm_max(high[0] - low[0], LEAST_SIDE), height = glm_max(high[1] - low[1], LEAST_SIDE);
    return (lt_rect){(low[0] + high[0] - width) / 2, (low[1] + high[1] - height) / 2, width, height};
}
