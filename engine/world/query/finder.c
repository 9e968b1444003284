#include "world/query/finder.h"

#include "world/query/box_tree.h"

enum { LEAF_ROWS = 2, FEWEST_STRAYS = 32 };

#define NOWHERE UINT32_MAX
#define ASTRAY (UINT32_MAX - 1)

struct lt_finder {
    lt_world *world;
    lt_row_measure *measure;
    lt_finder *next;
    bool knows_rows;
    lt_row_set changed;
    lt_box_tree tree;
    LT_ARRAY(lt_bounds) bounds; /* by row; empty for those that it leaves out */
    LT_ARRAY(uint32_t) leaves;  /* by row */
    LT_ARRAY(uint32_t) strays;  /* the rows that have come since the tree was built */
    LT_ARRAY(uint64_t) stamps;  /* by row: the `clock` when it last changed */
    uint64_t clock;
    double girth, built_girth; /* of all branches; searches slow down as it grows */
};

void lt_finder_destroy(lt_finder *finder) {
    if (!finder) return;
    lt_finder_destroy(finder->next);
    lt_row_set_free(&finder->changed);
    lt_box_tree_free(&finder->tree);
    free(finder->bounds.items);
    free(finder->leaves.items);
    free(finder->strays.items);
    free(finder->stamps.items);
    free(finder);
}

void lt_finder_forget_rows(lt_finder *finder) {
    for (; finder; finder = finder->next) finder->knows_rows = false;
}

void lt_finder_note(lt_finder *finder, lt_row_block changed) {
    for (; finder; finder = finder->next) {
        lt_row_set_reserve(&finder->changed, finder->world->row_capacity);
        lt_row_set_add_block(&finder->changed, changed);
    }
}

static double girth_of(lt_bounds bounds) {
    double girth = lt_dot4(bounds.high - bounds.low, (lt_float4){1, 1, 1});
    return isfinite(girth) ? girth : 0;
}

static lt_bounds drawn_bounds(const lt_world *world, uint32_t row) {
    return lt_row_is_drawn(world, row) ? lt_row_bounds(world, row) : LT_NO_BOUNDS;
}

static void build(lt_finder *finder) {
    lt_box_tree *tree = &finder->tree;
    lt_row_set_clear(&finder->changed);
    finder->bounds.count = finder->leaves.count = finder->strays.count = tree->items.count = 0;
    finder->stamps.count = 0;
    finder->clock++;
    for (uint32_t row = 0; row < finder->world->row_count; row++) {
        LT_PUSH(finder->stamps, finder->clock);
        LT_PUSH(finder->bounds, finder->measure(finder->world, row));
        LT_PUSH(finder->leaves, NOWHERE);
        if (!lt_bounds_are_empty(LT_LAST(finder->bounds))) LT_PUSH(tree->items, row);
    }
    lt_box_tree_build(tree, finder->bounds.items, LEAF_ROWS);
    finder->girth = 0;
    LT_EACH (branch, tree->branches) {
        finder->girth += girth_of(branch->bounds);
        for (uint32_t i = 0; i < branch->count; i++)
            finder->leaves.items[tree->items.items[branch->first + i]] =
                (uint32_t)(branch - tree->branches.items);
    }
    finder->built_girth = finder->girth;
    finder->knows_rows = true;
}

/* From that branch towards the root, for as long as bounds change. */
static void refit(lt_finder *finder, uint32_t own) {
    lt_branch *branches = finder->tree.branches.items;
    for (;; own = branches[own].parent) {
        lt_branch *branch = &branches[own];
        lt_bounds now = branch->count ? LT_NO_BOUNDS
                                      : lt_bounds_unite(branches[branch->first].bounds,
                                                        branches[branch->first + 1].bounds);
        for (uint32_t i = 0; i < branch->count; i++)
            now = lt_bounds_unite(now, finder->bounds.items[finder->tree.items.items[branch->first + i]]);
        if (lt_lanes_are_zero((now.low != branch->bounds.low) | (now.high != branch->bounds.high))) return;
        finder->girth += girth_of(now) - girth_of(branch->bounds);
        branch->bounds = now;
    }
}

