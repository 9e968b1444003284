/* What meshes and models share: their colours, and the batches that they are drawn in. */
#include "world/pieces.h"

/* The fixed points of lt_surface; surface.glsl has them too. */
enum { SPECULAR_STEPS = 4000, POWER_STEPS = 60, HUE_STEPS = 64800 };

static uint16_t fixed_point(double value, double steps) {
    return (uint16_t)lt_clamp(value * steps + 0.5, 0, UINT16_MAX);
}

static uint32_t batch_for(lt_world *world, lt_batch_key key) {
    lt_map_entry *entry = lt_map_put(&world->batches_by_key, &key, sizeof key);
    if (!entry->value) {
        if (!world->batches.count) LT_PUSH(world->batches, (lt_batch_key){});
        *(uint32_t *)(entry->value = LT_NEW(uint32_t)) = (uint32_t)world->batches.count;
        LT_PUSH(world->batches, key);
        key.is_mirrored = true;
        LT_PUSH(world->batches, key);
    }
    return *(uint32_t *)entry->value;
}

static lt_surface surface_of(const lt_styling *styling) {
    float color[4] = {0, 0, 0, styling->color.a};
    lt_color_to_linear(styling->color, 1, color);
    lt_surface surface = {.specular = fixed_point(styling->specular, SPECULAR_STEPS),
                          .specular_power = fixed_point(styling->specular_power, POWER_STEPS),
                          .tiling = {fixed_point(styling->tiling[0], LT_TILING_STEPS),
                                     fixed_point(styling->tiling[1], LT_TILING_STEPS)},
                          .record = styling->record};
    for (int i = 0; i < 4; i++) surface.color[i] = fixed_point(color[i], UINT16_MAX);
    for (int i = 0; i < 3; i++) surface.hues[i] = (uint16_t)lt_hue_steps(&styling->hues, i, HUE_STEPS);
    return surface;
}

void lt_solid_style_row(const lt_solid *solid, uint32_t row, lt_styling styling) {
    lt_world *world = solid->node.world;
    uint32_t clipper = lt_node_clipper(&solid->node);
    world->surfaces[row] = surface_of(&styling);
    world->surfaces[row].clip_planes = clipper ? (clipper - 1) * LT_MAX_CLIP_PLANES : 0;
    lt_row_set_add(&world->unsent_surfaces, row);

    lt_batch_key key = styling.key;
    key.shadow_flags = lt_node_shadow_flags(&solid->node);
    key.hue_mask = styling.hues.mask;
    key.features |= (key.image ? LT_DRAW_TEXTURED : 0) | (clipper ? LT_DRAW_CLIPPED : 0) |
                    (key.features & LT_DRAW_LIT && styling.specular > 0 ? LT_DRAW_SHINY : 0) |
                    (key.features & LT_DRAW_BLENDED || styling.color.a < 1 ? LT_DRAW_TRANSPARENT : 0) |
                    (key.hue_mask ? LT_DRAW_HUE_MASK : 0) |
                    (lt_hues_apply(&styling.hues, &solid->node.object) ? LT_DRAW_RECOLORED : 0);
    world->batch_of[row] = batch_for(world, key);
    lt_row_set_add(&world->changed, row);
}

void lt_world_update_surfaces(lt_world *world) {
    LT_EACH (handle, world->restyled) {
        lt_solid *solid = (lt_solid *)lt_object_from_handle(world->registry, *handle);
        if (!solid) continue;
        solid->kind->style(solid);
        solid->is_restyled = false;
    }
    world->restyled.count = 0;
}

void lt_solid_restyle(lt_solid *solid) {
    if (!solid->is_restyled) LT_PUSH(solid->node.world->restyled, solid->node.object.handle);
    solid->is_restyled = true;
}

void lt_restyle_tree(lt_object *top) {
    LT_EACH_IN_TREE (object, top)
        if (lt_object_is(object, &lt_solid_class)) lt_solid_restyle((lt_solid *)object);
}

void lt_solid_open(lt_solid *solid, const lt_solid_kind *kind) {
    solid->kind = kind;
    if (kind->place) solid->node.world->locals[solid->node.object.row].roles |= LT_ROW_HAS_PIECES;
}

static void destroy(lt_object *object) {
    lt_solid_drop_pieces((lt_solid *)object, 0);
    free(((lt_solid *)object)->pieces.items);
}

static void ready(lt_object *object) {
    lt_solid_restyle((lt_solid *)object);
}

void lt_solid_changed(lt_object *object, unsigned dirties) {
    if (dirties == LT_NODE_LOOK)
        lt_solid_restyle((lt_solid *)object);
    else
        lt_node_changed(object, dirties);
}

static bool accept_texture(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_solid *self = (lt_solid *)object;
    return lt_images_get(self->node.world->services.images, value->text, at.file, &self->coat.image, error);
}

static bool accept_mask(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_solid *self = (lt_solid *)object;
    return lt_images_get(self->node.world->services.images, value->text, at.file, &self->coat.hues.mask,
                         error);
}

#define AT(member) offsetof(lt_solid, member)
static const lt_prop props[] = {
    {"Color",
     {LT_COLOR},
     AT(coat.color),
     "#ffffff",
     LT_NODE_LOOK,
     .doc = "Multiplies the texture. An alpha below 1 makes it transparent."},
    {"Texture",
     {LT_STRING},
     AT(coat.texture),
     .dirties = LT_NODE_LOOK,
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_texture,
     .doc = "A PNG, JPEG, TGA, BMP or DDS file. On a model it replaces the file's own."},
    {"Lit",
     {LT_BOOL},
     AT(is_lit),
     "true",
     LT_NODE_LOOK,
     .doc = "If false, it shows its own colour whatever the lights."},
    LT_HUE_PROPS(AT(coat.hues), LT_NODE_LOOK, accept_mask),
    {}};

const lt_class lt_solid_class = {.name = "Solid",
                                 .base = &lt_node_class,
                                 .size = sizeof(lt_solid),
                                 .props = props,
                                 .ready = ready,
                                 .destroy = destroy,
                                 .changed = lt_solid_changed,
                                 .doc = "A node that has a surface."};
