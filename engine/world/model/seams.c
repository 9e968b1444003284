/* Finds where two parts of an avatar will crack apart. */
#include "base/sort.h"
#include "world/model/library.h"

/* Of the mesh's size, and of a whole weight. Weights that were stored as bytes differ by less. */
static const float place_tolerance = 1e-4F, weight_tolerance = 0.005F;

/* The vertices on a mesh's open edges, by rising x. */
typedef struct lt_rim {
    float size;
    size_t count;
    lt_sort_item vertices[];
} lt_rim;

/* By vertex, the first one at the same place; a texture's seam is no edge. */
static uint32_t *weld(const lt_geometry_source *source) {
    uint32_t *firsts = lt_alloc(source->vertex_count * sizeof *firsts);
    lt_map by_place = {.borrows_keys = true};
    for (size_t i = 0; i < source->vertex_count; i++) {
        const lt_vertex *vertex = &source->vertices[i];
        lt_map_entry *entry = lt_map_put(&by_place, vertex->position, sizeof vertex->position);
        if (!entry->value) entry->value = (void *)vertex;
        firsts[i] = (uint32_t)((const lt_vertex *)entry->value - source->vertices);
    }
    lt_map_free(&by_place, nullptr);
    return firsts;
}

/* Around an inner vertex, each neighbour is met twice, and cancels out. */
static uint64_t *sum_neighbours(const lt_geometry_source *source, const uint32_t *firsts) {
    uint64_t *sums = lt_alloc(source->vertex_count * sizeof *sums);
    for (size_t i = 0; i < source->index_count; i++) {
        uint64_t from = firsts[source->indices[i]], to = firsts[source->indices[i % 3 == 2 ? i - 2 : i + 1]];
        sums[from] += (to + 1) * (to + 1);
        sums[to] -= (from + 1) * (from + 1);
    }
    return sums;
}

static const lt_rim *rim_of(lt_mesh_data *mesh) {
    if (mesh->rim) return mesh->rim;
    const lt_geometry_source *source = &mesh->source;
    uint32_t *firsts = weld(source);
    uint64_t *sums = sum_neighbours(source, firsts);
    lt_rim *rim = lt_alloc(sizeof *rim + 2 * source->vertex_count * sizeof(lt_sort_item));
    lt_bounds bounds = LT_NO_BOUNDS;
    for (uint32_t i = 0; i < source->vertex_count; i++) {
        bounds = lt_bounds_with(bounds, lt_point_of(source->vertices[i].position));
        if (sums[firsts[i]]) rim->vertices[rim->count++] = (lt_sort_item){source->vertices[i].position[0], i};
    }
    rim->size = lt_length4(bounds.high - bounds.low);
    lt_sort(rim->vertices, rim->vertices + rim->count, rim->count);
    free(firsts);
    free(sums);
    return mesh->rim = lt_realloc(rim, sizeof *rim + rim->count * sizeof(lt_sort_item));
}

static float weight_of(lt_worn_mesh part, uint32_t vertex, int bone) {
    const lt_vertex_extra *extra = &part.mesh->source.extras[vertex];
    float sum = 0;
    for (int i = 0; i < 4; i++) sum += part.joints[extra->joints[i]].bone == bone ? extra->weights[i] : 0;
    return sum;
}

static bool compare(const lt_model *skeleton, const lt_worn_mesh parts[2], const uint32_t vertices[2],
                    lt_error *error) {
    for (int i = 0; i < 8; i++) {
        const lt_worn_mesh *part = &parts[i / 4];
        int bone = part->joints[part->mesh->source.extras[vertices[i / 4]].joints[i % 4]].bone;
        float first = weight_of(parts[0], vertices[0], bone), second = weight_of(parts[1], vertices[1], bone);
        if (fabsf(first - second) <= weight_tolerance) continue;
        const float *at = parts[0].mesh->source.vertices[vertices[0]].position;
        return lt_fail(
            error,
            "the seam of %.*s (%.*s) and %.*s (%.*s) will crack at %.4g %.4g %.4g, where the bone \"%.*s\" "
            "weighs %.3g in the first and %.3g in the second; give both the same weights there",
            LT_QUOTE(parts[0].slot), LT_QUOTE(parts[0].source), LT_QUOTE(parts[1].slot),
            LT_QUOTE(parts[1].source), at[0], at[1], at[2], LT_QUOTE(skeleton->data->bones.items[bone].name),
            first, second);
    }
    return true;
}

bool lt_check_seam(lt_model *skeleton, lt_worn_mesh a, lt_worn_mesh b, lt_error *error) {
    const void *key[] = {skeleton, a.joints < b.joints ? a.joints : b.joints,
                         a.joints < b.joints ? b.joints : a.joints};
    lt_map *checked = &skeleton->library->bindings;
    size_t checked_count = checked->count;
    lt_map_put(checked, key, sizeof key);
    if (checked->count == checked_count) return true;

    const lt_rim *first = rim_of(a.mesh), *second = rim_of(b.mesh);
    float reach = place_tolerance * fmaxf(first->size, second->size);
    const lt_sort_item *nearest = second->vertices, *end = nearest + second->count;
    for (const lt_sort_item *own = first->vertices; own < first->vertices + first->count; own++) {
        lt_float4 at = lt_point_of(a.mesh->source.vertices[own->value].position);
        while (nearest < end && nearest->key < own->key - reach) nearest++;
        for (const lt_sort_item *other = nearest; other < end && other->key <= own->key + reach; other++)
            if (lt_length4(lt_point_of(b.mesh->source.vertices[other->value].position) - at) <= reach &&
                !compare(skeleton, (lt_worn_mesh[]){a, b}, (uint32_t[]){own->value, other->value}, error))
                return false;
    }
    return true;
}
