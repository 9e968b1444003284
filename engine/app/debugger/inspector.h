/* app/debugger/inspector.h: the live objects and machines. All zero is ready for use. */
#pragma once
#include "app/debugger/surface.h"
#include "script/script.h"

typedef struct {
    lt_handle object;
    int depth;
    bool has_children;
} lt_tree_row;

typedef struct {
    LT_ARRAY(lt_tree_row) rows;
    lt_map folded; /* by handle */
    lt_handle chosen;
    size_t machine_count;
    double seconds_to_listing; /* what exists is listed a few times a second; values are read each frame */
    lt_string cells[3];
} lt_inspector;

/* Call it when the game has been drawn. `script` may be nullptr. */
void lt_inspector_update(lt_inspector *inspector, lt_debug_surface *surface, lt_script *script);
/* Rows count from 1. */
void lt_inspector_choose(lt_inspector *inspector, int row);
void lt_inspector_fold(lt_inspector *inspector, int row, bool folds);
bool lt_inspector_is_folded(const lt_inspector *inspector, int row);
void lt_inspector_free(lt_inspector *inspector);
