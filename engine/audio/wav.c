/* Reading RIFF WAVE files. */
#include "audio/formats.h"

enum { FORMAT_PCM = 1, FORMAT_FLOAT = 3, FORMAT_EXTENSIBLE = 0xFFFE };
enum { RIFF_HEAD_BYTES = 12, CHUNK_HEAD_BYTES = 8, FORMAT_BYTES = 16, EXTENSIBLE_BYTES = 40 };

static uint32_t little_endian(const uint8_t *bytes, int count) {
    uint32_t number = 0;
    for (int i = 0; i < count; i++) number |= (uint32_t)bytes[i] << 8 * i;
    return number;
}

static bool read_format(lt_sound *sound, const uint8_t *chunk, size_t size, lt_error *error) {
    if (size < FORMAT_BYTES) return lt_fail(error, "is damaged: its format is incomplete; export it again");
    uint32_t format = little_endian(chunk, 2), frame_bytes = little_endian(chunk + 12, 2),
             bits = little_endian(chunk + 14, 2);
    if (format == FORMAT_EXTENSIBLE && size >= EXTENSIBLE_BYTES) format = little_endian(chunk + 24, 2);
    sound->channel_count = (int)little_endian(chunk + 2, 2);
    sound->rate = (int)little_endian(chunk + 4, 4);
    sound->sample_bytes = (int)(bits + 7) / 8;
    sound->is_float = format == FORMAT_FLOAT;
    if (sound->is_float ? bits != 32 && bits != 64 : format != FORMAT_PCM || bits < 8 || bits > 32)
        return lt_fail(error, "is compressed or unusual (format %u, %u bits); export it as 16-bit PCM or Ogg",
                       format, bits);
    return (frame_bytes && frame_bytes == (uint32_t)(sound->channel_count * sound->sample_bytes)) ||
           lt_fail(error, "is damaged: its format contradicts itself; export it again");
}

bool lt_wav_examine(lt_sound *sound, lt_error *error) {
    const uint8_t *bytes = (const uint8_t *)sound->bytes.data;
    size_t end = sound->bytes.size, data_size = 0;
    if (end >= RIFF_HEAD_BYTES && memcmp(bytes + 8, "WAVE", 4) != 0)
        return lt_fail(error, "is a RIFF file, but not WAV; export it as WAV or Ogg Vorbis");
    for (size_t at = RIFF_HEAD_BYTES; !sound->samples || !sound->sample_bytes;) {
        if (at + CHUNK_HEAD_BYTES > end)
            return lt_fail(error, "is cut short or damaged: it has no %s; copy or export it again",
                           sound->sample_bytes ? "samples" : "format");
        const uint8_t *head = bytes + at;
        size_t size = little_endian(head + 4, 4);
        bool is_data = memcmp(head, "data", 4) == 0;
        at += CHUNK_HEAD_BYTES;
        /* A program that writes to a pipe cannot go back to say how much it wrote. */
        if (is_data && size == UINT32_MAX) size = end - at;
        if (size > end - at)
            return lt_fail(error, "is cut short: %zu bytes are missing; copy or export it again",
                           size - (end - at));
        if (memcmp(head, "fmt ", 4) == 0 && !read_format(sound, bytes + at, size, error)) return false;
        if (is_data) sound->samples = bytes + at, data_size = size;
        at += size + size % 2;
    }
    sound->frame_count = (int64_t)data_size / sound->channel_count / sound->sample_bytes;
    return true;
}

static float sample_at(const lt_sound *sound, const uint8_t *bytes) {
    int size = sound->sample_bytes;
    if (sound->is_float) {
        union {
            float narrow;
            double wide;
        } number;
        memcpy(&number, bytes, (size_t)size);
        return size == sizeof(float) ? number.narrow : (float)number.wide;
    }
    if (size == 1) return (float)(bytes[0] - 128) / 128;
    return (float)(int32_t)(little_endian(bytes, size) << (32 - 8 * size)) * 0x1p-31F;
}

void lt_wav_read(const lt_sound_reader *reader, float *out, size_t frame_count) {
    const lt_sound *sound = reader->sound;
    int frame_bytes = sound->channel_count * sound->sample_bytes;
    const uint8_t *frame = sound->samples + reader->next_frame * frame_bytes;
    for (; frame_count > 0; frame_count--, frame += frame_bytes)
        out = lt_put_frame(out, reader->channel_count, sample_at(sound, frame),
                           sample_at(sound, frame + frame_bytes - sound->sample_bytes));
}
