/* data/parameters.h: the parameters of one use of a component, and putting them into its attributes. */
#pragma once
#include "base/array.h"
#include "base/report.h"

typedef struct lt_phrase lt_phrase;

typedef struct {
    const char *name;
    char *value; /* as an attribute would have it */
    lt_position at;
    lt_phrase *phrase; /* as its file has it; nullptr if it is not to be translated */
} lt_parameter;

typedef LT_ARRAY(lt_parameter) lt_parameters;

/* nullptr if there is none of that name. */
lt_parameter *lt_parameters_find(const lt_parameters *parameters, const char *name, size_t length);
/* Returns `text`, or its expansion in `scratch`. If it is just one parameter, *at becomes that one's place.
 */
const char *lt_parameters_expand(const lt_parameters *parameters, const char *text, lt_string *scratch,
                                 lt_position *at);
/* Text that an attribute would show as it is. The caller frees it. */
char *lt_parameters_quote(const char *text);
lt_parameters lt_parameters_copy(const lt_parameters *parameters);
void lt_parameters_free(lt_parameters *parameters);
