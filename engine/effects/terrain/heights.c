/* A terrain's heights, from a picture or from noise. */
#include "effects/terrain/terrain.h"

enum { NOISE_CELLS = 256, NOISE_PERIOD = 1 << 20, MOST_OCTAVES = 9 };

/* From 0 to 1: ridges where the land is high, and gentle ground where it is low. */
static float wild_level(const lt_relief *relief, float x, float z, float finest) {
    uint32_t seed = (uint32_t)relief->seed * MOST_OCTAVES * 2;
    float u = x / (float)relief->hill_size + 17.3F, v = z / (float)relief->hill_size + 5.7F;
    float broad = lt_noise(u * 0.6F, v * 0.6F, NOISE_PERIOD, seed), ridges = 0, height = 0.5F, sharpness = 1;
    for (int octave = 1; octave <= MOST_OCTAVES; octave++) {
        if (octave > 1 && (float)relief->hill_size <= finest * (float)(1 << (octave - 1))) break;
        float wave = lt_noise(u, v, NOISE_PERIOD, seed + (uint32_t)octave),
              ridge = 1 - sqrtf(wave * wave + 0.004F);
        ridges += ridge * ridge * height * sharpness;
        sharpness = glm_clamp_zo(ridge * ridge * 1.7F);
        height *= 0.25F + 0.45F * (float)relief->roughness;
        float turned = 1.6F * u - 1.2F * v; /* so that the octaves' grids do not line up */
        v = 1.2F * u + 1.6F * v, u = turned;
    }
    float level = glm_smoothstep(-0.75F, 0.85F, broad) * (0.22F + 0.95F * ridges);
    if (relief->valley < finest / 100) return level; /* too small to show, or to divide by */
    float across = x / (float)relief->valley, along = z / (float)relief->valley;
    float bays = 0.34F * lt_noise(across * 0.9F + 3.3F, along * 0.9F + 8.6F, NOISE_PERIOD, seed - 1) +
                 0.11F * lt_noise(across * 2.7F, along * 2.7F, NOISE_PERIOD, seed - 2);
    float out = hypotf(across, along) * (1 + bays);
    return glm_smoothstep(0.45F, 1.3F, out) * 0.2F + glm_smoothstep(0.95F, 2.6F, out) * level * 0.8F +
           glm_smoothstep(0.6F, 1.2F, out) * (1 - glm_smoothstep(1.2F, 2.6F, out)) * (ridges - 0.5F) * 0.08F;
}

static float picture_level(const lt_image *picture, const uint16_t *levels, float u, float v) {
    float x = u * (float)(picture->width - 1), y = v * (float)(picture->height - 1), rows[2];
    for (int i = 0; i < 2; i++) {
        const uint16_t *row =
            levels + (size_t)lt_min((int)y + i, picture->height - 1) * (size_t)picture->width;
        rows[i] = glm_lerp(row[(int)x], row[lt_min((int)x + 1, picture->width - 1)], x - floorf(x));
    }
    return glm_lerp(rows[0], rows[1], y - floorf(y)) / UINT16_MAX;
}

lt_height_grid lt_height_grid_make(const lt_relief *relief) {
    const lt_image *picture = relief->picture;
    lt_height_grid grid = {.size = {(float)relief->size[0], (float)relief->size[1]}};
    for (int i = 0; i < 2; i++) {
        int own = picture ? (i ? picture->height : picture->width) - 1 : NOISE_CELLS;
        grid.cells[i] = (int)lt_clamp(relief->resolution ? relief->resolution : own, 1, LT_MAX_TERRAIN_CELLS);
    }
    uint16_t *levels = picture ? lt_image_read_levels(picture) : nullptr;
    float *next = grid.heights =
        lt_alloc((size_t)(grid.cells[0] + 1) * (size_t)(grid.cells[1] + 1) * sizeof *next);
    float finest = 2 * glm_max(grid.size[0] / (float)grid.cells[0], grid.size[1] / (float)grid.cells[1]);
    for (int row = 0; row <= grid.cells[1]; row++)
        for (int column = 0; column <= grid.cells[0]; column++) {
            float u = (float)column / (float)grid.cells[0], v = (float)row / (float)grid.cells[1];
            float level =
                picture ? picture_level(picture, levels, u, v)
                        : wild_level(relief, (u - 0.5F) * grid.size[0], (v - 0.5F) * grid.size[1], finest);
            *next++ = glm_lerp((float)relief->heights[0], (float)relief->heights[1], glm_clamp_zo(level));
        }
    free(levels);
    return grid;
}

float lt_height_grid_vertex(const lt_height_grid *grid, int column, int row) {
    return grid->heights[(size_t)lt_max(lt_min(row, grid->cells[1]), 0) * (size_t)(grid->cells[0] + 1) +
                         (size_t)lt_max(lt_min(column, grid->cells[0]), 0)];
}

bool lt_height_grid_at(const lt_height_grid *grid, float x, float z, float *height, lt_float4 *normal) {
    const float rounding = 1e-6F;
    float place[] = {x / grid->size[0] + 0.5F, z / grid->size[1] + 0.5F};
    int cell[2];
    for (int i = 0; i < 2; i++) {
        if (!(place[i] >= -rounding && place[i] <= 1 + rounding)) return false;
        cell[i] = lt_min((int)(place[i] * (float)grid->cells[i]), grid->cells[i] - 1);
        place[i] = place[i] * (float)grid->cells[i] - (float)cell[i];
    }
    int far = place[0] + place[1] > 1, back = 1 - 2 * far;
    float corner = lt_height_grid_vertex(grid, cell[0] + far, cell[1] + far);
    float across = (lt_height_grid_vertex(grid, cell[0] + !far, cell[1] + far) - corner) * (float)back,
          down = (lt_height_grid_vertex(grid, cell[0] + far, cell[1] + !far) - corner) * (float)back;
    *height = corner + across * (place[0] - (float)far) + down * (place[1] - (float)far);
    *normal = (lt_float4){-across * (float)grid->cells[0] / grid->size[0], 1,
                          -down * (float)grid->cells[1] / grid->size[1]};
    return true;
}
