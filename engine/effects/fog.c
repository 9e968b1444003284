#include "data/property.h"
#include "effects/sky/sky.h"

typedef struct {
    lt_effect effect;
    lt_color color;
    double distance, start;
} fog;

static void describe(lt_effect *effect, lt_sight *sight) {
    const fog *self = (fog *)effect;
    bool has_color = lt_property_is_assigned(&effect->node.object, "Color");
    lt_float4 color, glow = {};
    lt_color_to_linear(has_color ? self->color : ((lt_world_root *)sight->world->root)->background, 1,
                       sight->view.fog);
    if (!has_color && lt_sky_horizon(sight, &color, &glow)) memcpy(sight->view.fog, &color, sizeof color);
    memcpy(sight->view.fog_glow, &glow, sizeof glow);
    sight->view.fog[3] = (float)(1 / self->distance);
    sight->view.fog_glow[3] = (float)self->start;
}

static void create(lt_object *object) {
    static const lt_effect_kind kind = {.describe = describe};
    lt_effect_join(object, &kind);
}

static const lt_prop props[] = {
    {"Color",
     {LT_COLOR},
     offsetof(fog, color),
     .doc = "By default that of the sky at the horizon or, with no sky, the scene's `Background`."},
    {"Distance",
     {LT_NUMBER, 1e-3, 1e9},
     offsetof(fog, distance),
     "500",
     .doc = "Each stretch of this length hides half of what is left of a thing's own colour."},
    {"Start", {LT_NUMBER, 0, 1e9}, offsetof(fog, start), "20", .doc = "Nothing nearer the camera is fogged."},
    {}};

const lt_class lt_fog_class = {.name = "Fog",
                               .base = &lt_node_class,
                               .size = sizeof(fog),
                               .props = props,
                               .create = create,
                               .destroy = lt_effect_leave,
                               .doc = "Fades the whole world with distance."};
