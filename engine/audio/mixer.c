#include "audio/mixer.h"

#include "audio/stream.h"
#include "base/maths.h"

/* The spare ones let a sound die away while another begins. */
enum { CHANNEL_COUNT = 2 * LT_MAX_HEARD };
/* Among OpenAL Soft's. Its default, the linear one, makes sounds of a low rate harsh. */
enum { CUBIC_RESAMPLER = 2 };
/* A source that is simply stopped clicks. It is turned down first, for longer than a card's period. */
static const double dying_seconds = 0.1;
static const double faintest_gain = 1e-4, loudest_gain = 16;

typedef enum { FREE, DYING, RINGING_OUT, IN_USE } channel_state;

typedef struct {
    ALuint source;
    channel_state state;
    const lt_sound *sound;
    uint64_t take;
    double idle_seconds;
    bool is_wanted, is_ending;
    bool loops, is_placed;
    lt_stream stream;
} channel;

typedef struct {
    lt_voice *voice;
    float gain, claim;
} offer;

struct lt_mixer {
    lt_device al;
    channel channels[CHANNEL_COUNT];
    offer offers[LT_MAX_HEARD]; /* from the strongest claim */
    int offer_count;
    uint64_t last_take;
};

lt_mixer *lt_mixer_open(bool is_loopback, lt_error *error) {
    lt_mixer *mixer = LT_NEW(lt_mixer);
    if (lt_device_open(&mixer->al, is_loopback, error)) return mixer;
    free(mixer);
    return nullptr;
}

static void clear(const lt_device *al, channel *c) {
    if (c->state == FREE) return;
    al->alSourceRewind(c->source);
    al->alSourcei(c->source, AL_BUFFER, 0);
    lt_sound_reader_close(&c->stream.reader);
    c->state = FREE;
    c->sound = nullptr;
}

void lt_mixer_close(lt_mixer *mixer) {
    if (!mixer) return;
    for (channel *c = mixer->channels; c < mixer->channels + CHANNEL_COUNT; c++) {
        if (c->source) mixer->al.alDeleteSources(1, &c->source);
        lt_stream_free(&c->stream, &mixer->al);
    }
    lt_device_close(&mixer->al);
    free(mixer);
}

void lt_mixer_forget(lt_mixer *mixer, lt_sound *sound) {
    for (channel *c = mixer->channels; c < mixer->channels + CHANNEL_COUNT; c++)
        if (c->sound == sound) clear(&mixer->al, c);
    mixer->al.alDeleteBuffers(LT_COUNT(sound->buffers), sound->buffers);
    memset(sound->buffers, 0, sizeof sound->buffers);
}

/* nullptr if it has none, or one that was set up for another way of playing. */
static channel *channel_of(lt_mixer *mixer, const lt_voice *voice) {
    channel *c = &mixer->channels[voice->channel];
    bool is_its = c->state == IN_USE && c->take == voice->take && c->loops == voice->loops &&
                  c->is_placed == voice->is_placed;
    return is_its ? c : nullptr;
}

void lt_mixer_offer(lt_mixer *mixer, lt_voice *voice, double gain) {
    if (gain < faintest_gain) return;
    /* Among equals a new sound is heard, and an old one does not come and go. */
    double claim = gain * (channel_of(mixer, voice) ? 1.25 : voice->time == 0 ? 1.5 : 1);
    if (voice->group != LT_EFFECTS && voice->group != LT_AMBIENCE) claim += 2 * loudest_gain;
    int place = mixer->offer_count;
    for (; place > 0 && mixer->offers[place - 1].claim < (float)claim; place--)
        if (place < LT_MAX_HEARD) mixer->offers[place] = mixer->offers[place - 1];
    if (place < LT_MAX_HEARD) mixer->offers[place] = (offer){voice, (float)gain, (float)claim};
    mixer->offer_count = lt_min(mixer->offer_count + 1, LT_MAX_HEARD);
}

/* A card lags behind the game, so a sound that has come to its end is left to get there too. */
static void retire(const lt_device *al, channel *c, double seconds) {
    if (c->state == IN_USE) {
        c->state = c->is_ending ? RINGING_OUT : DYING;
        c->idle_seconds = 0;
        if (c->state == DYING) al->alSourcef(c->source, AL_GAIN, 0);
        return;
    }
    ALint state;
    al->alGetSourcei(c->source, AL_SOURCE_STATE, &state);
    c->idle_seconds += seconds;
    if (state != AL_PLAYING || (c->state == DYING && c->idle_seconds > dying_seconds)) clear(al, c);
}

static channel *least_needed(lt_mixer *mixer) {
    channel *best = mixer->channels;
    for (channel *c = best + 1; best->state != FREE && c < mixer->channels + CHANNEL_COUNT; c++)
        if (c->state < best->state || (c->state == best->state && c->idle_seconds > best->idle_seconds))
            best = c;
    return best;
}

