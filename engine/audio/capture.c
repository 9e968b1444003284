#include "audio/capture.h"

#include "audio/device.h"
#include "base/maths.h"

#include <errno.h>
#include <stdio.h>

enum { FRAME_BYTES = 4, BLOCK_FRAMES = 1024 };

typedef struct {
    char riff[4];
    uint32_t riff_size;
    char wave_and_format[8];
    uint32_t format_size;
    uint16_t format, channel_count;
    uint32_t rate, bytes_a_second;
    uint16_t frame_bytes, bits;
    char data[4];
    uint32_t data_size;
} header;

struct lt_capture {
    FILE *file;
    const char *path;
    double seconds;
    int64_t frame_count;
    int failure; /* the first errno */
};

static bool refuse(const char *path, int failure, lt_error *error) {
    return lt_fail(error, "cannot write %s: %s", path, strerror(failure));
}

static void put(lt_capture *capture, const void *bytes, size_t size) {
    if (!capture->failure && fwrite(bytes, size, 1, capture->file) != 1) capture->failure = errno;
}

/* Sizes that are not known yet, or too large, mean "up to the end". */
static void put_header(lt_capture *capture, int64_t data_size) {
    int64_t riff_size = data_size + (int64_t)sizeof(header) - 8;
    bool fits = riff_size <= UINT32_MAX;
    header head = {.riff_size = fits ? (uint32_t)riff_size : UINT32_MAX,
                   .format_size = 16,
                   .format = 1,
                   .channel_count = 2,
                   .rate = LT_LOOPBACK_RATE,
                   .bytes_a_second = LT_LOOPBACK_RATE * FRAME_BYTES,
                   .frame_bytes = FRAME_BYTES,
                   .bits = 16,
                   .data_size = fits ? (uint32_t)data_size : UINT32_MAX};
    memcpy(head.riff, "RIFF", sizeof head.riff);
    memcpy(head.wave_and_format, "WAVEfmt ", sizeof head.wave_and_format);
    memcpy(head.data, "data", sizeof head.data);
    put(capture, &head, sizeof head);
}

lt_capture *lt_capture_open(const char *path, lt_error *error) {
    FILE *file = fopen(path, "wbe");
    if (!file) return refuse(path, errno, error), nullptr;
    lt_capture *capture = LT_NEW(lt_capture);
    *capture = (lt_capture){file, path};
    put_header(capture, UINT32_MAX);
    return capture;
}

void lt_capture_add(lt_capture *capture, lt_mixer *mixer, double seconds) {
    int64_t end = llround((capture->seconds += seconds) * LT_LOOPBACK_RATE);
    while (capture->frame_count < end) {
        int count = lt_min((int)(end - capture->frame_count), BLOCK_FRAMES);
        float mixed[2 * BLOCK_FRAMES] = {};
        int16_t samples[2 * BLOCK_FRAMES];
        if (mixer) lt_mixer_render(mixer, mixed, count);
        for (int i = 0; i < 2 * count; i++)
            samples[i] = (int16_t)lrint(lt_clamp(mixed[i] * 32768, INT16_MIN, INT16_MAX));
        put(capture, samples, (size_t)count * FRAME_BYTES);
        capture->frame_count += count;
    }
}

bool lt_capture_close(lt_capture *capture, lt_error *error) {
    if (fseek(capture->file, 0, SEEK_SET) == 0)
        put_header(capture, capture->frame_count * FRAME_BYTES);
    else if (errno != ESPIPE)
        capture->failure = errno;
    if (fclose(capture->file) != 0 && !capture->failure) capture->failure = errno;
    bool is_whole = !capture->failure || refuse(capture->path, capture->failure, error);
    free(capture);
    return is_whole;
}
