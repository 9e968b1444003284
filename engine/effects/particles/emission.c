/* When and where particles are born. */
#include "effects/particles/internal.h"

static const double usual_step = 1.0 / 60, rounding = 1e-6;
enum { MOST_STEPS = 1200, MOST_PARTS = 8 };

static float draw_from(lt_particles *particles, const double range[2]) {
    return lt_between((float)range[0], (float)range[1], particles->seed++, 0);
}

static lt_float4 ordered(double a, double b, double factor, double most) {
    return (lt_float4){(float)fmin(fmin(a, b) * factor, most), (float)fmin(fmax(a, b) * factor, most)};
}

static lt_float4 lanes_of(lt_color color) {
    return (lt_float4){color.r, color.g, color.b, color.a};
}

lt_run lt_particles_describe_run(const lt_particles *particles, const lt_particle_track *track,
                                 const lt_affine *frame) {
    const lt_emitter *e = &track->emitter;
    const lt_float4 x = {1}, y = {0, 1}, z = {0, 0, 1};
    lt_float4 direction = lt_narrowed(e->direction), ahead = lt_unit4(direction, z);
    lt_float4 up = lt_unit4(lt_cross4(ahead, lt_cross4(lt_narrowed(e->up), ahead)),
                            lt_unit4(lt_cross4(ahead, x), lt_unit4(lt_cross4(ahead, y), y)));
    lt_float4 axes[] = {lt_cross4(up, ahead), up, ahead};
    for (int i = 0; i < 3; i++) {
        lt_float4 axis = lt_affine_direction(frame, axes[i]);
        double half = e->shape == LT_EMIT_POINT ? 0 : fabs(e->extent[i]) * particles->spread / 2;
        axes[i] = lt_xyz_and(lt_unit4(axis, axes[i]), lt_length4(axis) * half);
    }
    float scale = lt_mean_scale(frame);
    bool moves = e->aims_away || lt_length4(direction) > 0;
    lt_float4 speeds = ordered(e->speed[0], e->speed[1], moves ? scale * particles->speed : 0, INFINITY);
    lt_float4 lives = ordered(fmax(e->life[0], 0), fmax(e->life[1], 0), particles->life, LT_LONGEST_LIFE);
    lt_float4 sizes = ordered(e->size[0], e->size[1], 1, INFINITY) * particles->size_range;
    lt_float4 position = lt_narrowed(e->position), away_from = lt_narrowed(e->away_from) - position;
    return (lt_run){.head = {0, 0, track->seed, (uint32_t)e->shape},
                    .origin = lt_affine_point(frame, position),
                    .drift = {0, 0, 0, 1 - cosf(glm_rad((float)lt_clamp(fabs(e->angle), 0, 180)))},
                    axes[0],
                    axes[1],
                    axes[2],
                    .ranges = {speeds[0], speeds[1], lives[0], lives[1]},
                    .force = particles->acceleration * (lt_float4){scale, scale, scale, 1},
                    .colors = {lanes_of(e->colors[0]), lanes_of(e->colors[1])},
                    .sizes = {sizes[0], sizes[1], scale * (float)particles->size, scale},
                    .inner = lt_narrowed(e->inner),
                    .away_from = lt_xyz_and(lt_affine_direction(frame, away_from), e->aims_away)};
}

static void launch(lt_particles *particles, lt_particle_track *track, lt_run run, double born,
                   uint32_t count) {
    run.head[0] = track->end, run.head[1] = lt_ticks(born);
    size_t place = 0;
    for (uint32_t i = 0; i < count; i++) {
        while (place < particles->flyers.count && (particles->flyers.items[place].is_alive ||
                                                   particles->flyers.items[place].track != track->emits))
            place++;
        if (place == LT_MAX_FLYERS) return;
        if (place == particles->flyers.count) LT_PUSH(particles->flyers, (lt_flyer){.track = track->emits});
        lt_flyer *flyer = &particles->flyers.items[place];
        uint32_t number = run.head[0] + i, key = lt_key_of(run, number) ^ lt_scramble(particles->seed++);
        /* One that would never run again starts afresh. */
        if (isinf(flyer->cycle.left)) flyer->cycle = (lt_cycle){};
        flyer->run = run;
        flyer->motion = lt_fly(lt_birth_of(run, number, key), run.force,
                               lt_age_of(run, number, lt_ticks(particles->time)));
        flyer->death = born + lt_lag_of(run, number) + lt_life_of(run, key);
        flyer->is_alive = true;
        particles->tracks.items[track->emits].flyer_count++;
    }
}

static void bear(lt_particles *particles, lt_particle_track *track, const lt_run *run, double born,
                 uint32_t count) {
    if (track->emits >= 0)
        launch(particles, track, *run, born, count);
    else
        lt_track_add(particles, track, run, born, count);
}

