/* audio/sound.h: a WAV or Ogg Vorbis file that has been checked, and reading its samples. */
#pragma once
#include "data/files.h"

enum { LT_MIN_SAMPLE_RATE = 1000, LT_MAX_SAMPLE_RATE = 384000 };

typedef struct lt_sound {
    const lt_file *file;
    lt_bytes bytes;
    int rate, channel_count;
    int64_t frame_count;
    bool is_ogg;

    /* Of a WAV file. */
    const uint8_t *samples;
    int sample_bytes;
    bool is_float;

    unsigned buffers[2]; /* the mixer's: in mono and in stereo; 0 until it is first heard so */
} lt_sound;

/* Free its `bytes` to end it. */
bool lt_sound_load(lt_files *files, const lt_file *file, lt_sound *out, lt_error *error);

static inline double lt_sound_seconds(const lt_sound *sound) {
    return (double)sound->frame_count / sound->rate;
}

typedef struct {
    const lt_sound *sound;
    int channel_count; /* of what it gives: 1 or 2 */
    int64_t next_frame;
    struct lt_ogg *ogg;
} lt_sound_reader;

lt_sound_reader lt_sound_reader_open(const lt_sound *sound, int channel_count);
void lt_sound_reader_seek(lt_sound_reader *reader, int64_t frame);
/* Gives interleaved samples, and returns the number of frames, which is short only at the sound's end. */
size_t lt_sound_reader_read(lt_sound_reader *reader, float *out, size_t frame_count);
void lt_sound_reader_close(lt_sound_reader *reader);
