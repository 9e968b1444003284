#include "data/value.h"

#include "base/suggest.h"
#include "base/utf8.h"

#include <limits.h>
#include <strings.h>

enum { MAX_PARTS = 4 };

static const struct {
    size_t size;
    int count;
    const char *form;
} kinds[] = {
    [LT_BOOL] = {sizeof(bool), 0, "true or false"},
    [LT_INTEGER] = {sizeof(int), 1, "a whole number"},
    [LT_ENUM] = {sizeof(int), 0, "one of"},
    [LT_NUMBER] = {sizeof(double), 1, "a number"},
    [LT_VEC2] = {2 * sizeof(double), 2, "2 numbers (x y)"},
    [LT_VEC3] = {3 * sizeof(double), 3, "3 numbers (x y z)"},
    [LT_EDGES] = {4 * sizeof(double), 4, "1, 2 or 4 numbers (all; x y; or left top right bottom)"},
    [LT_PLANE] = {4 * sizeof(double), 4, "4 numbers (a b c d, which keep ax + by + cz + d >= 0)"},
    [LT_COLOR] = {sizeof(lt_color), 4, "a colour (#rrggbb, #rrggbbaa, or r g b [a] from 0 to 1)"},
    [LT_LENGTH] = {sizeof(lt_length), 1, "a length (pixels, 50%, 100%-20 or auto)"},
    [LT_RECT] = {4 * sizeof(lt_length), 4, "4 lengths (x y width height)"},
    [LT_STRING] = {sizeof(lt_string), 0, "text"},
};

size_t lt_value_size(lt_value_type type) {
    return kinds[type].size;
}

bool lt_value_expect(const lt_domain *domain, lt_error *error) {
    lt_fail(error, "must be %s", domain->is_pair ? "1 or 2 numbers" : kinds[domain->type].form);
    for (const char *const *name = domain->names; name && *name; name++)
        lt_error_append(error, "%s %s", name == domain->names ? "" : ",", *name);
    if (domain->min != domain->max) lt_error_append(error, " in %.10g..%.10g", domain->min, domain->max);
    return false;
}

/* A domain without a range still has a limit, which is worth naming only to one who passes it. */
static bool explain_excess(const lt_domain *domain, double number, lt_error *error) {
    if (domain->min != domain->max || !(fabs(number) > LT_LARGEST_NUMBER)) return false;
    lt_error_append(error, "; keep numbers within ±%g", LT_LARGEST_NUMBER);
    return true;
}

static bool store_numbers(const lt_domain *domain, const double *numbers, int count, lt_value *out) {
    for (int i = 0; i < count; i++)
        if (!lt_domain_allows(domain->type == LT_COLOR ? &(lt_domain){.max = 1} : domain, numbers[i]))
            return false;
    int wanted = kinds[domain->type].count;
    bool is_shorthand = (domain->type == LT_COLOR && count == 3) ||
                        (domain->type == LT_EDGES && count <= 2) || (domain->is_pair && count == 1);
    if (count == 0 || (count != wanted && !is_shorthand)) return false;

    for (int i = 0; i < wanted; i++) {
        if (domain->type == LT_LENGTH || domain->type == LT_RECT)
            out->lengths[i] = (lt_length){.pixels = numbers[i]};
        else
            out->numbers[i] = numbers[i % count];
    }
    if (domain->type == LT_COLOR)
        out->color = (lt_color){(float)numbers[0], (float)numbers[1], (float)numbers[2],
                                count == 4 ? (float)numbers[3] : 1};
    if (domain->type != LT_INTEGER) return true;
    out->integer = (int)lt_clamp(numbers[0], INT_MIN, INT_MAX);
    return out->integer == numbers[0];
}

bool lt_value_from_numbers(const lt_domain *domain, const double *numbers, int count, lt_value *out,
                           lt_error *error) {
    if (store_numbers(domain, numbers, count, out)) return true;
    lt_value_expect(domain, error);
    lt_error_append(error, ", got%s", count ? "" : " no numbers");
    for (int i = 0; i < count; i++) lt_error_append(error, " %.10g", numbers[i]);
    for (int i = 0; i < count && !explain_excess(domain, numbers[i], error);) i++;
    return false;
}

int lt_value_to_numbers(lt_value_type type, const lt_value *value, double out[4]) {
    const float channels[] = {value->color.r, value->color.g, value->color.b, value->color.a};
    for (int i = 0; i < kinds[type].count; i++) {
        out[i] = type == LT_COLOR                       ? channels[i]
                 : type == LT_INTEGER                   ? value->integer
                 : type == LT_LENGTH || type == LT_RECT ? value->lengths[i].pixels
                                                        : value->numbers[i];
    }
    return kinds[type].count;
}

typedef struct {
    const char *start, *end;
} span;

static size_t comma_length(const char *text) {
    return *text == ',' ? 1 : strncmp(text, "，", 3) == 0 ? 3 : 0;
}

static const char *skip_spaces(const char *text, const char *end) {
    for (size_t space; (space = lt_utf8_space_length(text, end));) text += space;
    return text;
}

