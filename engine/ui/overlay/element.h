/* ui/overlay/element.h: an overlay and its elements as their file gives them, with templates worked out. */
#pragma once
#include "base/maths.h"
#include "data/ogre_library.h"

enum { LT_MAX_OVERLAY_ELEMENTS = 20000, LT_MAX_OVERLAY_DEPTH = 64, LT_MAX_Z_ORDER = 650 };
enum { LT_SHELF_OF_OVERLAYS, LT_SHELF_OF_TEMPLATES };
enum { LT_BORDER_PIECES = 8 };

typedef enum { LT_ELEMENT_PANEL, LT_ELEMENT_BORDER_PANEL, LT_ELEMENT_TEXT_AREA } lt_element_kind;
typedef enum { LT_METRICS_RELATIVE, LT_METRICS_PIXELS, LT_METRICS_ASPECT_ADJUSTED } lt_metrics;

typedef struct lt_element lt_element;

typedef struct {
    const char *name;
    const lt_element *element;
    bool is_copy; /* it comes from a template, so its parent's name goes before its own */
} lt_element_child;

/* Lengths are in the units of `metrics`. A word's text is nullptr if the file gives none. */
struct lt_element {
    lt_position at;
    int kind, metrics;
    float rect[4];
    int origin[2], alignment; /* 0 is left or top, 1 the centre, and 2 right or bottom */
    bool is_visible, is_transparent;
    lt_ogre_word material, border_material, caption, font;
    float uv[4], tiling[2];
    float border[4];                      /* left, right, top, bottom */
    float border_uv[LT_BORDER_PIECES][4]; /* row by row */
    float char_height;                    /* 0: not given */
    lt_color colors[2];                   /* at the top and bottom of a glyph */
    float z_order;                        /* of an overlay */
    lt_element_child *children;
    size_t child_count;
    size_t weight; /* it and all below it */
    int height;    /* the levels below it */
};

extern const lt_ogre_kind lt_overlay_scripts;

/* What an entry of such a library means. Faults are reported; nullptr if it is past a limit. */
const lt_element *lt_element_of_entry(lt_ogre_library *library, lt_ogre_entry *entry, int shelf);

/* attributes.c */
extern const lt_element lt_plain_element;
void lt_element_read_attribute(lt_ogre_library *library, const lt_ogre_statement *line, lt_element *element);
void lt_overlay_read_attribute(lt_ogre_library *library, const lt_ogre_statement *line, lt_element *overlay);
