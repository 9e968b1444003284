/* How much room a system takes, for a camera that is to frame it. */
#include "effects/particles/internal.h"

enum { SAMPLES = 48, STEPS = 256 };
/* By then most have faded. */
static const float shown_share = 0.8F;

static lt_bounds around_flight(const lt_particles *particles, const lt_run *run, uint32_t key) {
    const lt_float4 size = particles->look.style.size;
    float step = shown_share * lt_life_of(*run, key) / STEPS;
    lt_motion motion = lt_birth_of(*run, 0, key);
    lt_bounds bounds = LT_NO_BOUNDS;
    for (uint32_t i = 0; i <= STEPS; i++) {
        float radius = (glm_max(size[0], size[1]) + glm_max(size[2], 0) * step * (float)i) / 2;
        lt_float4 reach = lt_vector(radius, radius, radius);
        bounds = lt_bounds_unite(bounds, (lt_bounds){motion.place - reach, motion.place + reach});
        motion = lt_step(motion, *run, particles->stepping, step, key + i);
    }
    return bounds;
}

static double area_of(const lt_emitter *emitter) {
    return emitter->is_off ? -1 : emitter->rate * emitter->size[0] * emitter->size[1];
}

/* Specks, such as a fire's embers, are left out. The particles of an emitted emitter start wherever the
 * others have gone. */
lt_bounds lt_particles_typical_bounds(lt_object *object) {
    const lt_float4 farthest = {1e6F, 1e6F, 1e6F};
    lt_particles *particles = (lt_particles *)object;
    lt_particles_plan(particles);
    lt_bounds parts[2] = {};
    double largest = 0;
    LT_EACH (track, particles->tracks) largest = fmax(largest, area_of(&track->emitter));
    LT_EACH (track, particles->tracks) {
        if (track->emits < 0 && !track->is_emitted && area_of(&track->emitter) < largest / 100) continue;
        lt_run run = lt_particles_describe_run(particles, track, &LT_IDENTITY);
        lt_bounds *part = &parts[track->is_emitted];
        for (uint32_t i = 0; i < SAMPLES; i++)
            *part = lt_bounds_unite(*part, around_flight(particles, &run, lt_scramble(i)));
    }
    return (lt_bounds){lt_max4(-farthest, parts[0].low + parts[1].low),
                       lt_min4(farthest, parts[0].high + parts[1].high)};
}
