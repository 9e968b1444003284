/* Which meshes the camera sees, and in what order they are drawn. */
#include "world/draw.h"
#include "world/flat/flats.h"

/* Of a sphere around the transformed unit cube, sheared or not. */
static inline float bounding_radius(const lt_transform *transform) {
    lt_float4 squares = {}, products = {};
    for (int i = 0; i < 3; i++) {
        lt_float4 row = transform->rows[i];
        squares += row * row;
        products += row * (lt_float4){row[1], row[2], row[0], 0};
    }
    return sqrtf(squares[0] + squares[1] + squares[2] +
                 2 * (fabsf(products[0]) + fabsf(products[1]) + fabsf(products[2]))) /
           2;
}

/* The radius matters only if the centre is out of view. */
static inline bool is_in_view(const lt_sight *sight, const lt_transform *transform) {
    float x = transform->rows[0][3], y = transform->rows[1][3], z = transform->rows[2][3];
    return lt_sight_sees_sphere(sight, x, y, z, 0) ||
           lt_sight_sees_sphere(sight, x, y, z, bounding_radius(transform));
}

/* A shader may move them anywhere. */
static bool has_loose_vertices(const lt_batch_key *key) {
    return key->finish && key->finish->moves_vertices;
}

static void cull_block(lt_sight *sight, lt_row_block block) {
    const lt_world *world = sight->world;
    const uint8_t *flags = world->flags;
    uint32_t *restrict drawn_with = sight->drawn_with.items;
    const uint32_t *batch_of = world->batch_of;
    const lt_transform *transforms = world->transforms;
    uint32_t changes = 0;
    while (block.bits) {
        uint32_t row = lt_row_block_take(&block);
        bool is_seen = batch_of[row] && flags[row] & LT_ROW_IS_SHOWN &&
                       (is_in_view(sight, &transforms[row]) ||
                        has_loose_vertices(&world->batches.items[batch_of[row]])) &&
                       lt_sight_includes(sight, row);
        uint32_t batch = is_seen ? batch_of[row] + !!(flags[row] & LT_ROW_IS_MIRRORED) : 0;
        changes |= batch ^ drawn_with[row];
        drawn_with[row] = batch;
    }
    sight->are_draws_stale |= changes || sight->has_transparent_rows;
}

static void cull(lt_sight *sight, bool is_view_new) {
    size_t row_count = sight->world->row_count;
    if (!sight->knows_rows) {
        lt_row_set_clear(&sight->unculled);
        sight->drawn_with.count = 0;
        sight->knows_rows = sight->are_draws_stale = is_view_new = true;
    }
    while (sight->drawn_with.count < row_count) LT_PUSH(sight->drawn_with, 0);
    if (is_view_new) lt_row_set_add_run(&sight->unculled, 0, (uint32_t)row_count);
    for (lt_row_block block; (block = lt_row_set_take(&sight->unculled)).bits;) cull_block(sight, block);
}

/* From back to front. Neighbours of one batch share a call. */
static void list_transparent_rows(lt_sight *sight, uint32_t first, size_t count) {
    lt_sort_item *sorted = sight->world->sorted.items;
    lt_sort(sorted, sorted + count, count);
    if (!isnan(sight->surface_level)) {
        for (size_t i = 0; i < count; i++)
            sorted[i].key = (float)lt_sight_turn_of(sight, sorted[i].value).step;
        lt_sort(sorted, sorted + count, count);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = sight->rows_to_draw.items[first + i] = sorted[i].value,
                 batch = sight->drawn_with.items[row];
        if (i == 0 || LT_LAST(sight->draws).batch != batch)
            LT_PUSH(sight->draws, (lt_draw){batch, first + i, 0});
        LT_LAST(sight->draws).count++;
    }
}

