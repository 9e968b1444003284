#include "audio/voice.h"

#include "base/maths.h"

const char *const lt_sound_group_names[] = {"Effects", "Music", "Interface", "Speech", "Ambience", nullptr};

/* Sixty steps of 1/60 make a second. */
static const double rounding = 1e-9;

static double nearness_at(const lt_voice *voice, const lt_listener *listener, double distance) {
    double full = listener->is_flat ? hypot(listener->half_width, listener->half_height) : 5;
    if (voice->full_range > 0)
        full = voice->full_range;
    else if (voice->range > 0)
        full = fmin(full, voice->range / 2);
    double range = voice->range > 0 ? voice->range : full * (listener->is_flat ? 3 : 20);
    if (!(distance < range)) return 0;
    return distance <= full ? 1 : full / distance * (range - distance) / (range - full);
}

void lt_voice_place(lt_voice *voice, const double position[3], const lt_listener *listener) {
    double seen[3] = {};
    for (int axis = 0; axis < (listener->is_flat ? 2 : 3); axis++)
        for (int i = 0; i < 3; i++)
            seen[axis] += (position[i] - listener->position[i]) * listener->axes[axis][i];
    voice->nearness =
        (float)nearness_at(voice, listener, sqrt(seen[0] * seen[0] + seen[1] * seen[1] + seen[2] * seen[2]));
    /* A flat world is a picture before the player: its edge is well to one side, but not in one ear. */
    if (listener->is_flat) seen[1] = 0, seen[2] = 2 * listener->half_width;
    voice->direction[0] = (float)seen[0], voice->direction[1] = (float)seen[1];
    voice->direction[2] = (float)-seen[2];
}

void lt_voice_fade_in(lt_voice *voice, double seconds) {
    voice->faded = seconds > 0;
    voice->fade_rate = seconds > 0 ? -1 / fmax(seconds, rounding) : 0;
}

void lt_voice_stop(lt_voice *voice, double seconds) {
    voice->is_over |= seconds <= 0;
    voice->fade_rate = 1 / fmax(seconds, rounding);
}

double lt_voice_fade(lt_voice *voice, double seconds) {
    voice->faded = lt_clamp(voice->faded + voice->fade_rate * seconds, 0, 1);
    voice->is_over |= voice->fade_rate > 0 && voice->faded > 1 - rounding;
    /* On this curve, the two halves of a cross-fade keep a constant power. */
    double share = voice->is_over ? 0 : voice->faded > 0 ? cos(voice->faded * M_PI_2) : 1;
    return voice->volume * share * (voice->is_placed ? voice->nearness : 1);
}

bool lt_voice_ends_within(const lt_voice *voice, double seconds) {
    return !voice->loops && voice->time + seconds * voice->pitch > lt_sound_seconds(voice->sound) - rounding;
}

void lt_voice_advance(lt_voice *voice, double seconds) {
    double length = lt_sound_seconds(voice->sound);
    voice->is_over |= lt_voice_ends_within(voice, seconds);
    voice->time += seconds * voice->pitch;
    if (voice->time >= length) voice->time = voice->loops ? fmod(voice->time, length) : length;
}
