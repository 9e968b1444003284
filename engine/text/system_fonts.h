/* text/system_fonts.h: the fonts installed on the machine. Fontconfig starts on the first question. */
#pragma once
#include "base/map.h"

/* All zero is ready for use. */
typedef struct {
    struct _FcConfig *config; // NOLINT(bugprone-reserved-identifier): fontconfig's name for it
    lt_map rankings[2];       /* regular and bold, each by language */
    bool prefers_monospace;
} lt_system_fonts;

typedef struct {
    const char *path; /* nullptr: there is none */
    unsigned index;   /* within a collection */
    bool is_bold;
} lt_system_font;

/* The sans-serif font that suits the language best of those that have the character. */
lt_system_font lt_system_font_for(lt_system_fonts *fonts, const char *language, bool is_bold,
                                  uint32_t character);
/* The path of an installed font file with that name, in any letter case, or nullptr. */
const char *lt_system_font_file(lt_system_fonts *fonts, const char *name);
void lt_system_fonts_free(lt_system_fonts *fonts);
/* What pan-CJK families add to their name for a language: SC, TC, HK, JP or KR. */
const char *lt_font_region(const char *language);
