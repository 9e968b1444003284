#include "effects/water/soundings.h"

#include "world/query/finder.h"

enum { RIM = 2 };

typedef struct lt_sounding {
    float down, up;          /* to the nearest triangles; below, only one that faces up counts */
    uint32_t floor, ceiling; /* their nodes */
    bool is_land;            /* the one above faces up, so this lies under the ground */
} sounding;

typedef struct {
    lt_soundings *soundings;
    lt_box box;
    uint32_t node;
    bool is_mirrored, is_two_sided;
} sounder;

void lt_soundings_lay_out(lt_soundings *soundings, lt_bounds ground, float level, float deep,
                          int resolution) {
    lt_soundings_free(soundings);
    lt_float4 size = ground.high - ground.low, far = lt_abs4(ground.low) + 1;
    float cell = glm_max(glm_max(size[0], size[2]) / (float)resolution, 1e-5F * glm_max(far[0], far[2]));
    int across = (int)(size[0] / cell) + 1 + 2 * RIM, down = (int)(size[2] / cell) + 1 + 2 * RIM;
    lt_float4 low = {ground.low[0] - RIM * cell, -FLT_MAX, ground.low[2] - RIM * cell};
    size_t count = (size_t)across * (size_t)down;
    *soundings = (lt_soundings){{low, {low[0] + (float)across * cell, FLT_MAX, low[2] + (float)down * cell}},
                                cell,
                                level,
                                deep,
                                {across, down},
                                lt_alloc(count * sizeof(sounding)),
                                lt_alloc(count * sizeof(float))};
}

void lt_soundings_free(lt_soundings *soundings) {
    free(soundings->cells);
    free(soundings->depths);
}

bool lt_soundings_cover(const lt_soundings *soundings, lt_bounds ground) {
    lt_float4 rim = (lt_float4){1, 0, 1} * soundings->cell_size;
    return lt_lanes_are_zero((ground.low < soundings->area.low + rim) |
                             (ground.high > soundings->area.high - rim));
}

/* In cells, with their centres at whole numbers. */
static lt_float4 in_cells(const lt_soundings *soundings, lt_float4 point) {
    lt_float4 low = soundings->area.low;
    return (lt_float4){(point[0] - low[0]) / soundings->cell_size - 0.5F, point[1] - soundings->level,
                       (point[2] - low[2]) / soundings->cell_size - 0.5F};
}

static lt_box cells_around(lt_bounds place, lt_box within) {
    return lt_box_intersect(within, (lt_box){lt_pixel(place.low[0]), lt_pixel(place.low[2]),
                                             lt_pixel(place.high[0] + 1), lt_pixel(place.high[2] + 1)});
}

static lt_box all_cells(const lt_soundings *soundings) {
    return lt_box_of(0, 0, soundings->counts[0], soundings->counts[1]);
}

static sounding *cell_at(const lt_soundings *soundings, int x, int z) {
    return &soundings->cells[(size_t)z * (size_t)soundings->counts[0] + (size_t)x];
}

lt_box lt_soundings_clear(lt_soundings *soundings, lt_bounds *area) {
    lt_box box = cells_around((lt_bounds){in_cells(soundings, area->low), in_cells(soundings, area->high)},
                              all_cells(soundings));
    for (int z = box.top; z < box.bottom; z++)
        for (int x = box.left; x < box.right; x++)
            *cell_at(soundings, x, z) = (sounding){soundings->deep, INFINITY};
    lt_float4 margin = (lt_float4){2, 0, 2} * soundings->cell_size;
    *area = (lt_bounds){area->low - margin, area->high + margin};
    area->low[1] = -FLT_MAX, area->high[1] = FLT_MAX;
    return box;
}

static void sound_triangle(void *context, const uint32_t vertices[3], const lt_float4 corners[3]) {
    (void)vertices;
    const sounder *s = context;
    const float slack = -1e-4F; /* no centre slips between two triangles */
    lt_float4 a = in_cells(s->soundings, corners[0]), b = in_cells(s->soundings, corners[1]),
              c = in_cells(s->soundings, corners[2]);
    lt_box box = cells_around(lt_bounds_with(lt_bounds_with((lt_bounds){a, a}, b), c), s->box);
    b -= a, c -= a;
    float area = b[2] * c[0] - b[0] * c[2];
    bool faces_up = s->is_two_sided || (area > 0) != s->is_mirrored;
    for (int z = box.top; z < box.bottom && fabsf(area) > 1e-6F; z++)
        for (int x = box.left; x < box.right; x++) {
            float across = (float)x - a[0], down = (float)z - a[2];
            float of_b = (down * c[0] - across * c[2]) / area, of_c = (across * b[2] - down * b[0]) / area;
            if (of_b < slack || of_c < slack || 1 - of_b - of_c < slack) continue;
            float height = a[1] + of_b * b[1] + of_c * c[1];
            sounding *cell = cell_at(s->soundings, x, z);
            if (height > 0 && height < cell->up)
                cell->up = height, cell->ceiling = s->node, cell->is_land = faces_up;
            if (height <= 0 && faces_up && -height < cell->down) cell->down = -height, cell->floor = s->node;
        }
}

void lt_soundings_add(lt_soundings *soundings, lt_world *world, uint32_t row, lt_box box) {
    lt_box inner = lt_box_of(1, 1, soundings->counts[0] - 1, soundings->counts[1] - 1);
    sounder s = {soundings, lt_box_intersect(box, inner), world->nodes[row]->object.handle.slot,
                 world->flags[row] & LT_ROW_IS_MIRRORED,
                 world->batches.items[world->batch_of[row]].features & LT_DRAW_TWO_SIDED};
    lt_posed_mesh posed = lt_row_posed_mesh(world, row);
    lt_posed_mesh_visit(&posed, sound_triangle, &s);
}

/* Land at a wall takes the depth beside it, or the water would fade out around each post. Well
   under the land it is deep again, or the sea would have holes where one looks under a terrain's edge. */
static float depth_at(const lt_soundings *soundings, int x, int z) {
    const float steepest_shore = 4;
    const sounding *own = cell_at(soundings, x, z);
    if (!own->is_land) return own->down;
    float depth = own->up > glm_max(soundings->cell_size, soundings->deep) ? soundings->deep : -own->up;
    bool is_inland = true;
    for (int i = 0; i < 9; i++) {
        const sounding *other = cell_at(soundings, x + i % 3 - 1, z + i / 3 - 1);
        if (other->is_land) continue;
        if (other->floor == own->ceiling && other->down + own->up < steepest_shore * soundings->cell_size)
            return -own->up;
        depth = is_inland ? other->down : glm_max(depth, other->down);
        is_inland = false;
    }
    return depth;
}

lt_box lt_soundings_finish(lt_soundings *soundings, lt_box box) {
    box = lt_box_intersect(all_cells(soundings),
                           lt_box_of(box.left - 1, box.top - 1, box.right + 1, box.bottom + 1));
    for (int z = box.top; z < box.bottom; z++)
        for (int x = box.left; x < box.right; x++)
            soundings->depths[cell_at(soundings, x, z) - soundings->cells] = depth_at(soundings, x, z);
    return box;
}
