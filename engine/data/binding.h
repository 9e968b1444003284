/* data/binding.h: a property that follows a script's data, as Text="金币：{gold}" does. This parses
   bindings and keeps them; the script layer evaluates them. */
#pragma once
#include "data/object.h"

typedef struct {
    const char *name; /* nullptr: `index` is the key */
    int64_t index;
} lt_step;

typedef enum {
    LT_OPERAND_PATH,
    LT_OPERAND_INDEX,
    LT_OPERAND_NUMBER,
    LT_OPERAND_TEXT,
    LT_OPERAND_BOOL
} lt_operand_kind;

typedef struct {
    lt_operand_kind kind;
    lt_object *row; /* whose item a path starts from, or whose index this is; nullptr: the script's `self` */
    lt_step *steps;
    size_t step_count;
    bool is_length; /* of the array that the path names */
    const char *text;
    double number;
} lt_operand;

typedef enum {
    LT_NO_COMPARISON,
    LT_EQUAL,
    LT_UNEQUAL,
    LT_AT_MOST,
    LT_AT_LEAST,
    LT_BELOW,
    LT_ABOVE
} lt_comparison;

/* What stands in one pair of braces, and the text before it. */
typedef struct {
    const char *before;
    bool is_negated;
    lt_operand left, right;
    lt_comparison comparison;
    int decimals; /* negative: as many as it needs */
} lt_term;

struct lt_binding {
    lt_binding *next; /* of the same object */
    lt_object *object;
    const lt_field *field;
    lt_position at;
    const char *tail; /* the text after the last term */
    lt_string seen;   /* the values that it last showed, in a form of the script layer's */
    bool is_replaced, is_checked, has_warned;
    size_t term_count;
    lt_term terms[];
};

/* Sets the property from an attribute's text or, if that has terms, binds it. */
bool lt_binding_read(lt_object *object, const lt_field *field, const char *text, lt_position at,
                     lt_error *error);
/* Only its terms and its tail; nothing is bound. The caller frees it. */
lt_binding *lt_binding_parse(lt_object *object, const char *text, lt_error *error);
/* nullptr if the property is not bound, or no longer. */
lt_binding *lt_binding_of(const lt_object *object, const lt_field *field);
void lt_bindings_free(lt_object *object);
/* Frees those that have been replaced. */
void lt_bindings_sweep(lt_registry *registry);

/* What a script assigns replaces the binding. */
static inline bool lt_binding_is_live(lt_binding *binding) {
    binding->is_replaced |= lt_field_set_has(&binding->object->by_script, binding->field->index);
    return !binding->is_replaced && !binding->object->is_destroyed;
}

/* Whether it is one term and no text, so that the value keeps its type. */
static inline bool lt_binding_is_whole(const lt_binding *binding) {
    return binding->term_count == 1 && !binding->terms[0].before[0] && !binding->tail[0];
}

/* The length of the name or key that starts at `text`. */
size_t lt_binding_name_length(const char *text);