static ALuint buffer_of(const lt_device *al, lt_sound *sound, int channel_count) {
    ALuint *buffer = &sound->buffers[channel_count - 1];
    if (*buffer) return *buffer;
    size_t frame_count = (size_t)sound->frame_count;
    float *samples = lt_alloc(frame_count * (size_t)channel_count * sizeof *samples);
    lt_sound_reader reader = lt_sound_reader_open(sound, channel_count);
    lt_sound_reader_read(&reader, samples, frame_count);
    lt_sound_reader_close(&reader);
    al->alGenBuffers(1, buffer);
    lt_device_fill(al, *buffer, samples, frame_count, channel_count, sound->rate);
    free(samples);
    return *buffer;
}

/* OpenAL places only mono sounds. The others go in stereo straight to the speakers, as they were made. */
static channel *lend(lt_mixer *mixer, lt_voice *voice) {
    const lt_device *al = &mixer->al;
    lt_sound *sound = voice->sound;
    channel *c = least_needed(mixer);
    clear(al, c);
    if (!c->source) al->alGenSources(1, &c->source);
    c->state = IN_USE, c->sound = sound, c->loops = voice->loops, c->is_placed = voice->is_placed;
    voice->take = c->take = ++mixer->last_take;
    voice->channel = (int)(c - mixer->channels);

    int channel_count = voice->is_placed ? 1 : 2;
    double time = voice->loops ? fmod(voice->time, lt_sound_seconds(sound)) : voice->time;
    int64_t first_frame = llround(lt_clamp(time * sound->rate, 0, (double)sound->frame_count - 1));
    bool is_streamed = lt_sound_seconds(sound) > (voice->group == LT_MUSIC ? 1 : 10);
    al->alSourcef(c->source, AL_MAX_GAIN, (float)loudest_gain);
    al->alSourcei(c->source, AL_SOURCE_RESAMPLER_SOFT, CUBIC_RESAMPLER);
    al->alSourcei(c->source, AL_DIRECT_CHANNELS_SOFT, !voice->is_placed);
    al->alSourcei(c->source, AL_LOOPING, voice->loops && !is_streamed);
    if (is_streamed) {
        lt_stream_open(&c->stream, al, sound, channel_count, first_frame);
    } else {
        al->alSourcei(c->source, AL_BUFFER, (ALint)buffer_of(al, sound, channel_count));
        al->alSourcei(c->source, AL_SAMPLE_OFFSET, (ALint)first_frame);
    }
    return c;
}

static void serve(lt_mixer *mixer, offer chosen, double seconds) {
    const lt_device *al = &mixer->al;
    lt_voice *voice = chosen.voice;
    channel *c = channel_of(mixer, voice);
    bool is_new = !c;
    if (is_new) c = lend(mixer, voice);
    c->is_ending = lt_voice_ends_within(voice, seconds);
    al->alSourcef(c->source, AL_GAIN, chosen.gain);
    al->alSourcef(c->source, AL_PITCH, (float)voice->pitch);
    al->alSourcefv(c->source, AL_POSITION, voice->is_placed ? voice->direction : (float[3]){});
    if (c->stream.reader.sound) {
        /* Music gets well ahead at once, since a scene may be about to load. */
        double needed = seconds * voice->pitch * voice->sound->rate / LT_PIECE_FRAMES;
        lt_stream_feed(&c->stream, al, c->source, c->loops,
                       (int)needed + (is_new && voice->group == LT_MUSIC ? LT_STREAM_PIECES / 2 : 2));
    } else if (is_new) {
        al->alSourcePlay(c->source);
    }
}

void lt_mixer_commit(lt_mixer *mixer, double seconds) {
    for (int i = 0; i < mixer->offer_count; i++) {
        channel *c = channel_of(mixer, mixer->offers[i].voice);
        if (c) c->is_wanted = true;
    }
    for (channel *c = mixer->channels; c < mixer->channels + CHANNEL_COUNT; c++) {
        if (c->state != FREE && !c->is_wanted) retire(&mixer->al, c, seconds);
        c->is_wanted = false;
    }
    for (int i = 0; i < mixer->offer_count; i++) serve(mixer, mixer->offers[i], seconds);
    mixer->offer_count = 0;
}

void lt_mixer_freeze(lt_mixer *mixer, bool is_frozen) {
    (is_frozen ? mixer->al.alcDevicePauseSOFT : mixer->al.alcDeviceResumeSOFT)(mixer->al.device);
}

void lt_mixer_render(lt_mixer *mixer, float *out, int frame_count) {
    mixer->al.alcRenderSamplesSOFT(mixer->al.device, out, frame_count);
}
