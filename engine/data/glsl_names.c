#include "data/glsl_names.h"

static char macro_mark, global_mark;

void lt_glsl_names_add(lt_glsl_names *names, lt_glsl_word name, bool is_macro) {
    if (!lt_glsl_is_name(name) || lt_glsl_is(name, "surface") || lt_glsl_is(name, "vertex")) return;
    lt_map_put(names, name.start, (size_t)(name.end - name.start))->value =
        is_macro ? &macro_mark : &global_mark;
}

void lt_glsl_names_apply(const lt_glsl_names *names, const char *text, lt_string *out) {
    bool is_in_struct = false;
    lt_glsl_word before = {"", ""};
    for (lt_glsl_word word = lt_glsl_next(text), next; *word.start; before = word, word = next) {
        next = lt_glsl_next(*word.start == '#' ? word.start + 1 : word.end);
        is_in_struct = lt_glsl_is(word, "struct") || (is_in_struct && *word.start != '}');
        bool is_member = *before.start == '.' ||
                         (is_in_struct && !strchr("{;", *before.start) && strchr(";,[", *next.start));
        const void *mark = lt_map_get(names, word.start, (size_t)(word.end - word.start));
        if (!mark || (is_member && mark != &macro_mark)) continue;
        lt_string_append(out, text, (size_t)(word.start - text));
        lt_string_append(out, LT_GLSL_PREFIX, strlen(LT_GLSL_PREFIX));
        text = word.start;
    }
    lt_string_append(out, text, strlen(text));
}

void lt_glsl_names_restore(char *message) {
    const size_t length = strlen(LT_GLSL_PREFIX);
    while ((message = strstr(message, LT_GLSL_PREFIX)))
        memmove(message, message + length, strlen(message + length) + 1);
}
