/* The flat arrays that hold the numbers of all nodes. */
#include "world/pieces.h"

/* `links` is not among them, as a hole keeps its own. */
#define EACH_ROW_ARRAY(DO)                                                                                   \
    DO(nodes) DO(locals) DO(flags) DO(transforms) DO(surfaces) DO(batch_of) DO(piece_of)
#define EACH_ROW_SET(DO) DO(dirty) DO(unplaced) DO(changed) DO(unsent_transforms) DO(unsent_surfaces)
#define ROW_BYTES(array) sizeof(typeof(*world->array))

static void grow(lt_world *world) {
    world->row_capacity = world->row_capacity ? 2 * world->row_capacity : 64;
#define GROW(array) world->array = lt_realloc(world->array, world->row_capacity * ROW_BYTES(array));
    EACH_ROW_ARRAY(GROW)
    GROW(links)
#define RESERVE(set) lt_row_set_reserve(&world->set, world->row_capacity);
    EACH_ROW_SET(RESERVE)
}

static void clear_row(lt_world *world, size_t row) {
#define CLEAR(array) memset(&world->array[row], 0, ROW_BYTES(array));
    EACH_ROW_ARRAY(CLEAR)
    world->locals[row].parent = LT_NO_ROW;
}

/* Gives the node that row, which is above those of all nodes seated so far. */
static void seat(lt_node *node, uint32_t row) {
    lt_world *world = node->world;
    world->nodes[row] = node;
    node->object.row = row;
    uint32_t parent = world->locals[row].parent =
        node->object.parent->parent ? node->object.parent->row : LT_NO_ROW;
    world->links[row] = (lt_row_links){LT_NO_ROW, LT_NO_ROW};
    if (parent != LT_NO_ROW) {
        world->links[row].older_sibling = world->links[parent].newest_child;
        world->links[parent].newest_child = row;
    }
    lt_row_set_add(&world->dirty, row);
    lt_row_set_add(&world->unsent_surfaces, row);
}

static uint32_t new_row(lt_world *world) {
    if (world->row_count == world->row_capacity) grow(world);
    clear_row(world, world->row_count);
    return (uint32_t)world->row_count++;
}

void lt_rows_add(lt_node *node) {
    seat(node, new_row(node->world));
}

uint32_t lt_rows_add_piece(lt_node *solid, uint32_t piece) {
    uint32_t row = new_row(solid->world);
    solid->world->nodes[row] = solid;
    solid->world->piece_of[row] = piece + 1;
    return row;
}

void lt_rows_remove(lt_world *world, uint32_t row) {
    lt_row_set_add(&world->changed, row);
    clear_row(world, row);
    world->hole_count++;
}

void lt_rows_reseat(lt_node *node) {
    lt_world *world = node->world;
    uint32_t from = node->object.row, to = new_row(world);
#define COPY(array) world->array[to] = world->array[from];
    EACH_ROW_ARRAY(COPY)
    lt_rows_remove(world, from);
    seat(node, to);
    world->row_order = lt_world_next_row_order();
}

uint32_t lt_world_next_row_order(void) {
    static uint32_t last;
    return ++last;
}

void lt_rows_close_holes(lt_world *world) {
    if (2 * world->hole_count <= world->row_count) return;
#define EMPTY(set) lt_row_set_clear(&world->set);
    EACH_ROW_SET(EMPTY)
    uint32_t kept = 0;
    for (size_t row = 0; row < world->row_count; row++) {
        if (!world->nodes[row]) continue;
#define MOVE(array) world->array[kept] = world->array[row];
        EACH_ROW_ARRAY(MOVE)
        if (world->piece_of[kept])
            lt_piece_at(world, kept)->row = kept;
        else
            seat(world->nodes[kept], kept);
        lt_row_set_add(&world->unsent_surfaces, kept);
        kept++;
    }
    world->row_count = kept;
    world->hole_count = 0;
    world->row_order = lt_world_next_row_order();
    lt_world_forget_rows(world);
    if (world->shader_numbers.count) lt_restyle_tree(world->root);
}

void lt_rows_free(lt_world *world) {
#define FREE(array) free(world->array);
    EACH_ROW_ARRAY(FREE)
    FREE(links)
#define FREE_SET(set) lt_row_set_free(&world->set);
    EACH_ROW_SET(FREE_SET)
}
