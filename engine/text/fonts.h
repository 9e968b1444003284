/* text/fonts.h: fonts ready for use, and the atlas that their glyphs are drawn into. A font is a
   definition in one language; the system's fonts supply whatever it lacks. */
#pragma once
#include "text/atlas.h"
#include "text/fontdef.h"

typedef struct lt_fonts lt_fonts;
typedef struct lt_font lt_font;

enum { LT_DEFAULT_FONT_SIZE = 16 };

lt_fonts *lt_fonts_create(lt_files *files, lt_images *images, lt_report *report);
void lt_fonts_destroy(lt_fonts *fonts);
/* For edits. Every font and definition ends, so their users must get them again. */
void lt_fonts_close_all(lt_fonts *fonts);
bool lt_fonts_have_opened(const lt_fonts *fonts, const lt_file *file);
/* Whether the file, as it is now, is a whole font. */
bool lt_fonts_check_file(lt_fonts *fonts, const lt_file *file, lt_error *error);
lt_fontdefs *lt_fonts_definitions(lt_fonts *fonts);
lt_atlas *lt_fonts_atlas(lt_fonts *fonts);
/* Characters that no font has, each counted once, and glyphs that found no room in the atlas. */
size_t lt_fonts_missing_count(const lt_fonts *fonts);

/* Of the system's fonts. Call it before any is used. */
void lt_fonts_prefer_monospace(lt_fonts *fonts);
/* For text that names none itself. */
void lt_fonts_set_language(lt_fonts *fonts, const char *language);
/* With no definition, the system's font, and with no language, the game's present one. It lasts until
   lt_fonts_close_all, and opens no file until it is used. */
lt_font *lt_fonts_get(lt_fonts *fonts, const lt_fontdef *def, const char *language);
/* The same font in another weight, or set in columns. */
lt_font *lt_font_variant(lt_font *font, bool is_bold, bool is_vertical);
bool lt_font_is_bold(const lt_font *font);
/* Of an image font that has been used, and whose glyphs have colours of their own; otherwise nullptr. */
const lt_image *lt_font_picture(const lt_font *font);
/* Whether it is a language tag, such as zh-TW. The error reads on after a property's name. */
bool lt_language_check(const char *tag, lt_error *error);
