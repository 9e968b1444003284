#include "world/plane/grid.h"

static const double finest_side = 32;

static double side_of(int level) {
    return finest_side * (double)(1U << level);
}

static int32_t cell_of(double cells) {
    const int32_t most = 1 << 29;
    return (int32_t)(lt_clamp(cells, -most, most) + most) - most;
}

/* Neighbours in a row get neighbouring buckets. */
static lt_grid_item **bucket_of(const lt_grid_level *level, int32_t column, int32_t row) {
    uint32_t scattered = (uint32_t)row * 0x9E3779B1U;
    return &level->buckets[((uint32_t)column + (scattered ^ scattered >> 15)) & (level->bucket_count - 1)];
}

static void link_in(lt_grid_level *level, lt_grid_item *item) {
    item->link = bucket_of(level, item->column, item->row);
    item->next = *item->link;
    if (item->next) item->next->link = &item->next;
    *item->link = item;
}

static void grow(lt_grid_level *level) {
    lt_grid_level former = *level;
    level->bucket_count = former.bucket_count ? 2 * former.bucket_count : 4;
    level->buckets = lt_alloc(level->bucket_count * sizeof(lt_grid_item *));
    for (size_t i = 0; i < former.bucket_count; i++)
        for (lt_grid_item *item = former.buckets[i], *next; item; item = next)
            next = item->next, link_in(level, item);
    free(former.buckets);
}

void lt_grid_remove(lt_grid_item *item) {
    if (!item->level) return;
    *item->link = item->next;
    if (item->next) item->next->link = item->link;
    item->level->count--;
    item->level = nullptr;
}

void lt_grid_put(lt_grid *grid, lt_grid_item *item) {
    lt_xy reach = item->shape.half + item->shape.radius;
    int index = 0;
    while (index < LT_GRID_LEVELS - 1 && side_of(index) < 2 * (reach[0] > reach[1] ? reach[0] : reach[1]))
        index++;
    lt_grid_level *level = &grid->levels[index];
    for (int i = 0; i < 2; i++)
        if (reach[i] > level->reach[i]) level->reach[i] = reach[i];
    lt_xy cells = item->shape.centre / side_of(index);
    int32_t column = cell_of(cells[0]), row = cell_of(cells[1]);
    if (item->level == level && item->column == column && item->row == row) return;
    lt_grid_remove(item);
    if (4 * ++level->count > level->bucket_count) grow(level);
    item->level = level, item->column = column, item->row = row;
    link_in(level, item);
    grid->used_levels |= 1U << index;
}

void lt_grid_find(const lt_grid *grid, lt_area area, uint64_t groups, lt_grid_items *out) {
    for (uint32_t left = grid->used_levels; left; left &= left - 1) {
        int index = __builtin_ctz(left);
        const lt_grid_level *level = &grid->levels[index];
        if (!level->count) continue;
        lt_xy low = (area.low - level->reach) / side_of(index),
              high = (area.high + level->reach) / side_of(index);
        int32_t first_column = cell_of(low[0]), last_column = cell_of(high[0]), first_row = cell_of(low[1]),
                last_row = cell_of(high[1]);
        if ((int64_t)(last_column - first_column + 1) * (last_row - first_row + 1) >=
            (int64_t)level->bucket_count) {
            for (size_t i = 0; i < level->bucket_count; i++)
                for (lt_grid_item *item = level->buckets[i]; item; item = item->next)
                    if (item->group & groups && lt_shape2_reaches(&item->shape, &area)) LT_PUSH(*out, item);
            continue;
        }
        for (int32_t row = first_row; row <= last_row; row++)
            for (int32_t column = first_column; column <= last_column; column++)
                for (lt_grid_item *item = *bucket_of(level, column, row); item; item = item->next)
                    if (item->column == column && item->row == row && item->group & groups &&
                        lt_shape2_reaches(&item->shape, &area))
                        LT_PUSH(*out, item);
    }
}

void lt_grid_free(lt_grid *grid) {
    for (int i = 0; i < LT_GRID_LEVELS; i++) free(grid->levels[i].buckets);
}