static lt_affine frame_between(const lt_affine *from, const lt_affine *to, double share) {
    lt_affine frame;
    for (int i = 0; i < 4; i++)
        frame.columns[i] = from->columns[i] + (to->columns[i] - from->columns[i]) * (float)share;
    return frame;
}

/* A run moves but cannot turn, so the step of a node that turns fast is cut into parts. */
static uint32_t count_parts(const lt_affine *from, const lt_affine *to, uint32_t count) {
    const float finest_turn = 0.02F;
    if (count < 2) return count;
    float turn =
        glm_max(lt_length4(to->columns[0] - from->columns[0]), lt_length4(to->columns[1] - from->columns[1]));
    return (uint32_t)lt_clamp(turn / lt_mean_scale(to) / finest_turn, 1, lt_min((int)count, MOST_PARTS));
}

/* Over a step that has just ended, in which the node came from `from`. */
static void grant(lt_particles *particles, const lt_births *births, const lt_affine *from, double seconds) {
    lt_particle_track *track = &particles->tracks.items[births->track];
    uint32_t count = (uint32_t)births->count, parts = count_parts(from, &particles->frame, count);
    lt_float4 position = lt_narrowed(track->emitter.position);
    lt_float4 drift =
        (lt_affine_point(&particles->frame, position) - lt_affine_point(from, position)) / (float)seconds;
    for (uint32_t part = 0, done = 0; part < parts; part++) {
        uint32_t share = (part + 1) * count / parts - done;
        double start = births->start + done * births->interval;
        lt_affine frame = frame_between(from, &particles->frame, start / seconds);
        lt_run run = lt_particles_describe_run(particles, track, &frame);
        if (births->flyer >= 0) {
            const lt_motion *motion = &particles->flyers.items[births->flyer].motion;
            drift = motion->velocity;
            run.origin = motion->place - drift * (float)(seconds - start);
        }
        run.origin[3] = (float)births->interval;
        run.drift += drift;
        bear(particles, track, &run, particles->time - seconds + start, share);
        done += share;
    }
}

static void begin_phase(lt_particles *particles, const lt_emitter *emitter, lt_cycle *cycle, bool rests) {
    const double *range = rests ? emitter->delay : emitter->duration;
    cycle->has_begun = true;
    cycle->rests = rests;
    cycle->left = range[0] > 0 || range[1] > 0 ? draw_from(particles, range) : INFINITY;
}

static void request(lt_particles *particles, int track, int flyer, lt_cycle *cycle, double seconds) {
    const lt_emitter *emitter = &particles->tracks.items[track].emitter;
    if (emitter->is_off) return;
    /* An edit may have given an end to a phase that had none. */
    if (!cycle->has_begun || isinf(cycle->left)) begin_phase(particles, emitter, cycle, cycle->rests);
    double rate = fmax(emitter->rate, 0) * particles->rate;
    bool is_burst = !cycle->rests && emitter->duration[0] < 0 && emitter->duration[1] < 0;
    lt_births births = {track, flyer};
    if (is_burst) {
        births.count = floor(rate + rounding), births.start = seconds;
    } else if (!cycle->rests && rate > 0) {
        births.interval = 1 / rate, births.start = fmin((1 - cycle->owed) / rate, seconds);
        cycle->owed += rate * lt_clamp(cycle->left, 0, seconds);
        births.count = floor(cycle->owed + rounding);
        cycle->owed -= births.count;
    }
    if (births.count > 0) LT_PUSH(particles->library->births, births);
    cycle->left -= seconds;
    if (is_burst || cycle->left <= rounding) begin_phase(particles, emitter, cycle, !cycle->rests);
}

static void move_flyers(lt_particles *particles, double seconds) {
    for (size_t i = 0; i < particles->flyers.count; i++) {
        lt_flyer *flyer = &particles->flyers.items[i];
        if (!flyer->is_alive) continue;
        if (flyer->death <= particles->time) {
            flyer->is_alive = false;
            particles->tracks.items[flyer->track].flyer_count--;
            continue;
        }
        flyer->motion =
            lt_step(flyer->motion, flyer->run, particles->stepping, (float)seconds, particles->seed++);
        request(particles, flyer->track, (int)i, &flyer->cycle, seconds);
    }
}

