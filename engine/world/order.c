/* The order in which transparent meshes and effects are drawn. */
#include "world/flat/flats.h"

lt_turn lt_sight_turn_of(const lt_sight *sight, uint32_t row) {
    const lt_float4 *rows = sight->world->transforms[row].rows;
    lt_float4 place = {rows[0][3], rows[1][3], rows[2][3]};
    bool is_beyond = (place[1] - sight->surface_level) * (sight->eye[1] - sight->surface_level) < 0;
    return (lt_turn){is_beyond ? LT_STEP_BEYOND_SURFACE : LT_STEP_BLENDED, -lt_dot4(place, sight->forward)};
}

uint32_t lt_sight_count_before(const lt_sight *sight, lt_draw draw, lt_turn end) {
    if (!(sight->world->batches.items[draw.batch].features & LT_DRAW_TRANSPARENT)) return draw.count;
    uint32_t low = 0, high = draw.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (lt_turn_is_before(lt_sight_turn_of(sight, sight->rows_to_draw.items[draw.first + middle]), end))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Particles go after the surface wherever they are: its depth hides those that are beyond it. */
static lt_turn turn_of_effect(const lt_sight *sight, lt_effect *effect) {
    static const lt_turn_step steps[] = {[LT_ROUND_SKY] = LT_STEP_SKY,
                                         [LT_ROUND_SURFACE] = LT_STEP_SURFACE,
                                         [LT_ROUND_BLENDED] = LT_STEP_BLENDED,
                                         [LT_ROUND_LENS] = LT_STEP_LENS};
    return (lt_turn){steps[effect->kind->round], lt_sight_turn_of(sight, effect->node.object.row).key, effect,
                     effect->kind->round == LT_ROUND_BLENDED ? lt_node_layering(&effect->node).layer : 0};
}

void lt_sight_order_effects(lt_sight *sight) {
    lt_world *world = sight->world;
    size_t count = 0;
    unsigned steps = 0;
    LT_RESERVE(world->sorted, 2 * world->effects.count);
    for (uint32_t i = 0; i < world->effects.count; i++) {
        lt_effect *effect = world->effects.items[i];
        if (!effect->kind->draw || !lt_effect_is_shown(effect, sight)) continue;
        lt_turn turn = turn_of_effect(sight, effect);
        world->sorted.items[count++] = (lt_sort_item){turn.key, i};
        steps |= 1U << turn.step;
    }
    lt_sort(world->sorted.items, world->sorted.items + count, count);
    for (size_t i = 0; world->has_layers && i < count; i++) {
        lt_sort_item *item = &world->sorted.items[i];
        item->key = (float)turn_of_effect(sight, world->effects.items[item->value]).layer;
    }
    if (world->has_layers) lt_sort(world->sorted.items, world->sorted.items + count, count);
    sight->turns.count = 0;
    for (lt_turn_step step = LT_STEP_SKY; step < LT_STEP_END; step++)
        for (size_t i = 0; steps >> step & 1 && i < count; i++) {
            lt_turn turn = turn_of_effect(sight, world->effects.items[world->sorted.items[i].value]);
            if (turn.step == step) LT_PUSH(sight->turns, turn);
        }
}