static void list_draws(lt_sight *sight) {
    lt_world *world = sight->world;
    const lt_batch_key *keys = world->batches.items;
    const uint32_t *drawn_with = sight->drawn_with.items;
    LT_RESERVE(sight->places, world->batches.count);
    uint32_t *places = memset(sight->places.items, 0, world->batches.count * sizeof *places);
    for (size_t row = 0; row < world->row_count; row++) places[drawn_with[row]]++;

    uint32_t opaque_count = 0;
    sight->draws.count = 0;
    /* Surfaces with code of their own cost most, so they come when the rest already hides some of them. */
    for (uint32_t round = 0; round <= LT_DRAW_CUSTOM; round += LT_DRAW_CUSTOM)
        for (uint32_t i = 1; i < world->batches.count; i++) {
            if ((keys[i].features & (LT_DRAW_TRANSPARENT | LT_DRAW_CUSTOM)) != round || !places[i]) continue;
            LT_PUSH(sight->draws, (lt_draw){i, opaque_count, places[i]});
            places[i] = opaque_count;
            opaque_count += LT_LAST(sight->draws).count;
        }
    size_t count = world->row_count - places[0], transparent_count = 0;
    LT_RESERVE(sight->rows_to_draw, count);
    LT_RESERVE(world->sorted, 2 * (count - opaque_count));
    sight->rows_to_draw.count = count;
    for (uint32_t row = 0; row < world->row_count; row++) {
        uint32_t batch = drawn_with[row];
        if (keys[batch].features & LT_DRAW_TRANSPARENT)
            world->sorted.items[transparent_count++] = (lt_sort_item){lt_sight_turn_of(sight, row).key, row};
        else if (batch)
            sight->rows_to_draw.items[places[batch]++] = row;
    }
    sight->has_transparent_rows = transparent_count > 0;
    if (transparent_count) list_transparent_rows(sight, opaque_count, transparent_count);
    sight->are_rows_unsent = true;
}

static void take_descriptions(lt_sight *sight) {
    float level = sight->surface_level;
    sight->surface_level = NAN;
    sight->sky = nullptr;
    glm_vec4_zero(sight->view.fog);
    glm_vec4_zero(sight->view.fog_glow);
    LT_EACH (effect, sight->world->effects)
        if ((*effect)->kind->describe && lt_effect_is_shown(*effect, sight))
            (*effect)->kind->describe(*effect, sight);
    sight->are_draws_stale |=
        level != sight->surface_level && !isnan(sight->surface_level) && sight->has_transparent_rows;
}

static void look(lt_sight *sight, const lt_lens *lens, lt_screen screen, const lt_object *only) {
    lt_world *world = sight->world;
    cull(sight, lt_sight_aim(sight, lens, screen, only));
    lt_sight_gather_lights(sight);
    take_descriptions(sight);
    if (sight->are_draws_stale) sight->draws.count = 0;
    if (sight->are_draws_stale && world->batches.count) list_draws(sight);
    sight->are_draws_stale = false;
    lt_sight_order_effects(sight);
    if (world->flats) lt_sight_order_flats(sight);
}

lt_sight *lt_sight_prepare_side(const lt_sight *main, const lt_object *owner, int number, const lt_lens *lens,
                                lt_screen screen) {
    lt_sight *sight = lt_sight_for(main->world, main->widget, owner->handle, number);
    look(sight, lens, screen, main->only);
    sight->shadow_depths = sight->shadow_light ? main->shadow_depths : nullptr;
    sight->view.shadows = main->view.shadows;
    return sight;
}

lt_sight *lt_world_prepare(const lt_vantage *vantage) {
    lt_world *world = vantage->world;
    lt_rows_close_holes(world);
    lt_sight *sight = lt_sight_for(world, vantage->widget, (lt_handle){}, 0);
    lt_world_settle(world);
    lt_lens lens = lt_vantage_lens(vantage);
    look(sight, &lens, vantage->screen, vantage->only);
    lt_sight_paint_texts(sight, vantage->screen);
    return sight;
}

bool lt_sight_shows_anything(const lt_sight *sight) {
    return sight->draws.count || sight->text_quads.count || sight->turns.count || sight->lens.flat.is_2d;
}
