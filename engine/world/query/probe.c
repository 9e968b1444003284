#include "world/query/probe.h"

#include "base/rotation.h"

lt_probe lt_ray_probe(lt_float4 origin, lt_float4 direction, float reach) {
    lt_probe ray = {LT_PROBE_RAY, origin, fminf(reach, FLT_MAX), lt_unit4(direction, (lt_float4){})};
    for (int i = 0; i < 3; i++)
        ray.slowness[i] = 1 / copysignf(fmaxf(fabsf(ray.direction[i]), 1e-20F), ray.direction[i]);
    return ray;
}

lt_probe lt_sphere_probe(lt_float4 centre, float radius) {
    lt_float4 half = {radius, radius, radius};
    return (lt_probe){LT_PROBE_SPHERE, centre, .half = half, .bounds = {centre - half, centre + half}};
}

lt_probe lt_box_probe(lt_float4 centre, lt_float4 size, lt_float4 rotation) {
    lt_probe box = {LT_PROBE_BOX, centre, .axes = lt_affine_of(centre, rotation, (lt_float4){1, 1, 1}),
                    .half = lt_abs4(size) / 2};
    box.bounds = lt_affine_box(&box.axes, (lt_float4){}, box.half);
    return box;
}

lt_probe lt_bounds_probe(lt_bounds bounds) {
    return (lt_probe){LT_PROBE_BOX, (bounds.low + bounds.high) / 2, .axes = LT_IDENTITY,
                      .half = (bounds.high - bounds.low) / 2, .bounds = bounds};
}

float lt_probe_enters(const lt_probe *probe, lt_bounds bounds) {
    if (lt_bounds_are_empty(bounds)) return INFINITY;
    if (probe->kind != LT_PROBE_RAY) return lt_bounds_overlap(probe->bounds, bounds) ? 0 : INFINITY;
    /* A ray that grazes a side must not be lost in rounding. */
    lt_float4 margin = (lt_abs4(bounds.low) + lt_abs4(bounds.high) + lt_abs4(probe->origin)) * 1e-6F + 1e-9F;
    lt_float4 a = (bounds.low - margin - probe->origin) * probe->slowness,
              b = (bounds.high + margin - probe->origin) * probe->slowness;
    lt_float4 in = lt_min4(a, b), out = lt_max4(a, b);
    float first = glm_max(glm_max(in[0], in[1]), glm_max(in[2], 0)),
          last = glm_min(glm_min(out[0], out[1]), out[2]);
    return first <= last ? first : INFINITY;
}

/* Two triangles work out the same volume for the edge that they share, so no ray slips between them. */
bool lt_ray_crosses(const lt_probe *ray, const lt_float4 corners[3], lt_crossing *out) {
    double from_eye[3][3], way[3], volumes[3], sum = 0, distance = 0;
    for (int i = 0; i < 9; i++) from_eye[i / 3][i % 3] = (double)corners[i / 3][i % 3] - ray->origin[i % 3];
    for (int i = 0; i < 3; i++) way[i] = ray->direction[i];
    for (int i = 0; i < 3; i++) {
        double across[3];
        lt_cross(from_eye[(i + 1) % 3], from_eye[(i + 2) % 3], across);
        sum += volumes[i] = lt_dot(across, way);
    }
    for (int i = 0; i < 3; i++) {
        if (sum == 0 || !(volumes[i] * sum >= 0)) return false;
        out->shares[i] = (float)(volumes[i] / sum);
        distance += volumes[i] / sum * lt_dot(from_eye[i], way);
    }
    out->distance = (float)distance;
    out->is_behind = sum > 0;
    return distance >= 0 && distance <= ray->reach;
}

/* The corners count from the sphere's centre. */
static bool touches_sphere(const lt_float4 corners[3], float radius) {
    lt_float4 normal = lt_unit4(lt_cross4(corners[1] - corners[0], corners[2] - corners[0]), (lt_float4){});
    bool is_over_face = lt_length4(normal) > 0;
    for (int i = 0; i < 3; i++) {
        lt_float4 edge = corners[(i + 1) % 3] - corners[i];
        float share = (float)lt_clamp(-lt_dot4(corners[i], edge) / lt_dot4(edge, edge), 0, 1);
        if (lt_length4(corners[i] + edge * share) <= radius) return true;
        is_over_face &= lt_dot4(lt_cross4(corners[i], edge), normal) >= 0;
    }
    return is_over_face && fabsf(lt_dot4(corners[0], normal)) <= radius;
}

static bool separates(lt_float4 axis, const lt_float4 corners[3], lt_float4 half) {
    vec3 along = {lt_dot4(axis, corners[0]), lt_dot4(axis, corners[1]), lt_dot4(axis, corners[2])};
    float reach = lt_dot4(lt_abs4(axis), half);
    return glm_vec3_min(along) > reach || glm_vec3_max(along) < -reach;
}

/* The corners are in the box's own frame. */
static bool touches_box(const lt_float4 corners[3], lt_float4 half) {
    const lt_affine sides = LT_IDENTITY;
    for (int side = 0; side < 3; side++) {
        if (separates(sides.columns[side], corners, half)) return false;
        for (int i = 0; i < 3; i++)
            if (separates(lt_cross4(sides.columns[side], corners[(i + 1) % 3] - corners[i]), corners, half))
                return false;
    }
    return !separates(lt_cross4(corners[1] - corners[0], corners[2] - corners[0]), corners, half);
}

bool lt_probe_touches(const lt_probe *probe, const lt_float4 corners[3]) {
    lt_float4 own[3];
    for (int i = 0; i < 3; i++) {
        lt_float4 offset = own[i] = corners[i] - probe->origin;
        for (int axis = 0; probe->kind == LT_PROBE_BOX && axis < 3; axis++)
            own[i][axis] = lt_dot4(offset, probe->axes.columns[axis]);
    }
    return probe->kind == LT_PROBE_BOX ? touches_box(own, probe->half) : touches_sphere(own, probe->half[0]);
}
