#include "audio/stream.h"

void lt_stream_open(lt_stream *stream, const lt_device *al, const lt_sound *sound, int channel_count,
                    int64_t first_frame) {
    if (!stream->buffers[0]) al->alGenBuffers(LT_STREAM_PIECES, stream->buffers);
    stream->reader = lt_sound_reader_open(sound, channel_count);
    stream->oldest = stream->queued_count = 0;
    lt_sound_reader_seek(&stream->reader, first_frame);
}

/* A loop's end and its start share a piece, so no gap lies between them. */
static size_t read_piece(lt_sound_reader *reader, float *samples, bool loops) {
    size_t count = lt_sound_reader_read(reader, samples, LT_PIECE_FRAMES);
    while (loops && count < LT_PIECE_FRAMES) {
        lt_sound_reader_seek(reader, 0);
        count += lt_sound_reader_read(reader, samples + count * (size_t)reader->channel_count,
                                      LT_PIECE_FRAMES - count);
    }
    return count;
}

void lt_stream_feed(lt_stream *stream, const lt_device *al, ALuint source, bool loops, int most_pieces) {
    /* The state comes first: a source that stopped after the count would play its old pieces again. */
    ALint state, played_count;
    al->alGetSourcei(source, AL_SOURCE_STATE, &state);
    al->alGetSourcei(source, AL_BUFFERS_PROCESSED, &played_count);
    ALuint played[LT_STREAM_PIECES];
    if (played_count) al->alSourceUnqueueBuffers(source, played_count, played);
    stream->oldest = (stream->oldest + played_count) % LT_STREAM_PIECES;
    stream->queued_count -= played_count;

    for (; most_pieces > 0 && stream->queued_count < LT_STREAM_PIECES; most_pieces--) {
        float samples[2 * LT_PIECE_FRAMES];
        size_t count = read_piece(&stream->reader, samples, loops);
        if (!count) break;
        ALuint buffer = stream->buffers[(stream->oldest + stream->queued_count++) % LT_STREAM_PIECES];
        lt_device_fill(al, buffer, samples, count, stream->reader.channel_count, stream->reader.sound->rate);
        al->alSourceQueueBuffers(source, 1, &buffer);
    }
    if (state != AL_PLAYING && stream->queued_count) al->alSourcePlay(source);
}

void lt_stream_free(lt_stream *stream, const lt_device *al) {
    lt_sound_reader_close(&stream->reader);
    if (stream->buffers[0]) al->alDeleteBuffers(LT_STREAM_PIECES, stream->buffers);
}
