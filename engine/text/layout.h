/* text/layout.h: text set in lines, and the quads that show it. Lengths are in logical pixels.
   Nothing here needs OpenGL. */
#pragma once
#include "gfx/quads.h"
#include "text/fonts.h"

typedef struct {
    lt_font *font;
    float size;       /* of the em */
    float wrap_width; /* 0: lines break only where the text says */
} lt_text_style;

typedef struct {
    uint32_t id;
    uint32_t cluster; /* the first byte of its characters */
    float x;          /* of the pen, from the start of its line */
    int16_t dx, dy;   /* from the pen, in the font's units */
} lt_glyph;

typedef struct {
    uint32_t start, end; /* bytes, without the line break */
    uint32_t first_glyph, end_glyph;
    float width;      /* without spaces at its end */
    float full_width; /* with them */
} lt_line;

/* All zero is empty. It keeps its arrays from one text to the next. */
typedef struct {
    lt_text_style style;
    LT_ARRAY(lt_glyph) glyphs;
    LT_ARRAY(lt_line) lines; /* at least one, once it is set */
    float width;             /* of the widest line */
    bool is_whole;           /* false if it stopped at `max_lines` */
} lt_text_layout;

/* `at` is where the text was written, for warnings. */
void lt_text_lay_out(lt_text_layout *layout, const char *text, size_t length, lt_text_style style,
                     size_t max_lines, lt_position at);
void lt_text_layout_free(lt_text_layout *layout);

/* The distance between lines that suits both ideographs and Latin letters. */
static inline float lt_text_line_height(float size) {
    return roundf(size * 1.4F);
}

typedef struct {
    lt_rect area; /* the first line is at its top; lines may overflow it */
    float align;  /* of each line in it: 0 left, 0.5 centre, 1 right */
    float line_height;
    float scale; /* device pixels to a logical one */
    lt_box clip; /* in device pixels */
    uint32_t color;
} lt_text_placing;

typedef LT_ARRAY(lt_quad) lt_quad_list;

/* Appends the quads of the glyphs that can be seen, and returns a box around them. */
lt_box lt_text_paint(const lt_text_layout *layout, const lt_text_placing *placing, lt_quad_list *out);
/* Draws the text's glyphs into the atlas now, so that showing them later is quick. */
void lt_text_preload(lt_text_style style, float scale, const char *text, size_t length);
/* Does the same for the next few characters in the `code_points` of the fonts in use. Call it once a frame.
 */
void lt_text_prepare_early(lt_fonts *fonts);
