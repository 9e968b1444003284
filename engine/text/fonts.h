/* text/fonts.h: fonts ready for use, and the atlas that their glyphs are drawn into. A font is a
   definition in one language; the system's fonts supply whatever it lacks. */
#pragma once
#include "text/atlas.h"
#include "text/fontdef.h"

typedef struct lt_fonts lt_fonts;
typedef struct lt_font lt_font;

enum { LT_DEFAULT_FONT_SIZE = 16 };

lt_fonts *lt_fonts_create(lt_files *files, lt_report *report);
void lt_fonts_destroy(lt_fonts *fonts);
lt_fontdefs *lt_fonts_definitions(lt_fonts *fonts);
lt_atlas *lt_fonts_atlas(lt_fonts *fonts);
/* Characters that no font has, each counted once, and glyphs that found no room in the atlas. */
size_t lt_fonts_missing_count(const lt_fonts *fonts);

/* With no definition, the system's font. It lasts as long as `fonts`, and opens no file until it is used. */
lt_font *lt_fonts_get(lt_fonts *fonts, const lt_fontdef *def, const char *language);
/* Whether it is a language tag, such as zh-TW. The error reads on after a property's name. */
bool lt_language_check(const char *tag, lt_error *error);
