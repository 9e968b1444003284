/* The record of who has been born, and of when they die. */
#include "effects/particles/internal.h"

/* Larger crowds of one step are counted in this many groups. */
enum { MOST_GROUPS = 64 };
/* A run ends before a float would blur the times within it. */
static const double longest_run = 16;

/* Past a share of them, one call for all is cheaper. */
static void mark_unsent(lt_particle_library *library, uint32_t record) {
    library->must_send_all |= library->unsent_runs.count > library->runs.count / 8;
    if (!library->must_send_all) LT_PUSH(library->unsent_runs, record);
}

void lt_particle_library_send_runs(lt_particle_library *library, int unit) {
    lt_buffer *buffer = lt_particle_library_bind(library, &library->run_buffer, LT_BUFFER_UVEC4, unit);
    size_t size = library->runs.count * sizeof(lt_run);
    if (library->must_send_all)
        lt_buffer_update(buffer, library->runs.items, size, 0, size);
    else
        LT_EACH (record, library->unsent_runs)
            lt_buffer_update(buffer, library->runs.items, size, *record * sizeof(lt_run),
                             (*record + 1) * sizeof(lt_run));
    library->unsent_runs.count = 0;
    library->must_send_all = false;
}

static void release_ring(lt_particle_library *library, const lt_particle_track *track) {
    if (track->capacity) LT_PUSH(library->free_rings[__builtin_ctz(track->capacity)], track->base);
}

static bool grow_ring(lt_particle_library *library, lt_particle_track *track) {
    uint32_t capacity = track->capacity ? 2 * track->capacity : 4, base = (uint32_t)library->runs.count;
    if (capacity >> LT_RING_SIZES) return false;
    auto spare = &library->free_rings[__builtin_ctz(capacity)];
    if (spare->count) {
        base = spare->items[--spare->count];
    } else {
        LT_RESERVE(library->runs, base + capacity);
        memset(library->runs.items + base, 0, capacity * sizeof(lt_run));
        library->runs.count += capacity;
    }
    for (uint32_t i = 0; i < track->length; i++) {
        library->runs.items[base + i] = *lt_track_run(library, track, i);
        mark_unsent(library, base + i);
    }
    release_ring(library, track);
    track->base = base, track->capacity = capacity, track->oldest = 0;
    return true;
}

void lt_track_clear(lt_particle_library *library, lt_particle_track *track) {
    release_ring(library, track);
    lt_buffer_destroy(track->buffers[0]), lt_buffer_destroy(track->buffers[1]);
    free(track->motions.items);
    uint32_t end = track->end;
    *track = (lt_particle_track){.emitter = track->emitter,
                                 .emits = track->emits,
                                 .is_emitted = track->is_emitted,
                                 .cycle = track->cycle,
                                 .seed = track->seed,
                                 .first = end,
                                 .end = end};
}

static void note_deaths(lt_particles *particles, lt_deaths deaths) {
    LT_PUSH(particles->deaths, deaths);
    lt_deaths *heap = particles->deaths.items;
    size_t at = particles->deaths.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].at > deaths.at; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = deaths;
    particles->count += deaths.count;
}

static void drop_soonest(lt_particles *particles) {
    lt_deaths *heap = particles->deaths.items, last = heap[--particles->deaths.count];
    particles->count -= heap[0].count;
    size_t at = 0, count = particles->deaths.count;
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && heap[child + 1].at < heap[child].at;
        if (heap[child].at >= last.at) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
}

static void foresee_deaths(lt_particles *particles, const lt_run *run, double born, uint32_t count) {
    uint32_t groups = count < MOST_GROUPS ? count : MOST_GROUPS;
    for (uint32_t i = 0, from = 0; i < groups; i++) {
        uint32_t to = (i + 1) * count / groups;
        double life = groups == count
                          ? lt_life_of(*run, lt_key_of(*run, run->head[0] + i))
                          : glm_lerp(run->ranges[2], run->ranges[3], ((float)i + 0.5F) / MOST_GROUPS);
        note_deaths(particles,
                    (lt_deaths){born + (from + to - 1) / 2.0 * run->origin[3] + life, (int)(to - from)});
        from = to;
    }
}

