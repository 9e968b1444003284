#include "world/motion/slide.h"

enum { MOST_SLIDES = 5, MOST_PUSHES = 8, MOST_STEP_TRIES = 3 };

static const lt_float4 level = {1, 0, 1}, up = {0, 1};

bool lt_bumps_have(const lt_bumps *bumps, lt_handle node) {
    for (size_t i = 0; i < bumps->count; i++)
        if (bumps->nodes[i].slot == node.slot && bumps->nodes[i].generation == node.generation) return true;
    return false;
}

bool lt_bumps_add(lt_bumps *bumps, lt_handle node) {
    if (bumps->count == LT_MOST_BUMPS || lt_bumps_have(bumps, node)) return false;
    bumps->nodes[bumps->count++] = node;
    return true;
}

static lt_handle node_of(const lt_mover *mover, const lt_contact *contact) {
    return mover->around.world->nodes[contact->obstacle->row]->object.handle;
}

/* It leans a little away, so that rounding cannot make the same surface stop it again. */
static lt_float4 along(lt_float4 motion, lt_float4 normal) {
    const float lean = 1e-4F;
    float into = lt_dot4(motion, normal);
    return into < 0 ? motion + normal * (lean * lt_length4(motion) - into) : motion;
}

static bool is_negligible(const lt_mover *mover, lt_float4 motion) {
    return !(lt_length4(motion) > lt_skin(&mover->around.capsule) / 1000);
}

/* Of the point that it touches, above its feet. */
static float touch_height(const lt_mover *mover, const lt_contact *contact) {
    const lt_capsule *capsule = &mover->around.capsule;
    return capsule->radius - contact->normal[1] * (capsule->radius + contact->gap);
}

/* The edge of a step bears it, however steeply its round foot meets that. Another character does not. */
static bool bears(const lt_mover *mover, const lt_contact *contact) {
    const float least_support = 0.02F;
    if (contact->obstacle->thickness > 0 || contact->normal[1] < least_support) return false;
    return contact->normal[1] >= mover->least_up ||
           (fabsf(contact->obstacle->face[1]) >= mover->least_up &&
            touch_height(mover, contact) <= mover->step_height + lt_skin(&mover->around.capsule));
}

static lt_footing footing_on(const lt_mover *mover, lt_float4 at, const lt_contact *contact,
                             lt_float4 normal) {
    const lt_capsule *capsule = &mover->around.capsule;
    return (lt_footing){true, contact->obstacle->row, normal,
                        capsule->base[1] + at[1] - capsule->radius + touch_height(mover, contact)};
}

/* The highest of the points that bear it there. */
static lt_footing footing_at(const lt_mover *mover, lt_float4 at) {
    const lt_capsule *capsule = &mover->around.capsule;
    lt_bounds bounds = lt_swept_bounds(capsule, at, (lt_float4){});
    float reach = 1.5F * lt_skin(capsule);
    lt_footing best = {};
    LT_EACH_OBSTACLE (obstacle, &mover->around, bounds) {
        if (lt_stays_clear(capsule, at, (lt_float4){}, obstacle, reach)) continue;
        lt_contact contact = lt_nearest_contact(capsule, at, obstacle);
        if (contact.gap > reach || !bears(mover, &contact)) continue;
        lt_float4 face = obstacle->face[1] < 0 ? -obstacle->face : obstacle->face;
        lt_footing footing =
            footing_on(mover, at, &contact, face[1] >= mover->least_up ? face : contact.normal);
        if (!best.is_there || footing.height > best.height) best = footing;
    }
    return best;
}

/* Along whatever it meets, and along the crease of two. With `lands`, only as far as a footing. */
static lt_contact slide(lt_mover *mover, lt_float4 *at, lt_float4 motion, bool lands) {
    lt_contact last = {};
    for (int i = 0; i < MOST_SLIDES && !is_negligible(mover, motion); i++) {
        lt_contact contact = lt_sweep(&mover->around, *at, motion);
        *at += motion * contact.share;
        if (!contact.obstacle) break;
        if (lands && (mover->footing = footing_at(mover, *at)).is_there) return contact;
        motion = along(motion * (1 - contact.share), contact.normal);
        if (lt_dot4(motion, last.normal) < 0) {
            lt_float4 crease = lt_unit4(lt_cross4(last.normal, contact.normal), (lt_float4){});
            motion = crease * lt_dot4(motion, crease);
        }
        last = contact;
    }
    return last;
}

