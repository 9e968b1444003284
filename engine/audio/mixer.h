/* audio/mixer.h: lends OpenAL's sources to the voices that matter most. */
#pragma once
#include "audio/voice.h"

enum { LT_MAX_HEARD = 64 };

typedef struct lt_mixer lt_mixer;

/* Fails as lt_device_open does. */
lt_mixer *lt_mixer_open(bool is_loopback, lt_error *error);
void lt_mixer_close(lt_mixer *mixer);
/* For each voice that is to sound in this frame. The voice must stay as it is until lt_mixer_commit. */
void lt_mixer_offer(lt_mixer *mixer, lt_voice *voice, double gain);
/* Those that have not been offered fall silent. */
void lt_mixer_commit(lt_mixer *mixer, double seconds);
/* Of a sound card's mixer: stops all where it is, or lets it go on. */
void lt_mixer_freeze(lt_mixer *mixer, bool is_frozen);
/* Of a loopback mixer: the next stereo frames. */
void lt_mixer_render(lt_mixer *mixer, float *out, int frame_count);
/* Call it before a sound changes or ends. */
void lt_mixer_forget(lt_mixer *mixer, lt_sound *sound);
