/* text/markup.h: rich text, such as "[b]勇者[/b]", as plain text and the runs of one style in it. */
#pragma once
#include "data/image.h"

typedef struct {
    uint32_t start; /* in the plain text; it lasts until the next run starts */
    float size;     /* 0: the text's own */
    uint32_t color; /* if `has_color` */
    bool has_color, is_bold, is_underlined;
    uint32_t link, ruby;  /* where their text starts in `notes`; 0: none */
    const lt_image *icon; /* the run is then one U+FFFC */
} lt_text_run;

/* All zero is empty. */
typedef struct {
    lt_string plain, notes;
    LT_ARRAY(lt_text_run) runs; /* the first starts at 0 */
} lt_rich_text;

/* A tag that is wrong stays text, and is warned about at `at`. Icons are sought from there. */
void lt_markup_parse(lt_rich_text *out, const lt_string *markup, lt_images *images, lt_position at,
                     lt_report *report);
void lt_rich_text_free(lt_rich_text *text);
/* The run that holds that byte. */
const lt_text_run *lt_rich_text_run_at(const lt_rich_text *text, size_t at);

static inline size_t lt_run_end(const lt_rich_text *text, const lt_text_run *run) {
    return run == &LT_LAST(text->runs) ? text->plain.length : run[1].start;
}
