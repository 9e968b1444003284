#include "ui/masks.h"

enum { MIDDLE = 3 }; /* even texels, so that smooth sampling of the central one stays even */

/* Glyphs' keys leave the top bits clear. */
static const uint64_t box_key = (uint64_t)1 << 63, icon_key = (uint64_t)1 << 62;

int lt_box_shape_corner(lt_box_shape shape) {
    return lt_max(shape.radius, shape.outline) + 2 * shape.blur;
}

static float box_coverage(lt_box_shape shape, float from_centre_x, float from_centre_y, int width,
                          int height) {
    float radius = (float)shape.radius, blur = (float)shape.blur;
    float x = fabsf(from_centre_x) - ((float)width / 2 - blur - radius),
          y = fabsf(from_centre_y) - ((float)height / 2 - blur - radius);
    float beyond_x = glm_max(x, 0), beyond_y = glm_max(y, 0);
    float distance = sqrtf(beyond_x * beyond_x + beyond_y * beyond_y) + glm_min(glm_max(x, y), 0) - radius;
    if (shape.blur) {
        float even = glm_smoothstep(-blur, blur, -distance);
        return glm_smoothinterp(0, 1, even) / 2 + even / 2;
    }
    float inside = glm_clamp_zo(0.5F - distance);
    return shape.outline ? inside - glm_clamp_zo(0.5F - distance - (float)shape.outline) : inside;
}

const lt_atlas_slot *lt_mask_of_box(lt_atlas *atlas, lt_box_shape shape) {
    uint64_t key = box_key | (uint64_t)shape.radius << 36 | (uint64_t)shape.outline << 24 |
                   (uint64_t)shape.blur << 12 | (uint64_t)shape.height;
    const lt_atlas_slot *slot = lt_atlas_find(atlas, key);
    if (slot) return slot;
    int width = 2 * lt_box_shape_corner(shape) + MIDDLE, height = shape.height ? shape.height : width;
    uint8_t *row;
    slot = lt_atlas_add(atlas, key, width, height, &row);
    for (int y = 0; slot && y < height; y++, row += LT_ATLAS_PAGE_SIDE)
        for (int x = 0; x < width; x++)
            row[x] = (uint8_t)(255 * box_coverage(shape, (float)(2 * x + 1 - width) / 2,
                                                  (float)(2 * y + 1 - height) / 2, width, height) +
                               0.5F);
    return slot;
}

/* Two strokes each, as x, y, x, y in sixteenths of the side. */
static const float strokes[][2][4] = {
    [LT_ICON_CLOSE] = {{3.5F, 3.5F, 12.5F, 12.5F}, {12.5F, 3.5F, 3.5F, 12.5F}},
    [LT_ICON_CHECK] = {{3, 8.5F, 6.5F, 12}, {6.5F, 12, 13, 4.5F}},
    [LT_ICON_UP] = {{3.5F, 10.5F, 8, 6}, {8, 6, 12.5F, 10.5F}},
    [LT_ICON_DOWN] = {{3.5F, 6, 8, 10.5F}, {8, 10.5F, 12.5F, 6}},
    [LT_ICON_LEFT] = {{10.5F, 3.5F, 6, 8}, {6, 8, 10.5F, 12.5F}},
    [LT_ICON_RIGHT] = {{6, 3.5F, 10.5F, 8}, {10.5F, 8, 6, 12.5F}},
    [LT_ICON_GRIP] = {{3, 13, 13, 3}, {9, 13, 13, 9}},
};

static float distance_to_stroke(const float stroke[4], float x, float y) {
    vec2 along = {stroke[2] - stroke[0], stroke[3] - stroke[1]}, offset = {x - stroke[0], y - stroke[1]};
    glm_vec2_muladds(along, -glm_clamp_zo(glm_vec2_dot(offset, along) / glm_vec2_norm2(along)), offset);
    return glm_vec2_norm(offset);
}

const lt_atlas_slot *lt_mask_of_icon(lt_atlas *atlas, lt_icon icon, int side) {
    uint64_t key = icon_key | (uint64_t)icon << 12 | (uint64_t)side;
    const lt_atlas_slot *slot = lt_atlas_find(atlas, key);
    if (slot) return slot;
    uint8_t *row;
    slot = lt_atlas_add(atlas, key, side, side, &row);
    float step = 16.0F / (float)side;
    for (int y = 0; slot && y < side; y++, row += LT_ATLAS_PAGE_SIDE) {
        for (int x = 0; x < side; x++) {
            float across = ((float)x + 0.5F) * step, down = ((float)y + 0.5F) * step;
            float distance = glm_min(distance_to_stroke(strokes[icon][0], across, down),
                                     distance_to_stroke(strokes[icon][1], across, down));
            row[x] = (uint8_t)(255 * glm_clamp_zo((1.05F - distance) / step + 0.5F) + 0.5F);
        }
    }
    return slot;
}

/* The premultiplied mean of the pixels that one pixel of a smaller copy covers. */
static void average(const lt_image *image, lt_box area, uint8_t out[4]) {
    uint32_t sums[4] = {}, count = (uint32_t)lt_max((int)lt_box_area(area), 1);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            lt_premultiply(lt_image_pixels(image) + 4 * (size_t)(y * image->width + x), out, 1, false);
            for (int i = 0; i < 4; i++) sums[i] += out[i];
        }
    }
    for (int i = 0; i < 4; i++) out[i] = (uint8_t)((sums[i] + count / 2) / count);
}

const lt_atlas_slot *lt_atlas_image(lt_atlas *atlas, const lt_image *image, int halvings) {
    uint64_t key = (uint64_t)image->id << 8 | (uint64_t)halvings;
    const lt_atlas_slot *slot = lt_atlas_find(atlas, key);
    if (slot) return slot;
    int width = lt_max(image->width >> halvings, 1), height = lt_max(image->height >> halvings, 1);
    uint8_t *pixels;
    slot = lt_atlas_add(atlas, key, width, height, &pixels);
    /* The margin repeats the edge, so that sampling there does not fade. */
    for (int row = -1; slot && row <= height; row++) {
        for (int column = -1; column <= width; column++) {
            int x = lt_max(lt_min(column, width - 1), 0), y = lt_max(lt_min(row, height - 1), 0);
            lt_box area = lt_box_of(x * image->width / width, y * image->height / height,
                                    (x + 1) * image->width / width, (y + 1) * image->height / height);
            average(image, area, pixels + 4 * (ptrdiff_t)(row * LT_ATLAS_PAGE_SIDE + column));
        }
    }
    return slot;
}
