/* The flat nodes of a world, listed with what they have from the nodes above them. */
#include "world/flat/internal.h"

void lt_flat_join(lt_object *object, const lt_flat_kind *kind) {
    lt_flat *flat = (lt_flat *)object;
    lt_world *world = flat->node.world;
    if (!world->flats) world->flats = LT_NEW(lt_flats);
    flat->kind = kind;
    flat->node.is_flat = true;
    lt_flats_reorder(world->flats);
}

void lt_flat_leave(lt_object *object) {
    lt_flats_reorder(lt_node_world(object)->flats);
}

void lt_flats_reorder(lt_flats *flats) {
    if (flats) flats->is_listed = false;
}

void lt_flats_destroy(lt_flats *flats) {
    if (!flats) return;
    lt_brush_free(&flats->brush);
    void *const blocks[] = {flats->entries.items, flats->players.items, flats->unsorted.items,
                            flats->items.items,   flats->spare.items,   flats->turns.items};
    for (size_t i = 0; i < LT_COUNT(blocks); i++) free(blocks[i]);
    free(flats);
}

static lt_layering with_node(lt_layering layering, const lt_node *node) {
    return (lt_layering){
        layering.layer + node->layer,
        {layering.parallax.x * (float)node->parallax[0], layering.parallax.y * (float)node->parallax[1]}};
}

lt_layering lt_node_layering(const lt_node *node) {
    lt_layering layering = {.parallax = {1, 1}};
    if (!node->world->has_layers) return layering;
    for (const lt_object *above = &node->object; above->parent; above = above->parent)
        layering = with_node(layering, (const lt_node *)above);
    return layering;
}

lt_float4 lt_parallax_shift(const lt_lens *lens, lt_point parallax) {
    if (!lens->flat.is_2d) return (lt_float4){};
    double centre[] = {lens->eye[0], lens->eye[1]}, scale = lens->flat.scale;
    /* The middle of a picture with an odd side is half a pixel off the grid. */
    for (int i = 0; lens->flat.is_exact && i < 2; i++) centre[i] = lt_snap(centre[i] - 0.25 / scale, scale);
    return (lt_float4){(float)(centre[0] * (1 - parallax.x)), (float)(centre[1] * (1 - parallax.y))};
}

typedef struct {
    lt_layering layering;
    uint32_t sorter, anchor, clipper;
} heritage;

static void list_children(lt_world *world, const lt_object *parent, heritage above, unsigned sort_field) {
    LT_EACH_CHILD (child, parent) {
        if (child->row >= world->row_count || (lt_object *)world->nodes[child->row] != child) continue;
        lt_node *node = (lt_node *)child;
        heritage own = above;
        own.layering = with_node(above.layering, node);
        if (node->clipper) own.clipper = node->clipper;
        if (own.sorter != LT_NO_ROW && own.anchor == LT_NO_ROW &&
            (node->is_flat || (!node->sorts_by_y && lt_field_set_has(&child->assigned, sort_field))))
            own.anchor = child->row;
        if (node->is_flat)
            LT_PUSH(world->flats->entries, (lt_flat_entry){(lt_flat *)node, child->row, own.clipper,
                                                           own.layering, own.sorter, own.anchor});
        if (node->sorts_by_y && own.sorter == LT_NO_ROW) own.sorter = child->row;
        if (node->sorts_by_y) own.anchor = LT_NO_ROW;
        if (node->is_flat && lt_object_is(child, &lt_sprite_class))
            lt_sprite_describe((lt_sprite *)node, &LT_LAST(world->flats->entries));
        if (child->first_child) list_children(world, child, own, sort_field);
    }
}

static void sort_by_layer(lt_flats *flats) {
    size_t count = flats->entries.count;
    LT_RESERVE(flats->spare, 2 * count);
    LT_RESERVE(flats->unsorted, count);
    lt_sort_item *items = flats->spare.items;
    bool is_sorted = true;
    for (uint32_t i = 0; i < count; i++) {
        items[i] = (lt_sort_item){(float)flats->entries.items[i].layering.layer, i};
        is_sorted &= i == 0 || items[i - 1].key <= items[i].key;
    }
    if (is_sorted) return;
    lt_sort(items, items + count, count);
    memcpy(flats->unsorted.items, flats->entries.items, count * sizeof(lt_flat_entry));
    for (size_t i = 0; i < count; i++) flats->entries.items[i] = flats->unsorted.items[items[i].value];
}

void lt_flats_list(lt_world *world) {
    lt_flats *flats = world->flats;
    if (flats->is_listed && flats->row_order == world->row_order) return;
    flats->entries.count = 0;
    list_children(world, world->root, (heritage){{.parallax = {1, 1}}, LT_NO_ROW, LT_NO_ROW},
                  lt_type_field(lt_registry_type(world->registry, "Node"), "SortByY")->index);
    if (world->has_layers) sort_by_layer(flats);
    for (uint32_t i = 0; i < flats->entries.count; i++) flats->entries.items[i].flat->entry = i;
    flats->is_listed = true;
    flats->row_order = world->row_order;
}
