#include "world/query/triangle_tree.h"

#include "world/figure/figure.h"
#include "world/query/box_tree.h"

enum { LEAF_TRIANGLES = 6 };

typedef struct {
    uint32_t first, end;
} span;

struct lt_triangle_tree {
    lt_box_tree boxes;
    span *joint_spans; /* by branch; nullptr if the mesh has one joint or none */
    LT_ARRAY(uint16_t) joints;
};

/* `listed_by` has, for each joint, the branch that listed it last, from 1. */
static void list_joint(lt_triangle_tree *tree, uint32_t branch, uint16_t joint, uint32_t *listed_by) {
    if (listed_by[joint] != branch + 1) LT_PUSH(tree->joints, joint);
    listed_by[joint] = branch + 1;
}

static void list_joints(lt_triangle_tree *tree, const lt_mesh_data *mesh) {
    uint32_t *listed_by = lt_alloc((size_t)mesh->joint_count * sizeof *listed_by);
    span *spans = tree->joint_spans = lt_alloc(tree->boxes.branches.count * sizeof *spans);
    for (uint32_t own = (uint32_t)tree->boxes.branches.count; own-- > 0;) {
        const lt_branch *branch = &tree->boxes.branches.items[own];
        spans[own].first = (uint32_t)tree->joints.count;
        for (size_t i = 0; i < 3 * (size_t)branch->count; i++) {
            size_t triangle = tree->boxes.items.items[branch->first + i / 3];
            const lt_vertex_extra *extra = &mesh->source.extras[mesh->source.indices[3 * triangle + i % 3]];
            for (int k = 0; k < 4 && extra->weights[k] > 0; k++)
                list_joint(tree, own, extra->joints[k], listed_by);
        }
        for (uint32_t below = branch->first; !branch->count && below < branch->first + 2; below++)
            for (uint32_t i = spans[below].first; i < spans[below].end; i++)
                list_joint(tree, own, tree->joints.items[i], listed_by);
        spans[own].end = (uint32_t)tree->joints.count;
    }
    free(listed_by);
}

static lt_triangle_tree *create(const lt_mesh_data *mesh) {
    const lt_geometry_source *source = &mesh->source;
    lt_triangle_tree *tree = LT_NEW(lt_triangle_tree);
    lt_bounds *bounds = lt_alloc(source->index_count / 3 * sizeof *bounds);
    for (size_t i = 0; i < source->index_count; i++) {
        if (i % 3 == 0) bounds[i / 3] = LT_NO_BOUNDS, LT_PUSH(tree->boxes.items, (uint32_t)(i / 3));
        bounds[i / 3] =
            lt_bounds_with(bounds[i / 3], lt_point_of(source->vertices[source->indices[i]].position));
    }
    lt_box_tree_build(&tree->boxes, bounds, LEAF_TRIANGLES);
    free(bounds);
    if (mesh->joint_count > 1) list_joints(tree, mesh);
    return tree;
}

void lt_triangle_tree_destroy(lt_triangle_tree *tree) {
    if (!tree) return;
    lt_box_tree_free(&tree->boxes);
    free(tree->joint_spans);
    free(tree->joints.items);
    free(tree);
}

typedef struct {
    lt_posed_mesh posed;
    const float *morph_weights;
    lt_float4 morph_reach;
    lt_triangle_visit *visit;
    void *context;
    const lt_probe *probe;
    lt_probe own; /* its bounds, in the mesh's space */
} search;

static lt_bounds pose_branch(void *context, uint32_t branch) {
    const search *s = context;
    const lt_triangle_tree *tree = s->posed.mesh->tree;
    lt_bounds rest = tree->boxes.branches.items[branch].bounds, posed = LT_NO_BOUNDS;
    lt_float4 centre = (rest.low + rest.high) / 2, half = (rest.high - rest.low) / 2 + s->morph_reach;
    if (!tree->joint_spans) return lt_affine_box(&s->posed.matrix, centre, half);
    for (uint32_t i = tree->joint_spans[branch].first; i < tree->joint_spans[branch].end; i++) {
        lt_affine matrix = lt_record_matrix(s->posed.record, tree->joints.items[i]);
        posed = lt_bounds_unite(posed, lt_affine_box(&matrix, centre, half));
    }
    return posed;
}

