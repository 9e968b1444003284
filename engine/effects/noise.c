/* Gradient noise, and the picture of it that clouds, waves and ground are made from. */
#include "effects/internal.h"
#include "gfx/texture.h"

enum { GRAIN_SIDE = 256 };

static float rise_from(uint32_t column, uint32_t row, uint32_t seed, float x, float y) {
    uint32_t bits = column * 0x9E3779B1U ^ row * 0x85EBCA77U ^ seed * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13) * 0x297A2D39U;
    return ((float)(int16_t)(bits >> 16) * x + (float)(int16_t)(bits ^ bits >> 11) * y) * (2.0F / INT16_MAX);
}

static float eased(float t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

float lt_noise(float x, float y, uint32_t period, uint32_t seed) {
    int64_t left = (int64_t)x - (x < 0), top = (int64_t)y - (y < 0);
    uint32_t mask = period - 1, columns[] = {(uint32_t)left & mask, (uint32_t)(left + 1) & mask};
    float rows[2];
    x -= (float)left, y -= (float)top;
    for (int i = 0; i < 2; i++) {
        uint32_t row = (uint32_t)(top + i) & mask;
        rows[i] = glm_lerp(rise_from(columns[0], row, seed, x, y - (float)i),
                           rise_from(columns[1], row, seed, x - 1, y - (float)i), eased(x));
    }
    return glm_lerp(rows[0], rows[1], eased(y));
}

/* From `hills` across the picture to `most`, each octave `fading` times as high as the one before. */
static float octaves(int x, int y, uint32_t hills, uint32_t most, float fading, uint32_t seed) {
    float sum = 0, height = 1;
    for (; hills <= most; hills *= 2, height *= fading, seed++) {
        float scale = (float)hills / GRAIN_SIDE, shift = 0.37F * (float)seed;
        sum += height * lt_noise((float)x * scale + shift, (float)y * scale + 2 * shift, hills, seed);
    }
    return sum;
}

static uint8_t centred(float value) {
    return (uint8_t)lt_clamp(128 + 127 * value, 0, 255);
}

static const uint8_t *make_grain(void) {
    uint8_t (*pixels)[GRAIN_SIDE][4] = lt_alloc(sizeof *pixels * GRAIN_SIDE);
    float (*waves)[GRAIN_SIDE] = lt_alloc(sizeof *waves * GRAIN_SIDE);
    for (int y = 0; y < GRAIN_SIDE; y++)
        for (int x = 0; x < GRAIN_SIDE; x++) {
            waves[y][x] = octaves(x, y, 8, 32, 0.38F, 1);
            pixels[y][x][2] = centred(0.72F * octaves(x, y, 4, 64, 0.54F, 11));
            pixels[y][x][3] = centred(0.6F * octaves(x, y, 16, 64, 0.85F, 21));
        }
    for (int y = 0; y < GRAIN_SIDE; y++)
        for (int x = 0; x < GRAIN_SIDE; x++) {
            pixels[y][x][0] = centred(7 * (waves[y][(x + 1) % GRAIN_SIDE] - waves[y][x]));
            pixels[y][x][1] = centred(7 * (waves[(y + 1) % GRAIN_SIDE][x] - waves[y][x]));
        }
    free(waves);
    return (const uint8_t *)pixels;
}

void lt_grain_bind(const lt_object *user, lt_gfx *gfx, int unit) {
    lt_image *grain = &((lt_effects *)user->type->context)->grain;
    if (!grain->pixels) *grain = (lt_image){GRAIN_SIDE, GRAIN_SIDE, make_grain(), .id = UINT32_MAX};
    lt_sampler sampler = lt_repeating_sampler;
    if (lt_gfx_is_software(gfx)) sampler.level = LT_FILTER_POINT; /* half the texels to read */
    lt_texture_bind_surface(gfx, grain, LT_TEXELS_AS_STORED, &sampler, unit);
}
