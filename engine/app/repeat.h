/* app/repeat.h: the start of a run under --record or --replay. Both functions report their faults. */
#pragma once
#include "app/options.h"

/* Before the game opens. Settles the seed and, from a replay, all else that the recorded run began with. */
bool lt_repeat_prepare(lt_options *options, lt_run_start *start, lt_report *report);
/* Before any script runs. Starts the recorder, or checks that the replay is of this game. */
bool lt_repeat_begin(lt_game *game, const lt_options *options, const lt_run_start *start);
