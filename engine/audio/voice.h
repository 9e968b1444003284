/* audio/voice.h: one playing of a sound. It runs on the game's clock, heard or not, so that a game goes the
   same way with any sound card or none. */
#pragma once
#include "audio/sound.h"
#include "base/handle.h"

typedef enum { LT_EFFECTS, LT_MUSIC, LT_INTERFACE, LT_SPEECH, LT_AMBIENCE, LT_GROUP_COUNT } lt_sound_group;
extern const char *const lt_sound_group_names[];

#define LT_VOLUME_DOMAIN {LT_NUMBER, 0, 4}
#define LT_PITCH_DOMAIN {LT_NUMBER, 0.05, 8}
#define LT_RANGE_DOMAIN {LT_NUMBER, 0, 1e9}
#define LT_FADE_DOMAIN {LT_NUMBER, 0, 600}

typedef struct {
    lt_sound *sound;
    double time; /* in seconds of the sound */
    double volume, pitch;
    int group;
    bool loops, is_placed;
    bool is_over;
    double faded, fade_rate;  /* from 0 for whole to 1 for silent, and its change in a second */
    double range, full_range; /* 0: what suits the listener */

    /* From lt_voice_place. */
    float nearness, direction[3];

    /* The mixer's. A `take` of 0 makes it start afresh from `time`. */
    uint64_t take;
    int channel;
} lt_voice;

typedef struct {
    double position[3], axes[3][3]; /* right, up and ahead */
    bool is_flat;                   /* depth does not count */
    double half_width, half_height; /* of a flat view */
} lt_listener;

/* Works out how it sounds from there. */
void lt_voice_place(lt_voice *voice, const double position[3], const lt_listener *listener);
void lt_voice_fade_in(lt_voice *voice, double seconds);
/* It is over once it has faded out. */
void lt_voice_stop(lt_voice *voice, double seconds);
/* Goes on with its fade, and returns how loud it then is within its group. */
double lt_voice_fade(lt_voice *voice, double seconds);
bool lt_voice_ends_within(const lt_voice *voice, double seconds);
void lt_voice_advance(lt_voice *voice, double seconds);
