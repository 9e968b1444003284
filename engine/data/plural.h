/* data/plural.h: gettext's Plural-Forms, the rule that picks a form of a message for a count. */
#pragma once
#include "base/report.h"

enum { LT_MAX_PLURAL_FORMS = 16 };

/* All zero stands for a file with no rule, which gets the English one. */
typedef struct {
    size_t form_count;
    const char *expression;
} lt_plural_rule;

/* From `nplurals=2; plural=n != 1;`, which must outlive the rule. */
bool lt_plural_read(const char *text, lt_plural_rule *out, lt_error *error);
size_t lt_plural_choose(const lt_plural_rule *rule, double count);
