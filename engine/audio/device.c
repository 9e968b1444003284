#include "audio/device.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

static void connect_to(lt_device *out, bool is_loopback) {
    /* The limiter keeps many sounds at once from clipping. */
    static const ALCint of_card[] = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
    // clang-format off
    static const ALCint of_loopback[] = {
        ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, ALC_HRTF_SOFT, ALC_FALSE, ALC_FREQUENCY, LT_LOOPBACK_RATE,
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, 0};
    // clang-format on
    out->device = is_loopback ? out->alcLoopbackOpenDeviceSOFT(nullptr) : out->alcOpenDevice(nullptr);
    if (!out->device) return;
    out->context = out->alcCreateContext(out->device, is_loopback ? of_loopback : of_card);
    if (!out->context) out->alcCloseDevice(out->device);
}

/* ALSA writes a screenful when there is no card. */
static void connect_quietly(lt_device *out, bool is_loopback) {
    int messages = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0),
        nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (messages >= 0 && nowhere >= 0) dup2(nowhere, STDERR_FILENO);
    connect_to(out, is_loopback);
    if (messages >= 0) dup2(messages, STDERR_FILENO), close(messages);
    if (nowhere >= 0) close(nowhere);
}

bool lt_device_open(lt_device *out, bool is_loopback, lt_error *error) {
    *error = (lt_error){};
    setenv("ALSOFT_LOGLEVEL", "0", false);
    /* Otherwise it would greet the desktop's sound servers even so. */
    if (is_loopback) setenv("ALSOFT_DRIVERS", "null", true);
    void *library = dlopen("libopenal.so.1", RTLD_NOW);
    if (!library) return lt_fail(error, "there is no sound without OpenAL Soft; install it (%s)", dlerror());
#define FIND(function) out->function = dlsym(library, #function);
    LT_OPENAL_FUNCTIONS(FIND)
    connect_quietly(out, is_loopback);
    if (!out->context) return false;
    out->alcMakeContextCurrent(out->context);
    out->alDistanceModel(AL_NONE);
    return true;
}

void lt_device_close(lt_device *device) {
    device->alcMakeContextCurrent(nullptr);
    device->alcDestroyContext(device->context);
    device->alcCloseDevice(device->device);
}

void lt_device_fill(const lt_device *device, ALuint buffer, const float *samples, size_t frame_count,
                    int channel_count, int rate) {
    device->alBufferData(buffer, channel_count == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32,
                         samples, (ALsizei)(frame_count * (size_t)channel_count * sizeof *samples), rate);
}