static void follow_row(lt_finder *finder, uint32_t row) {
    while (finder->leaves.count <= row)
        LT_PUSH(finder->leaves, NOWHERE), LT_PUSH(finder->bounds, LT_NO_BOUNDS), LT_PUSH(finder->stamps, 0);
    finder->stamps.items[row] = ++finder->clock;
    uint32_t *leaf = &finder->leaves.items[row];
    finder->bounds.items[row] = finder->measure(finder->world, row);
    if (*leaf < ASTRAY)
        refit(finder, *leaf);
    else if (*leaf == NOWHERE && !lt_bounds_are_empty(finder->bounds.items[row]))
        *leaf = ASTRAY, LT_PUSH(finder->strays, row);
}

static void catch_up(lt_finder *finder) {
    for (lt_row_block block; finder->knows_rows && (block = lt_row_set_take(&finder->changed)).bits;)
        while (block.bits) follow_row(finder, lt_row_block_take(&block));
    bool is_loose = finder->girth > 2 * finder->built_girth ||
                    (double)finder->strays.count > FEWEST_STRAYS + sqrt((double)finder->tree.items.count);
    if (is_loose || !finder->knows_rows) build(finder);
}

typedef struct {
    const lt_finder *finder;
    const lt_probe *probe;
    lt_row_visit *visit;
    void *context;
} search;

static void visit_row(void *context, uint32_t row) {
    const search *s = context;
    if (lt_probe_enters(s->probe, s->finder->bounds.items[row]) <= s->probe->reach) s->visit(s->context, row);
}

static const lt_finder *finder_for(lt_world *world, lt_row_measure *measure) {
    lt_finder **place = &world->finder;
    while (*place && (*place)->measure != measure) place = &(*place)->next;
    if (!*place) *(*place = LT_NEW(lt_finder)) = (lt_finder){world, measure};
    catch_up(*place);
    return *place;
}

void lt_world_search_among(lt_world *world, lt_row_measure *measure, const lt_probe *probe,
                           lt_row_visit *visit, void *context) {
    const lt_finder *finder = finder_for(world, measure);
    search s = {finder, probe, visit, context};
    lt_box_tree_search(&finder->tree, probe, &(lt_tree_search){&s, visit_row});
    LT_EACH (row, finder->strays) visit_row(&s, *row);
}

void lt_world_search(lt_world *world, const lt_probe *probe, lt_row_visit *visit, void *context) {
    lt_world_settle(world);
    lt_world_search_among(world, drawn_bounds, probe, visit, context);
}

typedef struct {
    const lt_finder *finder;
    lt_survey survey;
} surveyor;

static void survey_row(void *context, uint32_t row) {
    surveyor *s = context;
    s->survey.count++;
    if (s->finder->stamps.items[row] > s->survey.latest) s->survey.latest = s->finder->stamps.items[row];
}

lt_survey lt_world_survey(lt_world *world, lt_row_measure *measure, const lt_probe *probe) {
    surveyor s = {finder_for(world, measure)};
    lt_world_search_among(world, measure, probe, survey_row, &s);
    return s.survey;
}

lt_posed_mesh lt_row_posed_mesh(lt_world *world, uint32_t row) {
    const lt_batch_key *key = &world->batches.items[world->batch_of[row]];
    if (key->mesh) return (lt_posed_mesh){key->mesh, world->records.items + world->surfaces[row].record};
    lt_mesh_data *shape = &world->whole_shapes[key->shape];
    if (!shape->source.index_count) shape->source = lt_shape_triangles(key->shape);
    return (lt_posed_mesh){shape, nullptr, lt_row_affine(world, row)};
}
