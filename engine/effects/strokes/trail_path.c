/* The curve through the places where a trail was seen. It is made of near-circular arcs, so that a swing
   stays round with only a few frames to go by. */
#include "effects/strokes/internal.h"

enum { MOST_STEPS = 32, STEPS_IN_A_LIFE = 12 };

/* A cubic from `start` to `start + chord`. */
typedef struct {
    lt_float4 start, chord, slopes[2];
    float bend; /* about the radians that it turns through */
} arc;

/* The way that it goes between two chords. False if there is no other, or the path doubles back. */
static bool find_way(lt_float4 chord, lt_float4 other, lt_float4 *out) {
    const float sharpest_cosine = -0.6F;
    float lengths = lt_length4(chord) * lt_length4(other);
    *out = lt_unit4(chord + other, (lt_float4){});
    return lengths > 0 && lt_dot4(chord, other) > sharpest_cosine * lengths && lt_dot4(*out, chord) > 0;
}

static arc arc_after(const lt_trail_points *samples, size_t index, int edge) {
    const lt_trail_point *from = &samples->items[index], *to = from + 1;
    arc made = {from->edges[edge], to->edges[edge] - from->edges[edge]};
    lt_float4 none = {}, along = lt_unit4(made.chord, none), ways[2];
    bool has_next = index + 2 < samples->count && !to[1].starts;
    const bool is_known[] = {
        find_way(made.chord, index && !from->starts ? made.start - from[-1].edges[edge] : none, &ways[0]),
        find_way(made.chord, has_next ? to[1].edges[edge] - to->edges[edge] : none, &ways[1])};
    for (int end = 0; end < 2; end++) {
        lt_float4 way = is_known[end]    ? ways[end]
                        : is_known[!end] ? along * (2 * lt_dot4(ways[!end], along)) - ways[!end]
                                         : along;
        made.slopes[end] = way * (2 * lt_length4(made.chord) / (1 + lt_dot4(way, along)));
        made.bend += lt_length4(way - along);
    }
    return made;
}

static lt_float4 point_on(const arc *a, float t) {
    float rest = 1 - t;
    return a->start + a->chord * (t * t * (3 - 2 * t)) +
           (a->slopes[0] * rest - a->slopes[1] * t) * (t * rest);
}

void lt_trail_smooth(const lt_trail_points *samples, double now, double life, lt_trail_points *out) {
    const float radians_a_step = 0.1F;
    bool starts = true;
    out->count = 0;
    for (size_t i = 0; i + 1 < samples->count; i++) {
        const lt_trail_point *from = &samples->items[i], *to = from + 1;
        double span = to->time - from->time;
        bool has_blade =
            !lt_lanes_are_zero((from->edges[0] != from->edges[1]) | (to->edges[0] != to->edges[1]));
        starts |= to->starts;
        if (to->starts || to->time <= now - life ||
            lt_lanes_are_zero((from->edges[0] != to->edges[0]) | (from->edges[1] != to->edges[1])))
            continue;
        arc base = arc_after(samples, i, 0), tip = has_blade ? arc_after(samples, i, 1) : base;
        float first = from->time < now - life ? (float)((now - life - from->time) / span) : 0;
        int steps = (int)lt_clamp(1 + (1 - first) * fmax(glm_max(base.bend, tip.bend) / radians_a_step,
                                                         STEPS_IN_A_LIFE * span / life),
                                  1, MOST_STEPS);
        for (int step = !starts; step <= steps; step++, starts = false) {
            float t = first + (1 - first) * (float)step / (float)steps;
            LT_PUSH(*out,
                    (lt_trail_point){{point_on(&base, t), point_on(&tip, t)}, from->time + span * t, starts});
        }
    }
}
