/* data/placeholders.h: the pairs of braces in a message, which a translation may move or drop. */
#pragma once
#include "base/memory.h"

enum { LT_MAX_PLACEHOLDERS = 256 };

/* With its braces. One that is not closed runs to the end of the text. */
typedef struct {
    const char *text;
    size_t length;
} lt_placeholder;

/* Finds the next one and steps past it. If there is none, `out` is empty and at the end of the text. */
bool lt_placeholder_next(const char **cursor, lt_placeholder *out);
/* Finds one in `translation` that neither source has, or that is past the limit. `plural` may be nullptr. */
bool lt_placeholder_find_stray(const char *translation, const char *source, const char *plural,
                               lt_placeholder *out);
