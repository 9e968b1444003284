/* world/query/finder.h: finds the rows that a probe may meet. A world gets one when it is first searched, and
   it follows the rows that change from one search to the next. */
#pragma once
#include "world/node.h"
#include "world/query/triangle_tree.h"

typedef struct lt_finder lt_finder;

/* These two take nullptr too. */
void lt_finder_destroy(lt_finder *finder);
void lt_finder_forget_rows(lt_finder *finder);
void lt_finder_note(lt_finder *finder, lt_row_block changed);

/* Visits the drawn rows whose bounds are within the probe's reach. */
void lt_world_search(lt_world *world, const lt_probe *probe, void (*visit)(void *context, uint32_t row),
                     void *context);
/* For such a row. */
lt_posed_mesh lt_row_posed_mesh(lt_world *world, uint32_t row);
