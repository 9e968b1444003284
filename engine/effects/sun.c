/* The light that a sky or a lens flare goes by. */
#include "effects/internal.h"

bool lt_accept_sun(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)value, (void)at, (void)error;
    ((lt_sunlit *)object)->light.found = (lt_handle){};
    return true;
}

lt_light *lt_sunlit_light(lt_sunlit *node) {
    if (!node->light.name.length) return lt_world_sun(node->effect.node.world);
    return (lt_light *)lt_node_seek(&node->effect.node, "Light", &lt_light_class, &node->light);
}

lt_float4 lt_way_to_light(const lt_light *light, lt_float4 from) {
    const lt_float4 afternoon = {0.48F, 0.6F, 0.64F};
    if (!light) return afternoon;
    if (light->kind == LT_LIGHT_DIRECTIONAL) return lt_light_backward(light);
    return lt_unit4(lt_row_affine(light->node.world, light->node.object.row).columns[3] - from, afternoon);
}