/* Where the quota is short, all requests shrink alike. */
static void grant_all(lt_particles *particles, const lt_affine *from, double seconds) {
    const lt_particle_settings *settings = &particles->settings;
    double wanted = 0, quota = settings->quota * fmax(particles->rate, 1) * fmax(particles->life, 1);
    LT_EACH (births, particles->library->births)
        if (particles->tracks.items[births->track].emits < 0) wanted += births->count;
    double room = lt_clamp(floor(fmin(quota, LT_MAX_PARTICLES)) - particles->count, 0, wanted);
    double carried = room < wanted ? 0.99 * lt_chance(particles->seed++, 0) : 0;
    LT_EACH (births, particles->library->births) {
        int emits = particles->tracks.items[births->track].emits;
        double count = emits >= 0 ? settings->emitter_quota - particles->tracks.items[emits].flyer_count
                                  : floor((carried += births->count * room / wanted) + rounding);
        if (emits < 0) carried -= count;
        if (count <= 0) continue;
        if (count < births->count) births->interval *= births->count / count, births->count = count;
        grant(particles, births, from, seconds);
    }
}

static void take_step(lt_particles *particles, const lt_affine *to, double seconds) {
    lt_affine from = particles->frame;
    particles->frame = *to;
    particles->time += seconds;
    lt_particles_bury(particles);
    particles->library->births.count = 0;
    move_flyers(particles, seconds);
    for (size_t i = 0; particles->is_emitting && i < particles->tracks.count; i++) {
        lt_particle_track *track = &particles->tracks.items[i];
        if (!track->is_emitted) request(particles, (int)i, -1, &track->cycle, seconds);
    }
    if (particles->library->births.count) grant_all(particles, &from, seconds);
    lt_particles_step(particles);
}

static void take_steps(lt_particles *particles, const lt_affine *to, double seconds, double count) {
    int steps = (int)lt_clamp(count, 1, MOST_STEPS);
    for (int left = steps; left > 0; left--) {
        lt_affine frame = left > 1 ? frame_between(&particles->frame, to, 1.0 / left) : *to;
        take_step(particles, &frame, seconds / steps);
    }
}

static lt_affine present_frame(const lt_particles *particles) {
    const lt_node *node = &particles->effect.node;
    return particles->settings.is_local ? LT_IDENTITY : lt_row_affine(node->world, node->object.row);
}

static void begin(lt_particles *particles) {
    lt_particles_plan(particles);
    if (particles->is_emitting && !particles->was_emitting)
        LT_EACH (track, particles->tracks) track->cycle = (lt_cycle){};
    if (!particles->was_emitting || !particles->has_begun) particles->frame = present_frame(particles);
    particles->was_emitting = particles->is_emitting;
}

void lt_particles_advance(lt_effect *effect, double seconds) {
    lt_particles *particles = (lt_particles *)effect;
    const lt_particle_settings *settings = &particles->settings;
    begin(particles);
    lt_affine frame = present_frame(particles);
    if (!particles->has_begun && particles->is_emitting && !particles->count && settings->prewarm > rounding)
        take_steps(particles, &frame, settings->prewarm, settings->prewarm / usual_step);
    particles->has_begun = true;

    seconds = particles->unspent + seconds * particles->time_scale;
    double interval = settings->interval > rounding ? fmax(settings->interval, usual_step / 16) : 0;
    double steps = interval > 0 ? floor(seconds / interval + rounding) : ceil(seconds / (2 * usual_step));
    particles->unspent = interval > 0 ? seconds - steps * interval : seconds > rounding ? 0 : seconds;
    seconds -= particles->unspent;
    if (seconds > rounding)
        take_steps(particles, &frame, fmin(seconds, LT_LONGEST_LIFE / 10.0), fmin(steps, 64));
    else if (interval == 0)
        particles->frame = frame;
}

static double weight_of(const lt_particle_track *track, double total_rate) {
    return track->is_emitted || track->emitter.is_off ? 0 : total_rate > 0 ? fmax(track->emitter.rate, 0) : 1;
}

void lt_particles_burst(lt_object *object, int count) {
    lt_particles *particles = (lt_particles *)object;
    lt_particles_plan(particles);
    lt_world_update_transforms(particles->effect.node.world);
    lt_affine frame = present_frame(particles);
    double total_rate = 0, total = 0, sum = 0;
    LT_EACH (track, particles->tracks) total_rate += weight_of(track, 1);
    LT_EACH (track, particles->tracks) total += weight_of(track, total_rate);
    count = lt_min(count, lt_max(LT_MAX_PARTICLES - particles->count, 0));
    uint32_t done = 0;
    LT_EACH (track, particles->tracks) {
        if (weight_of(track, total_rate) == 0) continue;
        sum += weight_of(track, total_rate);
        uint32_t share = (uint32_t)lround(count * sum / total) - done;
        lt_run run = lt_particles_describe_run(particles, track, &frame);
        bear(particles, track, &run, particles->time, share);
        done += share;
    }
}

void lt_particles_clear(lt_particles *particles) {
    LT_EACH (track, particles->tracks) lt_track_clear(particles->library, track);
    particles->deaths.count = particles->flyers.count = 0;
    particles->count = 0;
}
