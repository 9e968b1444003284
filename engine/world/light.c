#include "world/sight.h"

lt_float4 lt_light_backward(const lt_light *light) {
    vec3 way;
    lt_node_direction(&light->node,
                      lt_node_is_looking_at(&light->node) ? (double[]){0, 0, -1} : light->direction, way);
    return -lt_point_of(way);
}

lt_light *lt_world_sun(const lt_world *world) {
    LT_EACH (light, world->lights)
        if ((*light)->kind == LT_LIGHT_DIRECTIONAL &&
            world->flags[(*light)->node.object.row] & LT_ROW_IS_SHOWN)
            return *light;
    return nullptr;
}

static void describe(lt_sight *sight, lt_light *light, int index) {
    auto out = &sight->view.lights[index];
    lt_node_world_position(&light->node.object, out->place);
    out->place[3] = light->kind == LT_LIGHT_DIRECTIONAL ? 0 : (float)(1 / (light->range * light->range));
    lt_float4 backward = lt_light_backward(light);
    memcpy(out->direction, &backward, sizeof backward);
    sight->lights[index] = light;
    lt_color_to_linear(light->color, (float)light->intensity, out->color);

    /* Other lights get a cone that holds every direction. */
    bool is_spot = light->kind == LT_LIGHT_SPOT;
    float outer = is_spot ? cosf(glm_rad((float)light->outer_angle / 2)) : -2;
    float inner = is_spot ? cosf(glm_rad((float)light->inner_angle / 2)) : -1;
    out->direction[3] = outer;
    out->color[3] = 1 / glm_max(inner - outer, 1e-6F);
    sight->has_local_lights |= light->kind != LT_LIGHT_DIRECTIONAL;
}

/* How far its reach is from the eye; NAN if it lights nothing in view. */
static float remoteness(const lt_sight *sight, lt_light *light) {
    if (!(sight->world->flags[light->node.object.row] & LT_ROW_IS_SHOWN) || light->intensity == 0) return NAN;
    if (light->kind == LT_LIGHT_DIRECTIONAL) return -INFINITY;
    vec3 at;
    lt_node_world_position(&light->node.object, at);
    float range = (float)light->range;
    return lt_sight_sees_sphere(sight, at[0], at[1], at[2], range)
               ? glm_vec3_distance(at, (float *)&sight->eye) - range
               : NAN;
}

void lt_sight_gather_lights(lt_sight *sight) {
    lt_world *world = sight->world;
    LT_RESERVE(world->sorted, 2 * world->lights.count);
    size_t count = 0;
    for (uint32_t i = 0; i < world->lights.count; i++) {
        float key = remoteness(sight, world->lights.items[i]);
        if (!isnan(key)) world->sorted.items[count++] = (lt_sort_item){key, i};
    }
    if (count > LT_MAX_LIGHTS) {
        lt_sort(world->sorted.items, world->sorted.items + count, count);
        count = LT_MAX_LIGHTS;
    }
    sight->shadow_light = nullptr;
    for (size_t i = 0; !sight->shadow_light && i < count; i++) {
        lt_sort_item *each = &world->sorted.items[i];
        const lt_light *light = world->lights.items[each->value];
        if (!light->has_shadow_map || light->kind != LT_LIGHT_DIRECTIONAL) continue;
        sight->shadow_light = light;
        lt_sort_item first = world->sorted.items[0];
        world->sorted.items[0] = *each, *each = first;
    }
    sight->has_local_lights = false;
    sight->most_lights = lt_max(sight->most_lights, (int)count);
    memset(sight->view.lights, 0, (size_t)sight->most_lights * sizeof sight->view.lights[0]);
    for (size_t i = 0; i < count; i++)
        describe(sight, world->lights.items[world->sorted.items[i].value], (int)i);
    lt_color_to_linear(((const lt_world_root *)world->root)->ambient, 1, sight->view.ambient);
    sight->view.ambient[3] = (float)count;
}

static bool accept_direction(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)object, (void)at;
    const double *xyz = value->numbers;
    return xyz[0] != 0 || xyz[1] != 0 || xyz[2] != 0 ||
           lt_fail(error, "a Direction of 0 0 0 points nowhere; 0 -1 0 is down");
}

static void create(lt_object *object) {
    lt_light *light = (lt_light *)object;
    LT_PUSH(light->node.world->lights, light);
}

static void destroy(lt_object *object) {
    const lt_light *light = (lt_light *)object;
    lt_world *world = light->node.world;
    size_t index = world->lights.count - 1;
    while (world->lights.items[index] != light) index--;
    LT_REMOVE_AT(world->lights, index);
}

static bool verify(lt_object *object, lt_error *error) {
    const lt_light *light = (lt_light *)object;
    return !light->has_shadow_map || light->kind == LT_LIGHT_DIRECTIONAL ||
           lt_fail(error, "only a directional light can have a ShadowMap; use CastShadow and ReceiveShadow "
                          "for this one");
}

static const char *const kind_names[] = {"Directional", "Point", "Spot", nullptr};

#define AT(member) offsetof(lt_light, member)
static const lt_prop props[] = {
    {"Kind", {LT_ENUM, .names = kind_names}, AT(kind), .doc = "A sun, a bulb or a cone."},
    {"Direction",
     {LT_VEC3},
     AT(direction),
     "0 -1 0",
     .accept = accept_direction,
     .doc = "The way that it shines, in its own space. `LookAt` overrules it."},
    {"Color", {LT_COLOR}, AT(color), "#ffffff", .doc = "Of the light."},
    {"Intensity", {LT_NUMBER, 0, 1e6}, AT(intensity), "1", .doc = "Multiplies the colour, in linear light."},
    {"Range",
     {LT_NUMBER, 1e-6, 1e9},
     AT(range),
     "10",
     .doc = "Where a point or spot light has faded to nothing, in world units."},
    {"InnerAngle",
     {LT_NUMBER, 0, 360},
     AT(inner_angle),
     "30",
     .doc = "Degrees across the cone in which a spot light is at full strength."},
    {"OuterAngle",
     {LT_NUMBER, 0, 360},
     AT(outer_angle),
     "45",
     .doc = "Degrees across the cone outside which it gives no light."},
    {"ShadowMap",
     {LT_BOOL},
     AT(has_shadow_map),
     .doc = "Whether everything casts shadows in this light, and onto everything. It serves one directional "
            "light."},
    {"ShadowDistance",
     {LT_NUMBER, 0.01, 1e6},
     AT(shadow_distance),
     "60",
     .doc = "How far from the camera those reach. The shorter, the finer they are."},
    {"ShadowSoftness",
     {LT_NUMBER, 0, 3},
     AT(shadow_softness),
     "1",
     .doc = "How much their edges are blurred."},
    {"ShadowResolution",
     {LT_INTEGER, 0, 4096},
     AT(shadow_resolution),
     .doc = "Texels along each of its three maps. 0 is 2,048 on a GPU, and 1,024 without."},
    {}};

const lt_class lt_light_class = {.name = "Light",
                                 .base = &lt_node_class,
                                 .size = sizeof(lt_light),
                                 .props = props,
                                 .create = create,
                                 .destroy = destroy,
                                 .verify = verify,
                                 .doc = "A source of light."};
