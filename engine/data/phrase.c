#include "data/phrase.h"

#include "data/placeholders.h"

#include <math.h>

/* Components that each name a parameter twice would double the work at every level. */
enum { MAX_WEIGHT = 4096 };

struct lt_phrase {
    size_t user_count;
    size_t weight; /* how many phrases its wording takes */
    lt_parameters named;
    char text[];
};

typedef struct {
    lt_translations *translations;
    const double *numbers;
    size_t number_count, next;
} wording;

static lt_parameter *parameter_in(const lt_parameters *parameters, lt_placeholder placeholder) {
    return placeholder.length > 2
               ? lt_parameters_find(parameters, placeholder.text + 1, placeholder.length - 2)
               : nullptr;
}

lt_phrase *lt_phrase_make(const char *text, const lt_parameters *parameters) {
    lt_phrase *phrase = lt_alloc(sizeof *phrase + strlen(text) + 1);
    *phrase = (lt_phrase){1, 1};
    memcpy(phrase->text, text, strlen(text));
    if (!parameters || !parameters->count) return phrase;
    lt_parameters named = {};
    LT_EACH (parameter, *parameters)
        if (strstr(text, parameter->name)) LT_PUSH(named, *parameter);
    phrase->named = lt_parameters_copy(&named);
    free(named.items);
    for (lt_placeholder placeholder; lt_placeholder_next(&text, &placeholder);) {
        const lt_parameter *parameter = parameter_in(parameters, placeholder);
        if (parameter && parameter->phrase) phrase->weight += parameter->phrase->weight;
    }
    if (phrase->weight <= MAX_WEIGHT) return phrase;
    lt_phrase_release(phrase);
    return nullptr;
}

lt_phrase *lt_phrase_keep(lt_phrase *phrase) {
    if (phrase) phrase->user_count++;
    return phrase;
}

void lt_phrase_release(lt_phrase *phrase) {
    if (!phrase || --phrase->user_count > 0) return;
    lt_parameters_free(&phrase->named);
    free(phrase);
}

static double next_number(wording *w) {
    return w->next < w->number_count ? w->numbers[w->next++] : NAN;
}

static double first_of(double a, double b) {
    return isnan(a) ? b : a;
}

static double word(const lt_phrase *phrase, wording *w, lt_string *out);

/* Both return the first number in it. */
static double word_parameter(const lt_parameter *parameter, wording *w, lt_string *out) {
    char *end;
    double number = strtod(parameter->value, &end);
    if (end == parameter->value || *end) number = NAN;
    if (parameter->phrase) return first_of(number, word(parameter->phrase, w, out));
    lt_string_set(out, parameter->value, strlen(parameter->value));
    lt_placeholder placeholder;
    for (const char *text = parameter->value; lt_placeholder_next(&text, &placeholder);)
        number = first_of(number, next_number(w));
    return number;
}

static double word(const lt_phrase *phrase, wording *w, lt_string *out) {
    lt_parameters worded = lt_parameters_copy(&phrase->named);
    double number = NAN;
    bool has_words = phrase->text[0];
    lt_placeholder placeholder;
    for (const char *text = phrase->text; lt_placeholder_next(&text, &placeholder);) {
        const lt_parameter *parameter = parameter_in(&phrase->named, placeholder);
        number = first_of(number, parameter ? word_parameter(parameter, w, out) : next_number(w));
        has_words = placeholder.text > phrase->text || *text;
        if (!parameter) continue;
        char **value = &parameter_in(&worded, placeholder)->value;
        free(*value);
        *value = lt_copy_text(lt_string_text(out), out->length);
    }
    lt_message message = {.text = phrase->text, .count = first_of(number, 1)};
    const char *translation = has_words ? lt_translations_find(w->translations, &message) : nullptr;
    const char *text = translation ? translation : phrase->text;
    const char *expanded = lt_parameters_expand(&worded, text, out, &(lt_position){});
    if (expanded == text) lt_string_set(out, text, strlen(text));
    lt_parameters_free(&worded);
    return number;
}

void lt_phrase_word(const lt_phrase *phrase, lt_translations *translations, const double *numbers,
                    size_t number_count, lt_string *out) {
    word(phrase, &(wording){translations, numbers, number_count}, out);
}
