/* The planes that cut nodes and their children. */
#include "world/node.h"

enum { CLIP_IN_WORLD, CLIP_IN_NODE };

void lt_clip_plane_remove(lt_node *node) {
    if (!node->clipper) return;
    lt_world *world = node->world;
    lt_node *last = world->clippers.items[--world->clippers.count];
    world->clippers.items[node->clipper - 1] = last;
    last->clipper = node->clipper;
    node->clipper = 0;
    if (!last->object.is_destroyed) lt_restyle_tree(&last->object);
}

void lt_clip_plane_changed(lt_node *node) {
    const double *plane = node->clip_plane;
    bool cuts = plane[0] != 0 || plane[1] != 0 || plane[2] != 0 || plane[3] != 0;
    if (cuts == (node->clipper != 0)) return;
    if (cuts) {
        LT_PUSH(node->world->clippers, node);
        node->clipper = (uint32_t)node->world->clippers.count;
    } else {
        lt_clip_plane_remove(node);
    }
    lt_restyle_tree(&node->object);
}

static const lt_node *nearest_clipping(const lt_object *object) {
    while (object->parent && !((const lt_node *)object)->clipper) object = object->parent;
    return object->parent ? (const lt_node *)object : nullptr;
}

uint32_t lt_node_clipper(const lt_node *node) {
    const lt_node *nearest = node->world->clippers.count ? nearest_clipping(&node->object) : nullptr;
    return nearest ? nearest->clipper : 0;
}

/* A plane's normal goes by the cofactors, and its distance by the determinant. */
static lt_float4 plane_in_world(const lt_node *node) {
    lt_float4 plane = lt_narrowed(node->clip_plane);
    float distance = (float)node->clip_plane[3];
    if (node->clip_space == CLIP_IN_WORLD) return plane + (lt_float4){0, 0, 0, distance};
    lt_affine frame = lt_row_affine(node->world, node->object.row);
    const lt_float4 *axes = frame.columns;
    lt_affine cofactors = {
        {lt_cross4(axes[1], axes[2]), lt_cross4(axes[2], axes[0]), lt_cross4(axes[0], axes[1])}};
    float determinant = lt_dot4(cofactors.columns[0], axes[0]);
    plane = lt_affine_direction(&cofactors, plane);
    plane[3] = distance * determinant - lt_dot4(plane, axes[3]);
    return determinant < 0 ? -plane : plane;
}

void lt_world_update_clip_planes(lt_world *world) {
    world->clip_planes.count = 0;
    LT_EACH (each, world->clippers) {
        const lt_node *node = *each;
        for (int i = 0; i < LT_MAX_CLIP_PLANES; i++) {
            LT_PUSH(world->clip_planes, node ? plane_in_world(node) : (lt_float4){0, 0, 0, 1});
            if (node) node = nearest_clipping(node->object.parent);
        }
        if (node)
            lt_report_error(world->registry->report, (*each)->object.at,
                            "a node and its ancestors may have at most %d clip planes; take one away",
                            LT_MAX_CLIP_PLANES);
    }
}

bool lt_clipper_keeps(const lt_world *world, uint32_t clipper, lt_float4 point) {
    point[3] = 1;
    for (size_t i = 0; clipper && i < LT_MAX_CLIP_PLANES; i++)
        if (lt_dot4(world->clip_planes.items[(size_t)(clipper - 1) * LT_MAX_CLIP_PLANES + i], point) < 0)
            return false;
    return true;
}
