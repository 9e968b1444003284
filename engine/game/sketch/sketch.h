/* game/sketch/sketch.h: immediate drawing. What scripts draw is listed as quads, which the frame then draws
   in order. Only lt_sketch_draw needs OpenGL. Lengths are in the pen's units. */
#pragma once
#include "game/sketch/ears.h"
#include "gfx/buffer.h"
#include "text/paint.h"

enum { LT_MAX_SKETCH_QUADS = 2000000, LT_MAX_SKETCH_POINTS = 10000, LT_MAX_PEN_DEPTH = 256 };
enum { LT_MAX_CANVAS_SIDE = 8192, LT_MAX_CANVAS_PIXELS = 128 << 20 };

typedef enum { LT_PEN_ALPHA, LT_PEN_ADD, LT_PEN_MULTIPLY } lt_pen_blend;

typedef struct {
    int width, height;
    lt_target *target;
    bool is_dropped; /* by its owner; it goes once the frame is drawn */
} lt_canvas;

typedef struct {
    float m[6]; /* to pixels of the target: x' = m[0] x + m[2] y + m[4], y' = m[1] x + m[3] y + m[5] */
    uint32_t color;
    float line_width;
    lt_pen_blend blend;
    bool is_blocky;
    bool has_y_up;     /* images and text are turned over, to stay upright */
    lt_canvas *canvas; /* nullptr: the screen */
} lt_pen;

typedef enum { LT_SKETCH_SHAPE, LT_SKETCH_GLYPH, LT_SKETCH_PICTURE } lt_sketch_kind;

/* As sketch.glsl has it. The corners run top left, top right, bottom left, bottom right. */
typedef struct {
    lt_point corners[4], places[4]; /* the latter are texels or, for a shape, pixels from its centre */
    float
        extent[4]; /* a shape's half size and its corners' radii; or the texels that a picture keeps within */
    lt_point half_outline; /* 0: the shape is filled */
    uint32_t color, kind;
} lt_sketch_quad;

/* An image, a canvas, or neither. */
typedef struct {
    const lt_image *image;
    lt_canvas *canvas;
} lt_sketch_picture;

typedef struct {
    lt_canvas *canvas;
    lt_sketch_picture picture;
    lt_pen_blend blend;
    bool is_blocky, clears; /* the latter comes before its quads */
    lt_color background;
    unsigned kinds; /* a bit for each */
    size_t first, count;
} lt_sketch_run;

/* All zero, but for the fonts, is empty. */
typedef struct lt_sketch {
    lt_fonts *fonts;
    lt_pen pen;
    LT_ARRAY(lt_pen) saved_pens;
    LT_ARRAY(lt_sketch_quad) quads;
    LT_ARRAY(lt_sketch_run) runs;
    bool marks_screen;
    LT_ARRAY(lt_canvas *) canvases;
    size_t canvas_pixels; /* of those that are not dropped */

    /* Scratch. */
    LT_ARRAY(lt_point) points, mitres, inner_points;
    lt_ears ears;
    lt_text_layout layout;
    lt_quad_list glyphs;

    lt_geometry *corners;
    lt_buffer *buffers[3]; /* taking turns, one is not written while earlier frames read it */
    size_t turn;
} lt_sketch;

/* sketch.c */
void lt_sketch_free(lt_sketch *sketch);
lt_pen lt_pen_for(lt_canvas *canvas, float scale);
/* Puts that matrix before the pen's own. */
void lt_pen_transform(lt_pen *pen, const float m[6]);
lt_canvas *lt_canvas_create(lt_sketch *sketch, int width, int height);
void lt_canvas_drop(lt_sketch *sketch, lt_canvas *canvas);
void lt_canvas_clear(lt_sketch *sketch, lt_canvas *canvas, lt_color color);
/* In the pen's colour, and otherwise zero. */
lt_sketch_quad *lt_sketch_add(lt_sketch *sketch, lt_sketch_kind kind, lt_sketch_picture picture);
/* Draws all that has been listed, and forgets it. */
void lt_sketch_draw(lt_sketch *sketch, lt_gfx *gfx, lt_target *screen);

static inline lt_point lt_pen_place(const lt_pen *pen, float x, float y) {
    return (lt_point){pen->m[0] * x + pen->m[2] * y + pen->m[4], pen->m[1] * x + pen->m[3] * y + pen->m[5]};
}

/* The pixels of a unit along each axis. */
static inline lt_point lt_pen_scales(const lt_pen *pen) {
    return (lt_point){sqrtf(pen->m[0] * pen->m[0] + pen->m[1] * pen->m[1]),
                      sqrtf(pen->m[2] * pen->m[2] + pen->m[3] * pen->m[3])};
}

/* shapes.c. An outline is centred on the edge. */
void lt_sketch_box(lt_sketch *sketch, lt_rect rect, float radius, bool is_outline);
/* These go by the sketch's `points`, and change them. */
void lt_sketch_stroke(lt_sketch *sketch, bool is_closed);
void lt_sketch_fill(lt_sketch *sketch);

/* pictures.c */
lt_point lt_sketch_picture_size(lt_sketch_picture picture);
void lt_sketch_image(lt_sketch *sketch, lt_sketch_picture picture, lt_rect rect, lt_rect region);
/* Of the sketch's `layout`. `align` is the share of each line that lies left of x. */
void lt_sketch_text(lt_sketch *sketch, lt_point at, float align, float outline, lt_color outline_color);
