/* data/translations.h: a game's .po files, and looking a message up in those of the present language. A file
   is read past its header only when its language is chosen. */
#pragma once
#include "data/files.h"
#include "data/language.h"

typedef struct lt_translations lt_translations;

typedef struct {
    const char *context, *text, *plural; /* only `text` cannot be nullptr */
    double count;                        /* picks among plural forms */
} lt_message;

/* nullptr if the game has no .po file. Those beside `from` count too. */
lt_translations *lt_translations_open(lt_files *files, const lt_file *from, lt_report *report);
void lt_translations_close(lt_translations *translations);
/* The language of the msgids. It is set once, before those below are called. */
void lt_translations_set_source(lt_translations *translations, const char *tag);

/* The game's languages in order of tag, each once, that of the source included. nullptr past the last. */
const char *lt_translations_language(const lt_translations *translations, size_t index);
/* The one of them that best serves a list such as zh_TW:en; nullptr if none does. */
const char *lt_translations_match(const lt_translations *translations, const char *wanted);
/* Uses the files that serve that language. Returns false, and changes nothing, if one has a fault. */
bool lt_translations_select(lt_translations *translations, const char *tag);

/* nullptr if it is not translated. The result has no placeholder that the message lacks. */
const char *lt_translations_find(lt_translations *translations, const lt_message *message);
