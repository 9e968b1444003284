/* platform/clock.h: real time. Game time is kept by game/game.h. */
#pragma once
#include <stdint.h>

/* Seconds from an arbitrary start. It never goes back. */
double lt_clock_now(void);
void lt_clock_sleep(double seconds);
/* Nanoseconds since 1970. */
int64_t lt_clock_calendar(void);
