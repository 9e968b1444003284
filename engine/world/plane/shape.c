/* One shape is shrunk to a point, and the other grown by it, to a box with round corners. */
#include "world/plane/shape.h"

typedef struct {
    double enters, leaves;
} span;

static const span never = {INFINITY, -INFINITY};

static double gap_of(lt_xy point, lt_xy half, double radius, lt_xy *normal) {
    lt_xy out = lt_xy_abs(point) - half, side = {copysign(1, point[0]), copysign(1, point[1])};
    if (out[0] > 0 && out[1] > 0 && radius > 0) {
        double length = lt_xy_length(out);
        *normal = side * out / length;
        return length - radius;
    }
    *normal = out[0] > out[1] ? (lt_xy){side[0], 0} : (lt_xy){0, side[1]};
    return (out[0] > out[1] ? out[0] : out[1]) - radius;
}

double lt_shape2_gap(const lt_shape2 *shape, const lt_shape2 *other, lt_xy *normal) {
    return gap_of(shape->centre - other->centre, shape->half + other->half, shape->radius + other->radius,
                  normal);
}

bool lt_shape2_overlaps(const lt_shape2 *shape, const lt_shape2 *other) {
    return lt_shape2_gap(shape, other, &(lt_xy){}) < -lt_plane_skin;
}

static span through_box(lt_xy point, lt_xy way, lt_xy half) {
    span within = {-INFINITY, INFINITY};
    for (int i = 0; i < 2; i++) {
        if (way[i] == 0 && fabs(point[i]) >= half[i]) return never;
        if (way[i] == 0) continue;
        double reach = copysign(half[i], way[i]), enters = (-reach - point[i]) / way[i],
               leaves = (reach - point[i]) / way[i];
        if (enters > within.enters) within.enters = enters;
        if (leaves < within.leaves) within.leaves = leaves;
    }
    return within.enters < within.leaves ? within : never;
}

/* By the nearest point of the line, which stays exact from far away. */
static span through_circle(lt_xy point, lt_xy way, double radius) {
    double square = lt_xy_dot(way, way), nearest = -lt_xy_dot(point, way) / square;
    lt_xy passing = point + way * nearest;
    double spare = (radius * radius - lt_xy_dot(passing, passing)) / square;
    return spare > 0 ? (span){nearest - sqrt(spare), nearest + sqrt(spare)} : never;
}

/* Where the line enters the box around the shape by a corner, that corner's circle decides. */
static double entry(lt_xy point, lt_xy way, lt_xy half, double radius) {
    double share = through_box(point, way, half + radius).enters;
    if (radius == 0 || !isfinite(share)) return share;
    lt_xy at = point + way * share, corner = {copysign(half[0], at[0]), copysign(half[1], at[1])};
    if (fabs(at[0]) <= half[0] || fabs(at[1]) <= half[1]) return share;
    return through_circle(point - corner, way, radius).enters;
}

bool lt_shape2_sweep(const lt_shape2 *shape, lt_xy way, const lt_shape2 *other, lt_impact *out) {
    lt_xy point = shape->centre - other->centre, half = shape->half + other->half;
    double radius = shape->radius + other->radius, skin = lt_plane_skin;
    *out = (lt_impact){};
    if (gap_of(point, half, radius, &out->normal) <= -skin) return lt_xy_dot(out->normal, way) < -skin * skin;
    double deep =
        radius > skin ? entry(point, way, half, radius - skin) : entry(point, way, half - skin, radius);
    if (!(deep >= 0 && deep <= 1)) return false;
    out->share = lt_clamp(entry(point, way, half, radius), 0, deep);
    point += way * out->share;
    gap_of(point, half, radius, &out->normal);
    lt_xy apart = lt_xy_abs(point) - half;
    out->is_corner = radius == 0 && fabs(apart[0] - apart[1]) <= skin;
    if (out->is_corner)
        out->normal =
            point[1] * way[1] < 0 ? (lt_xy){0, copysign(1, point[1])} : (lt_xy){copysign(1, point[0]), 0};
    return true;
}

double lt_shape2_escape(const lt_shape2 *shape, lt_xy direction, const lt_shape2 *other) {
    return -entry(shape->centre - other->centre, -direction, shape->half + other->half,
                  shape->radius + other->radius);
}

lt_xy lt_shape2_contact(const lt_shape2 *shape, const lt_shape2 *other, lt_xy normal) {
    if (shape->radius > 0) return shape->centre - normal * shape->radius;
    if (other->radius > 0) return other->centre + normal * other->radius;
    lt_xy point;
    for (int i = 0; i < 2; i++)
        point[i] = (fmax(shape->centre[i] - shape->half[i], other->centre[i] - other->half[i]) +
                    fmin(shape->centre[i] + shape->half[i], other->centre[i] + other->half[i])) /
                   2;
    return point;
}
