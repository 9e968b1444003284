/* world/affine.h: the vector arithmetic of poses and picking. The last lane of a point is 0. */
#pragma once
#include "base/maths.h"
#include "base/memory.h"

typedef float lt_float4 __attribute__((vector_size(16)));
typedef int32_t lt_int4 __attribute__((vector_size(16)));

/* Three axes and an origin. */
typedef struct {
    lt_float4 columns[4];
} lt_affine;

typedef struct {
    lt_float4 low, high;
} lt_bounds;

#define LT_IDENTITY ((lt_affine){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}})
#define LT_NO_BOUNDS ((lt_bounds){{INFINITY, INFINITY, INFINITY, 0}, {-INFINITY, -INFINITY, -INFINITY, 0}})

static inline bool lt_lanes_are_zero(lt_int4 lanes) {
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return !(halves[0] | halves[1]);
}

static inline lt_float4 lt_point_of(const float xyz[3]) {
    return (lt_float4){xyz[0], xyz[1], xyz[2], 0};
}

static inline lt_float4 lt_narrowed(const double xyz[3]) {
    return (lt_float4){(float)xyz[0], (float)xyz[1], (float)xyz[2], 0};
}

static inline lt_float4 lt_abs4(lt_float4 a) {
    return (lt_float4)((lt_int4)a & INT32_MAX);
}

/* Both give `a` where `b` is no number. */
static inline lt_float4 lt_min4(lt_float4 a, lt_float4 b) {
    for (int i = 0; i < 4; i++) a[i] = b[i] < a[i] ? b[i] : a[i];
    return a;
}

static inline lt_float4 lt_max4(lt_float4 a, lt_float4 b) {
    for (int i = 0; i < 4; i++) a[i] = b[i] > a[i] ? b[i] : a[i];
    return a;
}

static inline float lt_dot4(lt_float4 a, lt_float4 b) {
    lt_float4 products = a * b;
    products += __builtin_shufflevector(products, products, 2, 3, 0, 1);
    return products[0] + products[1];
}

static inline lt_float4 lt_cross4(lt_float4 a, lt_float4 b) {
    lt_float4 turned =
        a * __builtin_shufflevector(b, b, 1, 2, 0, 3) - b * __builtin_shufflevector(a, a, 1, 2, 0, 3);
    return __builtin_shufflevector(turned, turned, 1, 2, 0, 3);
}

static inline float lt_length4(lt_float4 a) {
    return sqrtf(lt_dot4(a, a));
}

static inline lt_float4 lt_unit4(lt_float4 a, lt_float4 if_zero) {
    float length = lt_length4(a);
    return length > 0 ? a * (1 / length) : if_zero;
}

static inline lt_float4 lt_affine_direction(const lt_affine *m, lt_float4 v) {
    return m->columns[0] * v[0] + m->columns[1] * v[1] + m->columns[2] * v[2];
}

static inline lt_float4 lt_affine_point(const lt_affine *m, lt_float4 v) {
    return lt_affine_direction(m, v) + m->columns[3];
}

static inline lt_affine lt_affine_product(const lt_affine *outer, const lt_affine *inner) {
    const lt_float4 *c = inner->columns;
    return (lt_affine){{lt_affine_direction(outer, c[0]), lt_affine_direction(outer, c[1]),
                        lt_affine_direction(outer, c[2]), lt_affine_point(outer, c[3])}};
}

/* Its numbers are not finite if there is none. */
static inline lt_affine lt_affine_inverse(const lt_affine *m) {
    const lt_float4 *c = m->columns,
                    rows[] = {lt_cross4(c[1], c[2]), lt_cross4(c[2], c[0]), lt_cross4(c[0], c[1])};
    float determinant = lt_dot4(rows[0], c[0]);
    lt_affine inverse = {};
    for (int i = 0; i < 3; i++)
        inverse.columns[i] = (lt_float4){rows[0][i], rows[1][i], rows[2][i]} / determinant;
    inverse.columns[3] = -lt_affine_direction(&inverse, c[3]);
    return inverse;
}

static inline bool lt_affine_mirrors(const lt_affine *m) {
    return lt_dot4(lt_cross4(m->columns[0], m->columns[1]), m->columns[2]) < 0;
}

/* T R S. The rotation is a unit quaternion. */
static inline lt_affine lt_affine_of(lt_float4 position, lt_float4 rotation, lt_float4 scale) {
#define LANES(v, a, b, c) __builtin_shufflevector(v, v, a, b, c, 3)
    lt_float4 q = rotation, twice = (q + q) * (lt_float4){1, 1, 1, 0};
    lt_float4 spin = twice * q[3], across = twice * LANES(q, 1, 2, 0), squares = twice * q;
    lt_float4 diagonal = (lt_float4){1, 1, 1, 0} - LANES(squares, 1, 2, 0) - LANES(squares, 2, 0, 1);
    lt_float4 below = across + LANES(spin, 2, 0, 1), above = across - LANES(spin, 2, 0, 1);
#undef LANES
    return (lt_affine){{(lt_float4){diagonal[0], below[0], above[2], 0} * scale[0],
                        (lt_float4){above[0], diagonal[1], below[1], 0} * scale[1],
                        (lt_float4){below[2], above[1], diagonal[2], 0} * scale[2], position}};
}

static inline lt_bounds lt_bounds_unite(lt_bounds a, lt_bounds b) {
    return (lt_bounds){lt_min4(a.low, b.low), lt_max4(a.high, b.high)};
}

static inline lt_bounds lt_bounds_with(lt_bounds a, lt_float4 point) {
    return lt_bounds_unite(a, (lt_bounds){point, point});
}

static inline bool lt_bounds_are_empty(lt_bounds a) {
    return !(a.low[0] <= a.high[0]);
}

static inline bool lt_bounds_overlap(lt_bounds a, lt_bounds b) {
    return lt_lanes_are_zero((a.low > b.high) | (b.low > a.high));
}

/* Around what a box becomes. */
static inline lt_bounds lt_affine_box(const lt_affine *m, lt_float4 centre, lt_float4 half) {
    const lt_float4 *c = m->columns;
    lt_float4 middle = lt_affine_point(m, centre),
              reach = lt_abs4(c[0]) * half[0] + lt_abs4(c[1]) * half[1] + lt_abs4(c[2]) * half[2];
    return (lt_bounds){middle - reach, middle + reach};
}
