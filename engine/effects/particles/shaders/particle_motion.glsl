// Where a particle is born and how it moves. This is both GLSL and C, so the GPU and the processor agree.

// Particles that one emitter bore at even intervals. Each follows from this and from its number.
struct lt_run {
    lt_uint4 head;               // the first one's number and tick of birth; a seed; the shape
    lt_float4 origin;            // and the seconds between births
    lt_float4 drift;             // of the origin in a second; and 1 less the cosine of the cone's angle
    lt_float4 across, up, ahead; // unit vectors, and half the shape's extent along each
    lt_float4 ranges;            // of speed, and of life
    lt_float4 force;             // and the drag
    lt_float4 colors[2];
    lt_float4 sizes;             // a range of factors; the scale of all sizes; that of all lengths
    lt_float4 inner;
    lt_float4 away_from;         // counted from the origin; and 1 if it applies
};

struct lt_motion {
    lt_float4 place, velocity;
};

// What must be worked out step by step.
struct lt_stepping {
    lt_float4 jolts;     // the randomness, its scope, 1 to keep the speed; and the number of planes
    lt_float4 planes[8]; // a unit normal and a distance
    lt_float4 bounces[2];
};

LT_CONSTANT uint32_t LT_FOR_LIFE = 1U;
LT_CONSTANT uint32_t LT_FOR_SPEED = 2U;
LT_CONSTANT uint32_t LT_FOR_AIM = 3U;
LT_CONSTANT uint32_t LT_FOR_PLACE = 5U;
LT_CONSTANT uint32_t LT_FOR_LOOK = 10U;
LT_CONSTANT float LT_TURN = 6.2831853F;

LT_SHARED uint32_t lt_scramble(uint32_t bits) {
    bits = (bits ^ bits >> 16U) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15U) * 0x846CA68BU;
    return bits ^ bits >> 16U;
}

// From 0 up to 1, and unrelated to that for any other key or purpose.
LT_SHARED float lt_chance(uint32_t key, uint32_t purpose) {
    return lt_to_float(lt_scramble(key + purpose * 0x9E3779B9U) >> 8U) / 16777216.0F;
}

LT_SHARED float lt_between(float low, float high, uint32_t key, uint32_t purpose) {
    return low + (high - low) * lt_chance(key, purpose);
}

LT_SHARED uint32_t lt_key_of(lt_run run, uint32_t number) { return lt_scramble(run.head[2] + number); }

LT_SHARED float lt_life_of(lt_run run, uint32_t key) {
    return lt_between(run.ranges[2], run.ranges[3], key, LT_FOR_LIFE);
}

// How long after the run's first it was born.
LT_SHARED float lt_lag_of(lt_run run, uint32_t number) { return lt_to_float(number - run.head[0]) * run.origin[3]; }

LT_SHARED float lt_age_of(lt_run run, uint32_t number, uint32_t now) {
    return fmaxf(lt_seconds_between(run.head[1], now) - lt_lag_of(run, number), 0.0F);
}

LT_SHARED lt_float4 lt_on_sphere(float z, float turns) {
    float radius = sqrtf(fmaxf(1.0F - z * z, 0.0F));
    return lt_vector(radius * cosf(LT_TURN * turns), radius * sinf(LT_TURN * turns), z);
}

// Within a shape that reaches from -1 to 1.
LT_SHARED lt_float4 lt_place_in(uint32_t shape, lt_float4 inner, uint32_t key) {
    lt_float4 draws = lt_vector(lt_chance(key, LT_FOR_PLACE), lt_chance(key, LT_FOR_PLACE + 1U),
                                lt_chance(key, LT_FOR_PLACE + 2U));
    lt_float4 in_box = lt_xyz(2.0F * draws - 1.0F), radii = inner + (1.0F - inner) * draws;
    if (shape == 1U) return in_box;
    float z = shape == 3U ? in_box[2] : shape == 5U ? cosf(0.5F * LT_TURN * lt_chance(key, LT_FOR_PLACE + 3U)) : 0.0F;
    lt_float4 way = lt_on_sphere(z, lt_chance(key, LT_FOR_PLACE + 4U));
    if (shape == 3U) return way * powf(draws[0], 1.0F / 3.0F);
    if (shape == 5U) return way * radii;
    return (shape == 2U ? way * sqrtf(draws[0]) : way * radii) + lt_vector(0.0F, 0.0F, in_box[2]);
}

