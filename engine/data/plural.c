#include "data/plural.h"

#include <ctype.h>
#include <math.h>

enum { MAX_RULE_BYTES = 1000, MAX_DEPTH = 32 };

/* An expression is short and has no effects, so it is worked out as it is read, both branches included. */
typedef struct {
    const char *cursor;
    uint64_t n;
    int depth;
    const char *fault; /* the first place that makes no sense */
    bool is_too_deep;
} evaluation;

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    BELOW,
    ABOVE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO
} sign;

static const struct {
    const char *text;
    int rank;
} signs[] = {[OR] = {"||", 1},      [AND] = {"&&", 2},      [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3},
             [AT_MOST] = {"<=", 4}, [AT_LEAST] = {">=", 4}, [BELOW] = {"<", 4},  [ABOVE] = {">", 4},
             [PLUS] = {"+", 5},     [MINUS] = {"-", 5},     [TIMES] = {"*", 6},  [OVER] = {"/", 6},
             [MODULO] = {"%", 6}};

static uint64_t apply(sign operation, uint64_t a, uint64_t b) {
    switch (operation) {
    case OR: return a || b;
    case AND: return a && b;
    case EQUAL: return a == b;
    case UNEQUAL: return a != b;
    case AT_MOST: return a <= b;
    case AT_LEAST: return a >= b;
    case BELOW: return a < b;
    case ABOVE: return a > b;
    case PLUS: return a + b;
    case MINUS: return a - b;
    case TIMES: return a * b;
    case OVER: return b ? a / b : 0;
    default: return b ? a % b : 0;
    }
}

static bool take(evaluation *e, const char *token) {
    e->cursor += strspn(e->cursor, " \t");
    bool is_there = !e->fault && strncmp(e->cursor, token, strlen(token)) == 0;
    if (is_there) e->cursor += strlen(token);
    return is_there;
}

static void expect(evaluation *e, const char *token) {
    if (!take(e, token) && !e->fault) e->fault = e->cursor;
}

static uint64_t read_number(evaluation *e) {
    take(e, "");
    if (!e->fault && !isdigit((unsigned char)*e->cursor)) e->fault = e->cursor;
    return e->fault ? 0 : strtoull(e->cursor, (char **)&e->cursor, 10);
}

static uint64_t read_choice(evaluation *e);

static uint64_t read_operand(evaluation *e) {
    if (take(e, "!")) return !read_operand(e);
    if (take(e, "n")) return e->n;
    if (!take(e, "(")) return read_number(e);
    uint64_t value = read_choice(e);
    expect(e, ")");
    return value;
}

static uint64_t read_operations(evaluation *e, int lowest_rank) {
    uint64_t value = read_operand(e);
    for (size_t i = 0; i < LT_COUNT(signs);) {
        if (signs[i].rank >= lowest_rank && take(e, signs[i].text)) {
            value = apply((sign)i, value, read_operations(e, signs[i].rank + 1));
            i = 0;
        } else {
            i++;
        }
    }
    return value;
}

static uint64_t read_choice(evaluation *e) {
    if (++e->depth > MAX_DEPTH) e->is_too_deep = true, e->fault = e->cursor;
    uint64_t value = read_operations(e, 1);
    if (take(e, "?")) {
        uint64_t if_true = read_choice(e);
        expect(e, ":");
        uint64_t if_false = read_choice(e);
        value = value ? if_true : if_false;
    }
    e->depth--;
    return value;
}

bool lt_plural_read(const char *text, lt_plural_rule *out, lt_error *error) {
    if (strlen(text) > MAX_RULE_BYTES)
        return lt_fail(error, "Plural-Forms may have at most %d bytes", MAX_RULE_BYTES);
    evaluation e = {.cursor = text};
    expect(&e, "nplurals"), expect(&e, "=");
    lt_plural_rule rule = {read_number(&e)};
    expect(&e, ";"), expect(&e, "plural"), expect(&e, "=");
    rule.expression = e.cursor;
    read_choice(&e);
    while (take(&e, ";")) continue;
    if (e.is_too_deep) return lt_fail(error, "Plural-Forms may be nested at most %d deep", MAX_DEPTH);
    if (e.fault || *e.cursor)
        return lt_fail(error,
                       "Plural-Forms makes no sense at \"%.*s\"; write it as nplurals=2; plural=n != 1;",
                       LT_QUOTE(*e.cursor ? e.cursor : text));
    if (rule.form_count < 1 || rule.form_count > LT_MAX_PLURAL_FORMS)
        return lt_fail(error, "nplurals must be in 1..%d", LT_MAX_PLURAL_FORMS);
    *out = rule;
    return true;
}

size_t lt_plural_choose(const lt_plural_rule *rule, double count) {
    /* Rules know only whole numbers. A fraction takes the form of 2, as in "1.5 days". */
    uint64_t n = count == floor(count) && fabs(count) < 0x1p64 ? (uint64_t)fabs(count) : 2;
    if (!rule->expression) return n != 1;
    uint64_t form = read_choice(&(evaluation){rule->expression, n});
    return form < rule->form_count ? form : 0;
}
