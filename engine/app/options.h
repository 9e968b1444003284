/* app/options.h: the options of `leitai run`. */
#pragma once
#include "app/command.h"
#include "game/game.h"

typedef struct {
    lt_launch launch;
    const char *screenshot, *dump, *sound, *record, *replay;
    int64_t frames; /* negative: until the game quits */
    int64_t seed;
    LT_ARRAY(const char *) arguments;
    bool has_seed, times_frames, lacks_watch, is_muted;
} lt_options;

/* Returns as lt_call_read does. free(out->arguments.items) afterwards, in any case. */
bool lt_options_parse(lt_call *call, lt_options *out);
