/* text/internal.h: what the files of text/ share. */
#pragma once
#include "text/fonts.h"
#include "text/layout.h"
#include "text/system_fonts.h"

#include <hb.h>

enum { LT_UNITS_PER_EM = 2048, LT_MAX_FACES = 0x1FFF };

/* A glyph's id has its number in the low half, its face's above that, and these. */
#define LT_GLYPH_SNAPS 0x80000000U       /* it sits on whole pixels, as square glyphs look best */
#define LT_GLYPH_IS_SIDEWAYS 0x40000000U /* it is turned clockwise, to run down a column */
#define LT_GLYPH_IS_IMAGE 0x20000000U
/* Face 0 has no file. Its glyph 0 is blank, and this one is a box. */
enum { LT_MISSING_GLYPH = 1, LT_MISSING_GLYPH_ADVANCE = 1400 };

/* In ems: how high an icon is, and how far the cell of an image font reaches above the baseline. */
#define LT_ICON_EMS 1.2
#define LT_IMAGE_GLYPH_ASCENT 0.87F
/* In ems too: ideographs are then centred in their line. */
#define LT_BASELINE_BELOW_CENTRE 0.37F

typedef struct lt_face {
    lt_bytes bytes;
    hb_font_t *font; /* nullptr: the file is unusable, or is a picture */
    uint32_t number;
    const lt_image *image; /* of an image font, */
    const lt_fontdef *def; /* with this definition */
    lt_map image_glyphs;   /* and its glyphs by character */
    bool is_thickened;     /* it stands in for a bold face, with the outlines of a regular one */
    struct lt_face *thickened;
} lt_face;

/* One byte of coverage for each pixel. */
typedef struct {
    uint8_t *pixels;
    int width, height, stride;
} lt_bitmap;

/* One glyph as shaping gives it, in LT_UNITS_PER_EM. */
typedef struct {
    uint32_t id;
    int16_t advance, dx, dy;
    uint16_t cluster; /* its first byte, from the start of the piece */
} lt_shaped;

/* A character that looks the same whatever stands beside it, as ideographs do. */
typedef struct {
    uint32_t id; /* 0: it has not been shaped, or is not such a character */
    uint16_t advance;
    uint8_t breaks; /* lt_break_traits */
    bool is_known;
} lt_lone_character;

enum { LT_FIRST_LONE_CHARACTER = 0x3000, LT_LONE_CHARACTER_COUNT = 0x10000 - LT_FIRST_LONE_CHARACTER };

typedef struct lt_line_breaker lt_line_breaker;

struct lt_font {
    lt_fonts *fonts;
    const lt_fontdef *def;
    const char *language;
    bool is_bold, is_vertical, is_open;
    bool has_western_marks;    /* its language wants narrow quotes, and dots on the baseline */
    LT_ARRAY(lt_face *) faces; /* of the definition, and of those merged into it */
    lt_line_breaker *breaker;
    lt_lone_character *lone;
    struct lt_cached_piece *pieces;

    /* How far `code_points` has been made ready, at the size that the font was first drawn in. */
    float early_size;
    size_t early_range;
    uint32_t early_offset;
};

struct lt_fonts {
    lt_files *files;
    lt_images *images;
    lt_report *report;
    lt_string language; /* of the game */
    lt_fontdefs defs;
    lt_system_fonts system;
    lt_atlas atlas;
    LT_ARRAY(lt_face *) faces; /* by number; 0 is an empty one */
    lt_map faces_by_file, fonts_by_key, missing_characters;
    LT_ARRAY(lt_font *) preparing;
    size_t unplaced_glyphs;
    uint32_t edition;    /* how often all fonts have been closed */
    lt_position text_at; /* where the text being laid out was written */
    hb_buffer_t *buffer;
    LT_ARRAY(lt_shaped) shaped;
    struct lt_rasteriser *rasteriser;
    lt_text_layout scratch_layout;
};

static inline const lt_face *lt_face_of_glyph(const lt_fonts *fonts, uint32_t id) {
    return fonts->faces.items[id >> 16 & LT_MAX_FACES];
}

/* faces.c. These give nullptr if the face is unusable. */
lt_face *lt_face_of_definition(lt_fonts *fonts, const lt_fontdef *def, const char *language, lt_error *error);
lt_face *lt_face_of_system(lt_fonts *fonts, lt_system_font installed);
lt_face *lt_face_thickened(lt_fonts *fonts, lt_face *face);
bool lt_face_has(const lt_face *face, uint32_t character);

/* image_font.c */
/* 0 if it has none. */
uint32_t lt_image_glyph_for(const lt_face *face, uint32_t character);
int16_t lt_image_glyph_advance(const lt_face *face, uint32_t id);
/* In the picture's pixels; it may be empty. */
lt_box lt_image_glyph_cell(const lt_face *face, uint32_t id);
/* Stretches the glyph, whose cell is not empty, over the bitmap. */
void lt_image_glyph_draw(const lt_face *face, uint32_t id, lt_bitmap bitmap);

/* fonts.c */
void lt_font_open(lt_font *font);
/* nullptr if no font has it. */
lt_face *lt_font_face_for(lt_font *font, uint32_t character);
lt_face *lt_font_first_face(lt_font *font);
void lt_font_note_missing(lt_font *font, uint32_t character);

/* shaping.c */
enum { LT_MAX_PIECE_BYTES = 192 };
void lt_shaping_open(lt_font *font);
/* Fills the character's entry, which is not yet known. */
void lt_shape_lone_character(lt_font *font, uint32_t character);
/* Whether it belongs to the character before it. */
bool lt_character_joins(uint32_t character);
bool lt_character_may_stand_alone(uint32_t character);
/* The glyphs are in the order of the text, and good until the next piece is shaped. */
const lt_shaped *lt_shape_piece(lt_font *font, const char *text, size_t length, bool is_backward,
                                size_t *count);

/* breaks.c */
typedef enum {
    LT_IS_IDEOGRAPH = 1,
    LT_MAY_START_LINE = 2, /* after an ideograph */
    LT_MAY_END_LINE = 4,   /* before an ideograph */
} lt_break_traits;

lt_line_breaker *lt_line_breaker_create(const char *language);
void lt_line_breaker_destroy(lt_line_breaker *breaker);
uint8_t lt_break_traits_of(lt_line_breaker *breaker, uint32_t character);
/* The last place up to `limit` where the line that starts at text[0] may break, or 0. */
size_t lt_last_break(lt_line_breaker *breaker, const char *text, size_t length, size_t limit);

/* raster.c */
void lt_rasteriser_destroy(struct lt_rasteriser *rasteriser);
/* Draws the glyph into the atlas, `shift` of a pixel to the right and grown by `outline` pixels. nullptr if
 * there is no room. */
const lt_atlas_slot *lt_rasterise(lt_fonts *fonts, uint64_t key, uint32_t id, float size, float shift,
                                  float outline);
