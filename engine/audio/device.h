/* audio/device.h: OpenAL, and a device of it. Linked in, it would slow the start of every silent game. */
#pragma once
#include "base/report.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

// clang-format off
#define LT_OPENAL_FUNCTIONS(DO) \
    DO(alcOpenDevice) DO(alcLoopbackOpenDeviceSOFT) DO(alcRenderSamplesSOFT) DO(alcCloseDevice) \
    DO(alcCreateContext) DO(alcMakeContextCurrent) DO(alcDestroyContext) DO(alcDevicePauseSOFT) \
    DO(alcDeviceResumeSOFT) DO(alDistanceModel) DO(alGenBuffers) DO(alDeleteBuffers) DO(alBufferData) \
    DO(alGenSources) DO(alDeleteSources) DO(alSourcei) DO(alSourcef) DO(alSourcefv) DO(alGetSourcei) \
    DO(alSourcePlay) DO(alSourceRewind) DO(alSourceQueueBuffers) DO(alSourceUnqueueBuffers)
// clang-format on
#define LT_OPENAL_DECLARE(function) typeof(function) *function;

typedef struct {
    LT_OPENAL_FUNCTIONS(LT_OPENAL_DECLARE)
    ALCdevice *device;
    ALCcontext *context;
} lt_device;

enum { LT_LOOPBACK_RATE = 48000 };

/* The loopback device gives stereo floats when asked, and touches no sound card. Returns false, with an
   empty error, if there is merely no card. */
bool lt_device_open(lt_device *out, bool is_loopback, lt_error *error);
void lt_device_close(lt_device *device);
void lt_device_fill(const lt_device *device, ALuint buffer, const float *samples, size_t frame_count,
                    int channel_count, int rate);
