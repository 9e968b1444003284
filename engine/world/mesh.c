#include "world/node.h"

/* The fixed points of lt_surface; surface.glsl has them too. */
enum { SPECULAR_STEPS = 4000, POWER_STEPS = 60, TILING_STEPS = 64 };

typedef struct {
    lt_node node;
    const lt_image *image;
    lt_string texture;
    lt_color color;
    double specular, specular_power, tiling[2];
    int shape;
    bool is_lit, is_restyled;
} mesh;

static uint16_t fixed_point(double value, double steps) {
    return (uint16_t)lt_clamp(value * steps + 0.5, 0, UINT16_MAX);
}

static uint32_t batch_for(lt_world *world, lt_batch_key key) {
    lt_map_entry *entry = lt_map_put(&world->batches_by_key, &key, sizeof key);
    if (!entry->value) {
        if (!world->batches.count) LT_PUSH(world->batches, (lt_batch){});
        *(uint32_t *)(entry->value = LT_NEW(uint32_t)) = (uint32_t)world->batches.count;
        LT_PUSH(world->batches, (lt_batch){.key = key});
        key.is_mirrored = true;
        LT_PUSH(world->batches, (lt_batch){.key = key});
    }
    return *(uint32_t *)entry->value;
}

static void update_surface(mesh *self) {
    lt_world *world = self->node.world;
    uint32_t row = self->node.object.row;
    float color[4] = {0, 0, 0, self->color.a};
    lt_color_to_linear(self->color, 1, color);
    lt_surface *surface = &world->surfaces[row];
    *surface = (lt_surface){
        .specular = fixed_point(self->specular, SPECULAR_STEPS),
        .specular_power = fixed_point(self->specular_power, POWER_STEPS),
        .tiling = {fixed_point(self->tiling[0], TILING_STEPS), fixed_point(self->tiling[1], TILING_STEPS)}};
    for (int i = 0; i < 4; i++) surface->color[i] = fixed_point(color[i], UINT16_MAX);
    lt_row_set_add(&world->unsent_surfaces, row);

    lt_batch_key key = {self->image, (uint8_t)self->shape, self->is_lit,
                        .is_shiny = self->is_lit && self->specular > 0,
                        .is_transparent = self->color.a < 1 || (self->image && self->image->has_alpha)};
    world->batch_of[row] = batch_for(world, key);
    lt_row_set_add(&world->unculled, row);
    self->is_restyled = false;
}

void lt_world_update_surfaces(lt_world *world) {
    LT_EACH (handle, world->restyled) {
        lt_object *object = lt_object_from_handle(world->registry, *handle);
        if (object) update_surface((mesh *)object);
    }
    world->restyled.count = 0;
}

static void restyle(lt_object *object) {
    mesh *self = (mesh *)object;
    if (!self->is_restyled) LT_PUSH(self->node.world->restyled, object->handle);
    self->is_restyled = true;
}

static void on_changed(lt_object *object, unsigned dirties) {
    if (dirties == LT_NODE_LOOK)
        restyle(object);
    else
        lt_node_changed(object, dirties);
}

static bool accept_texture(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    mesh *self = (mesh *)object;
    return lt_images_get(self->node.world->images, value->text, at.file, &self->image, error);
}

#define AT(member) offsetof(mesh, member)
static const lt_prop props[] = {
    {"Shape",
     {LT_ENUM, .names = lt_shape_names},
     AT(shape),
     .dirties = LT_NODE_LOOK,
     .doc = "One unit across, and centred. A `Plane` faces +Y."},
    {"Color",
     {LT_COLOR},
     AT(color),
     "#ffffff",
     LT_NODE_LOOK,
     .doc = "Multiplies the texture. An alpha below 1 makes it transparent."},
    {"Texture",
     {LT_STRING},
     AT(texture),
     .dirties = LT_NODE_LOOK,
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_texture,
     .doc = "A PNG, JPEG, TGA, BMP or DDS file."},
    {"Tiling",
     {LT_VEC2, 0, 1000},
     AT(tiling),
     "1 1",
     LT_NODE_LOOK,
     .doc = "How often the texture repeats across and down, to the nearest 1/64."},
    {"Specular",
     {LT_NUMBER, 0, 16},
     AT(specular),
     "0",
     LT_NODE_LOOK,
     .doc = "The strength of its highlights."},
    {"SpecularPower",
     {LT_NUMBER, 1, 1024},
     AT(specular_power),
     "16",
     LT_NODE_LOOK,
     .doc = "The higher, the smaller the highlights."},
    {"Lit",
     {LT_BOOL},
     AT(is_lit),
     "true",
     LT_NODE_LOOK,
     .doc = "If false, it shows its own colour whatever the lights."},
    {}};

const lt_class lt_mesh_class = {
    .name = "Mesh",
    .base = &lt_node_class,
    .size = sizeof(mesh),
    .props = props,
    .ready = restyle,
    .changed = on_changed,
    .doc = "A simple shape. Those that differ only in place and colour are drawn in one call."};
