/* A grid of heights as meshes that are culled one by one, each with coarser ones for the distance. */
#include "effects/terrain/terrain.h"
#include "world/query/triangle_tree.h"

enum { FEWEST_CELLS = 32, MOST_CHUNKS_ACROSS = 16, COARSEST_CELLS = 4 };

typedef struct {
    const lt_height_grid *grid;
    lt_arena *arena;
    lt_map indices;         /* by the counts of vertices each way */
    int first[2], cells[2]; /* of the present chunk */
} builder;

static lt_vertex vertex_at(const lt_height_grid *grid, int column, int row) {
    float u = (float)column / (float)grid->cells[0], v = (float)row / (float)grid->cells[1];
    float across =
              (lt_height_grid_vertex(grid, column + 1, row) - lt_height_grid_vertex(grid, column - 1, row)) /
              (float)((column > 0) + (column < grid->cells[0])),
          down =
              (lt_height_grid_vertex(grid, column, row + 1) - lt_height_grid_vertex(grid, column, row - 1)) /
              (float)((row > 0) + (row < grid->cells[1]));
    lt_vertex vertex = {
        {(u - 0.5F) * grid->size[0], lt_height_grid_vertex(grid, column, row), (v - 0.5F) * grid->size[1]},
        {-across * (float)grid->cells[0] / grid->size[0], 1, -down * (float)grid->cells[1] / grid->size[1]},
        {u, v}};
    glm_vec3_normalize(vertex.normal);
    return vertex;
}

static bool is_on_rim(int place, int count) {
    return place == 0 || place == count - 1;
}

static void join_vertices(builder *b, const int counts[2], lt_geometry_source *source) {
    source->index_count = 6 * ((size_t)(counts[0] - 1) * (size_t)(counts[1] - 1) - 4);
    lt_map_entry *entry = lt_map_put(&b->indices, counts, 2 * sizeof *counts);
    if ((source->indices = entry->value)) return;
    uint32_t *next = entry->value = lt_arena_alloc(b->arena, source->index_count * sizeof *next);
    source->indices = next;
    const int corners[] = {0, counts[0], 1, 1, counts[0], counts[0] + 1};
    for (int row = 0; row + 1 < counts[1]; row++)
        for (int column = 0; column + 1 < counts[0]; column++)
            for (int i = 0; i < 6 && !(is_on_rim(row, counts[1] - 1) && is_on_rim(column, counts[0] - 1));
                 i++)
                *next++ = (uint32_t)(row * counts[0] + column + corners[i]);
}

/* A ring of vertices hangs `drop` below its edges, and hides the gaps beside a neighbour of another step. */
static void fill(builder *b, int step, float drop, lt_mesh_data *mesh) {
    static const lt_model_material white = {.color = {1, 1, 1, 1},
                                            .maps[LT_MAP_COLOR].sampler = {.shrinking = LT_FILTER_LINEAR,
                                                                           .growing = LT_FILTER_LINEAR,
                                                                           .level = LT_FILTER_LINEAR}};
    const int counts[] = {(b->cells[0] + step - 1) / step + 3, (b->cells[1] + step - 1) / step + 3};
    mesh->material = &white;
    mesh->joint_count = mesh->influence_count = 1;
    mesh->source.vertex_count = (size_t)counts[0] * (size_t)counts[1];
    lt_vertex *next = lt_arena_alloc(b->arena, mesh->source.vertex_count * sizeof *next);
    mesh->source.vertices = next;
    for (int i = 0; i < counts[0] * counts[1]; i++, next++) {
        int place[] = {i % counts[0], i / counts[0]};
        bool hangs = false;
        for (int axis = 0; axis < 2; axis++) {
            int own = b->first[axis] + lt_max(lt_min((place[axis] - 1) * step, b->cells[axis]), 0);
            hangs |= is_on_rim(place[axis], counts[axis]) && !is_on_rim(own, b->grid->cells[axis] + 1);
            place[axis] = own;
        }
        *next = vertex_at(b->grid, place[0], place[1]);
        if (hangs) next->position[1] -= drop;
    }
    join_vertices(b, counts, &mesh->source);
}

/* How far the heights are from those of every `step`th vertex. */
static float error_of(const builder *b, int step) {
    float worst = 0;
    for (int row = 0; row <= b->cells[1]; row += step / 2)
        for (int column = 0; column <= b->cells[0]; column += step / 2) {
            int x = b->first[0] + column, z = b->first[1] + row, across = column % step, down = row % step;
            float between = lt_height_grid_vertex(b->grid, x + across, z - down) +
                            lt_height_grid_vertex(b->grid, x - across, z + down);
            worst = glm_max(worst, fabsf(between / 2 - lt_height_grid_vertex(b->grid, x, z)));
        }
    return worst;
}

static void build(builder *b, lt_chunk *chunk) {
    const float least_error_of_cell = 0.05F; /* wide cells lose their light, however flat they are */
    float cell = b->grid->size[0] / (float)b->grid->cells[0], error = 0;
    int step = 1;
    for (lt_mesh_data *mesh = &chunk->mesh; lt_min(b->cells[0], b->cells[1]) >= 2 * step * COARSEST_CELLS;) {
        mesh = mesh->coarser = lt_arena_alloc(b->arena, sizeof *mesh);
        step *= 2;
        mesh->error = error = glm_max(error + error_of(b, step), (float)step * cell * least_error_of_cell);
    }
    step = 1;
    for (lt_mesh_data *mesh = &chunk->mesh; mesh; mesh = mesh->coarser, step *= 2)
        fill(b, step, error + cell, mesh);
    lt_bounds bounds = LT_NO_BOUNDS;
    for (size_t i = 0; i < chunk->mesh.source.vertex_count; i++)
        bounds = lt_bounds_with(bounds, lt_point_of(chunk->mesh.source.vertices[i].position));
    chunk->joint = (lt_joint){LT_IDENTITY, (bounds.high + bounds.low) / 2, (bounds.high - bounds.low) / 2};
}

lt_chunks lt_chunks_make(const lt_height_grid *grid) {
    int side = FEWEST_CELLS;
    while (side * MOST_CHUNKS_ACROSS < lt_max(grid->cells[0], grid->cells[1])) side *= 2;
    int across = (grid->cells[0] + side - 1) / side, count = across * ((grid->cells[1] + side - 1) / side);
    lt_chunks chunks = {lt_alloc((size_t)count * sizeof(lt_chunk)), (size_t)count};
    builder b = {grid, &chunks.arena};
    for (int i = 0; i < count; i++) {
        b.first[0] = i % across * side, b.first[1] = i / across * side;
        for (int axis = 0; axis < 2; axis++) b.cells[axis] = lt_min(side, grid->cells[axis] - b.first[axis]);
        build(&b, &chunks.items[i]);
    }
    lt_map_free(&b.indices, nullptr);
    return chunks;
}

void lt_chunks_free(lt_chunks *chunks) {
    for (size_t i = 0; i < chunks->count; i++) {
        lt_triangle_tree_destroy(chunks->items[i].mesh.tree);
        for (lt_mesh_data *mesh = &chunks->items[i].mesh; mesh; mesh = mesh->coarser)
            lt_geometry_destroy(mesh->geometry);
    }
    free(chunks->items);
    lt_arena_free(&chunks->arena);
}
