#include "world/query/query.h"

#include "world/figure/figure.h"
#include "world/flat/flats.h"
#include "world/query/finder.h"

typedef struct {
    lt_world *world;
    lt_probe probe;
    const lt_object *ignored, *only;
    bool needs_to_be_seen, takes_backs;

    uint32_t row; /* that is being searched */
    const lt_mesh_data *mesh;
    lt_hit hit;
    bool is_behind;
} query;

static bool counts(const query *q, uint32_t row) {
    bool is_within = !q->only;
    for (const lt_object *object = &q->world->nodes[row]->object; object->parent; object = object->parent) {
        if (object == q->ignored || !((const lt_node *)object)->is_pickable) return false;
        is_within |= object == q->only;
    }
    return is_within;
}

static int texel_at(float place, int count, int addressing) {
    float share = addressing == LT_ADDRESS_WRAP     ? place - floorf(place)
                  : addressing == LT_ADDRESS_MIRROR ? fabsf(remainderf(place, 2))
                                                    : place;
    return (int)lt_clamp(share * (float)count, 0, count - 1);
}

/* As surface.glsl has it, but from the nearest texel. */
static float own_alpha(const query *q, const lt_batch_key *key, const uint32_t vertices[3],
                       const float shares[3]) {
    const lt_geometry_source *source = &q->mesh->source;
    const lt_model_material *material = q->mesh->material;
    float alpha = material ? 0 : 1, uv[2] = {};
    for (int i = 0; i < 3; i++) {
        if (material)
            alpha +=
                shares[i] * material->color[3] * (float)source->extras[vertices[i]].color[3] / UINT16_MAX;
        for (int k = 0; k < 2; k++)
            uv[k] += shares[i] * source->vertices[vertices[i]].uv[k] *
                     (float)q->world->surfaces[q->row].tiling[k] / LT_TILING_STEPS;
    }
    if (!key->image || !key->image->has_alpha) return alpha;
    const int *addressing = material ? material->maps[LT_MAP_COLOR].sampler.addressing
                                     : (int[]){LT_ADDRESS_WRAP, LT_ADDRESS_WRAP};
    size_t texel = (size_t)texel_at(uv[1], key->image->height, addressing[1]) * (size_t)key->image->width +
                   (size_t)texel_at(uv[0], key->image->width, addressing[0]);
    return alpha * (float)lt_image_pixels(key->image)[4 * texel + 3] / UINT8_MAX;
}

static bool is_there(const query *q, const lt_batch_key *key, const uint32_t vertices[3],
                     const lt_crossing *crossing, lt_float4 point) {
    if (q->takes_backs) return true;
    if ((crossing->is_behind && !(key->features & LT_DRAW_TWO_SIDED)) ||
        !lt_clipper_keeps(q->world, lt_node_clipper(q->world->nodes[q->row]), point))
        return false;
    if (key->features & LT_DRAW_CUT &&
        own_alpha(q, key, vertices, crossing->shares) < q->mesh->material->cutoff)
        return false;
    return !q->needs_to_be_seen ||
           (q->world->surfaces[q->row].color[3] > 0 &&
            !(key->features & LT_DRAW_BLENDED && own_alpha(q, key, vertices, crossing->shares) <= 0));
}

static void name_place(query *q, const uint32_t vertices[3], const float shares[3]) {
    if (!q->world->piece_of[q->row] || !lt_piece_at(q->world, q->row)->name) return;
    const lt_piece *piece = lt_piece_at(q->world, q->row);
    int nearest = shares[1] > shares[0];
    if (shares[2] > shares[nearest]) nearest = 2;
    int bone = piece->joints[q->mesh->source.extras[vertices[nearest]].joints[0]].bone;
    q->hit.part = piece->name;
    q->hit.bone = ((lt_figure *)q->hit.node)->skeleton->data->bones.items[bone].name;
}

