/* base/suggest.h: finds the valid name nearest to a misspelt one. */
#pragma once
#include "base/report.h"

enum { LT_SUGGEST_MAX_LENGTH = 64 };

typedef struct {
    uint32_t wanted[LT_SUGGEST_MAX_LENGTH];
    int wanted_length, distance;
    char nearest[LT_SUGGEST_MAX_LENGTH * 4 + 1];
    char longer[LT_SUGGEST_MAX_LENGTH * 4 + 1]; /* the shortest that holds all of the name */
} lt_suggestion;

lt_suggestion lt_suggest_for(const char *wanted);
void lt_suggest_consider(lt_suggestion *suggestion, const char *candidate);
/* Adds `; did you mean "Name"?` to the error if a candidate was near enough, and returns whether it did. */
bool lt_suggest_append(const lt_suggestion *suggestion, lt_error *error);
/* The same, but it otherwise names a candidate that holds the name, or the nearest however far off. */
bool lt_suggest_append_nearest(const lt_suggestion *suggestion, lt_error *error);
