#include "effects/water/bed.h"

#include "effects/water/soundings.h"

enum { FRAMES_OF_MOTION = 3 };

typedef struct {
    lt_bounds baked; /* empty unless it is in the soundings */
    uint32_t changed_in;
    uint8_t streak; /* of frames in which it has changed */
    bool is_pending;
} row_state;

struct lt_bed {
    lt_world *world;
    lt_bed_plan plan;
    uint32_t row_order, frame;
    LT_ARRAY(row_state) rows;
    LT_ARRAY(uint32_t) pending; /* the rows that have changed, or that are moving */
    lt_soundings soundings;
    lt_texture *texture;
};

lt_bed *lt_bed_create(lt_world *world) {
    lt_bed *bed = LT_NEW(lt_bed);
    *bed = (lt_bed){world, .frame = FRAMES_OF_MOTION};
    return bed;
}

void lt_bed_destroy(lt_bed *bed) {
    lt_soundings_free(&bed->soundings);
    lt_texture_destroy(bed->texture);
    free(bed->rows.items);
    free(bed->pending.items);
    free(bed);
}

static row_state *state_of(lt_bed *bed, uint32_t row) {
    while (bed->rows.count <= row) LT_PUSH(bed->rows, (row_state){LT_NO_BOUNDS});
    return &bed->rows.items[row];
}

void lt_bed_note(lt_bed *bed, lt_row_block changed) {
    while (changed.bits && bed->row_order == bed->world->row_order) {
        uint32_t row = lt_row_block_take(&changed);
        row_state *state = state_of(bed, row);
        if (state->changed_in != bed->frame)
            state->streak = state->changed_in + 1 == bed->frame
                                ? (uint8_t)lt_min(state->streak + 1, FRAMES_OF_MOTION)
                                : 1;
        state->changed_in = bed->frame;
        if (!state->is_pending) LT_PUSH(bed->pending, row);
        state->is_pending = true;
    }
}

void lt_bed_pass_frame(lt_bed *bed) {
    bed->frame++;
}

static bool is_moving(const lt_bed *bed, const row_state *state) {
    return state->streak == FRAMES_OF_MOTION && state->changed_in == bed->frame;
}

/* Empty unless it is ground near the surface. A little land above that keeps the shore's slope. */
static lt_bounds ground_of(lt_bed *bed, uint32_t row) {
    const lt_world *world = bed->world;
    if (!lt_row_is_drawn(world, row)) return LT_NO_BOUNDS;
    const lt_batch_key *key = &world->batches.items[world->batch_of[row]];
    bool is_terrain = key->finish && key->mesh;
    if (key->features & (LT_DRAW_TRANSPARENT | LT_DRAW_TWO_JOINTS) ||
        (!is_terrain && is_moving(bed, state_of(bed, row))))
        return LT_NO_BOUNDS;
    lt_bounds near = bed->plan.area, bounds = lt_row_bounds(world, row);
    near.low[1] -= bed->plan.deep, near.high[1] += bed->plan.deep;
    if (!lt_bounds_overlap(near, bounds)) return LT_NO_BOUNDS;
    return (lt_bounds){lt_max4(bounds.low, near.low), lt_min4(bounds.high, near.high)};
}

static void bake(lt_bed *bed, lt_bounds area) {
    lt_box box = lt_soundings_clear(&bed->soundings, &area);
    for (uint32_t row = 0; row < bed->rows.count; row++)
        if (lt_bounds_overlap(bed->rows.items[row].baked, area))
            lt_soundings_add(&bed->soundings, bed->world, row, box);
    box = lt_soundings_finish(&bed->soundings, box);
    int width = bed->soundings.counts[0];
    lt_texture_upload(bed->texture, box, bed->soundings.depths + (size_t)box.top * (size_t)width + box.left,
                      width);
}

static void bake_all(lt_bed *bed, lt_gfx *gfx) {
    if (bed->row_order != bed->world->row_order) bed->rows.count = bed->pending.count = 0;
    bed->row_order = bed->world->row_order;
    lt_bounds all = LT_NO_BOUNDS;
    for (uint32_t row = 0; row < bed->world->row_count; row++) {
        lt_bounds ground = ground_of(bed, row);
        all = lt_bounds_unite(all, state_of(bed, row)->baked = ground);
    }
    if (lt_bounds_are_empty(all)) all = (lt_bounds){bed->plan.area.low, bed->plan.area.low};
    lt_soundings_lay_out(&bed->soundings, all, bed->plan.area.low[1], bed->plan.deep, bed->plan.resolution);
    lt_texture_destroy(bed->texture);
    bed->texture = lt_texture_create_floats(gfx, bed->soundings.counts[0], bed->soundings.counts[1]);
    bake(bed, bed->soundings.area);
}

/* Returns what must be baked again. */
static lt_bounds take_changes(lt_bed *bed) {
    lt_bounds stale = LT_NO_BOUNDS;
    size_t kept = 0;
    LT_EACH (row, bed->pending) {
        lt_bounds ground = ground_of(bed, *row);
        row_state *state = &bed->rows.items[*row];
        stale = lt_bounds_unite(stale, lt_bounds_unite(state->baked, ground));
        state->baked = ground;
        state->is_pending = is_moving(bed, state);
        if (state->is_pending) bed->pending.items[kept++] = *row;
    }
    bed->pending.count = kept;
    return stale;
}

static bool is_same(const lt_bed_plan *a, const lt_bed_plan *b) {
    return lt_lanes_are_zero((a->area.low != b->area.low) | (a->area.high != b->area.high)) &&
           a->deep == b->deep && a->resolution == b->resolution;
}

lt_float4 lt_bed_bind(lt_bed *bed, const lt_bed_plan *plan, lt_gfx *gfx, int unit) {
    bool is_whole = bed->row_order == bed->world->row_order && is_same(plan, &bed->plan);
    bed->plan = *plan;
    lt_bounds stale = bed->row_order == bed->world->row_order ? take_changes(bed) : LT_NO_BOUNDS;
    if (!is_whole || (!lt_bounds_are_empty(stale) && !lt_soundings_cover(&bed->soundings, stale)))
        bake_all(bed, gfx);
    else if (!lt_bounds_are_empty(stale))
        bake(bed, stale);
    lt_texture_bind(bed->texture, unit, LT_SAMPLE_FLAT);
    lt_float4 low = bed->soundings.area.low, size = bed->soundings.area.high - low;
    return (lt_float4){1 / size[0], 1 / size[2], -low[0] / size[0], -low[2] / size[2]};
}
