/* The pictures of particles that need no file. All but the petal are white, for a colour to tint. */
#include "effects/particles/motion.h"
#include "effects/particles/system.h"

enum { CELL_PIXELS = 96 };

static float ramp(float from, float to, float value) {
    float share = glm_clamp_zo((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

static float lattice(uint32_t seed, float x, float y) {
    return lt_chance(lt_scramble(seed + (uint32_t)(int)x * 7919U), (uint32_t)(int)y);
}

/* From 0 to 1, with detail at three scales. */
static float clouds(uint32_t seed, float x, float y) {
    float sum = 0, weight = 4.0F / 7;
    for (int octave = 0; octave < 3; octave++) {
        float left = floorf(x), top = floorf(y), across = ramp(0, 1, x - left);
        sum += weight *
               glm_lerp(glm_lerp(lattice(seed, left, top), lattice(seed, left + 1, top), across),
                        glm_lerp(lattice(seed, left, top + 1), lattice(seed, left + 1, top + 1), across),
                        ramp(0, 1, y - top));
        float turned = 1.6F * x + 1.2F * y + 0.37F;
        y = 1.6F * y - 1.2F * x + 0.71F, x = turned, weight /= 2;
    }
    return sum;
}

static lt_color white(float brightness, float alpha) {
    brightness = glm_clamp_zo(brightness);
    return (lt_color){brightness, brightness, brightness, glm_clamp_zo(alpha)};
}

/* Each of these takes a point from -1 to 1, with y upwards. */
static lt_color flame(uint32_t seed, float x, float y) {
    float height = (y + 1) / 2;
    x += (clouds(seed, x * 1.2F, y * 1.7F) - 0.5F) * 1.1F * height;
    float width = 1.75F * sqrtf(height) * (1 - height) * (1 - 0.35F * height) + 1e-3F;
    float body = ramp(1, 0.15F, fabsf(x) / width) * ramp(0, 0.3F, height) * ramp(1, 0.8F, height);
    return white(1, body * (0.35F + 1.1F * clouds(seed + 9, x * 3.5F, y * 1.5F)));
}

static lt_color puff(uint32_t seed, float x, float y) {
    float billows = clouds(seed, x * 2.2F, y * 2.2F), radius = hypotf(x, y);
    return white(0.72F + 0.45F * billows, ramp(0.95F, 0.1F, radius + 0.7F * (0.5F - billows)) *
                                              ramp(1, 0.75F, radius) * (0.45F + 0.8F * billows));
}

static lt_color petal(float x, float y) {
    float height = (y + 0.92F) / 1.84F, along = glm_clamp_zo(height);
    float width = 0.68F * sqrtf(glm_max(sinf(GLM_PIf * powf(along, 1.45F)), 0));
    float inside = glm_min(width - fabsf(x), 0.7F + 1.3F * fabsf(x) - y);
    float blush = ramp(0.85F, 0, height) + 0.15F * ramp(0.1F, 0, fabsf(x));
    return (lt_color){1, 0.93F - 0.28F * blush, 0.96F - 0.19F * blush, ramp(0, 0.05F, inside)};
}

static lt_color pixel_of(int picture, uint32_t seed, float x, float y) {
    float radius = hypotf(x, y);
    switch (picture) {
    case LT_PICTURE_FLAME: return flame(seed, x, y);
    case LT_PICTURE_PUFF: return puff(seed, x, y);
    case LT_PICTURE_STREAK: return white(1, ramp(1, 0.1F, fabsf(x)) * ramp(-1, 0.6F, y) * ramp(1, 0.7F, y));
    case LT_PICTURE_PETAL: return petal(x, y);
    default:
        return white(1, (0.75F * expf(-12 * radius * radius) + 0.4F * expf(-3 * radius * radius)) *
                            ramp(1, 0.6F, radius));
    }
}

int lt_particle_picture_side(int picture) {
    return picture == LT_PICTURE_FLAME || picture == LT_PICTURE_PUFF ? 2 : 1;
}

lt_image lt_particle_picture(int picture) {
    int side = lt_particle_picture_side(picture) * CELL_PIXELS;
    uint32_t *pixels = lt_alloc((size_t)side * (size_t)side * sizeof *pixels);
    for (int i = 0; i < side * side; i++) {
        int x = i % side, y = i / side;
        uint32_t seed = lt_scramble((uint32_t)(1 + x / CELL_PIXELS + 2 * (y / CELL_PIXELS)));
        pixels[i] =
            lt_color_pack(pixel_of(picture, seed, (float)(2 * (x % CELL_PIXELS) + 1) / CELL_PIXELS - 1,
                                   1 - (float)(2 * (y % CELL_PIXELS) + 1) / CELL_PIXELS));
    }
    /* Files' images count up from 1. */
    return (lt_image){side, side, (const uint8_t *)pixels, true, .id = 0x70000000U + (uint32_t)picture};
}
