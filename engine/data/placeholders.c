#include "data/placeholders.h"

bool lt_placeholder_next(const char **cursor, lt_placeholder *out) {
    const char *start = strchrnul(*cursor, '{');
    while (start[0] && start[1] == '{') start = strchrnul(start + 2, '{');
    const char *end = start;
    for (char quote = 0; *end && (quote || *end != '}'); end++) {
        if (*end == quote)
            quote = 0;
        else if (!quote && (*end == '\'' || *end == '"'))
            quote = *end;
    }
    *cursor = end + (*end == '}');
    *out = (lt_placeholder){start, (size_t)(*cursor - start)};
    return out->length > 0;
}

static bool has(const char *text, lt_placeholder wanted) {
    for (lt_placeholder found; text && lt_placeholder_next(&text, &found);)
        if (found.length == wanted.length && memcmp(found.text, wanted.text, found.length) == 0) return true;
    return false;
}

bool lt_placeholder_find_stray(const char *translation, const char *source, const char *plural,
                               lt_placeholder *out) {
    for (int count = 1; lt_placeholder_next(&translation, out); count++)
        if (count > LT_MAX_PLACEHOLDERS || !(has(source, *out) || has(plural, *out))) return true;
    return false;
}
