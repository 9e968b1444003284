/* text/paint.h: the quads that show laid-out text. Nothing here needs OpenGL. */
#pragma once
#include "gfx/quads.h"
#include "text/layout.h"

/* For `align`: left, or right where a paragraph runs from right to left. */
#define LT_ALIGN_BY_DIRECTION (-1.0F)

typedef struct {
    lt_rect area; /* the first line is at its top, or the first column at its right; lines may overflow it */
    float align;  /* of each line in it: 0 left, 0.5 centre, 1 right */
    float line_height;
    float scale;               /* device pixels to a logical one */
    lt_box clip;               /* in device pixels */
    uint32_t color, end_color; /* at the top of each glyph's square, and at the bottom */
    uint32_t link_color, outline_color, shadow_color;
    float outline;
    lt_point shadow_offset;
    size_t hidden_length;    /* this many bytes at the end of the text are not shown yet */
    size_t length;           /* of the text, if some of it is hidden */
    const lt_image *picture; /* the font's, if its glyphs are to keep their colours */
} lt_text_placing;

typedef LT_ARRAY(lt_quad) lt_quad_list;

/* Appends the quads of the glyphs that can be seen, and returns a box around them. */
lt_box lt_text_paint(const lt_text_layout *layout, const lt_text_placing *placing, lt_quad_list *out);

/* A stretch of one run of rich text. */
typedef struct {
    const lt_text_run *run;
    lt_rect cell, underline; /* as `area` is measured */
    uint32_t color;
} lt_run_view;

/* For the links, underlines and icons that can be seen. */
void lt_text_visit_runs(const lt_text_layout *layout, const lt_text_placing *placing,
                        void (*visit)(void *context, const lt_run_view *view), void *context);

/* Draws the text's glyphs into the atlas now, so that showing them later is quick. */
void lt_text_preload(lt_text_style style, float scale, const char *text, size_t length);
/* Does the same for the next few characters in the `code_points` of the fonts in use. Call it once a frame.
 */
void lt_text_prepare_early(lt_fonts *fonts);