/* Splits at spaces or commas. Returns the number of parts, or -1 for too many or an empty one.
   "1,5 2" has both kinds of separator, and may hold a decimal comma. */
static int split(const char *text, const char *end, span parts[MAX_PARTS], bool *is_ambiguous) {
    bool has_tight_comma = false, has_spaced_gap = false;
    int count = 0;
    for (text = skip_spaces(text, end); text < end; count++) {
        const char *start = text;
        while (text < end && !comma_length(text) && !lt_utf8_space_length(text, end)) text++;
        if (count == MAX_PARTS || text == start) return -1;
        parts[count] = (span){start, text};
        text = skip_spaces(text, end);
        text = skip_spaces(text + comma_length(text), end);
        if (text < end)
            *(text == parts[count].end + comma_length(parts[count].end) ? &has_tight_comma
                                                                        : &has_spaced_gap) = true;
    }
    *is_ambiguous = has_tight_comma && has_spaced_gap;
    return count;
}

static bool is_word(span part, const char *word) {
    return (size_t)(part.end - part.start) == strlen(word) &&
           strncasecmp(part.start, word, strlen(word)) == 0;
}

/* Decimal only: strtod alone would also take "nan" and "0x10". */
static bool read_number(span *part, double *out) {
    char *end;
    *out = strtod(part->start, &end);
    bool is_decimal = end > part->start && end <= part->start + strspn(part->start, "+-.0123456789eE");
    part->start = end;
    return is_decimal;
}

static bool parse_length(const lt_domain *domain, span part, lt_length *out) {
    *out = (lt_length){.is_auto = is_word(part, "auto")};
    if (out->is_auto) return true;
    if (!read_number(&part, &out->pixels) || !lt_domain_allows(domain, out->pixels)) return false;
    if (*part.start != '%') return part.start == part.end;
    *out = (lt_length){.percent = (float)out->pixels};
    if (++part.start == part.end) return true;
    return (*part.start == '+' || *part.start == '-') && read_number(&part, &out->pixels) &&
           part.start == part.end && lt_domain_allows(domain, fabs(out->pixels));
}

static bool parse_hex_color(span part, lt_color *out) {
    size_t digits = strspn(part.start + 1, "0123456789abcdefABCDEF");
    if (part.start + 1 + digits != part.end || (digits != 6 && digits != 8)) return false;
    unsigned long bits = strtoul(part.start + 1, nullptr, 16);
    if (digits == 6) bits = bits << 8 | 0xFF;
    *out = (lt_color){(float)(bits >> 24) / 255, (float)(bits >> 16 & 0xFF) / 255,
                      (float)(bits >> 8 & 0xFF) / 255, (float)(bits & 0xFF) / 255};
    return true;
}

static bool parse_parts(const lt_domain *domain, const span *parts, int count, lt_value *out) {
    if (domain->type == LT_BOOL) {
        out->boolean = is_word(parts[0], "true");
        return count == 1 && (out->boolean || is_word(parts[0], "false"));
    }
    if (domain->type == LT_ENUM) {
        for (out->integer = 0; count == 1 && domain->names[out->integer]; out->integer++)
            if (is_word(parts[0], domain->names[out->integer])) return true;
        return false;
    }
    if (domain->type == LT_LENGTH || domain->type == LT_RECT) {
        for (int i = 0; i < count; i++)
            if (!parse_length(domain, parts[i], &out->lengths[i])) return false;
        return count == kinds[domain->type].count;
    }
    if (domain->type == LT_COLOR && *parts[0].start == '#')
        return count == 1 && parse_hex_color(parts[0], &out->color);
    double numbers[MAX_PARTS];
    for (int i = 0; i < count; i++) {
        span rest = parts[i];
        if (!read_number(&rest, &numbers[i]) || rest.start != rest.end) return false;
    }
    return store_numbers(domain, numbers, count, out);
}

bool lt_value_parse(const lt_domain *domain, const char *text, size_t length, lt_value *out,
                    lt_error *error) {
    if (domain->type == LT_STRING) {
        *out = (lt_value){.text = text, .text_length = length};
        return length <= LT_MAX_TEXT_BYTES ||
               lt_fail(error, "may have at most %d MiB of text", LT_MAX_TEXT_BYTES >> 20);
    }
    span parts[MAX_PARTS];
    bool is_ambiguous = false;
    int count = split(text, text + length, parts, &is_ambiguous);
    if (count > 0 && !is_ambiguous && parse_parts(domain, parts, count, out)) return true;

    lt_value_expect(domain, error);
    lt_error_append(error, ", got \"%.*s\"", LT_QUOTE(text));
    if (domain->names) {
        lt_suggestion suggestion = lt_suggest_for(text);
        for (const char *const *name = domain->names; *name; name++) lt_suggest_consider(&suggestion, *name);
        lt_suggest_append(&suggestion, error);
    } else if (strchr(text, ',') && (is_ambiguous || count < 0 || count > kinds[domain->type].count)) {
        lt_error_append(error, "; write decimals with a point, and separate all numbers in the same way");
    } else {
        for (int i = 0; i < count && !explain_excess(domain, strtod(parts[i].start, nullptr), error);) i++;
    }
    return false;
}
