/* gfx/tally.h: counts the samples that pass the depth test. */
#pragma once
#include "gfx/gfx.h"

typedef struct lt_tally lt_tally;

lt_tally *lt_tally_create(lt_gfx *gfx);
void lt_tally_destroy(lt_tally *tally);
/* Around the draws that count. */
void lt_tally_begin(lt_tally *tally);
void lt_tally_end(void);
/* It waits for those draws, so ask a frame or two later. */
uint32_t lt_tally_read(lt_tally *tally);
