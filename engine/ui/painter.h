/* ui/painter.h: what a widget draws itself with. Rectangles count from its own corner, in its units,
   and are snapped to device pixels, so edges are sharp at any scale. */
#pragma once
#include "ui/widget.h"

struct lt_painter {
    lt_widget *widget;
    lt_look look; /* the widget's own */
    lt_box clip;  /* a widget may narrow it */
    float alpha;
    lt_box bounds;
};

typedef enum {
    LT_ICON_CLOSE,
    LT_ICON_CHECK,
    LT_ICON_UP,
    LT_ICON_DOWN,
    LT_ICON_LEFT,
    LT_ICON_RIGHT,
    LT_ICON_GRIP
} lt_icon;

lt_box lt_painter_box(const lt_painter *painter, lt_rect rect);
/* The shadow, fill, frame and outline of a look. */
void lt_paint_box(lt_painter *painter, lt_rect rect, const lt_look *look);
/* The same, with the look that the skin gives one of the widget's parts. */
void lt_paint_part(lt_painter *painter, lt_rect rect, const char *part);
void lt_paint_fill(lt_painter *painter, lt_rect rect, lt_color color);
/* A square symbol of that size, in the middle of the rectangle. */
void lt_paint_icon(lt_painter *painter, lt_rect rect, float size, lt_icon icon, lt_color color);
/* `hues` may be nullptr. */
void lt_paint_image(lt_painter *painter, lt_rect rect, const lt_image *image, lt_color tint,
                    const lt_hues *hues);
void lt_paint_target(lt_painter *painter, lt_rect rect, const lt_target *target);
/* The first line is at the top of `area`. `align` is 0 for left, 0.5 for centred and 1 for right. */
void lt_paint_text(lt_painter *painter, const lt_text_layout *layout, lt_rect area, float align,
                   float line_height, lt_color color);
/* The same in two steps, with all that the look says of text. The first takes an area from the widget's
 * corner. */
lt_text_placing lt_painter_place_text(const lt_painter *painter, lt_text_placing placing);
void lt_paint_placed_text(lt_painter *painter, const lt_text_layout *layout, lt_text_placing placing);
/* The colour as a quad has it, with the widget's opacity. */
uint32_t lt_painter_tint(const lt_painter *painter, lt_color color);
