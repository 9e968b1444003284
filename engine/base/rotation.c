#include "base/rotation.h"

/* A sine below this is rounding, and says nothing of a direction. */
static const double negligible = 1e-9;

double lt_angle_between(const double a[3], const double b[3]) {
    double normal[3];
    lt_cross(a, b, normal);
    return atan2(lt_norm(normal), lt_dot(a, b) + 0.0) / LT_DEGREE;
}

lt_quaternion lt_quaternion_normalized(lt_quaternion q) {
    double length = sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    if (length == 0) return (lt_quaternion){.w = 1};
    return (lt_quaternion){q.x / length, q.y / length, q.z / length, q.w / length};
}

lt_quaternion lt_quaternion_product(lt_quaternion second, lt_quaternion first) {
    lt_quaternion a = second, b = first;
    return lt_quaternion_normalized((lt_quaternion){
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z});
}

lt_quaternion lt_quaternion_inverse(lt_quaternion q) {
    return (lt_quaternion){-q.x, -q.y, -q.z, q.w};
}

void lt_quaternion_turn(lt_quaternion q, const double point[3], double out[3]) {
    double axis[3] = {q.x, q.y, q.z}, once[3], twice[3];
    lt_cross(axis, point, once);
    lt_cross(axis, once, twice);
    for (int i = 0; i < 3; i++) out[i] = point[i] + 2 * (q.w * once[i] + twice[i]);
}

lt_quaternion lt_quaternion_around(const double axis[3], double angle) {
    double length = lt_norm(axis), half = angle * LT_DEGREE / 2;
    if (length == 0) return (lt_quaternion){.w = 1};
    double share = sin(half) / length;
    return (lt_quaternion){axis[0] * share, axis[1] * share, axis[2] * share, cos(half)};
}

double lt_quaternion_to_axis(lt_quaternion q, double axis[3]) {
    double parts[3] = {q.x, q.y, q.z}, sine = lt_norm(parts);
    for (int i = 0; i < 3; i++) axis[i] = sine == 0 ? i == 1 : parts[i] / copysign(sine, q.w);
    return 2 * atan2(sine, fabs(q.w)) / LT_DEGREE;
}

lt_quaternion lt_quaternion_from_euler(const double angles[3]) {
    lt_quaternion pitch = lt_quaternion_around((double[]){1, 0, 0}, angles[0]),
                  yaw = lt_quaternion_around((double[]){0, 1, 0}, angles[1]),
                  roll = lt_quaternion_around((double[]){0, 0, 1}, angles[2]);
    return lt_quaternion_product(yaw, lt_quaternion_product(pitch, roll));
}

void lt_quaternion_to_euler(lt_quaternion q, double angles[3]) {
    double right[3], up[3], back[3];
    lt_quaternion_turn(q, (double[]){1, 0, 0}, right);
    lt_quaternion_turn(q, (double[]){0, 1, 0}, up);
    lt_quaternion_turn(q, (double[]){0, 0, 1}, back);
    double level = hypot(back[0], back[2]);
    /* Straight up or down, yaw and roll turn about one axis, and yaw takes it all. */
    bool is_upright = level < negligible;
    angles[0] = atan2(-back[1], level);
    angles[1] = is_upright ? atan2(-right[2], right[0]) : atan2(back[0], back[2]);
    angles[2] = is_upright ? 0 : atan2(right[1], up[1]);
    /* This gives 30 back as 30. */
    for (int i = 0; i < 3; i++) angles[i] = round(angles[i] / LT_DEGREE * 1e10) / 1e10 + 0.0;
}

lt_quaternion lt_quaternion_between(const double from[3], const double to[3]) {
    double axis[3], least = negligible * lt_norm(from) * lt_norm(to);
    lt_cross(from, to, axis);
    /* Opposites have many axes. That nearest to Y keeps things upright. */
    if (lt_norm(axis) < least) {
        double side[3] = {from[2], 0, -from[0]};
        if (lt_norm(side) == 0) side[2] = 1;
        lt_cross(from, side, axis);
    }
    return lt_quaternion_around(axis, lt_angle_between(from, to));
}

lt_quaternion lt_quaternion_facing(const double direction[3], const double up[3]) {
    double level = hypot(direction[0], direction[2]), seen[3];
    double angles[3] = {atan2(direction[1], level) / LT_DEGREE,
                        level > 0 ? atan2(-direction[0], -direction[2]) / LT_DEGREE : 0, 0};
    lt_quaternion_turn(lt_quaternion_inverse(lt_quaternion_from_euler(angles)), up, seen);
    if (hypot(seen[0], seen[1]) > negligible * lt_norm(up)) angles[2] = atan2(-seen[0], seen[1]) / LT_DEGREE;
    return lt_quaternion_from_euler(angles);
}