static void cross_triangle(void *context, const uint32_t vertices[3], const lt_float4 corners[3]) {
    query *q = context;
    lt_crossing crossing;
    if (!lt_ray_crosses(&q->probe, corners, &crossing)) return;
    lt_float4 normal =
        lt_unit4(lt_cross4(corners[1] - corners[0], corners[2] - corners[0]), -q->probe.direction);
    lt_float4 point = corners[0] + (corners[1] - corners[0]) * crossing.shares[1] +
                      (corners[2] - corners[0]) * crossing.shares[2];
    if (crossing.is_behind) normal = -normal;
    crossing.is_behind ^= (q->world->flags[q->row] & LT_ROW_IS_MIRRORED) != 0;
    if (!is_there(q, &q->world->batches.items[q->world->batch_of[q->row]], vertices, &crossing, point))
        return;
    q->hit = (lt_hit){&q->world->nodes[q->row]->object, point, normal, q->probe.reach = crossing.distance};
    q->is_behind = crossing.is_behind;
    name_place(q, vertices, crossing.shares);
}

static void search_row(query *q, uint32_t row, lt_triangle_visit *visit) {
    lt_posed_mesh posed = lt_row_posed_mesh(q->world, q->row = row);
    q->mesh = posed.mesh;
    lt_posed_mesh_search(&posed, &q->probe, visit, q);
}

static void cross_row(void *context, uint32_t row) {
    if (counts(context, row)) search_row(context, row, cross_triangle);
}

lt_hit lt_cast_ray(lt_world *world, lt_probe ray, const lt_object *ignored) {
    query q = {world, ray, ignored};
    lt_world_search(world, &q.probe, cross_row, &q);
    return q.hit;
}

lt_hit lt_pick(const lt_vantage *vantage, double x, double y) {
    double near[3], far[3];
    lt_unproject(vantage, (double[]){x, y, 0}, near);
    lt_unproject(vantage, (double[]){x, y, 1}, far);
    lt_float4 way = lt_narrowed((double[]){far[0] - near[0], far[1] - near[1], far[2] - near[2]});
    query q = {vantage->world, lt_ray_probe(lt_narrowed(near), way, lt_length4(way)), .only = vantage->only,
               .needs_to_be_seen = true};
    lt_world_search(q.world, &q.probe, cross_row, &q);
    if (q.world->flats) lt_flats_pick(vantage, q.probe, &q.hit);
    return q.hit;
}

static void touch_triangle(void *context, const uint32_t vertices[3], const lt_float4 corners[3]) {
    (void)vertices;
    query *q = context;
    if (lt_probe_touches(&q->probe, corners)) q->probe.reach = -1;
}

/* From within a solid, rays meet back faces on both sides. */
static bool encloses(lt_world *world, uint32_t row, lt_float4 point) {
    const lt_float4 askew = {0.31F, 0.83F, 0.47F};
    for (int side = -1; side <= 1; side += 2) {
        query q = {world, lt_ray_probe(point, askew * (float)side, INFINITY), .takes_backs = true};
        search_row(&q, row, cross_triangle);
        if (!q.is_behind) return false;
    }
    return true;
}

static void touch_row(void *context, uint32_t row) {
    if (!counts(context, row)) return;
    query q = *(query *)context;
    search_row(&q, row, touch_triangle);
    uint32_t own = q.world->nodes[row]->object.row;
    if (q.probe.reach < 0 || encloses(q.world, row, q.probe.origin))
        LT_PUSH(q.world->sorted, (lt_sort_item){(float)own, own});
}

lt_found_nodes lt_find_overlaps(lt_world *world, lt_probe probe, const lt_object *ignored) {
    query q = {world, probe, ignored};
    world->sorted.count = world->found.count = 0;
    lt_world_search(world, &q.probe, touch_row, &q);
    size_t count = world->sorted.count;
    LT_RESERVE(world->sorted, 2 * count + 1);
    lt_sort_item *items = world->sorted.items;
    lt_sort(items, items + count, count);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || items[i - 1].value != items[i].value)
            LT_PUSH(world->found, world->nodes[items[i].value]->object.handle);
    return (lt_found_nodes){world->found.items, world->found.count};
}
