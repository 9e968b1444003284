#include "data/glsl_words.h"

static const char name_characters[] = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

static const char *comment_end(const char *text) {
    if (text[0] != '/') return text;
    if (text[1] == '/') return text + strcspn(text, "\n");
    const char *end = text[1] == '*' ? strstr(text + 2, "*/") : nullptr;
    return end ? end + 2 : text[1] == '*' ? text + strlen(text) : text;
}

lt_glsl_word lt_glsl_next(const char *text) {
    for (const char *before = nullptr; text != before;)
        before = text, text = comment_end(text + strspn(text, " \t\n\f\v"));
    const char *end = text + strspn(text, name_characters);
    if (*text == '#') do
            end += 1 + strcspn(end + 1, "\n");
        while (*end && end[-1] == '\\');
    if (*text == '"') end += 1 + strcspn(text + 1, "\"\n"), end += *end == '"';
    return (lt_glsl_word){text, end + (end == text && *text)};
}

bool lt_glsl_is(lt_glsl_word word, const char *text) {
    return strlen(text) == (size_t)(word.end - word.start) && memcmp(word.start, text, strlen(text)) == 0;
}

bool lt_glsl_is_name(lt_glsl_word word) {
    return *word.start && strchr(name_characters + 10, *word.start);
}

bool lt_glsl_has(const char *start, const char *end, const char *word) {
    for (lt_glsl_word each = lt_glsl_next(start); each.start < end && *each.start;
         each = lt_glsl_next(*each.start == '#' ? each.start + 1 : each.end))
        if (lt_glsl_is(each, word)) return true;
    return false;
}

void lt_glsl_blank(char *start, const char *end) {
    for (; start < end; start++)
        if (*start != '\n') *start = ' ';
}

void lt_glsl_blank_comments(char *text) {
    while (*text) {
        if (*text == '"') {
            text += lt_glsl_next(text).end - text;
            continue;
        }
        lt_glsl_blank(text, strncmp(text, "\u00a0", 2) == 0 ? text + 2 : comment_end(text));
        text++;
    }
}

const char *lt_glsl_foreign(const char *text) {
    for (; *text; text = *text == '"' ? lt_glsl_next(text).end : text + 1)
        if (*text < ' ' ? !strchr("\t\n\f\v", *text) : *text > '~') return text;
    return nullptr;
}