LT_SHARED lt_float4 lt_along_axes(lt_run run, lt_float4 v) {
    return lt_xyz(run.across * v[0] + run.up * v[1] + run.ahead * v[2]);
}

LT_SHARED lt_motion lt_birth_of(lt_run run, uint32_t number, uint32_t key) {
    lt_float4 offset = lt_vector(0.0F, 0.0F, 0.0F);
    if (run.head[3] != 0U)
        offset = lt_along_axes(run, lt_place_in(run.head[3], run.inner, key) *
                                        lt_vector(run.across[3], run.up[3], run.ahead[3]));
    lt_float4 aim = lt_on_sphere(1.0F - run.drift[3] * lt_chance(key, LT_FOR_AIM), lt_chance(key, LT_FOR_AIM + 1U));
    lt_float4 way = lt_along_axes(run, aim);
    if (run.away_from[3] > 0.0F) {
        // The mirror that takes `ahead` to the outward direction takes the cone with it.
        lt_float4 ahead = lt_xyz(run.ahead), outward = lt_unit4(offset - lt_xyz(run.away_from), ahead);
        lt_float4 mirror = lt_unit4(ahead - outward, lt_xyz(run.across));
        way -= mirror * (2.0F * lt_dot4(way, mirror));
    }
    lt_motion born;
    born.place = lt_xyz(run.origin + run.drift * lt_lag_of(run, number)) + offset;
    born.velocity = way * lt_between(run.ranges[0], run.ranges[1], key, LT_FOR_SPEED);
    return born;
}

// Solves dv/dt = force - drag * v. A series stands in where the quotients would lose their digits.
LT_SHARED lt_motion lt_fly(lt_motion from, lt_float4 force, float seconds) {
    float drag = force[3], spent = drag * seconds, kept = expf(-spent);
    float coasted = spent < 0.05F ? seconds * (1.0F - spent * (0.5F - spent / 6.0F)) : (1.0F - kept) / drag;
    float pushed = spent < 0.05F ? seconds * seconds * (0.5F - spent / 6.0F) : (seconds - coasted) / drag;
    lt_motion to;
    to.place = from.place + from.velocity * coasted + lt_xyz(force) * pushed;
    to.velocity = from.velocity * kept + lt_xyz(force) * coasted;
    return to;
}

// `key` differs from step to step.
LT_SHARED lt_motion lt_step(lt_motion from, lt_run run, lt_stepping rules, float seconds, uint32_t key) {
    float speed = lt_length4(from.velocity), jolt = rules.jolts[0] * run.sizes[3] * seconds;
    if (speed > 0.0F && lt_chance(key, 0U) < rules.jolts[1]) {
        from.velocity += lt_place_in(1U, run.inner, key) * jolt;
        if (rules.jolts[2] > 0.0F) from.velocity = lt_unit4(from.velocity, from.velocity) * speed;
    }
    lt_motion to = lt_fly(from, run.force, seconds);
    for (int i = 0; lt_to_float(i) < rules.jolts[3]; i++) {
        lt_float4 normal = lt_xyz(rules.planes[i]);
        float before = lt_dot4(from.place, normal) + rules.planes[i][3], bounce = rules.bounces[i / 4][i % 4];
        float after = lt_dot4(to.place, normal) + rules.planes[i][3];
        if (before < -0.001F || after >= 0.0F) continue;
        to.place -= normal * (after * (1.0F + bounce));
        to.velocity = (to.velocity - normal * (2.0F * lt_dot4(to.velocity, normal))) * bounce;
    }
    return to;
}
