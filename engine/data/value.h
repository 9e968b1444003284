/* data/value.h: the values that properties hold, and how they are written in files. */
#pragma once
#include "base/maths.h"
#include "base/report.h"

enum { LT_MAX_TEXT_BYTES = 16 << 20 };

/* Beside each: how an object stores it. */
typedef enum {
    LT_BOOL,    /* bool */
    LT_INTEGER, /* int */
    LT_ENUM,    /* int */
    LT_NUMBER,  /* double */
    LT_VEC2,    /* double[2] */
    LT_VEC3,    /* double[3] */
    LT_EDGES,   /* double[4]: left, top, right, bottom */
    LT_PLANE,   /* double[4]: a, b, c, d */
    LT_COLOR,   /* lt_color */
    LT_LENGTH,  /* lt_length */
    LT_RECT,    /* lt_length[4]: x, y, width, height */
    LT_STRING,  /* lt_string */
} lt_value_type;

/* Logical pixels plus a share of the parent, or whatever the content needs. */
typedef struct {
    double pixels;
    float percent;
    int is_auto;
} lt_length;

/* A value on its way to or from a property. It does not own its text. */
typedef union {
    bool boolean;
    int integer;
    double number, numbers[4];
    lt_color color;
    lt_length length, lengths[4];
    struct {
        const char *text; /* ends with a zero byte */
        size_t text_length;
    };
} lt_value;

/* What a property accepts. */
typedef struct {
    lt_value_type type;
    double min, max;          /* of each number; both zero: any finite number */
    const char *const *names; /* of an enum, ending with nullptr */
    bool is_rotation;         /* three angles, for which a script may give a quaternion */
    bool is_pair;             /* two numbers, for which one may stand */
} lt_domain;

size_t lt_value_size(lt_value_type type);
/* Each of these fills an error that reads on after the property's name: `must be ...`. */
bool lt_value_parse(const lt_domain *domain, const char *text, size_t length, lt_value *out, lt_error *error);
/* From plain numbers, as a script gives them. */
bool lt_value_from_numbers(const lt_domain *domain, const double *numbers, int count, lt_value *out,
                           lt_error *error);
/* Says only what the property accepts. */
bool lt_value_expect(const lt_domain *domain, lt_error *error);
/* Returns how many numbers the value has; 0 for text. Lengths give their pixels. */
int lt_value_to_numbers(lt_value_type type, const lt_value *value, double out[4]);

/* Far enough from overflow for products of a few. */
#define LT_LARGEST_NUMBER 1e15

static inline bool lt_domain_allows(const lt_domain *domain, double number) {
    return domain->min == domain->max ? fabs(number) <= LT_LARGEST_NUMBER
                                      : number >= domain->min && number <= domain->max;
}

static inline lt_value lt_text_value(const char *text) {
    return (lt_value){.text = text, .text_length = strlen(text)};
}
