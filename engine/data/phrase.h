/* data/phrase.h: an attribute's text as its file has it, so that it can be worded in any language. In a
   component it keeps the parameters that it names, each a phrase in turn. Phrases are shared, and never
   change. */
#pragma once
#include "data/parameters.h"
#include "data/translations.h"

/* `parameters` may be nullptr. Gives nullptr for one that is past all reason in size. */
lt_phrase *lt_phrase_make(const char *text, const lt_parameters *parameters);
/* Both take nullptr. */
lt_phrase *lt_phrase_keep(lt_phrase *phrase);
void lt_phrase_release(lt_phrase *phrase);

/* Sets `out` to what the attribute would be, had the files been written in the present language. `numbers`
   has the value of each binding of the untranslated text, or NaN where that is no number. */
void lt_phrase_word(const lt_phrase *phrase, lt_translations *translations, const double *numbers,
                    size_t number_count, lt_string *out);
