/* audio/audio.h: a game's sounds, those that are playing, and where the mix goes. */
#pragma once
#include "audio/voice.h"

enum { LT_MAX_CUES = 100000 };

/* A voice that belongs to no node. The game places it, and holds it in a pause. */
typedef struct {
    lt_voice voice;
    int64_t id;
    double position[3];
    lt_handle follows, scene; /* the node that it is at, and the scene that it is placed in */
    lt_handle owner;          /* a loop ends with it */
    bool is_paused;
    bool has_begun, ignores_pause;
} lt_cue;

/* It is silent until it is given an output. */
typedef struct lt_audio {
    lt_files *files;
    lt_report *report;
    lt_map sounds;         /* by path */
    LT_ARRAY(lt_cue) cues; /* in order of id */
    int64_t last_id, music_id;
    LT_ARRAY(lt_voice *) offered;

    bool awaits_mixer; /* it is opened when there is a first sound */
    struct lt_mixer *mixer;
    struct lt_capture *capture;
} lt_audio;

lt_audio *lt_audio_create(lt_files *files, lt_report *report);
void lt_audio_destroy(lt_audio *audio);
void lt_audio_use_card(lt_audio *audio);
/* The mix goes to that WAV file instead. */
bool lt_audio_begin_capture(lt_audio *audio, const char *path, lt_error *error);
bool lt_audio_end_capture(lt_audio *audio, lt_error *error);
/* For while no frames are played. The context is the lt_audio. */
void lt_audio_freeze(void *context, bool is_frozen);

/* It lasts as long as `audio`. */
lt_sound *lt_audio_load(lt_audio *audio, const lt_file *file, lt_error *error);
/* For a property. An empty name gives nullptr, and a failure leaves `out` alone. */
bool lt_audio_find(lt_audio *audio, const char *name, const lt_file *from, lt_sound **out, lt_error *error);
/* If it is a sound that has been loaded. What is playing goes on in the new one. */
bool lt_audio_reload(lt_audio *audio, const lt_file *file, lt_error *error);

lt_cue lt_cue_of(lt_sound *sound, lt_sound_group group);
/* Returns its id. Past the limit, it is over at once. */
int64_t lt_audio_play(lt_audio *audio, lt_cue cue);
/* nullptr if it is over. It is good until the next play or frame. */
lt_cue *lt_audio_cue(const lt_audio *audio, int64_t id);

/* A frame: offer each voice that is to go on, with the volume of its group, and then mix. */
void lt_audio_offer(lt_audio *audio, lt_voice *voice, double volume, double seconds);
void lt_audio_mix(lt_audio *audio, double seconds);
