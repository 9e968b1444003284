/* game/stopwatch.h: shares a frame's real time out among the parts of the engine. */
#pragma once
#include "platform/clock.h"

typedef enum {
    LT_TIME_SCRIPT,
    LT_TIME_INTERFACE,
    LT_TIME_WORLD,
    LT_TIME_OTHER,
    LT_TIME_DEBUG_OVERLAY,
    LT_TIME_DISPLAY,
    LT_TIME_PART_COUNT
} lt_time_part;

/* All zero is stopped, and then it never reads the clock. */
typedef struct {
    bool is_running;
    lt_time_part part;
    double since, seconds[LT_TIME_PART_COUNT];
} lt_stopwatch;

/* Time goes to `part` from now on. Returns the part to switch back to. */
static inline lt_time_part lt_stopwatch_switch(lt_stopwatch *watch, lt_time_part part) {
    lt_time_part before = watch->part;
    watch->part = part;
    if (!watch->is_running) return before;
    double now = lt_clock_now();
    watch->seconds[before] += now - watch->since;
    watch->since = now;
    return before;
}
