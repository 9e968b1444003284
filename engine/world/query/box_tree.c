#include "world/query/box_tree.h"

/* Below this, items are halved by count, whatever their places. */
enum { DEEPEST_SPLIT_BY_PLACE = 48 };

typedef struct {
    lt_box_tree *tree;
    const lt_bounds *bounds;
    uint32_t leaf_size;
} builder;

static lt_float4 twice_centre(lt_bounds bounds) {
    return bounds.low + bounds.high;
}

/* Puts first the items that lie before the middle of the longest axis, and returns how many those are. */
static uint32_t part(const builder *b, uint32_t *items, uint32_t count) {
    lt_bounds centres = LT_NO_BOUNDS;
    for (uint32_t i = 0; i < count; i++) centres = lt_bounds_with(centres, twice_centre(b->bounds[items[i]]));
    lt_float4 size = centres.high - centres.low;
    int axis = size[1] > size[0];
    if (size[2] > size[axis]) axis = 2;
    float middle = twice_centre(centres)[axis] / 2;
    uint32_t before = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t item = items[i];
        if (twice_centre(b->bounds[item])[axis] < middle) items[i] = items[before], items[before++] = item;
    }
    return before;
}

static lt_bounds grow(const builder *b, uint32_t own, int depth) {
    lt_box_tree *tree = b->tree;
    lt_branch branch = tree->branches.items[own];
    uint32_t *items = tree->items.items + branch.first;
    if (branch.count <= b->leaf_size) {
        branch.bounds = LT_NO_BOUNDS;
        for (uint32_t i = 0; i < branch.count; i++)
            branch.bounds = lt_bounds_unite(branch.bounds, b->bounds[items[i]]);
    } else {
        uint32_t before = depth < DEEPEST_SPLIT_BY_PLACE ? part(b, items, branch.count) : 0,
                 first = (uint32_t)tree->branches.count;
        if (before == 0 || before == branch.count) before = branch.count / 2;
        LT_PUSH(tree->branches, (lt_branch){.first = branch.first, before, own});
        LT_PUSH(tree->branches, (lt_branch){.first = branch.first + before, branch.count - before, own});
        lt_bounds low_side = grow(b, first, depth + 1);
        branch =
            (lt_branch){lt_bounds_unite(low_side, grow(b, first + 1, depth + 1)), first, 0, branch.parent};
    }
    return (tree->branches.items[own] = branch).bounds;
}

void lt_box_tree_build(lt_box_tree *tree, const lt_bounds *bounds, uint32_t leaf_size) {
    tree->branches.count = 0;
    if (!tree->items.count) return;
    LT_PUSH(tree->branches, (lt_branch){.count = (uint32_t)tree->items.count});
    grow(&(builder){tree, bounds, leaf_size}, 0, 0);
}

void lt_box_tree_free(lt_box_tree *tree) {
    free(tree->branches.items);
    free(tree->items.items);
}

static void search_in(const lt_box_tree *tree, const lt_branch *branch, const lt_probe *probe,
                      const lt_tree_search *search) {
    for (uint32_t i = 0; i < branch->count && probe->reach >= 0; i++)
        search->visit(search->context, tree->items.items[branch->first + i]);
    if (branch->count) return;
    const lt_branch *below = &tree->branches.items[branch->first];
    float distances[2];
    for (uint32_t i = 0; i < 2; i++)
        distances[i] = lt_probe_enters(probe, search->move ? search->move(search->context, branch->first + i)
                                                           : below[i].bounds);
    int nearer = distances[1] < distances[0];
    if (distances[nearer] <= probe->reach) search_in(tree, &below[nearer], probe, search);
    if (distances[!nearer] <= probe->reach) search_in(tree, &below[!nearer], probe, search);
}

/* Where there is no nearer or farther, and the bounds hold as they are. */
static void search_overlaps(const lt_box_tree *tree, const lt_branch *branch, const lt_probe *probe,
                            const lt_tree_search *search) {
    while (!branch->count) {
        const lt_branch *below = &tree->branches.items[branch->first];
        bool first = lt_bounds_overlap(probe->bounds, below[0].bounds),
             second = lt_bounds_overlap(probe->bounds, below[1].bounds);
        if (first && second) search_overlaps(tree, below, probe, search);
        if (!(first || second) || probe->reach < 0) return;
        branch = &below[second];
    }
    search_in(tree, branch, probe, search);
}

void lt_box_tree_search(const lt_box_tree *tree, const lt_probe *probe, const lt_tree_search *search) {
    if (!tree->branches.count) return;
    bool is_plain = probe->kind != LT_PROBE_RAY && !search->move;
    (is_plain ? search_overlaps : search_in)(tree, tree->branches.items, probe, search);
}
