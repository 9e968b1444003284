#include "ui/damage.h"

/* Drawing this many pixels for nothing is cheaper than one more box. */
enum { TOLERATED_WASTE = 32 * 32 };

/* The box to merge with, or -1 to stay apart. */
static int find_partner(const lt_damage *damage, lt_box box) {
    int best = -1;
    int64_t least = damage->count == LT_MAX_DAMAGE_BOXES ? INT64_MAX : TOLERATED_WASTE;
    for (int i = 0; i < damage->count; i++) {
        lt_box other = damage->boxes[i];
        if (lt_box_overlaps(box, other)) return i;
        int64_t waste = lt_box_area(lt_box_unite(box, other)) - lt_box_area(box) - lt_box_area(other);
        if (waste >= least) continue;
        least = waste;
        best = i;
    }
    return best;
}

void lt_damage_add(lt_damage *damage, lt_box box) {
    if (lt_box_is_empty(box)) return;
    for (int partner; damage->count > 0 && (partner = find_partner(damage, box)) >= 0;) {
        box = lt_box_unite(box, damage->boxes[partner]);
        damage->boxes[partner] = damage->boxes[--damage->count];
    }
    damage->boxes[damage->count++] = box;
}

int64_t lt_damage_area(const lt_damage *damage) {
    int64_t area = 0;
    for (int i = 0; i < damage->count; i++) area += lt_box_area(damage->boxes[i]);
    return area;
}
