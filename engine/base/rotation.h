/* base/rotation.h: directions and unit quaternions in doubles, which cglm lacks. Angles are in degrees. */
#pragma once
#include "base/maths.h"

#define LT_DEGREE (GLM_PI / 180)

typedef struct {
    double x, y, z, w;
} lt_quaternion;

static inline double lt_dot(const double a[3], const double b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static inline double lt_norm(const double a[3]) {
    return sqrt(lt_dot(a, a));
}

/* `out` must be neither of the others. */
static inline void lt_cross(const double a[3], const double b[3], double out[3]) {
    for (int i = 0; i < 3; i++) out[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
}

/* From 0 to 180; 0 if either is zero. */
double lt_angle_between(const double a[3], const double b[3]);

/* Zero gives no turn. */
lt_quaternion lt_quaternion_normalized(lt_quaternion q);
/* `second` turns what `first` has turned. */
lt_quaternion lt_quaternion_product(lt_quaternion second, lt_quaternion first);
lt_quaternion lt_quaternion_inverse(lt_quaternion q);
void lt_quaternion_turn(lt_quaternion q, const double point[3], double out[3]);

/* The axis has any length; zero gives no turn. */
lt_quaternion lt_quaternion_around(const double axis[3], double angle);
/* Returns the angle, from 0 to 180, and gives a unit axis. */
double lt_quaternion_to_axis(lt_quaternion q, double axis[3]);
/* As a node's Rotation: about X, Y and Z, composed as Ry·Rx·Rz. */
lt_quaternion lt_quaternion_from_euler(const double angles[3]);
void lt_quaternion_to_euler(lt_quaternion q, double angles[3]);
/* The shortest turn from one direction to the other. */
lt_quaternion lt_quaternion_between(const double from[3], const double to[3]);
/* Points -Z along `direction`, with Y as near to `up` as that allows. */
lt_quaternion lt_quaternion_facing(const double direction[3], const double up[3]);
