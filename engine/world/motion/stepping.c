/* A character's frame: it is carried, speeds up, turns, walks and falls. */
#include "base/rotation.h"
#include "world/motion/slide.h"

/* A jump just after a ledge still counts, as players expect. */
static const double jump_grace = 0.1;
static const double shortest_step = 1e-9;
/* Farther out, floats cannot tell a capsule from a wall. */
static const float farthest = 1e9F;

static lt_local *local_of(const lt_character *character) {
    return &character->node.world->locals[character->node.object.row];
}

static lt_float4 way_between(const double from[3], const double to[3]) {
    return lt_narrowed((double[]){to[0] - from[0], to[1] - from[1], to[2] - from[2]});
}

/* False if it cannot move: it is hidden, or its parent has no size. */
static bool begin(lt_character *character, lt_mover *mover) {
    lt_world *world = character->node.world;
    lt_world_settle(world);
    lt_affine parent = lt_parent_frame(&character->node), inverse = lt_affine_inverse(&parent);
    *mover = (lt_mover){
        {world, lt_character_capsule(character), {&character->node.object}, character->node.is_solid},
        (float)character->step_height,
        (float)cos(character->max_slope * LT_DEGREE) - 1e-4F,
        character->footing};
    if (!(world->flags[character->node.object.row] & LT_ROW_IS_SHOWN) ||
        !isfinite(lt_length4(lt_affine_point(&inverse, (lt_float4){1, 1, 1}))) ||
        !(lt_norm(mover->around.capsule.base) < farthest))
        return false;
    if (character->is_placed &&
        lt_length4(way_between(character->placed_at, local_of(character)->position)) == 0)
        return true;
    /* It has been put here, so it has crossed nothing on the way. */
    character->stride = character->drift = (lt_float4){};
    mover->around.capsule.base[1] += lt_burial_depth(&mover->around);
    mover->footing = (lt_footing){character->velocity[1] <= 0, .height = -INFINITY};
    mover->step_height = 0;
    lt_mover_travel(mover, (lt_float4){});
    mover->step_height = (float)character->step_height;
    character->footing = mover->footing;
    character->is_placed = false;
    return true;
}

static void turn_by(lt_character *character, double degrees) {
    if (degrees == 0 || lt_node_is_looking_at(&character->node)) return;
    local_of(character)->rotation[1] = remainder(local_of(character)->rotation[1] + degrees, 360);
    lt_node_changed(&character->node.object, LT_NODE_MOVE);
}

static double yaw_of(lt_float4 direction) {
    return atan2f(direction[0], direction[2]) / LT_DEGREE;
}

static bool frames_differ(const lt_affine *a, const lt_affine *b) {
    lt_int4 differs = {};
    for (int i = 0; i < 4; i++) differs |= a->columns[i] != b->columns[i];
    return !lt_lanes_are_zero(differs);
}

/* Keeps its place on a ground that has moved. Returns how far that took it. */
static lt_float4 ride(lt_character *character, lt_mover *mover) {
    lt_world *world = character->node.world;
    const lt_object *ground = lt_object_from_handle(world->registry, character->ground);
    if (!ground || !character->is_placed || lt_object_is(ground, &lt_character_class)) return (lt_float4){};
    lt_affine frame = lt_row_affine(world, ground->row);
    if (!frames_differ(&frame, &character->ground_frame)) return (lt_float4){};
    lt_affine undo = lt_affine_inverse(&character->ground_frame), change = lt_affine_product(&frame, &undo);
    lt_float4 feet = lt_narrowed(character->ground_feet);
    lt_float4 carried = lt_affine_point(&frame, lt_affine_point(&undo, feet)) - feet;
    /* A parent that moves with the ground has done part of the work. */
    lt_float4 left = carried - way_between(character->ground_feet, mover->around.capsule.base) +
                     (lt_float4){0, mover->around.capsule.radius};
    if (!(lt_length4(left) < farthest)) return (lt_float4){};
    mover->around.ignored[1] = lt_object_is_within(&character->node.object, ground) ? nullptr : ground;
    lt_mover_shove(mover, left);
    mover->around.ignored[1] = nullptr;
    mover->footing.height += carried[1];
    lt_affine parent = lt_parent_frame(&character->node);
    turn_by(character, yaw_of(change.columns[2]) - (yaw_of(parent.columns[2]) - character->parent_yaw));
    return carried;
}

static void note_ground(lt_character *character, const lt_mover *mover) {
    lt_world *world = character->node.world;
    const lt_object *ground = mover->footing.is_there ? &world->nodes[mover->footing.row]->object : nullptr;
    if (ground && !character->footing.is_there)
        lt_motion_post(world, &lt_landed_event, character->node.object.handle, ground->handle);
    character->footing = mover->footing;
    character->ground = ground ? ground->handle : (lt_handle){};
    if (!ground) return;
    character->jump_grace = jump_grace;
    character->velocity[1] = fmax(character->velocity[1], 0);
    character->ground_frame = lt_row_affine(world, ground->row);
    memcpy(character->ground_feet, mover->around.capsule.base, sizeof character->ground_feet);
    character->ground_feet[1] -= mover->around.capsule.radius;
}