static lt_float4 pose_vertex(const search *s, uint32_t vertex) {
    const lt_mesh_data *mesh = s->posed.mesh;
    lt_float4 own = lt_point_of(mesh->source.vertices[vertex].position), posed = {};
    for (size_t i = 0; s->morph_weights && i < (size_t)mesh->target_count; i++)
        own += mesh->deltas[2 * (i * mesh->source.vertex_count + vertex)] * s->morph_weights[i];
    if (mesh->joint_count <= 1) return lt_affine_point(&s->posed.matrix, own);
    const lt_vertex_extra *extra = &mesh->source.extras[vertex];
    for (int i = 0; i < mesh->influence_count; i++) {
        lt_affine matrix = lt_record_matrix(s->posed.record, extra->joints[i]);
        posed += lt_affine_point(&matrix, own) * extra->weights[i];
    }
    return posed;
}

static void visit_triangle(void *context, uint32_t triangle) {
    const search *s = context;
    const uint32_t *vertices = s->posed.mesh->source.indices + 3 * (size_t)triangle;
    s->visit(
        s->context, vertices,
        (lt_float4[]){pose_vertex(s, vertices[0]), pose_vertex(s, vertices[1]), pose_vertex(s, vertices[2])});
}

static search begin(const lt_posed_mesh *posed, lt_triangle_visit *visit, void *context) {
    search s = {*posed, .visit = visit, .context = context};
    if (!posed->record) return s;
    s.posed.matrix = lt_record_matrix(posed->record, 0);
    s.morph_weights = (const float *)(posed->record + 3 * (size_t)posed->mesh->joint_count);
    s.morph_reach = lt_morph_reach(posed->mesh, s.morph_weights);
    return s;
}

/* Taking the probe's bounds into a rigid mesh once costs less than posing each branch. False if it cannot. */
static bool take_into_mesh(search *s, const lt_probe *probe) {
    if (probe->kind == LT_PROBE_RAY || s->posed.mesh->joint_count > 1 || s->posed.mesh->target_count)
        return false;
    lt_affine inverse = lt_affine_inverse(&s->posed.matrix);
    lt_bounds bounds = probe->bounds;
    lt_float4 rounding =
        (lt_abs4(bounds.low) + lt_abs4(bounds.high) + lt_abs4(s->posed.matrix.columns[3])) * 1e-6F;
    s->own.bounds =
        lt_affine_box(&inverse, (bounds.low + bounds.high) / 2, (bounds.high - bounds.low) / 2 + rounding);
    s->own.kind = LT_PROBE_BOX;
    return isfinite(lt_length4(s->own.bounds.high - s->own.bounds.low));
}

/* A visit ends the search by the reach of the probe that it knows. */
static void visit_own_triangle(void *context, uint32_t triangle) {
    search *s = context;
    const lt_geometry_source *source = &s->posed.mesh->source;
    lt_bounds bounds = LT_NO_BOUNDS;
    for (size_t i = 0; i < 3; i++)
        bounds = lt_bounds_with(
            bounds, lt_point_of(source->vertices[source->indices[3 * (size_t)triangle + i]].position));
    if (!lt_bounds_overlap(bounds, s->own.bounds)) return;
    visit_triangle(s, triangle);
    s->own.reach = s->probe->reach;
}

void lt_posed_mesh_search(const lt_posed_mesh *posed, const lt_probe *probe, lt_triangle_visit *visit,
                          void *context) {
    lt_mesh_data *mesh = posed->mesh;
    if (!mesh->tree) mesh->tree = create(mesh);
    search s = begin(posed, visit, context);
    s.probe = probe;
    if (take_into_mesh(&s, probe))
        lt_box_tree_search(&mesh->tree->boxes, &s.own, &(lt_tree_search){&s, visit_own_triangle});
    else
        lt_box_tree_search(&mesh->tree->boxes, probe, &(lt_tree_search){&s, visit_triangle, pose_branch});
}

void lt_posed_mesh_visit(const lt_posed_mesh *posed, lt_triangle_visit *visit, void *context) {
    search s = begin(posed, visit, context);
    for (uint32_t i = 0; i < posed->mesh->source.index_count / 3; i++) visit_triangle(&s, i);
}