/* Out of what has moved into it, or what it was put in, but never through anything else. False if it was
 * free. */
static bool push_out(lt_mover *mover, lt_float4 *at, float room) {
    const lt_capsule *capsule = &mover->around.capsule;
    for (int i = 0; i < MOST_PUSHES; i++) {
        lt_contact deepest = {.gap = lt_skin(capsule) / 4};
        lt_bounds bounds = lt_swept_bounds(capsule, *at, (lt_float4){});
        LT_EACH_OBSTACLE (obstacle, &mover->around, bounds) {
            if (lt_stays_clear(capsule, *at, (lt_float4){}, obstacle, lt_skin(capsule) / 4)) continue;
            lt_contact contact = lt_nearest_contact(capsule, *at, obstacle);
            if (contact.gap < deepest.gap) deepest = contact;
        }
        if (!deepest.obstacle) return i > 0;
        if (i == 0) lt_gather(&mover->around, (lt_bounds){-(level + up) * room, (level + up) * room});
        lt_float4 push = deepest.normal * glm_min(lt_skin(capsule) - deepest.gap, room - lt_length4(*at));
        slide(mover, at, push, false);
    }
    return true;
}

typedef struct {
    lt_float4 at, velocity;
    lt_bumps bumps;
    bool is_blocked;
    lt_footing footing;
} stride;

/* By a level motion. Gentle slopes lift it, and all else is an upright wall. */
static stride stride_from(const lt_mover *mover, lt_float4 at, lt_float4 wish) {
    stride s = {at, mover->velocity, mover->bumps};
    lt_float4 motion = wish, rise = {}, wall = {};
    for (int i = 0; i < MOST_SLIDES && !is_negligible(mover, motion); i++) {
        lt_float4 way = motion + up * glm_max(lt_dot4(motion, rise), 0);
        lt_contact contact = lt_sweep(&mover->around, s.at, way);
        s.at += way * contact.share;
        if (!contact.obstacle) break;
        wish *= 1 - contact.share, motion *= 1 - contact.share;
        if (contact.normal[1] >= mover->least_up && contact.obstacle->thickness == 0) {
            rise = -contact.normal * level * (1.001F / contact.normal[1]);
            continue;
        }
        lt_float4 across = contact.normal * level +
                           (way[1] > 0 ? rise * glm_min(contact.normal[1], 0) : (lt_float4){}),
                  former = wall;
        wall = lt_unit4(across, -lt_unit4(motion, level));
        s.is_blocked = true;
        lt_bumps_add(&s.bumps, node_of(mover, &contact));
        s.velocity = along(s.velocity, wall);
        motion = along(wish, wall);
        if (lt_dot4(motion, former) < 0 && lt_dot4(wall, former) < 0.999F)
            return s.velocity = (lt_float4){}, s;
    }
    return s;
}

/* It stays where it is unless that finds it a footing. */
static void step_down(const lt_mover *mover, stride *s, float depth) {
    lt_contact contact = lt_sweep(&mover->around, s->at, -up * depth);
    lt_float4 below = s->at - up * (depth * contact.share);
    if (contact.obstacle && (s->footing = footing_at(mover, below)).is_there) s->at = below;
}

/* How far a slope that it can stand on may rise or drop along that motion. */
static float slope_reach(const lt_mover *mover, lt_float4 motion) {
    return lt_length4(motion) * sqrtf(1 - mover->least_up * mover->least_up) / mover->least_up * 1.01F;
}

static float snap_depth(const lt_mover *mover, lt_float4 motion) {
    return glm_max(mover->step_height, slope_reach(mover, motion)) + 4 * lt_skin(&mover->around.capsule);
}

