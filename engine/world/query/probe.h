/* world/query/probe.h: a ray, a sphere or a box that is held against bounds and triangles. */
#pragma once
#include "world/affine.h"

typedef enum { LT_PROBE_RAY, LT_PROBE_SPHERE, LT_PROBE_BOX } lt_probe_kind;

typedef struct {
    lt_probe_kind kind;
    lt_float4 origin; /* or centre */
    float reach;      /* nothing farther along a ray counts; a search lowers it as it finds things */
    lt_float4 direction, slowness; /* of a ray: a unit vector, and 1 over that */
    lt_affine axes;                /* of a box: unit vectors */
    lt_float4 half;                /* of a box; a sphere's radius in each */
    lt_bounds bounds;              /* of those two */
} lt_probe;

lt_probe lt_ray_probe(lt_float4 origin, lt_float4 direction, float reach);
lt_probe lt_sphere_probe(lt_float4 centre, float radius);
lt_probe lt_box_probe(lt_float4 centre, lt_float4 size, lt_float4 rotation);
lt_probe lt_bounds_probe(lt_bounds bounds);

/* How far along a ray it enters them, or 0 for the other probes. Infinite if it does not. */
float lt_probe_enters(const lt_probe *probe, lt_bounds bounds);

typedef struct {
    float distance;
    float shares[3]; /* of the corners */
    bool is_behind;  /* the corners run clockwise, as the ray sees them */
} lt_crossing;

bool lt_ray_crosses(const lt_probe *ray, const lt_float4 corners[3], lt_crossing *out);
/* For a sphere or a box. */
bool lt_probe_touches(const lt_probe *probe, const lt_float4 corners[3]);
