/* world/motion/contact.h: an upright capsule against one triangle, or against another capsule. */
#pragma once
#include "world/affine.h"

typedef struct {
    double base[3]; /* the centre of its lower ball */
    float length;   /* from there to that of the upper one */
    float radius;
} lt_capsule;

/* All that lies within `thickness` of a triangle. That of a capsule has shrunk to its axis. */
typedef struct {
    lt_float4 corners[3];
    lt_float4 face; /* a unit vector; zero if it has no area */
    lt_bounds bounds;
    float thickness;
    uint32_t row;
} lt_obstacle;

typedef struct {
    lt_float4 normal; /* from the obstacle to the capsule */
    float gap;        /* negative if they overlap */
    float share;      /* of the motion that comes before it */
    const lt_obstacle *obstacle;
} lt_contact;

/* A moving capsule stops so far from things, and never comes within half of that. */
static inline float lt_skin(const lt_capsule *capsule) {
    return capsule->radius / 200;
}

/* A quick test, by the obstacle's plane: all along the motion, the gap is more than that. */
static inline bool lt_stays_clear(const lt_capsule *capsule, lt_float4 base, lt_float4 motion,
                                  const lt_obstacle *obstacle, float gap) {
    float foot = lt_dot4(base - obstacle->corners[0], obstacle->face),
          rise = obstacle->face[1] * capsule->length, change = lt_dot4(motion, obstacle->face);
    return fabsf(foot + (rise + change) / 2) - (fabsf(rise) + fabsf(change)) / 2 > capsule->radius + gap;
}

lt_obstacle lt_triangle_obstacle(const lt_float4 corners[3], uint32_t row);
/* `base` is where the capsule's base is, in the obstacle's space. */
lt_obstacle lt_capsule_obstacle(const lt_capsule *capsule, lt_float4 base, uint32_t row);
/* Around all of its way, and its skin. */
lt_bounds lt_swept_bounds(const lt_capsule *capsule, lt_float4 base, lt_float4 motion);

lt_contact lt_nearest_contact(const lt_capsule *capsule, lt_float4 base, const lt_obstacle *obstacle);
/* Replaces `first` if the obstacle stops the motion sooner. One that it overlaps only keeps it from going
 * deeper. */
void lt_sweep_against(const lt_capsule *capsule, lt_float4 base, lt_float4 motion,
                      const lt_obstacle *obstacle, lt_contact *first);
