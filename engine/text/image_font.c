/* Fonts whose glyphs are parts of a picture. A glyph's number is its place in the definition, from 1. */
#include "text/internal.h"

static const lt_image_glyph *glyph_of(const lt_face *face, uint32_t id) {
    return id & 0xFFFF ? &face->def->glyphs.items[(id & 0xFFFF) - 1] : nullptr;
}

uint32_t lt_image_glyph_for(const lt_face *face, uint32_t character) {
    const lt_image_glyph *glyph = lt_map_get(&face->image_glyphs, &character, sizeof character);
    return glyph ? (uint32_t)(glyph - face->def->glyphs.items) + 1 : 0;
}

/* As in Ogre, the picture counts as square, and a space with no glyph is as wide as a 0. */
int16_t lt_image_glyph_advance(const lt_face *face, uint32_t id) {
    const lt_image_glyph *glyph = glyph_of(face, id & 0xFFFF ? id : lt_image_glyph_for(face, '0'));
    double aspect = glyph ? (glyph->uv[2] - glyph->uv[0]) / (glyph->uv[3] - glyph->uv[1]) : 0.5;
    return (int16_t)(LT_UNITS_PER_EM * lt_clamp(aspect, 0, 4) + 0.5);
}

lt_box lt_image_glyph_cell(const lt_face *face, uint32_t id) {
    const lt_image_glyph *glyph = glyph_of(face, id);
    if (!glyph) return (lt_box){};
    float width = (float)face->image->width, height = (float)face->image->height;
    lt_box cell = {lt_pixel(glyph->uv[0] * width), lt_pixel(glyph->uv[1] * height),
                   lt_pixel(glyph->uv[2] * width), lt_pixel(glyph->uv[3] * height)};
    return lt_box_intersect(cell, lt_box_of(0, 0, face->image->width, face->image->height));
}

/* Without alpha, brightness covers, as it does when Ogre adds such a font to the screen. */
static float coverage_at(const lt_image *image, lt_box cell, int x, int y) {
    x = lt_min(lt_max(x, cell.left), cell.right - 1), y = lt_min(lt_max(y, cell.top), cell.bottom - 1);
    const uint8_t *pixel = lt_image_pixels(image) + 4 * ((size_t)y * (size_t)image->width + (size_t)x);
    return (float)(image->has_alpha ? pixel[3] : lt_max(pixel[0], lt_max(pixel[1], pixel[2])));
}

static float sample(const lt_image *image, lt_box cell, float u, float v) {
    float x = glm_lerp(cell.left, cell.right, u) - 0.5F, y = glm_lerp(cell.top, cell.bottom, v) - 0.5F;
    int left = (int)floorf(x), top = (int)floorf(y);
    return glm_lerp(glm_lerp(coverage_at(image, cell, left, top), coverage_at(image, cell, left + 1, top),
                             x - (float)left),
                    glm_lerp(coverage_at(image, cell, left, top + 1),
                             coverage_at(image, cell, left + 1, top + 1), x - (float)left),
                    y - (float)top);
}

void lt_image_glyph_draw(const lt_face *face, uint32_t id, lt_bitmap bitmap) {
    lt_box cell = lt_image_glyph_cell(face, id);
    bool is_sideways = id & LT_GLYPH_IS_SIDEWAYS;
    int samples = (int)lt_clamp(
        ceil((double)(cell.bottom - cell.top) / (is_sideways ? bitmap.width : bitmap.height)), 1, 8);
    for (int y = 0; y < bitmap.height; y++) {
        for (int x = 0; x < bitmap.width; x++) {
            float sum = 0;
            for (int row = 0; row < samples; row++) {
                for (int column = 0; column < samples; column++) {
                    float across = ((float)x + ((float)column + 0.5F) / (float)samples) / (float)bitmap.width,
                          down = ((float)y + ((float)row + 0.5F) / (float)samples) / (float)bitmap.height;
                    sum += is_sideways ? sample(face->image, cell, down, 1 - across)
                                       : sample(face->image, cell, across, down);
                }
            }
            bitmap.pixels[y * bitmap.stride + x] = (uint8_t)lroundf(sum / (float)(samples * samples));
        }
    }
}
