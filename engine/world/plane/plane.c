/* A world's 2D colliders, their groups, and their part of a frame. */
#include "world/plane/plane.h"

#include "world/tiles/tile_map.h"

#include <strings.h>

void lt_plane_register(lt_registry *registry) {
    lt_registry_add(registry, &lt_collider_class, nullptr);
    lt_registry_add(registry, &lt_body_class, nullptr);
    lt_registry_add(registry, &lt_tile_map_class, nullptr);
    lt_registry_add(registry, &lt_tile_band_class, nullptr);
}

lt_plane *lt_world_plane(lt_world *world) {
    lt_motion *motion = lt_world_motion(world);
    if (motion->plane) return motion->plane;
    lt_plane *plane = motion->plane = LT_NEW(lt_plane);
    LT_PUSH(plane->groups, lt_copy_text("", 0));
    LT_PUSH(plane->groups, lt_format("tiles"));
    return plane;
}

static void free_retired(lt_plane *plane) {
    while (plane->retired.count) lt_tiled_free(plane->retired.items[--plane->retired.count]);
}

void lt_plane_destroy(lt_plane *plane) {
    if (!plane) return;
    free_retired(plane);
    lt_grid_free(&plane->solids);
    lt_grid_free(&plane->others);
    LT_EACH (name, plane->groups) free(*name);
    void *const arrays[] = {plane->groups.items, plane->bodies.items, plane->listeners.items,
                            plane->maps.items,   plane->found.items,  plane->barriers.items,
                            plane->retired.items};
    for (size_t i = 0; i < LT_COUNT(arrays); i++) free(arrays[i]);
    free(plane);
}

void lt_plane_note(lt_world *world, lt_row_block changed) {
    while (changed.bits) {
        lt_node *node = world->nodes[lt_row_block_take(&changed)];
        const lt_class *class = node ? node->object.type->class : nullptr;
        if (class == &lt_collider_class || class == &lt_body_class) lt_collider_follow((lt_collider *)node);
    }
}

uint64_t lt_plane_groups(lt_plane *plane, const char *names, lt_error *error) {
    const char *separators = " ,\t\r\n";
    if (!names[strspn(names, separators)]) return UINT64_MAX;
    uint64_t groups = 0;
    for (size_t length; (length = strcspn(names += strspn(names, separators), separators)); names += length) {
        size_t index = 0;
        while (index < plane->groups.count && (strncasecmp(plane->groups.items[index], names, length) != 0 ||
                                               plane->groups.items[index][length]))
            index++;
        if (index == plane->groups.count && !error) continue;
        if (index == LT_MAX_GROUPS)
            return lt_fail(error, "a scene may have at most %d groups of colliders; join some",
                           LT_MAX_GROUPS - 2);
        if (index == plane->groups.count) LT_PUSH(plane->groups, lt_copy_text(names, length));
        groups |= (uint64_t)1 << index;
    }
    return groups;
}

void lt_plane_find(lt_plane *plane, const lt_shape2 *shape, uint64_t groups) {
    lt_area area = lt_shape2_area(shape, (lt_xy){});
    size_t kept = plane->found.count = 0;
    lt_grid_find(&plane->solids, area, groups, &plane->found);
    lt_grid_find(&plane->others, area, groups, &plane->found);
    LT_EACH (item, plane->found)
        if (lt_shape2_overlaps(shape, &(*item)->shape) && !lt_collider_is_off(lt_collider_of(*item)))
            plane->found.items[kept++] = *item;
    plane->found.count = kept;
}

void lt_plane_gather(lt_plane *plane, lt_area area, uint64_t groups, const lt_object *ignored) {
    plane->found.count = plane->barriers.count = 0;
    lt_grid_find(&plane->solids, area, groups, &plane->found);
    LT_EACH (item, plane->found) {
        lt_collider *collider = lt_collider_of(*item);
        lt_object *node = &collider->node.object;
        if (ignored && (lt_object_is_within(node, ignored) || lt_object_is_within(ignored, node))) continue;
        if (lt_collider_is_off(collider)) continue;
        lt_shape2 shape = (*item)->shape;
        double top = shape.centre[1] + shape.half[1] + shape.radius;
        LT_PUSH(plane->barriers,
                (lt_barrier){shape, node, collider->is_one_way,
                             collider->risen_in == plane->frame ? top - collider->former_top : 0});
    }
    if (groups & LT_TILES_GROUP)
        LT_EACH (map, plane->maps) lt_tile_map_gather(*map, area);
}

lt_xy lt_plane_point(const lt_node *node, lt_xy point) {
    uint32_t parent = node->world->locals[node->object.row].parent;
    if (parent == LT_NO_ROW) return point;
    const lt_float4 *rows = node->world->transforms[parent].rows;
    return (lt_xy){rows[0][0] * point[0] + rows[0][1] * point[1] + rows[0][3],
                   rows[1][0] * point[0] + rows[1][1] * point[1] + rows[1][3]};
}

lt_xy lt_plane_origin(const lt_node *node) {
    const double *position = node->world->locals[node->object.row].position;
    return lt_plane_point(node, (lt_xy){position[0], position[1]});
}

lt_xy lt_plane_undo(const lt_transform *frame, lt_xy way) {
    double a = frame->rows[0][0], b = frame->rows[0][1], c = frame->rows[1][0], d = frame->rows[1][1];
    return (lt_xy){d * way[0] - b * way[1], a * way[1] - c * way[0]} / (a * d - b * c);
}

void lt_plane_shift(lt_node *node, lt_xy way) {
    lt_local *local = &node->world->locals[node->object.row];
    if (local->parent != LT_NO_ROW) way = lt_plane_undo(&node->world->transforms[local->parent], way);
    if (!isfinite(way[0] + way[1]) || (way[0] == 0 && way[1] == 0)) return;
    local->position[0] += way[0], local->position[1] += way[1];
    lt_node_changed(&node->object, LT_NODE_MOVE);
}

/* Thousands of nodes do not fit the cache, so one that comes soon is sent for. */
static void *fetch(const lt_world *world, const lt_handle_list *list, size_t index, size_t size) {
    const size_t ahead = 3, line_bytes = 64;
    const char *soon = index + ahead < list->count
                           ? (char *)lt_object_from_handle(world->registry, list->items[index + ahead])
                           : nullptr;
    for (size_t at = 0; soon && at < size; at += line_bytes) __builtin_prefetch(soon + at);
    return lt_object_from_handle(world->registry, list->items[index]);
}

void lt_plane_advance(lt_world *world, double seconds) {
    lt_plane *plane = world->motion->plane;
    lt_motion_drop_destroyed(world, &plane->bodies);
    lt_motion_drop_destroyed(world, &plane->listeners);
    for (size_t i = 0; i < plane->bodies.count; i++)
        lt_body_advance(fetch(world, &plane->bodies, i, sizeof(lt_body)), seconds);
    lt_world_settle(world);
    for (size_t i = 0; i < plane->listeners.count; i++)
        lt_collider_sense(fetch(world, &plane->listeners, i, sizeof(lt_collider)));
    free_retired(plane);
    plane->frame++;
}
