/* data/glsl_words.h: just enough of GLSL to find the declarations of a file. */
#pragma once
#include "base/memory.h"

/* A name, a number, a quoted text, a whole line that starts with #, or one other character. At the end of the
   text it is empty. */
typedef struct {
    const char *start, *end;
} lt_glsl_word;

/* The text ends with a zero byte. Comments are skipped. */
lt_glsl_word lt_glsl_next(const char *text);
bool lt_glsl_is(lt_glsl_word word, const char *text);
bool lt_glsl_is_name(lt_glsl_word word);
/* Whether that word stands between the two. */
bool lt_glsl_has(const char *start, const char *end, const char *word);
/* Turns all but line ends into spaces, so that the rest keeps its place. */
void lt_glsl_blank(char *start, const char *end);
/* Some compilers refuse what is not ASCII even there. No-break spaces, which come with code from the web, go
 * too. */
void lt_glsl_blank_comments(char *text);
/* The first character outside quotes that GLSL lacks, or nullptr. */
const char *lt_glsl_foreign(const char *text);
