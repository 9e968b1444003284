/* game/easing.h: the curves that tweens follow. */
#pragma once

/* It ends with nullptr. An easing is a place in it. */
extern const char *const lt_easing_names[];

/* 0 at a `time` of 0, and 1 at 1. Some overshoot in between. */
double lt_ease(int easing, double time);
