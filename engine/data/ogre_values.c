#include "data/ogre_values.h"

#include "base/suggest.h"

#include <strings.h>

int lt_ogre_place_of(const char *text, const char *const *names) {
    for (int i = 0; names && names[i]; i++)
        if (strcasecmp(text, names[i]) == 0) return i;
    return -1;
}

int lt_ogre_attribute(lt_report *report, const lt_ogre_statement *line, const char *holder,
                      const char *const *names, const char *const *ignored) {
    const char *name = line->word_count ? line->words[0].text : "{";
    int place = lt_ogre_place_of(name, names);
    if (place >= 0 || lt_ogre_place_of(name, ignored) >= 0 || lt_report_is_full(report)) return place;
    lt_suggestion suggestion = lt_suggest_for(name);
    for (; *names; names++) lt_suggest_consider(&suggestion, *names);
    lt_error error;
    lt_fail(&error, "%s has no %s \"%.*s\", so that is skipped", holder,
            line->is_block ? "block" : "attribute", LT_QUOTE(name));
    lt_suggest_append(&suggestion, &error);
    lt_report_warning(report, line->at, "%s", error.text);
    return -1;
}

static bool skip(lt_report *report, const lt_ogre_statement *line, size_t word, const char *wanted) {
    const char *name = line->words[0].text;
    if (word < line->word_count)
        lt_report_warning(report, line->words[word].at, "%s is skipped; write %s in place of \"%.*s\"", name,
                          wanted, LT_QUOTE(line->words[word].text));
    else
        lt_report_warning(report, line->at, "%s is skipped; add %s at the end of its line", name, wanted);
    return false;
}

static bool parse_number(const char *text, float *out) {
    char *end;
    *out = strtof(text, &end);
    bool has_decimal_comma = end[0] == ',' && end[1] >= '0' && end[1] <= '9';
    return end > text && fabsf(*out) <= LT_MAX_OGRE_NUMBER && !has_decimal_comma;
}

bool lt_ogre_numbers(lt_report *report, const lt_ogre_statement *line, size_t first, size_t count,
                     float *out) {
    float numbers[LT_MAX_OGRE_NUMBERS];
    for (size_t i = 0; i < count; i++)
        if (first + i >= line->word_count || !parse_number(line->words[first + i].text, &numbers[i]))
            return skip(report, line, first + i, "a number up to a million, such as 0.5,");
    memcpy(out, numbers, count * sizeof *out);
    return true;
}

bool lt_ogre_color(lt_report *report, const lt_ogre_statement *line, lt_color *out) {
    float parts[] = {0, 0, 0, 1};
    if (!lt_ogre_numbers(report, line, 1, line->word_count > 4 ? 4 : 3, parts)) return false;
    for (size_t i = 0; i < LT_COUNT(parts); i++) parts[i] = glm_clamp_zo(parts[i]);
    *out = (lt_color){parts[0], parts[1], parts[2], parts[3]};
    return true;
}

bool lt_ogre_choice(lt_report *report, const lt_ogre_statement *line, size_t word, const char *const *names,
                    int *out) {
    int place = word < line->word_count ? lt_ogre_place_of(line->words[word].text, names) : -1;
    if (place >= 0) return *out = place, true;
    lt_error wanted = {""};
    for (int i = 0; names[i]; i++)
        lt_error_append(&wanted, "%s%s", i == 0 ? "" : names[i + 1] ? ", " : " or ", names[i]);
    return skip(report, line, word, wanted.text);
}

bool lt_ogre_switch(lt_report *report, const lt_ogre_statement *line, bool *out) {
    static const char *const names[] = {"true", "false", "on", "off", "yes", "no", "1", "0", nullptr};
    int place;
    if (!lt_ogre_choice(report, line, 1, names, &place)) return false;
    *out = place % 2 == 0;
    return true;
}
