/* data/glsl_names.h: keeps the names that an author's GLSL declares apart from the engine's, by a prefix. */
#pragma once
#include "base/map.h"
#include "data/glsl_words.h"

#define LT_GLSL_PREFIX "lt0"

/* All zero is empty. Free it with lt_map_free. */
typedef lt_map lt_glsl_names;

void lt_glsl_names_add(lt_glsl_names *names, lt_glsl_word name, bool is_macro);
/* Appends the text, with the prefix before each of those names. Members keep theirs. */
void lt_glsl_names_apply(const lt_glsl_names *names, const char *text, lt_string *out);
/* Takes the prefix out of what a compiler says. */
void lt_glsl_names_restore(char *message);
