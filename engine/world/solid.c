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

/* Returns the features that it takes. The solid's own numbers overrule those of a model's file. */
static uint32_t finish_surface(const lt_solid *solid, const lt_batch_key *key, lt_surface *out) {
    const lt_model_material *material = key->mesh ? key->mesh->material : nullptr;
    bool is_from_file = material && material->is_physical;
    bool has_metallic = solid->was_physical && lt_property_is_assigned(&solid->node.object, "Metallic"),
         has_roughness = solid->was_physical && lt_property_is_assigned(&solid->node.object, "Roughness");
    out->metallic =
        fixed_point(is_from_file && !has_metallic ? material->metallic : solid->metallic, UINT16_MAX);
    out->roughness =
        fixed_point(is_from_file && !has_roughness ? material->roughness : solid->roughness, UINT16_MAX);
    lt_color_to_linear(solid->emissive, (float)solid->emissive_intensity, out->glow);
    return (glm_vec3_max(out->glow) > 0 ? LT_DRAW_EMISSIVE : 0) |
           ((has_metallic || has_roughness) && key->features & LT_DRAW_LIT ? LT_DRAW_PHYSICAL : 0);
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
    key.features |= finish_surface(solid, &key, &world->surfaces[row]);
    if (solid->node.object.extras && !key.finish) lt_solid_shade_row(solid, row, &key);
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

static bool accept_physical(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)value, (void)at, (void)error;
    return ((lt_solid *)object)->was_physical = true;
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
    {"Emissive",
     {LT_COLOR},
     AT(emissive),
     "#000000",
     LT_NODE_LOOK,
     .doc = "Light of its own, which is added to its surface. It lights nothing else."},
    {"EmissiveIntensity",
     {LT_NUMBER, 0, 1e4},
     AT(emissive_intensity),
     "1",
     LT_NODE_LOOK,
     .doc = "Multiplies that. Above 1 it blooms."},
    {"Metallic",
     {LT_NUMBER, 0, 1},
     AT(metallic),
     "0",
     LT_NODE_LOOK,
     .accept = accept_physical,
     .doc = "Setting this or `Roughness` gives it a physical material, in place of a model's own numbers."},
    {"Roughness",
     {LT_NUMBER, 0, 1},
     AT(roughness),
     "0.5",
     LT_NODE_LOOK,
     .accept = accept_physical,
     .doc = "From a mirror to matt."},
    LT_SHADER_PROP(AT(shader_name), LT_NODE_LOOK, "A .glsl file that changes its surface or its vertices."),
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
