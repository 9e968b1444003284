#include "game/easing.h"

#include "base/maths.h"

#define THREE_WAYS(name) "In" name, "Out" name, "InOut" name
const char *const lt_easing_names[] = {"Linear",
                                       THREE_WAYS("Quad"),
                                       THREE_WAYS("Cubic"),
                                       THREE_WAYS("Sine"),
                                       THREE_WAYS("Expo"),
                                       THREE_WAYS("Back"),
                                       THREE_WAYS("Elastic"),
                                       THREE_WAYS("Bounce"),
                                       nullptr};

enum { QUAD, CUBIC, SINE, EXPO, BACK, ELASTIC };
enum { IN, OUT, IN_OUT, WAY_COUNT };

static inline double ease_in(int curve, double t) {
    const double overshoot = 1.70158; /* by a tenth */
    switch (curve) {
    case QUAD: return t * t;
    case CUBIC: return t * t * t;
    case SINE: return 1 - cos(t * GLM_PI / 2);
    case EXPO: return (exp2(10 * t) - 1) / 1023;
    case BACK: return t * t * ((overshoot + 1) * t - overshoot);
    case ELASTIC: return (exp2(10 * t) - 1) / 1023 * cos((t - 1) * 2 * GLM_PI / 0.3);
    default: break;
    }
    /* Hops of 1/4, 1/2 and 1 unit of time and then half of one of 2, each half as long as the next. */
    double time = t * 2.75,
           half = time < 0.25   ? 0.125
                  : time < 0.75 ? 0.25
                  : time < 1.75 ? 0.5
                                : 1,
           from_top = time - (3 * half - 0.25);
    return half * half - from_top * from_top;
}

double lt_ease(int easing, double time) {
    if (easing == 0) return time;
    int curve = (easing - 1) / WAY_COUNT, way = (easing - 1) % WAY_COUNT;
    if (way == IN) return ease_in(curve, time);
    if (way == OUT) return 1 - ease_in(curve, 1 - time);
    return time < 0.5 ? ease_in(curve, 2 * time) / 2 : 1 - ease_in(curve, 2 - 2 * time) / 2;
}
