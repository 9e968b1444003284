/* data/language.h: language tags, and how well one serves the reader of another. */
#pragma once
#include "base/memory.h"

typedef struct {
    char code[4], script[5], region[4];
    char tag[16]; /* all three, as in zh-Hant-TW */
} lt_language;

/* A fit below this is in another script, such as Simplified Chinese for a reader of Traditional. */
enum { LT_SAME_SCRIPT_FIT = 16 };

/* From a tag or the name of a locale, in any letter case: zh-TW, zh_Hant, ja_JP.UTF-8, sr@latin. */
bool lt_language_parse(const char *text, size_t length, lt_language *out);
bool lt_language_is_cjk(const lt_language *language);
/* The script that it names or, for Chinese, implies: Hans or Hant. Otherwise empty. */
const char *lt_language_script(const lt_language *language);
/* The higher the better; 0 for another language. */
int lt_language_fit(const lt_language *wanted, const lt_language *offered);
