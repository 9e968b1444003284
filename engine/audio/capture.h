/* audio/capture.h: writing the mix to a WAV file, in 16-bit stereo. */
#pragma once
#include "audio/mixer.h"

typedef struct lt_capture lt_capture;

lt_capture *lt_capture_open(const char *path, lt_error *error);
/* Adds so much of a loopback mixer's sound or, for nullptr, of silence. */
void lt_capture_add(lt_capture *capture, lt_mixer *mixer, double seconds);
/* Returns whether all was written. */
bool lt_capture_close(lt_capture *capture, lt_error *error);
