/* audio/formats.h: what sound.c needs of each format. An error reads on after the file's name. */
#pragma once
#include "audio/sound.h"

#include <math.h>

/* Both fill in the sound from its bytes. */
bool lt_wav_examine(lt_sound *sound, lt_error *error);
bool lt_ogg_examine(lt_sound *sound, lt_error *error);

void lt_wav_read(const lt_sound_reader *reader, float *out, size_t frame_count);

/* Of a sound that has been examined. */
struct lt_ogg *lt_ogg_open(const lt_sound *sound);
void lt_ogg_seek(struct lt_ogg *ogg, int64_t frame);
/* What cannot be decoded is silent. */
void lt_ogg_read(const lt_sound_reader *reader, float *out, size_t frame_count);
void lt_ogg_close(struct lt_ogg *ogg);

/* One wild sample would silence or deafen the whole mix. */
static inline float lt_tame_sample(float sample) {
    const float loudest = 4;
    return fabsf(sample) <= loudest ? sample : isnan(sample) ? 0 : copysignf(loudest, sample);
}

/* Returns where the next frame goes. */
static inline float *lt_put_frame(float *out, int channel_count, float left, float right) {
    left = lt_tame_sample(left), right = lt_tame_sample(right);
    if (channel_count == 1)
        out[0] = (left + right) / 2;
    else
        out[0] = left, out[1] = right;
    return out + channel_count;
}
