/* ui/widgets/label.h: the base of the widgets that show text. */
#pragma once
#include "ui/widgets/all.h"

typedef enum {
    LT_TEXT_LEFT,
    LT_TEXT_CENTER,
    LT_TEXT_RIGHT,
    LT_TEXT_JUSTIFY,
    LT_TEXT_BY_DIRECTION
} lt_text_align;
typedef enum { LT_TEXT_AUTO, LT_TEXT_TOP, LT_TEXT_MIDDLE, LT_TEXT_BOTTOM } lt_text_side;
typedef enum { LT_OVERFLOW_AUTO, LT_OVERFLOW_CLIP, LT_OVERFLOW_ELLIPSIS, LT_OVERFLOW_SHRINK } lt_overflow;

typedef struct {
    lt_widget widget;
    lt_string text;
    int align, vertical_align, overflow;
    double line_height, typing_speed;
    bool is_rich, is_vertical;

    lt_text_layout layout;
    bool is_laid_out;    /* the layout is of the present text */
    bool is_parsed;      /* and so is `rich` */
    lt_rich_text *rich;  /* nullptr until it is needed */
    size_t laid_out_for; /* lines */
    struct {
        lt_point room;
        float full_size, size; /* 0: not known */
        float pitch;
        bool wraps;
    } shrunk;

    struct {
        bool is_partial;
        int count;     /* of the graphemes that are shown */
        size_t length; /* of them, in bytes */
        double due;    /* the share of a grapheme that time has already paid for */
    } typed;
    uint32_t hovered_link, pressed_link;
} lt_label;

void lt_label_set_text(lt_label *label, const char *text, size_t length);
/* For a class's `on_own_change`. */
void lt_label_text_changed(lt_widget *widget);
/* The text without its markup. */
const lt_string *lt_label_plain_text(lt_label *label);

/* label_layout.c */
float lt_label_line_height(const lt_label *label);
lt_point lt_label_measure(lt_widget *widget, float width);
/* The text as it is shown in the client area. Unless it `is_whole`, lines that cannot be seen may be missing.
 */
const lt_text_layout *lt_label_lay_out(lt_label *label, bool is_whole);
/* Where that layout goes, from the widget's corner. Colours are left to the caller. */
lt_text_placing lt_label_placing(lt_label *label);

/* label_paint.c */
extern const char lt_link_part[];
/* Its text alone, in its client area. */
void lt_label_paint_text(lt_widget *widget, lt_painter *painter);
/* The link at that point, as an offset into the rich text's notes; 0 if there is none. */
uint32_t lt_label_link_at(lt_label *label, lt_point point);
