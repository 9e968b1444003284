#include "game/sounds.h"

enum { DIRTIES_PLAYING = LT_NODE_OWN };

const lt_event_type lt_sound_finished_event = {"Finished", 0, false,
                                               "It has played to its end, or faded out."};

static void go_to(lt_voice *voice, double time) {
    voice->time = time;
    voice->take = 0;
    voice->is_over = false;
    lt_voice_fade_in(voice, 0);
}

static bool accept_source(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    const lt_game *game = object->type->context;
    lt_voice *voice = &((lt_sound_node *)object)->voice;
    const lt_sound *former = voice->sound;
    if (!lt_audio_find(game->audio, value->text, at.file, &voice->sound, error)) return false;
    if (former && former != voice->sound) go_to(voice, 0);
    return true;
}

static bool accept_time(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    go_to(&((lt_sound_node *)object)->voice, value->number);
    return true;
}

static void read_time(lt_object *object, lt_value *value) {
    value->number = ((lt_sound_node *)object)->voice.time;
}

static void read_duration(lt_object *object, lt_value *value) {
    const lt_sound *sound = ((lt_sound_node *)object)->voice.sound;
    value->number = sound ? lt_sound_seconds(sound) : 0;
}

static void changed(lt_object *object, unsigned dirties) {
    lt_sound_node *self = (lt_sound_node *)object;
    if (dirties & DIRTIES_PLAYING && self->is_playing && self->voice.is_over) go_to(&self->voice, 0);
    lt_node_changed(object, dirties);
}

static void play(lt_object *object, const lt_value *arguments) {
    lt_sound_node *self = (lt_sound_node *)object;
    go_to(&self->voice, 0);
    lt_voice_fade_in(&self->voice, arguments[0].number);
    self->is_playing = true;
}

static void stop(lt_object *object, const lt_value *arguments) {
    lt_sound_node *self = (lt_sound_node *)object;
    lt_voice_stop(&self->voice, self->is_playing ? arguments[0].number : 0);
    if (self->voice.is_over) self->is_playing = false;
}

static void create(lt_object *object) {
    lt_game *game = object->type->context;
    LT_PUSH(game->sound_nodes, object->handle);
}

#define AT(member) offsetof(lt_sound_node, member)
static const lt_prop props[] = {
    {"Source",
     {LT_STRING},
     AT(source),
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_source,
     .doc = "A WAV or Ogg Vorbis file."},
    {"Playing",
     {LT_BOOL},
     AT(is_playing),
     "true",
     DIRTIES_PLAYING,
     .doc = "False holds it where it is. It turns false at the end, and true then starts it again."},
    {"Loop", {LT_BOOL}, AT(voice.loops), .doc = "Whether it repeats, with no gap."},
    {"Volume", LT_VOLUME_DOMAIN, AT(voice.volume), "1", .doc = "Multiplies its samples."},
    {"Pitch", LT_PITCH_DOMAIN, AT(voice.pitch), "1", .doc = "Its speed: 2 is an octave higher."},
    {"Group",
     {LT_ENUM, .names = lt_sound_group_names},
     AT(voice.group),
     .doc = "Which of the game's volumes it follows."},
    {"Positional",
     {LT_BOOL},
     AT(voice.is_placed),
     "true",
     .doc = "Whether it is heard from its place, in mono. Otherwise it sounds the same everywhere."},
    {"FullRange", LT_RANGE_DOMAIN, AT(voice.full_range),
     .doc = "It has its full volume within this distance. 0: 5, or all that an orthographic camera shows."},
    {"Range", LT_RANGE_DOMAIN, AT(voice.range),
     .doc = "It is silent beyond this distance. 0: 20 times `FullRange`, or 3 times for such a camera."},
    {"Time",
     {LT_NUMBER, 0, 1e6},
     .flags = LT_PROP_NOT_STORED,
     .accept = accept_time,
     .read = read_time,
     .doc = "How far it has got, in seconds of the file."},
    {"Duration",
     {LT_NUMBER},
     .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
     .read = read_duration,
     .doc = "The file's length in seconds."},
    {}};

static const lt_method methods[] = {
    {"play",
     play,
     "Plays it from the start, fading in for so many seconds.",
     {{"fade", LT_FADE_DOMAIN, "0"}}},
    {"stop", stop, "Ends it, after fading out for so many seconds.", {{"fade", LT_FADE_DOMAIN, "0"}}},
    {}};

static const lt_event_type *const events[] = {&lt_sound_finished_event, nullptr};

const lt_class lt_sound_class = {
    .name = "Sound",
    .base = &lt_node_class,
    .size = sizeof(lt_sound_node),
    .props = props,
    .events = events,
    .methods = methods,
    .create = create,
    .changed = changed,
    .doc = "A sound in the world, heard from the active camera unless it is hidden."};
