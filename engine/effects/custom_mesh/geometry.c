/* A script's lists of numbers become a mesh. */
#include "effects/custom_mesh/custom_mesh.h"
#include "gfx/texture.h"
#include "world/query/triangle_tree.h"

const char *const lt_channel_names[] = {"positions", "normals", "uvs", "colors", "indices", nullptr};

static bool check(const lt_custom_geometry *geometry, const lt_channels *channels, bool starts_anew,
                  lt_error *error) {
    auto lists = channels->lists;
    size_t count = starts_anew ? lists[LT_POSITIONS].count : geometry->vertices.count;
    if (starts_anew && !lists[LT_POSITIONS].is_given)
        return lt_fail(error, "a geometry needs positions, as in {positions = {0, 0, 0, 1, 0, 0, 0, 1, 0}}");
    for (int i = LT_POSITIONS; i < LT_INDICES; i++)
        if (lists[i].is_given && lists[i].count != count)
            return lt_fail(error, "there are %zu %s for %zu vertices; give one for each%s", lists[i].count,
                           lt_channel_names[i], count, starts_anew ? "" : ", or call set_geometry");
    if (!lists[LT_INDICES].is_given)
        return !starts_anew || count % 3 == 0 ||
               lt_fail(error, "%zu positions do not make whole triangles; give 3 for each, or indices",
                       count);
    if (lists[LT_INDICES].count % 3)
        return lt_fail(error, "%zu indices do not make whole triangles; give 3 for each",
                       lists[LT_INDICES].count);
    for (size_t i = 0; i < lists[LT_INDICES].count; i++)
        if (lists[LT_INDICES].numbers[i] >= (float)count)
            return lt_fail(error, "indices[%zu] is %.0f, but there are only %zu vertices", i + 1,
                           lists[LT_INDICES].numbers[i] + 1, count);
    return true;
}

static void start_anew(lt_custom_geometry *geometry, size_t count) {
    geometry->vertices.count = count;
    LT_RESERVE(geometry->vertices, count);
    for (size_t i = 0; i < count; i++) geometry->vertices.items[i] = (lt_vertex){};
    geometry->extras.count = 0;
    geometry->has_normals = geometry->is_translucent = false;
}

/* With nullptr, each vertex is used once, in order. */
static void take_indices(lt_custom_geometry *geometry, const float *numbers, size_t count) {
    geometry->indices.count = count;
    LT_RESERVE(geometry->indices, count);
    for (size_t i = 0; i < count; i++)
        geometry->indices.items[i] = numbers ? (uint32_t)numbers[i] : (uint32_t)i;
}

static void take_colors(lt_custom_geometry *geometry, const float *numbers) {
    geometry->extras.count = geometry->vertices.count;
    LT_RESERVE(geometry->extras, geometry->extras.count);
    geometry->is_translucent = false;
    LT_EACH (extra, geometry->extras) {
        *extra = (lt_vertex_extra){.weights = {1}};
        for (int i = 0; i < 4; i++, numbers++)
            extra->color[i] =
                (uint16_t)((i < 3 ? lt_srgb_to_linear(*numbers) : *numbers) * UINT16_MAX + 0.5F);
        geometry->is_translucent |= extra->color[3] < UINT16_MAX;
    }
}

/* Each triangle counts by its area. */
static void sum_normals(lt_custom_geometry *geometry) {
    lt_vertex *vertices = geometry->vertices.items;
    LT_EACH (vertex, geometry->vertices) glm_vec3_zero(vertex->normal);
    for (size_t i = 0; vertices && i < geometry->indices.count; i += 3) {
        const uint32_t *corners = geometry->indices.items + i;
        lt_float4 first = lt_point_of(vertices[corners[0]].position),
                  normal = lt_cross4(lt_point_of(vertices[corners[1]].position) - first,
                                     lt_point_of(vertices[corners[2]].position) - first);
        for (int corner = 0; corner < 3; corner++)
            for (int axis = 0; axis < 3; axis++) vertices[corners[corner]].normal[axis] += normal[axis];
    }
}

static void complete(lt_custom_geometry *geometry) {
    if (!geometry->has_normals) sum_normals(geometry);
    lt_bounds bounds = LT_NO_BOUNDS;
    LT_EACH (vertex, geometry->vertices) {
        lt_float4 normal = lt_unit4(lt_point_of(vertex->normal), (lt_float4){0, 1});
        memcpy(vertex->normal, &normal, sizeof vertex->normal);
        bounds = lt_bounds_with(bounds, lt_point_of(vertex->position));
    }
    geometry->joint = (lt_joint){LT_IDENTITY, (bounds.high + bounds.low) / 2, (bounds.high - bounds.low) / 2};
    lt_mesh_data *data = &geometry->data;
    data->has_colors = geometry->extras.count > 0;
    data->source =
        (lt_geometry_source){geometry->vertices.items, data->has_colors ? geometry->extras.items : nullptr,
                             geometry->vertices.count, geometry->indices.items, geometry->indices.count};
    geometry->material =
        (lt_model_material){.color = {1, 1, 1, 1}, .maps[LT_MAP_COLOR].sampler = lt_repeating_sampler};
    data->material = &geometry->material;
    data->joint_count = data->influence_count = 1;
    lt_triangle_tree_destroy(data->tree);
    data->tree = nullptr;
    geometry->is_unsent = true;
}

bool lt_custom_geometry_set(lt_custom_geometry *geometry, const lt_channels *channels, bool starts_anew,
                            lt_error *error) {
    static const struct {
        size_t offset, width;
    } members[] = {
        {offsetof(lt_vertex, position), 3}, {offsetof(lt_vertex, normal), 3}, {offsetof(lt_vertex, uv), 2}};
    auto lists = channels->lists;
    if (!check(geometry, channels, starts_anew, error)) return false;
    if (starts_anew) start_anew(geometry, lists[LT_POSITIONS].count);
    for (size_t list = 0; list < LT_COUNT(members); list++)
        for (size_t i = 0, width = members[list].width; i < lists[list].count; i++)
            memcpy((char *)&geometry->vertices.items[i] + members[list].offset,
                   lists[list].numbers + width * i, width * sizeof(float));
    geometry->has_normals |= lists[LT_NORMALS].is_given;
    if (lists[LT_COLORS].is_given) take_colors(geometry, lists[LT_COLORS].numbers);
    if (lists[LT_INDICES].is_given)
        take_indices(geometry, lists[LT_INDICES].numbers, lists[LT_INDICES].count);
    else if (starts_anew)
        take_indices(geometry, nullptr, geometry->vertices.count);
    complete(geometry);
    return true;
}

void lt_custom_geometry_destroy(lt_custom_geometry *geometry) {
    lt_triangle_tree_destroy(geometry->data.tree);
    lt_geometry_destroy(geometry->data.geometry);
    free(geometry->vertices.items);
    free(geometry->extras.items);
    free(geometry->indices.items);
    free(geometry->users.items);
    free(geometry);
}
