#include "world/effect.h"
#include "world/figure/figure.h"
#include "world/flat/flats.h"
#include "world/motion/motion.h"

static bool accept_preload(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_world_root *root = (lt_world_root *)object;
    return lt_models_hold_all(root->world->services.models, value->text, at.file, &root->preloaded, error);
}

static const lt_prop root_props[] = {
    {"Background",
     {LT_COLOR},
     offsetof(lt_world_root, background),
     "#101418",
     .doc = "The colour behind everything."},
    {"Ambient",
     {LT_COLOR},
     offsetof(lt_world_root, ambient),
     "#404040",
     .doc = "The light that reaches every surface."},
    {"Preload",
     {LT_STRING},
     offsetof(lt_world_root, preload),
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_preload,
     .doc = "Model files that are read now, so that using them later costs no time. Commas separate them."},
    {}};

static void destroy(lt_object *object) {
    lt_world *world = ((lt_world_root *)object)->world;
    lt_model_list_free(&((lt_world_root *)object)->preloaded);
    lt_rows_free(world);
    lt_map_free(&world->batches_by_key, free);
    lt_row_set_free(&world->unsent_records);
    lt_row_set_free(&world->unsent_numbers);
    lt_map_free(&world->shaded_finishes, free);
    lt_string_free(&world->notice_texts);
    lt_finder_destroy(world->finder);
    lt_flats_destroy(world->flats);
    lt_motion_destroy(world->motion);
    LT_EACH (sight, world->sights) lt_sight_destroy(*sight);
    void *const arrays[] = {world->restyled.items,      world->batches.items,        world->cameras.items,
                            world->lights.items,        world->texts.items,          world->clippers.items,
                            world->clip_planes.items,   world->records.items,        world->players.items,
                            world->notices.items,       world->sights.items,         world->sorted.items,
                            world->bone_matrices.items, world->poses.items,          world->found.items,
                            world->casters.items,       world->shader_numbers.items, world->silhouettes.items,
                            world->effects.items,       world->watchers.items};
    for (size_t i = 0; i < LT_COUNT(arrays); i++) free(arrays[i]);
    lt_buffer_destroy(world->transform_buffer);
    lt_buffer_destroy(world->surface_buffer);
    lt_buffer_destroy(world->record_buffer);
    lt_buffer_destroy(world->plane_buffer);
    lt_buffer_destroy(world->silhouette_buffer);
    lt_buffer_destroy(world->number_buffer);
    lt_geometry_destroy(world->shapes[LT_SHAPE_COUNT]);
    for (int shape = 0; shape < LT_SHAPE_COUNT; shape++) {
        lt_geometry_destroy(world->shapes[shape]);
        free((void *)world->whole_shapes[shape].source.vertices);
        free((void *)world->whole_shapes[shape].source.indices);
        lt_triangle_tree_destroy(world->whole_shapes[shape].tree);
    }
    free(world);
}

const lt_class lt_world_root_class = {.name = "World",
                                      .base = &lt_object_class,
                                      .size = sizeof(lt_world_root),
                                      .props = root_props,
                                      .destroy = destroy,
                                      .holds = lt_holds_nodes,
                                      .doc = "What the nodes of a scene lie in."};

void lt_world_register(lt_registry *registry) {
    static const lt_class *const classes[] = {
        &lt_node_class,   &lt_camera_class,       &lt_light_class,
        &lt_mesh_class,   &lt_text_3d_class,      &lt_model_class,
        &lt_avatar_class, &lt_part_class,         &lt_animation_layer_class,
        &lt_cue_class,    &lt_bone_class,         &lt_morph_class,
        &lt_sprite_class, &lt_sprite_batch_class, &lt_camera_2d_class};
    for (size_t i = 0; i < LT_COUNT(classes); i++) lt_registry_add(registry, classes[i], nullptr);
    lt_motion_register(registry);
}

void lt_world_open(lt_world_root *root, lt_world_services services) {
    lt_world *world = root->world = LT_NEW(lt_world);
    world->registry = root->object.type->registry;
    world->services = services;
    world->root = &root->object;
    world->generation = services.models->generation;
    world->row_order = lt_world_next_row_order();
}

void lt_world_forget_rows(lt_world *world) {
    LT_EACH (sight, world->sights) (*sight)->knows_rows = false;
    lt_finder_forget_rows(world->finder);
}

/* The batches point into the models' data. */
static void follow_models(lt_world *world) {
    bool is_cluttered = world->retired_batches > world->row_count + world->batches.count / 4;
    if (world->generation == world->services.models->generation && !is_cluttered) return;
    world->generation = world->services.models->generation;
    world->batches.count = world->retired_batches = 0;
    lt_map_free(&world->batches_by_key, free);
    lt_restyle_tree(world->root);
    lt_world_forget_rows(world);
}

void lt_world_settle(lt_world *world) {
    follow_models(world);
    lt_world_update_surfaces(world);
    lt_world_close_record_gaps(world);
    lt_world_update_transforms(world);
    lt_world_place_pieces(world);
    lt_world_update_clip_planes(world);
    LT_EACH (sight, world->sights) lt_row_set_reserve(&(*sight)->unculled, world->row_capacity);
    bool has_changed = false;
    for (lt_row_block block; (block = lt_row_set_take(&world->changed)).bits;) {
        LT_EACH (sight, world->sights) lt_row_set_add_block(&(*sight)->unculled, block);
        for (lt_row_block each = block; each.bits && !has_changed;) {
            uint32_t row = lt_row_block_take(&each);
            has_changed = world->batch_of[row] || !world->nodes[row];
        }
        LT_EACH (effect, world->watchers) (*effect)->kind->note(*effect, block);
        if (world->motion && world->motion->plane) lt_plane_note(world, block);
        if (world->finder) lt_finder_note(world->finder, block);
    }
    world->change_count += has_changed || world->clippers.count;
}
