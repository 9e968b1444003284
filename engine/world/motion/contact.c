#include "world/motion/contact.h"

lt_obstacle lt_triangle_obstacle(const lt_float4 corners[3], uint32_t row) {
    lt_float4 face = lt_unit4(lt_cross4(corners[1] - corners[0], corners[2] - corners[0]), (lt_float4){});
    lt_bounds bounds =
        lt_bounds_with(lt_bounds_with((lt_bounds){corners[0], corners[0]}, corners[1]), corners[2]);
    return (lt_obstacle){{corners[0], corners[1], corners[2]}, face, bounds, .row = row};
}

lt_obstacle lt_capsule_obstacle(const lt_capsule *capsule, lt_float4 base, uint32_t row) {
    lt_float4 top = base + (lt_float4){0, capsule->length};
    return (lt_obstacle){
        {base, top, top}, {}, lt_swept_bounds(capsule, base, (lt_float4){}), capsule->radius, row};
}

lt_bounds lt_swept_bounds(const lt_capsule *capsule, lt_float4 base, lt_float4 motion) {
    lt_float4 reach = (lt_float4){1, 1, 1} * (capsule->radius + 2 * lt_skin(capsule));
    return (lt_bounds){lt_min4(base, base + motion) - reach,
                       lt_max4(base, base + motion) + reach + (lt_float4){0, capsule->length}};
}

/* From here on, the axis runs up from the origin. This gives the shortest way from the edge to it. */
static lt_float4 from_edge(lt_float4 start, lt_float4 end, float length) {
    const lt_float4 level = {1, 0, 1};
    lt_float4 edge = end - start;
    float span = lt_dot4(edge * level, edge);
    lt_float4 point = start + edge * (span > 0 ? glm_clamp_zo(-lt_dot4(start * level, edge) / span) : 0);
    lt_float4 on_axis = {0, glm_clamp(point[1], 0, length)};
    if (on_axis[1] != point[1] && (span = lt_dot4(edge, edge)) > 0)
        point = start + edge * glm_clamp_zo(lt_dot4(on_axis - start, edge) / span);
    return on_axis - point;
}

static bool is_over(const lt_float4 corners[3], lt_float4 face, float height) {
    for (int i = 0; i < 3; i++)
        if (lt_dot4(lt_cross4(corners[(i + 1) % 3] - corners[i], (lt_float4){0, height} - corners[i]), face) <
            0)
            return false;
    return true;
}

/* False if the nearest point is not within the face. An axis that pierces it leaves by its front. */
static bool meets_face(const lt_float4 corners[3], lt_float4 face, float length, lt_contact *out) {
    float foot = -lt_dot4(corners[0], face), head = foot + face[1] * length;
    if (foot * head < 0) {
        *out = (lt_contact){face, glm_min(foot, head)};
        return is_over(corners, face, length * foot / (foot - head));
    }
    *out = (lt_contact){foot + head < 0 ? -face : face, glm_min(fabsf(foot), fabsf(head))};
    return is_over(corners, face, fabsf(foot) <= fabsf(head) ? 0 : length);
}

lt_contact lt_nearest_contact(const lt_capsule *capsule, lt_float4 base, const lt_obstacle *obstacle) {
    const lt_float4 corners[] = {obstacle->corners[0] - base, obstacle->corners[1] - base,
                                 obstacle->corners[2] - base};
    bool has_area = lt_dot4(obstacle->face, obstacle->face) > 0;
    lt_contact contact;
    if (!has_area || !meets_face(corners, obstacle->face, capsule->length, &contact)) {
        lt_float4 shortest = from_edge(corners[0], corners[1], capsule->length);
        for (int i = 1; i < 3 && obstacle->thickness == 0; i++) {
            lt_float4 way = from_edge(corners[i], corners[(i + 1) % 3], capsule->length);
            if (lt_dot4(way, way) < lt_dot4(shortest, shortest)) shortest = way;
        }
        contact = (lt_contact){lt_unit4(shortest, has_area ? obstacle->face : (lt_float4){1}),
                               lt_length4(shortest)};
    }
    contact.gap -= capsule->radius + obstacle->thickness;
    contact.obstacle = obstacle;
    return contact;
}

/* Along a straight line, the gap between two convex things is a convex function. So its tangent never
   promises too much room, and Newton's method closes in on the contact from the safe side, however thin the
   obstacle. */
void lt_sweep_against(const lt_capsule *capsule, lt_float4 base, lt_float4 motion,
                      const lt_obstacle *obstacle, lt_contact *first) {
    const int most_rounds = 12;
    float skin = lt_skin(capsule), share = 0;
    if (lt_stays_clear(capsule, base, motion * first->share, obstacle, skin * 0.75F)) return;
    for (int round = 1; share < first->share; round++) {
        lt_contact contact = lt_nearest_contact(capsule, base + motion * share, obstacle);
        float closing = -lt_dot4(motion, contact.normal);
        if (!(closing > 0) || contact.gap - closing * (1 - share) >= skin / 2) return;
        if (contact.gap < skin * 1.1F || round == most_rounds) {
            contact.share = share;
            *first = contact;
            return;
        }
        share += (contact.gap - skin) / closing;
    }
}
