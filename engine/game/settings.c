#include "audio/voice.h"
#include "data/property.h"
#include "game/language.h"
#include "ui/events.h"

enum { DIRTIES_LANGUAGE = 1 };

static lt_game *game_of(const lt_object *object) {
    return object->type->context;
}

static bool accept_scene(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    return (((lt_settings *)object)->first_scene =
                lt_files_find(game_of(object)->files, value->text, at.file, error)) != nullptr;
}

static bool accept_language(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    if (!lt_language_check(value->text, error))
        return lt_property_blame(lt_type_field(object->type, "Language"), error);
    lt_settings *settings = (lt_settings *)object;
    if (!settings->first_language.length || strcmp(value->text, settings->language.bytes) == 0) return true;
    return settings->has_new_language = lt_game_use_language(game_of(object), value->text, error);
}

static bool accept_source_language(lt_object *object, const lt_value *value, lt_position at,
                                   lt_error *error) {
    (void)at;
    return lt_language_check(value->text, error) ||
           lt_property_blame(lt_type_field(object->type, "SourceLanguage"), error);
}

static void changed(lt_object *object, unsigned dirties) {
    lt_settings *settings = (lt_settings *)object;
    if (!(dirties & DIRTIES_LANGUAGE) || !settings->has_new_language) return;
    settings->has_new_language = false;
    lt_event_emit(object, (lt_event){&lt_language_changed_event});
}

static void read_width(lt_object *object, lt_value *value) {
    lt_screen screen = game_of(object)->screen;
    value->integer = lt_pixel((float)screen.width / screen.scale);
}

static void read_height(lt_object *object, lt_value *value) {
    lt_screen screen = game_of(object)->screen;
    value->integer = lt_pixel((float)screen.height / screen.scale);
}

static void read_fixed_share(lt_object *object, lt_value *value) {
    value->number = game_of(object)->fixed_share;
}

static const char *const antialiasing_names[] = {"Auto", "Off", "2x", "4x", "8x", nullptr};

