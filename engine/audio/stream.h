/* audio/stream.h: keeps a source supplied with the next few seconds of a long sound. */
#pragma once
#include "audio/device.h"
#include "audio/sound.h"

enum { LT_STREAM_PIECES = 16, LT_PIECE_FRAMES = 12000 };

/* All zero is a closed one. Its buffers are kept from one sound to the next. */
typedef struct {
    lt_sound_reader reader;
    ALuint buffers[LT_STREAM_PIECES];
    int oldest, queued_count;
} lt_stream;

void lt_stream_open(lt_stream *stream, const lt_device *al, const lt_sound *sound, int channel_count,
                    int64_t first_frame);
/* Decodes at most so many pieces, and starts the source if it has run dry. */
void lt_stream_feed(lt_stream *stream, const lt_device *al, ALuint source, bool loops, int most_pieces);
/* The source must have let go of its buffers. */
void lt_stream_free(lt_stream *stream, const lt_device *al);
