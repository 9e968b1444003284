#include "game/language.h"

#include "data/language.h"
#include "data/property.h"
#include "data/translated.h"
#include "data/translations.h"

const lt_event_type lt_language_changed_event = {
    "LanguageChanged", 0, false, "`Language` has changed, and the files' text is translated."};

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

/* nullptr if the game has none of the system's languages. */
static const char *system_language(const lt_translations *translations) {
    const char *locale = variable("LC_ALL");
    if (!locale[0]) locale = variable("LC_MESSAGES");
    if (!locale[0]) locale = variable("LANG");
    char *wanted = lt_format("%s:%s", variable("LANGUAGE"), locale);
    const char *tag = lt_translations_match(translations, wanted);
    free(wanted);
    return tag;
}

void lt_game_choose_language(lt_game *game) {
    lt_settings *settings = game->settings;
    lt_translations *translations = game->registry->translations;
    lt_string_set(&settings->first_language, settings->language.bytes, settings->language.length);
    if (!settings->source_language.length)
        lt_string_set(&settings->source_language, settings->language.bytes, settings->language.length);
    if (translations) lt_translations_set_source(translations, settings->source_language.bytes);

    const char *tag = game->launch.language;
    if (!tag && translations) tag = system_language(translations);
    if (!tag) tag = settings->first_language.bytes;
    /* The faults of a .po file have been reported by then. */
    lt_error ignored;
    if (!lt_game_use_language(game, tag, &ignored)) return;
    lt_string_set(&settings->language, tag, strlen(tag));
}

bool lt_game_use_language(lt_game *game, const char *tag, lt_error *error) {
    lt_translations *translations = game->registry->translations;
    if (translations) {
        const char *served =
            lt_translations_match(translations, tag) ? tag : game->settings->first_language.bytes;
        if (!lt_translations_select(translations, served))
            return lt_fail(error, "Language cannot become \"%s\", since its .po file has faults", tag);
        lt_translated_refresh(game->registry);
    }
    lt_ui_set_language(game->ui, tag);
    return true;
}

const char *const lt_label_language_tags[LT_LABEL_LANGUAGE_COUNT] = {"zh", "zh-TW", "en"};

lt_label_language lt_game_label_language(const lt_game *game) {
    const lt_string *tag = &game->settings->language;
    lt_language language;
    if (!lt_language_parse(lt_string_text(tag), tag->length, &language) || strcmp(language.code, "zh") != 0)
        return LT_LABELS_ENGLISH;
    return strcmp(lt_language_script(&language), "Hant") == 0 ? LT_LABELS_TRADITIONAL : LT_LABELS_SIMPLIFIED;
}
