/* text/internal.h: what the files of text/ share. */
#pragma once
#include "text/fonts.h"
#include "text/layout.h"
#include "text/system_fonts.h"

#include <hb.h>

enum { LT_UNITS_PER_EM = 2048, LT_MAX_FACES = 0x7FFF };

/* A glyph's id has its number in the low half, its face's above that, and this. */
#define LT_GLYPH_SNAPS 0x80000000U /* it sits on whole pixels, as square glyphs look best */

typedef struct {
    lt_bytes bytes;
    hb_font_t *font; /* NULL: the file is unusable */
    uint32_t number;
} lt_face;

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
    bool is_open;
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
    lt_report *report;
    lt_fontdefs defs;
    lt_system_fonts system;
    lt_atlas atlas;
    LT_ARRAY(lt_face *) faces; /* by number; 0 is an empty one */
    lt_map faces_by_file, fonts_by_key, missing_characters;
    LT_ARRAY(lt_font *) preparing;
    size_t unplaced_glyphs;
    lt_position text_at; /* where the text being laid out was written */
    hb_buffer_t *buffer;
    LT_ARRAY(lt_shaped) shaped;
    struct lt_rasteriser *rasteriser;
    lt_text_layout scratch_layout;
};

/* fonts.c */
void lt_font_open(lt_font *font);
bool lt_face_has(const lt_face *face, uint32_t character);
/* NULL if no font has it. */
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
/* The glyphs are good until the next piece is shaped. */
const lt_shaped *lt_shape_piece(lt_font *font, const char *text, size_t length, size_t *count);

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
/* Draws the glyph into the atlas, `shift` of a pixel to the right. NULL if there is no room. */
const lt_atlas_slot *lt_rasterise(lt_fonts *fonts, uint64_t key, uint32_t id, float size, float shift);
