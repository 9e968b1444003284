#include "world/motion/obstacles.h"

/* A character's meshes are not, since its capsule stands for them. */
static bool is_solid(const lt_object *own) {
    for (const lt_object *object = own; object->parent; object = object->parent)
        if (!((const lt_node *)object)->is_solid ||
            (object != own && object->type->class == &lt_character_class))
            return false;
    return true;
}

lt_bounds lt_solid_mesh_bounds(const lt_world *world, uint32_t row) {
    return lt_row_is_drawn(world, row) && is_solid(&world->nodes[row]->object) ? lt_row_bounds(world, row)
                                                                               : LT_NO_BOUNDS;
}

typedef struct {
    const lt_surroundings *around;
    lt_probe probe;
    lt_triangle_visit *visit;
    uint32_t row;
    lt_crossing crossing; /* the nearest, of a ray */
    uint32_t crossed_row;
} search;

static bool is_ignored(const lt_surroundings *around, uint32_t row) {
    for (size_t i = 0; i < LT_COUNT(around->ignored); i++)
        if (around->ignored[i] && lt_object_is_within(&around->world->nodes[row]->object, around->ignored[i]))
            return true;
    return false;
}

static void search_mesh(void *context, uint32_t row) {
    search *s = context;
    if (is_ignored(s->around, s->row = row)) return;
    lt_posed_mesh posed = lt_row_posed_mesh(s->around->world, row);
    lt_posed_mesh_search(&posed, &s->probe, s->visit, s);
}

static bool is_mirrored(const search *s) {
    return s->around->world->flags[s->row] & LT_ROW_IS_MIRRORED;
}

static void add_triangle(void *context, const uint32_t vertices[3], const lt_float4 corners[3]) {
    (void)vertices;
    const search *s = context;
    lt_bounds bounds =
        lt_bounds_with(lt_bounds_with((lt_bounds){corners[0], corners[0]}, corners[1]), corners[2]);
    if (!lt_bounds_overlap(bounds, s->probe.bounds)) return;
    const double *base = s->around->capsule.base;
    lt_float4 own[3];
    for (int i = 0; i < 3; i++)
        own[is_mirrored(s) ? 2 - i : i] = lt_narrowed(
            (double[]){corners[i][0] - base[0], corners[i][1] - base[1], corners[i][2] - base[2]});
    LT_PUSH(s->around->world->motion->obstacles, lt_triangle_obstacle(own, s->row));
}

static void add_character(void *context, uint32_t row) {
    const lt_surroundings *around = ((const search *)context)->around;
    const lt_character *other = (lt_character *)around->world->nodes[row];
    if (is_ignored(around, row) || !is_solid(&other->node.object)) return;
    lt_capsule capsule = lt_character_capsule(other);
    for (int i = 0; i < 3; i++) capsule.base[i] -= around->capsule.base[i];
    LT_PUSH(around->world->motion->obstacles, lt_capsule_obstacle(&capsule, lt_narrowed(capsule.base), row));
}

void lt_gather(const lt_surroundings *around, lt_bounds range) {
    lt_float4 base = lt_narrowed(around->capsule.base), rounding = lt_abs4(base) * FLT_EPSILON * 2;
    lt_bounds bounds =
        lt_swept_bounds(&around->capsule, base + range.low - rounding, range.high - range.low + 2 * rounding);
    search s = {around, lt_bounds_probe(bounds), add_triangle};
    lt_world_motion(around->world)->obstacles.count = 0;
    lt_world_search_among(around->world, lt_solid_mesh_bounds, &s.probe, search_mesh, &s);
    if (around->meets_characters)
        lt_world_search_among(around->world, lt_character_bounds, &s.probe, add_character, &s);
}

lt_contact lt_sweep(const lt_surroundings *around, lt_float4 base, lt_float4 motion) {
    lt_contact first = {.share = 1};
    lt_bounds bounds = lt_swept_bounds(&around->capsule, base, motion);
    LT_EACH_OBSTACLE (obstacle, around, bounds)
        lt_sweep_against(&around->capsule, base, motion, obstacle, &first);
    return first;
}

static void cross_triangle(void *context, const uint32_t vertices[3], const lt_float4 corners[3]) {
    (void)vertices;
    search *s = context;
    lt_crossing crossing;
    if (!lt_ray_crosses(&s->probe, corners, &crossing)) return;
    crossing.is_behind ^= is_mirrored(s);
    s->crossing = crossing, s->crossed_row = s->row, s->probe.reach = crossing.distance;
}

/* Straight up or down, at one row or, for LT_NO_ROW, at all. */
static search look(const lt_surroundings *around, float up, uint32_t row) {
    search s = {around, lt_ray_probe(lt_narrowed(around->capsule.base), (lt_float4){0, up}, INFINITY),
                cross_triangle, .crossed_row = LT_NO_ROW};
    if (row == LT_NO_ROW)
        lt_world_search_among(around->world, lt_solid_mesh_bounds, &s.probe, search_mesh, &s);
    else
        search_mesh(&s, row);
    return s;
}

/* Under a floor with another below it, it is only in a room. */
float lt_burial_depth(const lt_surroundings *around) {
    search above = look(around, 1, LT_NO_ROW);
    bool is_buried = above.crossing.is_behind && (look(around, -1, above.crossed_row).crossing.is_behind ||
                                                  look(around, -1, LT_NO_ROW).crossed_row == LT_NO_ROW);
    return is_buried ? above.crossing.distance + around->capsule.radius : 0;
}

int lt_piece_count(lt_float4 way, float length) {
    const int most = 256;
    return (int)lt_clamp(ceilf(lt_length4(way) / length), 1, most);
}

float lt_clear_share(lt_world *world, lt_float4 start, lt_float4 way, float radius,
                     const lt_object *ignored) {
    const float radii_a_piece = 8;
    lt_surroundings around = {world, {.radius = radius}, {ignored}};
    int count = lt_piece_count(way, radii_a_piece * radius);
    lt_float4 piece = way / (float)count;
    for (int i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++)
            around.capsule.base[axis] = start[axis] + (double)piece[axis] * i;
        lt_gather(&around, lt_bounds_with((lt_bounds){}, piece));
        lt_contact contact = lt_sweep(&around, (lt_float4){}, piece);
        if (contact.obstacle) return ((float)i + contact.share) / (float)count;
    }
    return 1;
}
