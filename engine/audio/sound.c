#include "audio/formats.h"

static bool starts_with(const lt_bytes *bytes, const char tag[4]) {
    return bytes->size >= 4 && memcmp(bytes->data, tag, 4) == 0;
}

static bool examine(lt_sound *sound, lt_error *error) {
    sound->is_ogg = starts_with(&sound->bytes, "OggS");
    if (!sound->is_ogg && !starts_with(&sound->bytes, "RIFF"))
        return lt_fail(error, "is not a WAV or Ogg Vorbis file; export it as one of those");
    if (!(sound->is_ogg ? lt_ogg_examine(sound, error) : lt_wav_examine(sound, error))) return false;
    if (sound->channel_count > 2)
        return lt_fail(error, "has %d channels; export it in mono or stereo", sound->channel_count);
    if (sound->rate < LT_MIN_SAMPLE_RATE || sound->rate > LT_MAX_SAMPLE_RATE)
        return lt_fail(error, "has %d samples a second; export it with %d to %d", sound->rate,
                       LT_MIN_SAMPLE_RATE, LT_MAX_SAMPLE_RATE);
    return sound->frame_count > 0 || lt_fail(error, "has no samples; export it again");
}

bool lt_sound_load(lt_files *files, const lt_file *file, lt_sound *out, lt_error *error) {
    *out = (lt_sound){file};
    if (!lt_files_read(files, file, &out->bytes, error)) return false;
    lt_error cause;
    if (examine(out, &cause)) return true;
    lt_bytes_free(&out->bytes);
    return lt_fail(error, "the sound %s %s", file->shown, cause.text);
}

lt_sound_reader lt_sound_reader_open(const lt_sound *sound, int channel_count) {
    return (lt_sound_reader){sound, channel_count, .ogg = sound->is_ogg ? lt_ogg_open(sound) : nullptr};
}

void lt_sound_reader_seek(lt_sound_reader *reader, int64_t frame) {
    if (reader->ogg && frame != reader->next_frame) lt_ogg_seek(reader->ogg, frame);
    reader->next_frame = frame;
}

size_t lt_sound_reader_read(lt_sound_reader *reader, float *out, size_t frame_count) {
    size_t left = (size_t)(reader->sound->frame_count - reader->next_frame);
    if (frame_count > left) frame_count = left;
    (reader->ogg ? lt_ogg_read : lt_wav_read)(reader, out, frame_count);
    reader->next_frame += (int64_t)frame_count;
    return frame_count;
}

void lt_sound_reader_close(lt_sound_reader *reader) {
    if (reader->ogg) lt_ogg_close(reader->ogg);
    *reader = (lt_sound_reader){};
}
