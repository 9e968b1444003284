/* text/layout.h: text set in lines. Lengths are in logical pixels; in vertical text, `x` and widths run
   down the columns. Nothing here needs OpenGL. */
#pragma once
#include "text/fonts.h"
#include "text/markup.h"

typedef struct {
    lt_font *font;    /* it also says whether the text is vertical */
    float size;       /* of the em */
    float wrap_width; /* 0: lines break only where the text says */
    float cut_width;  /* above 0, a wider line ends in an ellipsis, as does the last of too many */
    bool justifies;
    const lt_rich_text *rich; /* nullptr, or the runs of the text, which is its plain one */
    float run_zoom;           /* multiplies the sizes that runs give */
} lt_text_style;

typedef struct {
    uint32_t id;
    uint32_t cluster; /* the first byte of its characters */
    float x;          /* of its left edge, from that of its line */
    int16_t dx, dy;   /* from there, in the font's units */
} lt_glyph;

typedef struct {
    uint32_t start, end; /* bytes, without the line break */
    uint32_t first_glyph, end_glyph;
    float width;      /* without spaces at its end */
    float full_width; /* with them */
    float drop;       /* how much further down it lies, for large runs and ruby in it and before it */
    bool is_cut;      /* an ellipsis follows `end` */
    bool is_backward; /* its paragraph runs from right to left */
} lt_line;

typedef struct {
    uint32_t start, end;             /* of the text under it */
    uint32_t first_glyph, end_glyph; /* in `ruby_glyphs` */
    float size, width, base_size, base_width;
} lt_ruby;

/* All zero is empty. It keeps its arrays from one text to the next. */
typedef struct {
    lt_text_style style;
    LT_ARRAY(lt_glyph) glyphs; /* in the order of the text, whichever way they run */
    LT_ARRAY(lt_line) lines;   /* at least one, once it is set */
    float width;               /* of the widest line */
    float extra_height;        /* beyond that of as many plain lines */
    bool is_whole;             /* false if it stopped at `max_lines` */
    uint32_t font_edition;
    struct lt_text_extras *extras; /* for ruby and for right-to-left text; nullptr until there is some */
} lt_text_layout;

/* `at` is where the text was written, for warnings. */
void lt_text_lay_out(lt_text_layout *layout, const char *text, size_t length, lt_text_style style,
                     size_t max_lines, lt_position at);
/* Whether it was laid out in this very font, and not in an earlier one at the same address. */
bool lt_text_has_font(const lt_text_layout *layout, const lt_font *font);
void lt_text_layout_free(lt_text_layout *layout);

/* The distance between lines that suits both ideographs and Latin letters. */
static inline float lt_text_line_height(float size) {
    return roundf(size * 1.4F);
}

static inline float lt_text_height(const lt_text_layout *layout, float line_height) {
    return (float)layout->lines.count * line_height + layout->extra_height;
}

static inline float lt_run_size(const lt_text_style *style, const lt_text_run *run) {
    return run->size > 0 ? run->size * style->run_zoom : style->size;
}

/* geometry.c */
/* The first glyph of the line whose characters start at or after that byte; its end if there is none. */
uint32_t lt_text_glyph_at(const lt_text_layout *layout, const lt_line *line, size_t at);
/* Where the caret stands before that byte. */
float lt_text_caret_x(const lt_text_layout *layout, const lt_line *line, size_t at);
/* The first byte of the characters that are drawn nearest to `x`. */
size_t lt_text_cluster_near(const lt_text_layout *layout, const lt_line *line, float x);

/* A range of a line is drawn in one stretch, or in several if the text changes direction. */
typedef struct {
    size_t start, end; /* the bytes that are still to come */
    float left, right;
} lt_stretch;

/* Takes the next stretch off the range. Returns false if there is none. */
bool lt_text_next_stretch(const lt_text_layout *layout, const lt_line *line, lt_stretch *stretch);
