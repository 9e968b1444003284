#include "world/node.h"

static const lt_prop root_props[] = {{"Background",
                                      {LT_COLOR},
                                      offsetof(lt_world_root, background),
                                      "#101418",
                                      .doc = "The colour behind everything."},
                                     {"Ambient",
                                      {LT_COLOR},
                                      offsetof(lt_world_root, ambient),
                                      "#404040",
                                      .doc = "The light that reaches every surface."},
                                     {}};

static void destroy(lt_object *object) {
    lt_world *world = ((lt_world_root *)object)->world;
    lt_rows_free(world);
    free(world->restyled.items);
    free(world->batches.items);
    lt_map_free(&world->batches_by_key, free);
    free(world->cameras.items);
    free(world->lights.items);
    free(world->rows_to_draw.items);
    free(world->draws.items);
    free(world->sorted.items);
    free(world->texts.items);
    free(world->text_quads.items);
    lt_quads_destroy(world->text_batch);
    lt_buffer_destroy(world->transform_buffer);
    lt_buffer_destroy(world->surface_buffer);
    lt_buffer_destroy(world->row_buffer);
    lt_buffer_destroy(world->view_buffer);
    for (int shape = 0; shape < LT_SHAPE_COUNT; shape++) lt_geometry_destroy(world->shapes[shape]);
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
    static const lt_class *const classes[] = {&lt_node_class, &lt_camera_class, &lt_light_class,
                                              &lt_mesh_class, &lt_text_3d_class};
    for (size_t i = 0; i < LT_COUNT(classes); i++) lt_registry_add(registry, classes[i], nullptr);
}

void lt_world_open(lt_world_root *root, lt_images *images, lt_fonts *fonts) {
    lt_world *world = root->world = LT_NEW(lt_world);
    world->registry = root->object.type->registry;
    world->images = images;
    world->fonts = fonts;
    world->row_order = lt_world_next_row_order();
}
