/* Reading Ogg Vorbis files, with libvorbisfile. Unlike stb_vorbis, it survives damaged ones. */
#include "audio/formats.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <dlfcn.h>
#include <vorbis/vorbisfile.h>

// clang-format off
#define FUNCTIONS(DO) \
    DO(ov_open_callbacks) DO(ov_clear) DO(ov_info) DO(ov_streams) DO(ov_pcm_total) DO(ov_pcm_seek) \
    DO(ov_read_float) DO(ogg_sync_init) DO(ogg_sync_clear) DO(ogg_sync_buffer) DO(ogg_sync_wrote) \
    DO(ogg_sync_pageseek) DO(ogg_page_eos)
// clang-format on
#define DECLARE(function) typeof(function) *function;
static struct {
    FUNCTIONS(DECLARE)
} xiph;

typedef struct lt_ogg {
    OggVorbis_File decoder;
    lt_bytes bytes;
    size_t at;
    bool has_failed;
} lt_ogg;

static bool open_library(lt_error *error) {
    static void *library;
    if (library) return true;
    library = dlopen("libvorbisfile.so.3", RTLD_NOW);
    if (!library) return lt_fail(error, "needs libvorbisfile; install it (%s)", dlerror());
#define FIND(function) xiph.function = dlsym(library, #function);
    FUNCTIONS(FIND)
    return true;
}

static size_t read_bytes(void *out, size_t size, size_t count, void *context) {
    lt_ogg *ogg = context;
    size_t left = (ogg->bytes.size - ogg->at) / size;
    if (count > left) count = left;
    memcpy(out, ogg->bytes.data + ogg->at, count * size);
    ogg->at += count * size;
    return count;
}

static int seek_byte(void *context, ogg_int64_t offset, int origin) {
    lt_ogg *ogg = context;
    offset += (ogg_int64_t)(origin == SEEK_CUR ? ogg->at : origin == SEEK_END ? ogg->bytes.size : 0);
    if (offset < 0 || (size_t)offset > ogg->bytes.size) return -1;
    ogg->at = (size_t)offset;
    return 0;
}

static long tell_byte(void *context) {
    return (long)((lt_ogg *)context)->at;
}

lt_ogg *lt_ogg_open(const lt_sound *sound) {
    lt_ogg *ogg = LT_NEW(lt_ogg);
    ogg->bytes = sound->bytes;
    ogg->has_failed = xiph.ov_open_callbacks(ogg, &ogg->decoder, nullptr, 0,
                                             (ov_callbacks){read_bytes, seek_byte, nullptr, tell_byte}) != 0;
    return ogg;
}

void lt_ogg_close(lt_ogg *ogg) {
    xiph.ov_clear(&ogg->decoder);
    free(ogg);
}

/* The decoder would pass over a bad page without a word, and only when it got there. */
static bool check_pages(const lt_bytes *bytes, lt_error *error) {
    const size_t portion = 1 << 16;
    ogg_sync_state pages;
    xiph.ogg_sync_init(&pages);
    size_t given = 0, checked = 0;
    bool has_ended = false;
    long size;
    for (ogg_page page;
         (size = xiph.ogg_sync_pageseek(&pages, &page)) > 0 || (!size && given < bytes->size);) {
        if (size > 0) {
            checked += (size_t)size;
            has_ended = xiph.ogg_page_eos(&page);
            continue;
        }
        size_t count = bytes->size - given < portion ? bytes->size - given : portion;
        char *room = xiph.ogg_sync_buffer(&pages, (long)count);
        if (!room) lt_out_of_memory();
        memcpy(room, bytes->data + given, count);
        xiph.ogg_sync_wrote(&pages, (long)count);
        given += count;
    }
    xiph.ogg_sync_clear(&pages);
    /* Some programs put a tag after the last page. */
    return has_ended || lt_fail(error, "is %s after byte %zu; copy or export it again",
                                size < 0 ? "damaged" : "cut short", checked);
}

static bool describe(lt_sound *sound, lt_ogg *ogg, lt_error *error) {
    /* No packet is smaller than a byte, or longer than this. */
    const int64_t most_frames_a_byte = 8192;
    if (ogg->has_failed)
        return lt_fail(error, "is damaged, or holds something other than Vorbis; export it as Ogg Vorbis");
    const vorbis_info *first = xiph.ov_info(&ogg->decoder, 0);
    sound->rate = (int)first->rate;
    sound->channel_count = first->channels;
    sound->frame_count = xiph.ov_pcm_total(&ogg->decoder, -1);
    for (int i = 1; i < xiph.ov_streams(&ogg->decoder); i++) {
        const vorbis_info *part = xiph.ov_info(&ogg->decoder, i);
        if (part->rate != first->rate || part->channels != first->channels)
            return lt_fail(error, "changes its rate or channels midway; export it again");
    }
    return sound->frame_count <= most_frames_a_byte * (int64_t)sound->bytes.size ||
           lt_fail(error, "is damaged: it claims more samples than it can hold; export it again");
}

bool lt_ogg_examine(lt_sound *sound, lt_error *error) {
    if (!open_library(error) || !check_pages(&sound->bytes, error)) return false;
    lt_ogg *ogg = lt_ogg_open(sound);
    bool is_whole = describe(sound, ogg, error);
    lt_ogg_close(ogg);
    return is_whole;
}

void lt_ogg_seek(lt_ogg *ogg, int64_t frame) {
    ogg->has_failed = xiph.ov_pcm_seek(&ogg->decoder, frame) != 0;
}

void lt_ogg_read(const lt_sound_reader *reader, float *out, size_t frame_count) {
    lt_ogg *ogg = reader->ogg;
    int last = reader->sound->channel_count - 1;
    while (frame_count > 0 && !ogg->has_failed) {
        float **channels;
        long count = xiph.ov_read_float(&ogg->decoder, &channels, (int)frame_count, nullptr);
        ogg->has_failed = count <= 0 && count != OV_HOLE;
        for (long i = 0; i < count; i++, frame_count--)
            out = lt_put_frame(out, reader->channel_count, channels[0][i], channels[last][i]);
    }
    memset(out, 0, frame_count * (size_t)reader->channel_count * sizeof *out);
}
