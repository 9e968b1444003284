#include "audio/audio.h"

#include "audio/capture.h"

lt_audio *lt_audio_create(lt_files *files, lt_report *report) {
    lt_audio *audio = LT_NEW(lt_audio);
    *audio = (lt_audio){files, report};
    return audio;
}

static void unload(lt_audio *audio, lt_sound *sound) {
    if (audio->mixer) lt_mixer_forget(audio->mixer, sound);
    lt_bytes_free(&sound->bytes);
}

void lt_audio_destroy(lt_audio *audio) {
    if (!audio) return;
    lt_error ignored;
    lt_audio_end_capture(audio, &ignored);
    LT_EACH_ENTRY (entry, audio->sounds) unload(audio, entry->value);
    lt_map_free(&audio->sounds, free);
    lt_mixer_close(audio->mixer);
    free(audio->cues.items);
    free(audio->offered.items);
    free(audio);
}

void lt_audio_use_card(lt_audio *audio) {
    audio->awaits_mixer = true;
}

bool lt_audio_begin_capture(lt_audio *audio, const char *path, lt_error *error) {
    audio->capture = lt_capture_open(path, error);
    return audio->awaits_mixer = audio->capture != nullptr;
}

bool lt_audio_end_capture(lt_audio *audio, lt_error *error) {
    lt_capture *capture = audio->capture;
    audio->capture = nullptr;
    return !capture || lt_capture_close(capture, error);
}

void lt_audio_freeze(void *context, bool is_frozen) {
    const lt_audio *audio = context;
    if (audio->mixer && !audio->capture) lt_mixer_freeze(audio->mixer, is_frozen);
}

lt_sound *lt_audio_load(lt_audio *audio, const lt_file *file, lt_error *error) {
    lt_sound *sound = lt_map_named(&audio->sounds, file->path), loaded;
    if (sound || !lt_sound_load(audio->files, file, &loaded, error)) return sound;
    sound = lt_map_put(&audio->sounds, file->path, strlen(file->path))->value = LT_NEW(lt_sound);
    *sound = loaded;
    return sound;
}

bool lt_audio_find(lt_audio *audio, const char *name, const lt_file *from, lt_sound **out, lt_error *error) {
    const lt_file *file = *name ? lt_files_find(audio->files, name, from, error) : nullptr;
    lt_sound *sound = file ? lt_audio_load(audio, file, error) : nullptr;
    if (*name && !sound) return false;
    *out = sound;
    return true;
}

bool lt_audio_reload(lt_audio *audio, const lt_file *file, lt_error *error) {
    lt_sound *sound = lt_map_named(&audio->sounds, file->path), loaded;
    if (!sound) return true;
    if (!lt_sound_load(audio->files, file, &loaded, error)) return false;
    unload(audio, sound);
    *sound = loaded;
    return true;
}

lt_cue lt_cue_of(lt_sound *sound, lt_sound_group group) {
    return (lt_cue){{.sound = sound, .volume = 1, .pitch = 1, .group = (int)group}};
}

int64_t lt_audio_play(lt_audio *audio, lt_cue cue) {
    cue.id = ++audio->last_id;
    if (audio->cues.count < LT_MAX_CUES || cue.voice.group == LT_MUSIC) LT_PUSH(audio->cues, cue);
    return cue.id;
}

static int compare_id(const void *id, const void *cue) {
    int64_t wanted = *(const int64_t *)id, found = ((const lt_cue *)cue)->id;
    return (wanted > found) - (wanted < found);
}

lt_cue *lt_audio_cue(const lt_audio *audio, int64_t id) {
    if (!audio->cues.count) return nullptr;
    lt_cue *cue = bsearch(&id, audio->cues.items, audio->cues.count, sizeof *cue, compare_id);
    return cue && !cue->voice.is_over ? cue : nullptr;
}

static void open_mixer(lt_audio *audio) {
    lt_error error;
    audio->awaits_mixer = false;
    audio->mixer = lt_mixer_open(audio->capture != nullptr, &error);
    if (!audio->mixer && error.text[0]) lt_report_warning(audio->report, (lt_position){}, "%s", error.text);
}

void lt_audio_offer(lt_audio *audio, lt_voice *voice, double volume, double seconds) {
    if (audio->awaits_mixer) open_mixer(audio);
    double gain = volume * lt_voice_fade(voice, seconds);
    if (audio->mixer) lt_mixer_offer(audio->mixer, voice, gain);
    LT_PUSH(audio->offered, voice);
}

void lt_audio_mix(lt_audio *audio, double seconds) {
    /* A skin's sounds are loaded with the scene, which is a better time to wait for a card than a click. */
    if (audio->awaits_mixer && audio->sounds.count) open_mixer(audio);
    if (audio->mixer) lt_mixer_commit(audio->mixer, seconds);
    if (audio->capture) lt_capture_add(audio->capture, audio->mixer, seconds);
    LT_EACH (voice, audio->offered) lt_voice_advance(*voice, seconds);
    audio->offered.count = 0;
    size_t kept = 0;
    LT_EACH (cue, audio->cues)
        if (!cue->voice.is_over) audio->cues.items[kept++] = *cue;
    audio->cues.count = kept;
}
