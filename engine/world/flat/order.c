/* The order of flat nodes: by layer, from far to near, by Y where that is asked for, and as in the tree. */
#include "world/flat/internal.h"

static void sort(lt_flats *flats, lt_sort_item *items, size_t count) {
    size_t sorted = 1;
    while (sorted < count && items[sorted - 1].key <= items[sorted].key) sorted++;
    if (sorted >= count) return;
    LT_RESERVE(flats->spare, count);
    lt_sort(items, flats->spare.items, count);
}

/* Those of one sorter stand together. Adding 0 does away with -0, which would sort first. */
static void sort_by_y(lt_world *world, lt_sort_item *items, size_t count) {
    const lt_flat_entry *entries = world->flats->entries.items;
    for (size_t first = 0, end = 0; first < count; first = end) {
        uint32_t sorter = entries[items[first].value].sorter;
        for (; end < count && entries[items[end].value].sorter == sorter; end++)
            if (sorter != LT_NO_ROW)
                items[end].key = -world->transforms[entries[items[end].value].anchor].rows[1][3] + 0.0F;
        if (sorter != LT_NO_ROW) sort(world->flats, items + first, end - first);
    }
}

static void sort_by_depth(lt_world *world, lt_float4 forward, lt_sort_item *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const lt_float4 *rows = world->transforms[world->flats->entries.items[items[i].value].row].rows;
        items[i].key = 0.0F - lt_dot4((lt_float4){rows[0][3], rows[1][3], rows[2][3]}, forward);
    }
    sort(world->flats, items, count);
}

void lt_flats_sort(lt_world *world, const lt_lens *lens, lt_sort_item *items, size_t count) {
    const lt_flat_entry *entries = world->flats->entries.items;
    for (size_t first = 0, end = 0; first < count; first = end) {
        int layer = entries[items[first].value].layering.layer;
        bool has_sorter = false;
        for (; end < count && entries[items[end].value].layering.layer == layer; end++)
            has_sorter |= entries[items[end].value].sorter != LT_NO_ROW;
        if (has_sorter) sort_by_y(world, items + first, end - first);
        sort_by_depth(world, lt_narrowed(lens->axes[2]), items + first, end - first);
    }
}

/* Where they tie, effects are drawn over flat nodes. */
static void merge_turns(lt_sight *sight, lt_flats *flats) {
    const lt_sort_item *items = sight->flats.items;
    const lt_flat_entry *entries = flats->entries.items;
    size_t next = 0;
    flats->turns.count = 0;
    for (uint32_t first = 0, end = 1; first < sight->flats.count; first = end++) {
        lt_turn turn = {LT_STEP_BLENDED, items[first].key, nullptr,
                        entries[items[first].value].layering.layer, first};
        while (end < sight->flats.count && items[end].key == turn.key &&
               (!sight->world->has_layers || entries[items[end].value].layering.layer == turn.layer))
            end++;
        turn.count = end - first;
        for (; next < sight->turns.count && lt_turn_is_before(sight->turns.items[next], turn); next++)
            LT_PUSH(flats->turns, sight->turns.items[next]);
        LT_PUSH(flats->turns, turn);
    }
    for (; next < sight->turns.count; next++) LT_PUSH(flats->turns, sight->turns.items[next]);
    sight->turns.count = 0;
    LT_EACH (turn, flats->turns) LT_PUSH(sight->turns, *turn);
}

void lt_sight_order_flats(lt_sight *sight) {
    lt_world *world = sight->world;
    lt_flats *flats = world->flats;
    lt_flats_list(world);
    LT_RESERVE(sight->flats, flats->entries.count);
    size_t count = 0;
    for (uint32_t i = 0; i < flats->entries.count; i++) {
        uint32_t row = flats->entries.items[i].row;
        if (world->flags[row] & LT_ROW_IS_SHOWN && lt_sight_includes(sight, row))
            sight->flats.items[count++].value = i;
    }
    lt_flats_sort(world, &sight->lens, sight->flats.items, sight->flats.count = count);
    merge_turns(sight, flats);
}
