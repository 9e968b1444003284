/* Which meshes the camera sees, and in what order they are drawn. */
#include "world/node.h"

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
static inline bool is_in_view(const lt_world *world, const lt_transform *transform) {
    float x = transform->rows[0][3], y = transform->rows[1][3], z = transform->rows[2][3];
    return lt_world_sees_sphere(world, x, y, z, 0) ||
           lt_world_sees_sphere(world, x, y, z, bounding_radius(transform));
}

static void cull_block(lt_world *world, lt_row_block block) {
    const uint8_t *flags = world->flags;
    uint32_t *restrict drawn_with = world->drawn_with;
    const uint32_t *batch_of = world->batch_of;
    const lt_transform *transforms = world->transforms;
    uint32_t changes = 0;
    while (block.bits) {
        uint32_t row = lt_row_block_take(&block);
        bool is_seen = batch_of[row] && flags[row] & LT_ROW_IS_SHOWN && is_in_view(world, &transforms[row]);
        uint32_t batch = is_seen ? batch_of[row] + !!(flags[row] & LT_ROW_IS_MIRRORED) : 0;
        changes |= batch ^ drawn_with[row];
        drawn_with[row] = batch;
    }
    world->are_draws_stale |= changes || world->has_transparent_rows;
}

static void cull(lt_world *world, bool is_view_new) {
    for (uint32_t first = 0; is_view_new && first < world->row_count; first += LT_BLOCK_ROWS) {
        int spare = lt_max((int)first + LT_BLOCK_ROWS - (int)world->row_count, 0);
        lt_row_set_add_block(&world->unculled, (lt_row_block){first, UINT64_MAX >> spare});
    }
    for (lt_row_block block; (block = lt_row_set_take(&world->unculled)).bits;) cull_block(world, block);
}

static float depth_of(const lt_world *world, uint32_t row) {
    const lt_float4 *rows = world->transforms[row].rows;
    return rows[0][3] * world->forward[0] + rows[1][3] * world->forward[1] + rows[2][3] * world->forward[2];
}

/* From back to front. Neighbours of one batch share a call. */
static void list_transparent_rows(lt_world *world, uint32_t first, size_t count) {
    lt_sort(world->sorted.items, world->sorted.items + count, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = world->rows_to_draw.items[first + i] = world->sorted.items[i].value,
                 batch = world->drawn_with[row];
        if (i == 0 || LT_LAST(world->draws).batch != batch)
            LT_PUSH(world->draws, (lt_draw){batch, first + i, 0});
        LT_LAST(world->draws).count++;
    }
}

static void list_draws(lt_world *world) {
    lt_batch *batches = world->batches.items;
    LT_EACH (batch, world->batches) batch->count = 0;
    for (size_t row = 0; row < world->row_count; row++) batches[world->drawn_with[row]].count++;

    uint32_t opaque_count = 0;
    world->draws.count = 0;
    for (uint32_t i = 1; i < world->batches.count; i++) {
        if (!batches[i].count || batches[i].key.is_transparent) continue;
        LT_PUSH(world->draws, (lt_draw){i, batches[i].next = opaque_count, batches[i].count});
        opaque_count += batches[i].count;
    }
    size_t count = world->row_count - batches[0].count, transparent_count = 0;
    LT_RESERVE(world->rows_to_draw, count);
    LT_RESERVE(world->sorted, 2 * (count - opaque_count));
    world->rows_to_draw.count = count;
    for (uint32_t row = 0; row < world->row_count; row++) {
        lt_batch *batch = &batches[world->drawn_with[row]];
        if (batch->key.is_transparent)
            world->sorted.items[transparent_count++] = (lt_sort_item){-depth_of(world, row), row};
        else if (batch != batches)
            world->rows_to_draw.items[batch->next++] = row;
    }
    world->has_transparent_rows = transparent_count > 0;
    if (transparent_count) list_transparent_rows(world, opaque_count, transparent_count);
    world->are_draws_stale = false;
    world->are_rows_unsent = true;
}

bool lt_world_prepare(lt_world *world, const lt_world_root *root, lt_screen screen) {
    lt_rows_close_holes(world);
    lt_world_update_surfaces(world);
    if (!world->batches.count && !world->texts.count) return false;
    lt_world_update_transforms(world);
    cull(world, lt_world_update_camera(world, (float)screen.width / (float)screen.height));
    if (world->are_draws_stale && world->batches.count) list_draws(world);
    if (world->draws.count) lt_world_gather_lights(world, root->ambient);
    lt_world_paint_texts(world, screen);
    return world->draws.count || world->text_quads.count;
}
