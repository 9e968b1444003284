/* ui/damage.h: the part of the screen that must be drawn again, as a few boxes that do not overlap. */
#pragma once
#include "base/maths.h"

enum { LT_MAX_DAMAGE_BOXES = 8 };

/* All zero is no damage. */
typedef struct {
    lt_box boxes[LT_MAX_DAMAGE_BOXES];
    int count;
} lt_damage;

void lt_damage_add(lt_damage *damage, lt_box box);
int64_t lt_damage_area(const lt_damage *damage);
