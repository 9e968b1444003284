/* effects/particles/motion.h: particle_motion.glsl as C. */
#pragma once
#include "world/affine.h"

typedef uint32_t lt_uint4 __attribute__((vector_size(16)));
typedef struct lt_run lt_run;
typedef struct lt_motion lt_motion;
typedef struct lt_stepping lt_stepping;

/* Shaders count time in whole ticks, which wrap around, since a float would lose its digits in a long game.
 */
enum { LT_TICKS_A_SECOND = 16384 };

static inline uint32_t lt_ticks(double seconds) {
    return (uint32_t)(int64_t)(seconds * LT_TICKS_A_SECOND + 0.5);
}

static inline float lt_seconds_between(uint32_t from, uint32_t to) {
    return (float)(int32_t)(to - from) / LT_TICKS_A_SECOND;
}

static inline lt_float4 lt_vector(float x, float y, float z) {
    return (lt_float4){x, y, z, 0};
}

static inline lt_float4 lt_xyz_and(lt_float4 v, double last) {
    v[3] = (float)last;
    return v;
}

static inline lt_float4 lt_xyz(lt_float4 v) {
    return lt_xyz_and(v, 0);
}

#define LT_SHARED static inline
#define LT_CONSTANT static constexpr
#define lt_to_float(number) ((float)(number))
#include "effects/particles/shaders/particle_motion.glsl"
