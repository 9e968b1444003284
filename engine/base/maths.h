/* base/maths.h: cglm, and the small geometry that it lacks. */
#pragma once
#include <cglm/cglm.h>
#include <stdint.h>

typedef struct {
    float x, y;
} lt_point;

typedef struct {
    float x, y, width, height;
} lt_rect;

/* Whole pixels, from the top left. `right` and `bottom` are just outside. */
typedef struct {
    int16_t left, top, right, bottom;
} lt_box;

/* sRGB, from 0 to 1, not premultiplied. */
typedef struct {
    float r, g, b, a;
} lt_color;

static inline int lt_min(int a, int b) {
    return a < b ? a : b;
}

static inline int lt_max(int a, int b) {
    return a > b ? a : b;
}

/* `low` wins if the limits cross, and a NaN gives `low`. */
static inline double lt_clamp(double value, double low, double high) {
    value = value > high ? high : value;
    return value > low ? value : low;
}

/* The nearest whole pixel, held to the range of an lt_box. */
static inline int16_t lt_pixel(float value) {
    const int limit = 32000;
    return (int16_t)((int)(lt_clamp(value, -limit, limit) + limit + 0.5) - limit);
}

static inline bool lt_rect_contains(lt_rect rect, lt_point point) {
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width &&
           point.y < rect.y + rect.height;
}

static inline lt_box lt_rect_to_box(lt_rect rect, float scale) {
    return (lt_box){lt_pixel(rect.x * scale), lt_pixel(rect.y * scale),
                    lt_pixel((rect.x + rect.width) * scale), lt_pixel((rect.y + rect.height) * scale)};
}

static inline lt_box lt_box_of(int left, int top, int right, int bottom) {
    return (lt_box){(int16_t)left, (int16_t)top, (int16_t)right, (int16_t)bottom};
}

static inline bool lt_box_is_empty(lt_box box) {
    return box.right <= box.left || box.bottom <= box.top;
}

static inline bool lt_box_equal(lt_box a, lt_box b) {
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static inline int64_t lt_box_area(lt_box box) {
    return lt_box_is_empty(box) ? 0 : (int64_t)(box.right - box.left) * (box.bottom - box.top);
}

static inline lt_box lt_box_intersect(lt_box a, lt_box b) {
    return lt_box_of(lt_max(a.left, b.left), lt_max(a.top, b.top), lt_min(a.right, b.right),
                     lt_min(a.bottom, b.bottom));
}

static inline bool lt_box_overlaps(lt_box a, lt_box b) {
    return !lt_box_is_empty(lt_box_intersect(a, b));
}

static inline lt_box lt_box_unite(lt_box a, lt_box b) {
    if (lt_box_is_empty(a)) return b;
    if (lt_box_is_empty(b)) return a;
    return lt_box_of(lt_min(a.left, b.left), lt_min(a.top, b.top), lt_max(a.right, b.right),
                     lt_max(a.bottom, b.bottom));
}

static inline float lt_srgb_to_linear(float value) {
    return value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
}

static inline float lt_linear_to_srgb(float value) {
    return value <= 0.0031308F ? value * 12.92F : 1.055F * powf(value, 1 / 2.4F) - 0.055F;
}

static inline void lt_color_to_linear(lt_color color, float factor, float out[3]) {
    out[0] = factor * lt_srgb_to_linear(color.r);
    out[1] = factor * lt_srgb_to_linear(color.g);
    out[2] = factor * lt_srgb_to_linear(color.b);
}

/* Four bytes, red in the lowest. */
static inline uint32_t lt_color_pack(lt_color color) {
    return (uint32_t)(color.r * 255 + 0.5F) | (uint32_t)(color.g * 255 + 0.5F) << 8 |
           (uint32_t)(color.b * 255 + 0.5F) << 16 | (uint32_t)(color.a * 255 + 0.5F) << 24;
}

static inline lt_color lt_color_unpack(uint32_t bits) {
    return (lt_color){(float)(bits & 0xFF) / 255, (float)(bits >> 8 & 0xFF) / 255,
                      (float)(bits >> 16 & 0xFF) / 255, (float)(bits >> 24) / 255};
}

/* Of two packed colours. `share` of the second is held to 0..1. */
static inline uint32_t lt_color_mix(uint32_t from, uint32_t to, float share) {
    uint32_t weight = (uint32_t)lt_clamp(256 * share, 0, 256), mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |=
            ((from >> shift & 0xFF) * (256 - weight) + (to >> shift & 0xFF) * weight + 128) >> 8 << shift;
    return mixed;
}
