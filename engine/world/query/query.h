/* world/query/query.h: what is at a pixel, along a ray, or within a sphere or a box. All go by the triangles
   as they are posed now, and pass over what is hidden or not Pickable. */
#pragma once
#include "world/query/probe.h"
#include "world/world.h"

typedef struct {
    lt_object *node; /* nullptr: nothing was hit */
    lt_float4 position, normal;
    float distance;
    const char *part, *bone; /* of a figure, and otherwise nullptr; good until the world next changes */
} lt_hit;

/* What is drawn at that point of the window. */
lt_hit lt_pick(const lt_vantage *vantage, double x, double y);
/* `ignored` is nullptr, or a node that is passed over with its children. */
lt_hit lt_cast_ray(lt_world *world, lt_probe ray, const lt_object *ignored);

typedef LT_LIST(const lt_handle) lt_found_nodes;

/* For a sphere or a box. Gives each node once, oldest first; the list is good until the world is next used.
 */
lt_found_nodes lt_find_overlaps(lt_world *world, lt_probe probe, const lt_object *ignored);
