#include "data/parameters.h"

#include "data/binding.h"
#include "data/phrase.h"

#include <ctype.h>

lt_parameter *lt_parameters_find(const lt_parameters *parameters, const char *name, size_t length) {
    LT_EACH (parameter, *parameters)
        if (strncmp(parameter->name, name, length) == 0 && !parameter->name[length]) return parameter;
    return nullptr;
}

static bool is_number(const char *text) {
    char *end;
    strtod(text, &end);
    return isdigit((unsigned char)text[*text == '-']) && !*end && !text[strspn(text, "-.0123456789")];
}

/* Between quotes it is the quote that is doubled, and no longer the brace. */
static void append_quoted(lt_string *out, const char *text) {
    lt_string_append(out, "'", 1);
    for (; *text; text++) {
        text += (*text == '{' || *text == '}') && text[1] == *text;
        lt_string_append(out, *text == '\'' ? "''" : text, *text == '\'' ? 2 : 1);
    }
    lt_string_append(out, "'", 1);
}

/* As an operand: a binding's own path, a number, a truth value, or else quoted text. */
static void append_operand(lt_string *out, const char *value) {
    size_t length = strlen(value);
    bool is_term = value[0] == '{' && value[1] != '{' && strchr(value, '}') == value + length - 1;
    if (is_term || is_number(value) || strcmp(value, "true") == 0 || strcmp(value, "false") == 0)
        lt_string_append(out, value + is_term, is_term ? length - 2 : length);
    else
        append_quoted(out, value);
}

/* Copies one term, from its opening brace up to its closing one, and returns where that is. */
static const char *expand_term(const lt_parameters *parameters, const char *text, lt_string *out) {
    while (*text && *text != '}') {
        size_t length = lt_binding_name_length(text);
        const lt_parameter *parameter =
            length && text[-1] != '.' ? lt_parameters_find(parameters, text, length) : nullptr;
        const char *closing = *text == '\'' || *text == '"' ? strchr(text + 1, *text) : nullptr;
        if (!length) length = closing ? (size_t)(closing + 1 - text) : 1;
        if (parameter)
            append_operand(out, parameter->value);
        else
            lt_string_append(out, text, length);
        text += length;
    }
    return text;
}

const char *lt_parameters_expand(const lt_parameters *parameters, const char *text, lt_string *scratch,
                                 lt_position *at) {
    if (!parameters->count || !strchr(text, '{')) return text;
    lt_string_set(scratch, "", 0);
    for (const char *in = text; *in && scratch->length <= LT_MAX_TEXT_BYTES;) {
        size_t plain = in[0] == '{' && in[1] == '{' ? 2 : strcspn(in, "{"),
               length = plain ? 0 : lt_binding_name_length(in + 1);
        const lt_parameter *alone =
            length && in[length + 1] == '}' ? lt_parameters_find(parameters, in + 1, length) : nullptr;
        if (alone && in == text && !in[length + 2]) *at = alone->at;
        if (alone || plain)
            lt_string_append(scratch, alone ? alone->value : in, alone ? strlen(alone->value) : plain);
        in = alone ? in + length + 2 : plain ? in + plain : expand_term(parameters, in, scratch);
    }
    return lt_string_text(scratch);
}

char *lt_parameters_quote(const char *text) {
    char *quoted = lt_alloc(2 * strlen(text) + 1);
    for (char *out = quoted; *text; *out++ = *text++)
        if (*text == '{' || *text == '}') *out++ = *text;
    return quoted;
}

lt_parameters lt_parameters_copy(const lt_parameters *parameters) {
    lt_parameters copy = {};
    LT_EACH (parameter, *parameters)
        LT_PUSH(copy, (lt_parameter){parameter->name, lt_format("%s", parameter->value), parameter->at,
                                     lt_phrase_keep(parameter->phrase)});
    return copy;
}

void lt_parameters_free(lt_parameters *parameters) {
    LT_EACH (parameter, *parameters) {
        free(parameter->value);
        lt_phrase_release(parameter->phrase);
    }
    free(parameters->items);
    *parameters = (lt_parameters){};
}
