/* world/query/finder.h: finds the rows that a probe may meet. A world gets one for each kind of row when that
 * is first sought, and it follows the rows that change from one search to the next. */
#pragma once
#include "world/node.h"
#include "world/query/triangle_tree.h"

typedef struct lt_finder lt_finder;

/* These two take nullptr too. */
void lt_finder_destroy(lt_finder *finder);
void lt_finder_forget_rows(lt_finder *finder);
void lt_finder_note(lt_finder *finder, lt_row_block changed);

typedef void lt_row_visit(void *context, uint32_t row);
/* Gives empty bounds for a row that is not of its kind. */
typedef lt_bounds lt_row_measure(const lt_world *world, uint32_t row);

/* Visits the drawn rows whose bounds are within the probe's reach. */
void lt_world_search(lt_world *world, const lt_probe *probe, lt_row_visit *visit, void *context);
/* Likewise for another kind of row, in a world that is settled. */
void lt_world_search_among(lt_world *world, lt_row_measure *measure, const lt_probe *probe,
                           lt_row_visit *visit, void *context);

/* It stays the same until one of the rows that such a search visits changes, comes or goes. */
typedef struct {
    uint64_t latest, count;
} lt_survey;

lt_survey lt_world_survey(lt_world *world, lt_row_measure *measure, const lt_probe *probe);

/* For a drawn row. */
lt_posed_mesh lt_row_posed_mesh(lt_world *world, uint32_t row);
