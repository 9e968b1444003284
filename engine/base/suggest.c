#include "base/suggest.h"

#include "base/maths.h"
#include "base/utf8.h"

#include <limits.h>
#include <stdio.h>

static int fold(const char *text, uint32_t out[LT_SUGGEST_MAX_LENGTH]) {
    int count = 0;
    for (size_t at = 0, length = strlen(text); at < length && count < LT_SUGGEST_MAX_LENGTH; count++) {
        uint32_t code = lt_utf8_next(text, length, &at);
        out[count] = code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
    }
    return count;
}

/* Insertions, deletions, changes, and swaps of neighbours. */
static int edit_distance(const uint32_t *a, int a_length, const uint32_t *b, int b_length) {
    int cost[LT_SUGGEST_MAX_LENGTH + 1][LT_SUGGEST_MAX_LENGTH + 1];
    int best = 0;
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            best = i + j;
            if (i > 0 && j > 0)
                best = lt_min(lt_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                              cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = lt_min(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return best;
}

lt_suggestion lt_suggest_for(const char *wanted) {
    lt_suggestion suggestion = {.distance = INT_MAX};
    suggestion.wanted_length = fold(wanted, suggestion.wanted);
    return suggestion;
}

/* For Color, TextColor is a better guess than Bold, though it takes more edits. */
static void consider_longer(lt_suggestion *suggestion, const char *candidate, const uint32_t *folded,
                            int length) {
    enum { SHORTEST_PART = 4 };
    size_t best = strlen(suggestion->longer), size = strlen(candidate);
    if (suggestion->wanted_length < SHORTEST_PART ||
        (best && (size == best ? strcmp(candidate, suggestion->longer) > 0 : size > best)))
        return;
    if (memmem(folded, (size_t)length * sizeof *folded, suggestion->wanted,
               (size_t)suggestion->wanted_length * sizeof *folded))
        snprintf(suggestion->longer, sizeof suggestion->longer, "%s", candidate);
}

void lt_suggest_consider(lt_suggestion *suggestion, const char *candidate) {
    uint32_t folded[LT_SUGGEST_MAX_LENGTH];
    int length = fold(candidate, folded);
    consider_longer(suggestion, candidate, folded, length);
    if (length == 0 || abs(length - suggestion->wanted_length) > suggestion->distance) return;
    int distance = edit_distance(suggestion->wanted, suggestion->wanted_length, folded, length);
    if (distance > suggestion->distance) return;
    if (distance == suggestion->distance && strcmp(candidate, suggestion->nearest) > 0) return;
    suggestion->distance = distance;
    snprintf(suggestion->nearest, sizeof suggestion->nearest, "%s", candidate);
}

bool lt_suggest_append(const lt_suggestion *suggestion, lt_error *error) {
    if (suggestion->distance > (suggestion->wanted_length + 2) / 3) return false;
    lt_error_append(error, "; did you mean \"%s\"?", suggestion->nearest);
    return true;
}

bool lt_suggest_append_nearest(const lt_suggestion *suggestion, lt_error *error) {
    if (!suggestion->nearest[0]) return false;
    if (!lt_suggest_append(suggestion, error))
        lt_error_append(error, "; the nearest is \"%s\"",
                        suggestion->longer[0] ? suggestion->longer : suggestion->nearest);
    return true;
}
