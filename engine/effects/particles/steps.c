/* Particles that bounce or wander have no closed form. The GPU steps them, unless they must be sorted. */
#include "effects/particles/internal.h"

enum { RUN_UNIT, STATE_UNIT };
enum { NUMBERS_UNIFORM, RING_UNIFORM, CLOCK_UNIFORM, RULES_UNIFORM };

static const lt_shader shader = {
    .file = "particle_step.glsl",
    .features = (const char *const[]){"SHAPED", nullptr},
    .samplers = (const char *const[]){"runs", "states", nullptr},
    .uniforms = (const char *const[]){"numbers", "ring", "clock", "rules", nullptr},
    .libraries =
        (const char *const[]){"particle_dialect.glsl", "particle_motion.glsl", "particle_runs.glsl", nullptr},
    .captured = (const char *const[]){"place", "velocity", nullptr},
};

static void step_on_gpu(const lt_particles *particles, lt_particle_track *track, uint32_t now) {
    lt_particle_library *library = particles->library;
    lt_target_ensure(library->gfx, &library->no_target, (lt_target_desc){1, 1});
    lt_target_bind(library->no_target);
    lt_particle_library_send_runs(library, RUN_UNIT);
    lt_buffer *next = lt_particle_library_bind(library, &track->buffers[1], LT_BUFFER_VEC4, STATE_UNIT);
    lt_particle_library_bind(library, &track->buffers[0], LT_BUFFER_VEC4, STATE_UNIT);
    lt_program *program = lt_program_use(library->gfx, &shader, 1);
    lt_program_set_ivec3(program, NUMBERS_UNIFORM, track->first, track->stepped_first, track->stepped_end);
    lt_program_set_ivec3(program, RING_UNIFORM, track->base, track->capacity - 1, track->oldest);
    lt_program_set_ivec3(program, CLOCK_UNIFORM, now, track->stepped_at, track->length);
    lt_program_set_vec4s(program, RULES_UNIFORM, (const float *)&particles->stepping,
                         sizeof particles->stepping / sizeof(lt_float4));
    size_t count = track->end - track->first;
    lt_geometry_capture(lt_particle_library_quad(library), count, next, count * sizeof(lt_motion));
    track->buffers[1] = track->buffers[0], track->buffers[0] = next;
}

static void step_here(const lt_particles *particles, lt_particle_track *track, uint32_t now) {
    LT_RESERVE(track->motions, track->end - track->first);
    track->motions.count = 0;
    for (uint32_t number = track->first, index = 0; number != track->end; number++) {
        const lt_run *run = lt_track_seek(particles->library, track, number, &index);
        uint32_t key = lt_key_of(*run, number);
        bool is_new = (int32_t)(number - track->stepped_end) >= 0;
        lt_motion from =
            is_new ? lt_birth_of(*run, number, key) : track->motions.items[number - track->stepped_first];
        float seconds = is_new ? lt_age_of(*run, number, now) : lt_seconds_between(track->stepped_at, now);
        track->motions.items[track->motions.count++] =
            lt_step(from, *run, particles->stepping, seconds, key ^ lt_scramble(now));
    }
}

void lt_particles_step(lt_particles *particles) {
    uint32_t features = particles->look.features, now = lt_ticks(particles->time);
    if (!(features & LT_PARTICLES_STEPPED)) return;
    LT_EACH (track, particles->tracks) {
        if (track->stepped_first == track->stepped_end)
            track->stepped_first = track->stepped_end = track->first;
        if (track->first != track->end)
            (features & LT_PARTICLES_SORTED ? step_here : step_on_gpu)(particles, track, now);
        track->stepped_first = track->first, track->stepped_end = track->end, track->stepped_at = now;
    }
}
