/* app/options.h: the command line. */
#pragma once
#include "game/game.h"

enum { LT_EXIT_FAULT = 1, LT_EXIT_WRONG_CALL = 2 };

typedef struct {
    lt_launch launch;
    const char *screenshot, *dump;
    int64_t frames; /* negative: until the game quits */
    int64_t seed;
    LT_ARRAY(const char *) arguments;
    bool has_seed, times_frames, wants_help, wants_version;
} lt_options;

extern const char lt_usage[];

/* free(out->arguments.items) afterwards, also if it fails. */
bool lt_options_parse(int count, char **words, lt_options *out, lt_error *error);