static void finish(lt_character *character, const lt_mover *mover) {
    lt_world *world = character->node.world;
    lt_affine parent = lt_parent_frame(&character->node), inverse = lt_affine_inverse(&parent);
    lt_float4 way = way_between(lt_character_capsule(character).base, mover->around.capsule.base);
    lt_float4 own = lt_affine_direction(&inverse, way);
    double *position = local_of(character)->position;
    for (int i = 0; i < 3; i++) character->placed_at[i] = position[i] += own[i];
    character->is_placed = true;
    character->parent_yaw = yaw_of(parent.columns[2]);
    character->stride += way;
    if (lt_length4(way) > 0) lt_node_changed(&character->node.object, LT_NODE_MOVE);
    note_ground(character, mover);
    for (size_t i = 0; i < mover->bumps.count; i++) {
        lt_handle other = mover->bumps.nodes[i];
        if (lt_bumps_add(&character->bumps, other) && !lt_bumps_have(&character->former_bumps, other))
            lt_motion_post(world, &lt_bumped_event, character->node.object.handle, other);
    }
}

static void speed_up(lt_character *character, double seconds) {
    double *velocity = character->velocity;
    const double lack[] = {character->wish[0] * character->speed - velocity[0],
                           character->wish[1] * character->speed - velocity[2]};
    double most =
        character->acceleration * seconds * (character->footing.is_there ? 1 : character->air_control);
    double length = hypot(lack[0], lack[1]), share = length > most ? most / length : 1;
    velocity[0] += lack[0] * share, velocity[2] += lack[1] * share;
}

static void face_way(lt_character *character, double seconds) {
    if (character->wish[0] == 0 && character->wish[1] == 0) return;
    lt_affine parent = lt_parent_frame(&character->node), inverse = lt_affine_inverse(&parent);
    lt_float4 way =
        lt_affine_direction(&inverse, lt_narrowed((double[]){character->wish[0], 0, character->wish[1]}));
    double most = character->turn_speed * seconds;
    turn_by(character, lt_clamp(remainder(yaw_of(way) - local_of(character)->rotation[1], 360), -most, most));
}

/* Whether the frame can be left out. Otherwise it notes what the next one must compare with. */
static bool rests(lt_character *character, const lt_mover *mover) {
    const lt_capsule *capsule = &mover->around.capsule;
    const lt_object *ground = lt_object_from_handle(character->node.world->registry, character->ground);
    bool was_resting = character->is_resting && character->is_placed;
    character->is_resting = ground && !lt_character_around(ground) && lt_norm(character->velocity) == 0 &&
                            character->wish[0] == 0 && character->wish[1] == 0 &&
                            lt_length4(character->drift) == 0;
    if (!character->is_resting) return false;
    lt_float4 base = lt_narrowed(capsule->base);
    lt_probe probe = lt_bounds_probe(lt_swept_bounds(capsule, base, (lt_float4){}));
    lt_survey survey = lt_world_survey(character->node.world, lt_solid_mesh_bounds, &probe);
    was_resting &= survey.latest == character->survey.latest && survey.count == character->survey.count &&
                   lt_lanes_are_zero(base != character->rest_base);
    character->survey = survey, character->rest_base = base;
    return was_resting;
}

void lt_character_advance(lt_character *character, double seconds) {
    lt_mover mover;
    if (!(seconds > shortest_step) || !begin(character, &mover) || rests(character, &mover)) return;
    lt_float4 carried = character->carried + ride(character, &mover);
    if (character->footing.is_there) character->drift = carried * (lt_float4){1, 0, 1} / (float)seconds;
    character->carried = (lt_float4){};
    if (!character->is_launched) speed_up(character, seconds);
    face_way(character, seconds);
    double *velocity = character->velocity, rising = velocity[1];
    velocity[1] = fmax(rising - character->gravity * seconds, fmin(rising, -character->fall_speed));
    mover.velocity = lt_narrowed((double[]){velocity[0], 0, velocity[2]});
    lt_float4 pace = mover.velocity + (character->footing.is_there ? (lt_float4){} : character->drift);
    /* By the mean, so that a jump is as high at any frame rate. */
    pace[1] = (float)(rising + velocity[1]) / 2;
    lt_mover_travel(&mover, pace * (float)seconds);
    if (mover.bumps.count) velocity[0] = mover.velocity[0], velocity[2] = mover.velocity[2];
    if (mover.has_hit_ceiling || mover.footing.is_there) velocity[1] = 0;
    character->is_launched = false;
    character->jump_grace -= seconds;
    finish(character, &mover);
    character->former_bumps = character->bumps, character->bumps.count = 0;
    character->is_resting &= lt_length4(character->stride) == 0 && !character->former_bumps.count;
}

void lt_character_move(lt_character *character, lt_float4 offset) {
    lt_mover mover;
    if (!begin(character, &mover)) return;
    character->is_resting = false;
    character->carried += ride(character, &mover);
    lt_mover_travel(&mover, offset);
    finish(character, &mover);
}
