#include "text/system_fonts.h"

#include "base/disk.h"

#include <fontconfig/fontconfig.h>
#include <strings.h>

typedef struct {
    const char *mark;   /* found in a language tag */
    const char *region; /* as the pan-CJK families name it */
    const char *fontconfig_language;
} writing_system;

static const writing_system *writing_system_of(const char *language) {
    static const writing_system simplified = {"", "SC", "zh-cn"};
    static const writing_system others[] = {
        {"ja", "JP", "ja"},     {"ko", "KR", "ko"},     {"-Hans", "SC", "zh-cn"}, {"-HK", "HK", "zh-hk"},
        {"-MO", "HK", "zh-hk"}, {"-TW", "TC", "zh-tw"}, {"-Hant", "TC", "zh-tw"}};
    for (size_t i = 0; i < LT_COUNT(others); i++) {
        const char *found = strcasestr(language, others[i].mark);
        if (found && (found == language || *found == '-')) return &others[i];
    }
    return &simplified;
}

const char *lt_font_region(const char *language) {
    return writing_system_of(language)->region;
}

static FcConfig *config_of(lt_system_fonts *fonts) {
    if (!fonts->config) fonts->config = FcInitLoadConfigAndFonts();
    return fonts->config;
}

static FcFontSet *rank(lt_system_fonts *fonts, const char *language, bool is_bold) {
    const writing_system *system = writing_system_of(language);
    char *query = lt_format(fonts->prefers_monospace
                                ? "Noto Sans Mono CJK %s,Source Han Mono %s,monospace:lang=%s:weight=%d"
                                : "Noto Sans CJK %s,Source Han Sans %s,sans\\-serif:lang=%s:weight=%d",
                            system->region, system->region, system->fontconfig_language,
                            is_bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPattern *pattern = FcNameParse((const FcChar8 *)query);
    free(query);
    FcConfigSubstitute(config_of(fonts), pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcFontSet *ranking = FcFontSort(config_of(fonts), pattern, FcFalse, nullptr, &result);
    FcPatternDestroy(pattern);
    return ranking ? ranking : FcFontSetCreate();
}

static const char *text_of(const FcPattern *font, const char *field) {
    FcChar8 *text;
    return FcPatternGetString(font, field, 0, &text) == FcResultMatch ? (const char *)text : "";
}

/* HarfBuzz reads the outlines of TrueType and OpenType files only. */
static bool has_readable_outlines(const FcPattern *font) {
    FcBool is_outline = FcFalse, is_colored = FcFalse;
    FcPatternGetBool(font, FC_OUTLINE, 0, &is_outline);
    FcPatternGetBool(font, FC_COLOR, 0, &is_colored);
    const char *format = text_of(font, FC_FONTFORMAT);
    return is_outline && !is_colored && (strcmp(format, "TrueType") == 0 || strcmp(format, "CFF") == 0) &&
           !strcasestr(lt_path_name(text_of(font, FC_FILE)), ".woff");
}

lt_system_font lt_system_font_for(lt_system_fonts *fonts, const char *language, bool is_bold,
                                  uint32_t character) {
    lt_map_entry *entry = lt_map_put(&fonts->rankings[is_bold], language, strlen(language));
    if (!entry->value) entry->value = rank(fonts, language, is_bold);
    const FcFontSet *ranking = entry->value;
    for (int i = 0; i < ranking->nfont; i++) {
        const FcPattern *font = ranking->fonts[i];
        FcCharSet *characters;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
            !FcCharSetHasChar(characters, character) || !has_readable_outlines(font))
            continue;
        int index = 0, weight = 0;
        FcPatternGetInteger(font, FC_WEIGHT, 0, &weight);
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        return (lt_system_font){text_of(font, FC_FILE), (unsigned)index, weight >= FC_WEIGHT_DEMIBOLD};
    }
    return (lt_system_font){};
}

const char *lt_system_font_file(lt_system_fonts *fonts, const char *name) {
    const FcFontSet *all = FcConfigGetFonts(config_of(fonts), FcSetSystem);
    for (int i = 0; all && i < all->nfont; i++) {
        const char *path = text_of(all->fonts[i], FC_FILE);
        if (strcasecmp(lt_path_name(path), name) == 0) return path;
    }
    return nullptr;
}

static void free_ranking(void *ranking) {
    FcFontSetDestroy(ranking);
}

void lt_system_fonts_free(lt_system_fonts *fonts) {
    for (size_t i = 0; i < LT_COUNT(fonts->rankings); i++) lt_map_free(&fonts->rankings[i], free_ranking);
    if (fonts->config) FcConfigDestroy(fonts->config);
}
