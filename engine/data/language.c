#include "data/language.h"

#include <ctype.h>
#include <stdio.h>

static bool is_all(const char *text, size_t length, int (*is_kind)(int)) {
    for (size_t i = 0; i < length; i++)
        if (!is_kind((unsigned char)text[i])) return false;
    return true;
}

/* The first `capitals` letters become upper case, and the rest lower. */
static void copy_part(char *out, const char *text, size_t length, size_t capitals) {
    for (size_t i = 0; i < length; i++)
        out[i] = (char)(i < capitals ? toupper : tolower)((unsigned char)text[i]);
}

static size_t part_length(const char *text, const char *end) {
    const char *at = text;
    while (at < end && !strchr("-_.@", *at)) at++;
    return (size_t)(at - text);
}

static bool is(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool lt_language_parse(const char *text, size_t length, lt_language *out) {
    *out = (lt_language){};
    const char *end = text + length;
    size_t part = part_length(text, end);
    if (part < 2 || part > 3 || !is_all(text, part, isalpha)) return false;
    copy_part(out->code, text, part, 0);
    if (memmem(text, length, "@latin", strlen("@latin"))) copy_part(out->script, "Latn", 4, 1);
    for (text += part; text < end && (*text == '-' || *text == '_'); text += part) {
        part = part_length(++text, end);
        if (part == 4 && is_all(text, part, isalpha) && !out->script[0])
            copy_part(out->script, text, part, 1);
        else if ((part == 2 && is_all(text, part, isalpha)) || (part == 3 && is_all(text, part, isdigit)))
            copy_part(out->region, text, part, part);
        if (part == 1 || out->region[0]) break;
    }
    snprintf(out->tag, sizeof out->tag, "%s%s%s%s%s", out->code, out->script[0] ? "-" : "", out->script,
             out->region[0] ? "-" : "", out->region);
    return true;
}

bool lt_language_is_cjk(const lt_language *language) {
    static const char *const codes[] = {"zh", "ja", "ko", "yue", "lzh", "nan", "hak", "wuu", "cmn"};
    for (size_t i = 0; i < LT_COUNT(codes); i++)
        if (is(language->code, codes[i])) return true;
    return false;
}

/* Macau writes as Hong Kong does. */
static const char *region_of(const lt_language *language) {
    return is(language->region, "MO") ? "HK" : language->region;
}

const char *lt_language_script(const lt_language *language) {
    if (language->script[0] || !is(language->code, "zh")) return language->script;
    return is(language->region, "TW") || is(region_of(language), "HK") ? "Hant" : "Hans";
}

static int region_fit(const lt_language *wanted, const lt_language *offered) {
    if (is(wanted->region, offered->region)) return 5;
    if (is(region_of(wanted), region_of(offered))) return 4;
    if (!offered->region[0]) return 3;
    return is(offered->code, "zh") && (is(offered->region, "TW") || is(offered->region, "CN")) ? 2 : 1;
}

int lt_language_fit(const lt_language *wanted, const lt_language *offered) {
    if (!is(wanted->code, offered->code)) return 0;
    const char *script = lt_language_script(wanted), *other = lt_language_script(offered);
    int script_fit = is(script, other) ? 2 : !script[0] || !other[0];
    return script_fit * LT_SAME_SCRIPT_FIT + region_fit(wanted, offered);
}