static void widen_bounds(lt_particle_track *track, const lt_run *run, double born, uint32_t count) {
    float life = run->ranges[3], span = (float)(count - 1) * run->origin[3];
    float speed = glm_max(fabsf(run->ranges[0]), fabsf(run->ranges[1]));
    float reach = run->across[3] + run->up[3] + run->ahead[3] + speed * life;
    lt_float4 from = lt_xyz(run->origin), to = lt_xyz(run->origin + run->drift * span);
    lt_float4 fall = lt_xyz(run->force) * (life * life / 2), margin = lt_vector(reach, reach, reach);
    lt_bounds bounds = {lt_min4(from, to) + lt_min4(fall, (lt_float4){}) - margin,
                        lt_max4(from, to) + lt_max4(fall, (lt_float4){}) + margin};
    /* The last lane keeps the largest scale of a particle. */
    bounds.high[3] = glm_max(run->sizes[2] * glm_max(run->sizes[1], 1), run->sizes[3]);
    if (track->first == track->end) {
        track->bounds[0] = track->bounds[1] = LT_NO_BOUNDS;
    } else if (born > track->expiries[1]) {
        track->bounds[1] = track->bounds[0], track->expiries[1] = track->expiries[0];
        track->bounds[0] = LT_NO_BOUNDS;
    }
    track->longest_life = glm_max(track->longest_life, life);
    track->top_speed = glm_max(track->top_speed, speed + lt_length4(lt_xyz(run->force)) * life);
    track->bounds[0] = lt_bounds_unite(track->bounds[0], bounds);
    track->expiries[0] = fmax(track->expiries[0], born + span + life);
}

/* An emitter that stands still and keeps its pace needs no new record. */
static bool continues(const lt_particle_library *library, const lt_particle_track *track, const lt_run *run,
                      double born) {
    if (!track->length) return false;
    const lt_run *last = lt_track_run(library, track, track->length - 1);
    double elapsed = born - track->newest_born;
    return elapsed < longest_run && fabs(elapsed - lt_lag_of(*last, track->end)) < 1.0 / LT_TICKS_A_SECOND &&
           last->head[3] == run->head[3] && lt_lanes_are_zero(lt_xyz(run->drift) != 0) &&
           memcmp((const char *)last + sizeof run->head, (const char *)run + sizeof run->head,
                  sizeof *run - sizeof run->head) == 0;
}

void lt_track_add(lt_particles *particles, lt_particle_track *track, const lt_run *described, double born,
                  uint32_t count) {
    lt_particle_library *library = particles->library;
    if (!count || track->end - track->first + count > 2 * LT_MAX_PARTICLES) return;
    lt_run run = *described;
    run.head[0] = track->end, run.head[1] = lt_ticks(born);
    if (!continues(library, track, &run, born)) {
        if (track->length == track->capacity && !grow_ring(library, track)) return;
        lt_run *record = lt_track_run(library, track, track->length++);
        *record = run;
        mark_unsent(library, (uint32_t)(record - library->runs.items));
        track->newest_born = born;
    }
    widen_bounds(track, &run, born, count);
    foresee_deaths(particles, &run, born, count);
    track->end += count;
}

static void trim(const lt_particle_library *library, lt_particle_track *track, uint32_t now) {
    for (; track->length; track->length--, track->oldest++) {
        const lt_run *run = lt_track_run(library, track, 0);
        uint32_t end = track->length > 1 ? lt_track_run(library, track, 1)->head[0] : track->end;
        double overdue = lt_seconds_between(run->head[1], now) - run->ranges[3], count = end - run->head[0];
        if (overdue < 0) return;
        double dead = run->origin[3] > 0 ? lt_clamp(overdue / run->origin[3] + 1, 0, count) : count;
        track->first = run->head[0] + (uint32_t)dead;
        if (track->first != end) return;
    }
}

void lt_particles_bury(lt_particles *particles) {
    const double rounding = 1e-6;
    while (particles->deaths.count && particles->deaths.items[0].at <= particles->time + rounding)
        drop_soonest(particles);
    LT_EACH (track, particles->tracks) trim(particles->library, track, lt_ticks(particles->time));
}
