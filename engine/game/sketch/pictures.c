/* Images and text. */
#include "game/sketch/sketch.h"

lt_point lt_sketch_picture_size(lt_sketch_picture picture) {
    return picture.canvas ? (lt_point){(float)picture.canvas->width, (float)picture.canvas->height}
                          : (lt_point){(float)picture.image->width, (float)picture.image->height};
}

static void lay(lt_sketch_quad *quad, const lt_pen *pen, lt_rect rect, lt_rect texels) {
    for (int i = 0; i < 4; i++) {
        float across = (float)(i & 1), down = (float)(i >> 1);
        quad->corners[i] = lt_pen_place(pen, rect.x + across * rect.width, rect.y + down * rect.height);
        quad->places[i] = (lt_point){texels.x + across * texels.width, texels.y + down * texels.height};
    }
}

void lt_sketch_image(lt_sketch *sketch, lt_sketch_picture picture, lt_rect rect, lt_rect region) {
    if (sketch->pen.has_y_up) rect.y += rect.height, rect.height *= -1;
    lt_sketch_quad *quad = lt_sketch_add(sketch, LT_SKETCH_PICTURE, picture);
    lay(quad, &sketch->pen, rect, region);
    glm_vec4_copy((vec4){region.x + 0.5F, region.y + 0.5F, region.x + region.width - 0.5F,
                         region.y + region.height - 0.5F},
                  quad->extent);
}

/* Glyphs are made for the size that they have on the screen: exactly if that is whole pixels, and otherwise
   in steps of 9%, so that a growing text does not need new ones in each frame. */
static float glyph_scale(const lt_pen *pen, float size) {
    const float largest_em = 256, steps_an_octave = 8;
    lt_point scales = lt_pen_scales(pen);
    float em = size * glm_max(scales.x, scales.y);
    if (fabsf(em - roundf(em)) > 1e-3F) em = exp2f(ceilf(log2f(em) * steps_an_octave) / steps_an_octave);
    return (float)lt_clamp(em, 2, glm_max(largest_em, size)) / size;
}

void lt_sketch_text(lt_sketch *sketch, lt_point at, float align, float outline, lt_color outline_color) {
    const int reach = 30000;
    lt_pen pen = sketch->pen;
    float size = sketch->layout.style.size, scale = glyph_scale(&pen, size);
    lt_pen_transform(&pen, (float[]){1 / scale, 0, 0, (pen.has_y_up ? -1.0F : 1) / scale, at.x, at.y});
    if (pen.m[1] == 0 && pen.m[2] == 0) pen.m[4] = roundf(pen.m[4]), pen.m[5] = roundf(pen.m[5]);
    outline_color.a *= lt_color_unpack(pen.color).a;
    lt_text_placing placing = {{},
                               align,
                               lt_text_line_height(size),
                               scale,
                               lt_box_of(-reach, -reach, reach, reach),
                               pen.color,
                               pen.color,
                               .outline_color = outline > 0 ? lt_color_pack(outline_color) : 0,
                               .outline = outline};
    sketch->glyphs.count = 0;
    lt_text_paint(&sketch->layout, &placing, &sketch->glyphs);
    LT_EACH (glyph, sketch->glyphs) {
        const uint16_t *texels = glyph->texels;
        lt_box box = glyph->box;
        lt_sketch_quad *quad = lt_sketch_add(sketch, LT_SKETCH_GLYPH, (lt_sketch_picture){});
        quad->color = glyph->colors[0];
        lay(quad, &pen,
            (lt_rect){box.left, box.top, (float)(box.right - box.left), (float)(box.bottom - box.top)},
            (lt_rect){texels[0], texels[1], (float)(texels[2] - texels[0]), (float)(texels[3] - texels[1])});
    }
}