#define AT(member) offsetof(lt_settings, member)
static const lt_prop props[] = {
    {"Title",
     {LT_STRING},
     AT(title),
     .flags = LT_PROP_TRANSLATED,
     .doc = "Of the window. By default, the name of the game's folder."},
    {"Id",
     {LT_STRING},
     AT(id),
     .flags = LT_PROP_FILE_ONLY,
     .doc = "Names the folder of its saves, so it must never change. By default, that of the game's folder."},
    {"Scene",
     {LT_STRING},
     AT(scene_name),
     .flags = LT_PROP_FILE_ONLY,
     .accept = accept_scene,
     .doc = "The .scene file to start with."},
    {"Language",
     {LT_STRING},
     AT(language),
     "zh",
     DIRTIES_LANGUAGE,
     .accept = accept_language,
     .doc = "A tag such as zh-TW or ja. It picks the translation, and serves text that names no language "
            "itself."},
    {"SourceLanguage",
     {LT_STRING},
     AT(source_language),
     .flags = LT_PROP_FILE_ONLY,
     .accept = accept_source_language,
     .doc = "The language that the game's own text is written in. By default, the file's `Language`."},
    {"Width",
     {LT_INTEGER, 1, LT_MAX_WINDOW_SIDE},
     AT(width),
     "1280",
     .read = read_width,
     .doc = "Of the window, in logical pixels. Reading gives its present width."},
    {"Height",
     {LT_INTEGER, 1, LT_MAX_WINDOW_SIDE},
     AT(height),
     "720",
     .read = read_height,
     .doc = "Of the window, in logical pixels. Reading gives its present height."},
    {"FullScreen", {LT_BOOL}, AT(is_full_screen), .doc = "F11 and Alt+Enter switch it."},
    {"Resizable", {LT_BOOL}, AT(is_resizable), "true", .doc = "Whether the player can resize the window."},
    {"VSync", {LT_BOOL}, AT(has_vsync), "true", .doc = "Whether frames wait for the display."},
    {"Antialiasing",
     {LT_ENUM, .names = antialiasing_names},
     AT(antialiasing),
     .doc = "Samples for each pixel of the world. `Auto` is 4x on a GPU, and off where the processor draws."},
    {"DeveloperKeys",
     {LT_BOOL},
     AT(has_developer_keys),
     "true",
     .doc = "Whether F3 shows the debug overlay, Shift+F3 the colliders, and F12 the console and the "
            "inspector."},
    {"ShowColliders",
     {LT_BOOL},
     AT(guides.colliders),
     .doc = "Draws characters' capsules, triggers, and the edges of what is solid."},
    {"ShowBounds", {LT_BOOL}, AT(guides.bounds), .doc = "Draws the box by which each mesh is culled."},
    {"ShowBones", {LT_BOOL}, AT(guides.bones), .doc = "Draws the skeletons of models and avatars."},
    {"Volume", {LT_NUMBER, 0, 1}, AT(volume), "1", .doc = "Of all sound."},
    {"EffectsVolume", {LT_NUMBER, 0, 1}, AT(group_volumes[LT_EFFECTS]), "1", .doc = "Of that group."},
    {"MusicVolume", {LT_NUMBER, 0, 1}, AT(group_volumes[LT_MUSIC]), "1", .doc = "Of that group."},
    {"InterfaceVolume", {LT_NUMBER, 0, 1}, AT(group_volumes[LT_INTERFACE]), "1", .doc = "Of that group."},
    {"SpeechVolume", {LT_NUMBER, 0, 1}, AT(group_volumes[LT_SPEECH]), "1", .doc = "Of that group."},
    {"AmbienceVolume", {LT_NUMBER, 0, 1}, AT(group_volumes[LT_AMBIENCE]), "1", .doc = "Of that group."},
    {"Paused", {LT_BOOL}, AT(is_paused), .doc = "Stops game time. The interface goes on."},
    {"TimeScale", {LT_NUMBER, 0, 100}, AT(time_scale), "1", .doc = "Seconds of game time to a real one."},
    {"FixedRate",
     {LT_NUMBER, 1, 1000},
     AT(fixed_rate),
     "60",
     .doc = "How often `fixed_update` runs in a second of game time."},
    {"FixedShare",
     {LT_NUMBER},
     .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
     .read = read_fixed_share,
     .doc = "How much of a fixed step has passed since the last, from 0 to 1."},
    {"ScriptTimeLimit",
     {LT_NUMBER, 0, 86400},
     AT(script_time_limit),
     "4",
     .doc = "The seconds of processor time after which a script is taken for an endless loop. 0: never."},
    {}};

static const lt_event_type *const events[] = {&lt_frame_started_event,   &lt_frame_queued_event,
                                              &lt_frame_ended_event,     &lt_resized_event,
                                              &lt_key_down_event,        &lt_key_up_event,
                                              &lt_character_key_event,   &lt_mouse_button_down_event,
                                              &lt_mouse_button_up_event, &lt_mouse_move_event,
                                              &lt_mouse_wheel_event,     &lt_action_pressed_event,
                                              &lt_action_released_event, &lt_language_changed_event,
                                              &lt_reloaded_event,        nullptr};

void lt_settings_name_by_folder(lt_settings *settings) {
    const char *name = lt_files_root_name(game_of(&settings->object)->files);
    if (!lt_property_is_assigned(&settings->object, "Title"))
        lt_string_set(&settings->title, name, strlen(name));
    if (!lt_property_is_assigned(&settings->object, "Id")) lt_string_set(&settings->id, name, strlen(name));
}

static void ready(lt_object *object) {
    lt_settings_name_by_folder((lt_settings *)object);
    object->is_part = true;
}

static void destroy(lt_object *object) {
    lt_string_free(&((lt_settings *)object)->first_language);
}

static bool holds(const lt_object *parent, const lt_class *child) {
    (void)parent;
    return child == &lt_action_class;
}

const lt_class lt_settings_class = {
    .name = "Game",
    .base = &lt_object_class,
    .size = sizeof(lt_settings),
    .props = props,
    .events = events,
    .ready = ready,
    .holds = holds,
    .destroy = destroy,
    .changed = changed,
    .doc = "The root of game.xml, and `lt.game`. It gets the input that the interface does not consume."};
