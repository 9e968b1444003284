/* world/plane/shape.h: upright boxes and circles in the XY plane, and how they meet. */
#pragma once
#include "base/maths.h"

typedef double lt_xy __attribute__((vector_size(16)));

/* A box, grown all round by `radius`. A circle has no `half`, and a box no `radius`. */
typedef struct {
    lt_xy centre, half;
    double radius;
} lt_shape2;

typedef struct {
    lt_xy low, high;
} lt_area;

/* Shapes that overlap by no more than this only touch, so rounding cannot snag a body on a seam. */
static const double lt_plane_skin = 1.0 / (1 << 16);

typedef struct {
    double share; /* of the way */
    lt_xy normal;
    bool is_corner; /* two boxes meet by their corners, so either axis could be the normal */
} lt_impact;

static inline double lt_xy_dot(lt_xy a, lt_xy b) {
    return a[0] * b[0] + a[1] * b[1];
}

static inline double lt_xy_length(lt_xy a) {
    return sqrt(lt_xy_dot(a, a));
}

static inline lt_xy lt_xy_abs(lt_xy a) {
    return (lt_xy){fabs(a[0]), fabs(a[1])};
}

/* Around all that it passes on that way. */
static inline lt_area lt_shape2_area(const lt_shape2 *shape, lt_xy way) {
    lt_xy middle = shape->centre + way / 2,
          reach = shape->half + shape->radius + lt_xy_abs(way) / 2 + lt_plane_skin;
    return (lt_area){middle - reach, middle + reach};
}

static inline bool lt_shape2_reaches(const lt_shape2 *shape, const lt_area *area) {
    lt_xy reach = shape->half + shape->radius, low = shape->centre - reach, high = shape->centre + reach;
    return (low[0] <= area->high[0]) & (low[1] <= area->high[1]) & (high[0] >= area->low[0]) &
           (high[1] >= area->low[1]);
}

/* Below zero, it is the depth of their overlap. `normal` leads the first away from the second. */
double lt_shape2_gap(const lt_shape2 *shape, const lt_shape2 *other, lt_xy *normal);
bool lt_shape2_overlaps(const lt_shape2 *shape, const lt_shape2 *other);
/* Whether it runs into the other on that way. One that overlaps it already is kept from going deeper. */
bool lt_shape2_sweep(const lt_shape2 *shape, lt_xy way, const lt_shape2 *other, lt_impact *out);
/* How far it must go along the unit vector to be clear of the other, which it overlaps. */
double lt_shape2_escape(const lt_shape2 *shape, lt_xy direction, const lt_shape2 *other);
/* Where the two touch: for flat sides, the middle of what they share. */
lt_xy lt_shape2_contact(const lt_shape2 *shape, const lt_shape2 *other, lt_xy normal);
