/* text/fontdef.h: the fonts that a game defines in .fontdef files. */
#pragma once
#include "data/ogre_library.h"

typedef struct {
    uint32_t first, last;
} lt_code_range;

typedef struct {
    uint32_t character;
    float uv[4]; /* left, top, right and bottom, from 0 to 1 */
} lt_image_glyph;

typedef struct {
    const char *name;
    lt_position at, source_at;
    const char *source;
    const char *bold_name; /* the font to use for bold text, or nullptr */
    bool is_image, has_index;
    unsigned index; /* of its face in a collection */
    LT_ARRAY(lt_image_glyph) glyphs;
    float size; /* of the em, in logical pixels; 0 if the file gives none */
    LT_ARRAY(lt_code_range) code_points;
    LT_ARRAY(const char *) merged; /* the names of fonts that fill its gaps */
} lt_fontdef;

extern const lt_ogre_kind lt_font_scripts;

/* All zero, but for a library of that kind, is an empty set. */
typedef struct {
    lt_ogre_library library;
    LT_ARRAY(lt_fontdef *) all;
} lt_fontdefs;

/* Reads the file, unless that has been done. Faults are reported. */
void lt_fontdefs_read(lt_fontdefs *defs, const lt_file *file);
/* Seeks it in the game's .fontdef files, and those beside `from`. It lasts as long as `defs`. */
const lt_fontdef *lt_fontdefs_find(lt_fontdefs *defs, const char *name, const lt_file *from, lt_error *error);
/* Ends the definitions, so that the library can be replaced. */
void lt_fontdefs_forget(lt_fontdefs *defs);
void lt_fontdefs_free(lt_fontdefs *defs);

/* Reads one range, such as 33-126, 0x4e00-0x9fa5 or 65, and steps past it. */
bool lt_code_range_read(const char **text, lt_code_range *out);