/* Up, across and down. A stride that would take two stairs at once is shortened. */
static void try_step(const lt_mover *mover, lt_float4 from, lt_float4 motion, stride *plain) {
    float skin = lt_skin(&mover->around.capsule), lift = mover->step_height + skin;
    float to_beat = lt_dot4(plain->at - from, motion) + lt_dot4(motion, motion) / 100;
    lt_float4 raised = from + up * (lift * lt_sweep(&mover->around, from, up * lift).share);
    for (int i = 0; i < MOST_STEP_TRIES; i++) {
        stride s = stride_from(mover, raised, motion / (float)(1 << i));
        if (lt_dot4(s.at - from, motion) <= to_beat) return;
        step_down(mover, &s, s.at[1] - from[1] + snap_depth(mover, motion));
        if (s.footing.is_there && s.footing.height <= mover->footing.height + lift) {
            *plain = s;
            return;
        }
    }
}

static void walk(lt_mover *mover, lt_float4 *at, lt_float4 motion) {
    stride s = stride_from(mover, *at, motion);
    if (mover->footing.is_there) {
        if (s.is_blocked && mover->step_height > 0) try_step(mover, *at, motion, &s);
        if (!s.footing.is_there) step_down(mover, &s, snap_depth(mover, motion));
    }
    *at = s.at, mover->velocity = s.velocity, mover->footing = s.footing;
    mover->bumps = s.bumps;
}

static void rise(lt_mover *mover, lt_float4 *at, float height) {
    float from = (*at)[1];
    lt_contact contact = slide(mover, at, up * height, false);
    if (!contact.obstacle || (*at)[1] - from > height / 2) return;
    mover->has_hit_ceiling = true;
    lt_bumps_add(&mover->bumps, node_of(mover, &contact));
}

/* Wedged between steep things, or on another's head, it stands too: else it could never jump out. */
static void fall(lt_mover *mover, lt_float4 *at, float depth) {
    lt_float4 from = *at;
    lt_contact contact = slide(mover, at, -up * depth, true);
    if (contact.obstacle && !mover->footing.is_there && from[1] - (*at)[1] < depth / 100)
        mover->footing = footing_on(mover, *at, &contact, up);
}

static void commit(lt_mover *mover, lt_float4 at) {
    for (int i = 0; i < 3; i++) mover->around.capsule.base[i] += at[i];
}

/* Sliding turns a motion, but never lengthens it. */
static lt_bounds range_of(const lt_mover *mover, lt_float4 motion) {
    float across = (lt_length4(motion * level) + fabsf(motion[1])) * 1.01F;
    lt_float4 reach = level * across + up * (fabsf(motion[1]) + slope_reach(mover, motion * level));
    float steps = mover->footing.is_there ? snap_depth(mover, motion * level) : 0;
    return (lt_bounds){-reach - up * steps, reach + up * steps};
}

static void free_and_gather(lt_mover *mover, lt_bounds range) {
    const lt_capsule *capsule = &mover->around.capsule;
    lt_float4 at = {};
    lt_gather(&mover->around, range);
    if (!push_out(mover, &at, capsule->length + 2 * capsule->radius)) return;
    commit(mover, at);
    lt_gather(&mover->around, range);
}

void lt_mover_travel(lt_mover *mover, lt_float4 offset) {
    if (offset[1] > 0) mover->footing.is_there = false;
    int count =
        lt_piece_count(mover->footing.is_there ? offset * level : offset, mover->around.capsule.radius / 2);
    lt_float4 piece = offset / (float)count;
    for (int i = 0; i < count; i++) {
        lt_float4 at = {};
        if (i == 0)
            free_and_gather(mover, range_of(mover, piece));
        else
            lt_gather(&mover->around, range_of(mover, piece));
        walk(mover, &at, piece * level);
        if (piece[1] > 0 && !mover->has_hit_ceiling) rise(mover, &at, piece[1]);
        if (piece[1] < 0 && !mover->footing.is_there) fall(mover, &at, -piece[1]);
        commit(mover, at);
    }
}

void lt_mover_shove(lt_mover *mover, lt_float4 offset) {
    int count = lt_piece_count(offset, mover->around.capsule.radius);
    lt_float4 piece = offset / (float)count, reach = (level + up) * lt_length4(piece) * 1.01F;
    for (int i = 0; i < count; i++) {
        lt_float4 at = {};
        lt_gather(&mover->around, (lt_bounds){-reach, reach});
        slide(mover, &at, piece, false);
        commit(mover, at);
    }
}
