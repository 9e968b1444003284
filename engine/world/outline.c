/* Where a node is on the screen, for the inspector. */
#include "world/flat/flats.h"
#include "world/pieces.h"

enum { LEAST_SIDE = 12 };

lt_rect lt_node_screen_rect(lt_object *node, lt_screen screen) {
    lt_world *world = lt_node_world(node);
    lt_world_update_transforms(world);
    lt_affine frame = lt_row_affine(world, node->row);
    lt_float4 half = (lt_float4){1, 1, 1, 0} * (lt_object_is(node, &lt_mesh_class) ? 0.5F : 0);
    lt_bounds own = {-half, half};
    if (lt_object_is(node, &lt_solid_class) && ((lt_solid *)node)->kind->place)
        own = lt_solid_bounds((lt_solid *)node), frame = LT_IDENTITY;
    if (lt_object_is(node, &lt_sprite_class)) own = lt_sprite_bounds(node);
    lt_vantage vantage = lt_whole_screen(world, screen);
    vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 8; corner++) {
        lt_float4 point = own.low;
        for (int axis = 0; axis < 3; axis++)
            if (corner >> axis & 1) point[axis] = own.high[axis];
        point = lt_affine_point(&frame, point);
        double at[3];
        lt_project(&vantage, (double[]){point[0], point[1], point[2]}, at);
        if (!(at[2] >= 0 && at[2] <= 1)) continue;
        glm_vec2_minv(low, (vec2){(float)at[0], (float)at[1]}, low);
        glm_vec2_maxv(high, (vec2){(float)at[0], (float)at[1]}, high);
    }
    if (!isfinite(high[0] - low[0] + high[1] - low[1])) return (lt_rect){};
    float width = glm_max(high[0] - low[0], LEAST_SIDE), height = glm_max(high[1] - low[1], LEAST_SIDE);
    return (lt_rect){(low[0] + high[0] - width) / 2, (low[1] + high[1] - height) / 2, width, height};
}
