/* world/flat/batch.h: how a SpriteBatch is filled. */
#pragma once
#include "world/flat/flats.h"

enum { LT_MAX_BATCH_SPRITES = 4000000 };

typedef enum {
    LT_COLUMN_X,
    LT_COLUMN_Y,
    LT_COLUMN_FRAME,
    LT_COLUMN_ROLL,
    LT_COLUMN_SCALE,
    LT_COLUMN_OPACITY,
    LT_COLUMN_COLOR,
    LT_COLUMN_COUNT
} lt_batch_column;

typedef union {
    float number;
    uint32_t color; /* from lt_color_pack */
} lt_batch_cell;

extern const char *const lt_batch_column_names[];

/* Those that it gains have the default of each column. */
void lt_batch_resize(lt_object *object, int count);
/* A cell for each sprite, to be written before it is resized. */
lt_batch_cell *lt_batch_cells(lt_object *object, lt_batch_column column);
