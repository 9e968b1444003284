/* world/query/box_tree.h: a tree of bounds over numbered items, such as rows or triangles. */
#pragma once
#include "base/array.h"
#include "world/query/probe.h"

typedef struct {
    lt_bounds bounds;
    uint32_t first, count; /* of `items` or, with a count of 0, the first of its two branches */
    uint32_t parent;
} lt_branch;

/* All zero is empty. A branch comes after its parent. */
typedef struct {
    LT_ARRAY(lt_branch) branches;
    LT_ARRAY(uint32_t) items;
} lt_box_tree;

/* Over the `items` that the caller has put in it. `bounds` goes by their numbers. */
void lt_box_tree_build(lt_box_tree *tree, const lt_bounds *bounds, uint32_t leaf_size);
void lt_box_tree_free(lt_box_tree *tree);

typedef struct {
    void *context;
    void (*visit)(void *context, uint32_t item);
    /* nullptr, or gives what a branch's bounds have become. */
    lt_bounds (*move)(void *context, uint32_t branch);
} lt_tree_search;

/* Visits the items of the leaves within the probe's reach, the nearer ones first. */
void lt_box_tree_search(const lt_box_tree *tree, const lt_probe *probe, const lt_tree_search *search);
