#include "game/sounds.h"

#include "game/scene.h"
#include "world/sight.h"

typedef struct {
    lt_game *game;
    lt_scene *scene; /* whose camera hears */
    lt_listener listener;
    double seconds;
} hearing;

static hearing hearing_of(lt_game *game, double seconds) {
    hearing h = {game, lt_stage_backdrop(game), .seconds = seconds};
    lt_vantage vantage = lt_whole_screen(h.scene->root.world, game->screen);
    lt_lens lens = lt_vantage_lens(&vantage);
    h.listener = (lt_listener){
        .is_flat = lens.is_orthographic, .half_width = lens.reach[0], .half_height = lens.reach[1]};
    memcpy(h.listener.position, lens.eye, sizeof lens.eye);
    memcpy(h.listener.axes, lens.axes, sizeof lens.axes);
    return h;
}

static void locate(lt_object *node, double out[3]) {
    float position[3];
    lt_node_world_position(node, position);
    for (int i = 0; i < 3; i++) out[i] = position[i];
}

static bool is_paused(const hearing *h, const lt_voice *voice) {
    return h->game->settings->is_paused && voice->group != LT_MUSIC && voice->group != LT_INTERFACE;
}

static void offer(const hearing *h, lt_voice *voice, bool is_audible) {
    const lt_settings *settings = h->game->settings;
    static_assert(LT_COUNT(settings->group_volumes) == LT_GROUP_COUNT);
    double volume = is_audible ? settings->volume * settings->group_volumes[voice->group] : 0;
    lt_audio_offer(h->game->audio, voice, volume, h->seconds);
}

static void offer_cue(const hearing *h, lt_cue *cue) {
    const lt_registry *registry = h->game->registry;
    lt_voice *voice = &cue->voice;
    if (!cue->has_begun) {
        cue->has_begun = true;
        cue->scene = h->scene->root.object.handle;
        /* It is the sound of the pause itself, or of its menu. */
        cue->ignores_pause = !voice->loops && is_paused(h, voice);
    }

    const lt_object *owner = lt_object_from_handle(registry, cue->owner);
    lt_object *node = lt_object_from_handle(registry, cue->follows);
    if (voice->loops && ((cue->owner.generation && !owner) || (cue->follows.generation && !node)))
        voice->is_over = true;
    if (voice->is_over || cue->is_paused || (is_paused(h, voice) && !cue->ignores_pause) ||
        (voice->loops && owner && lt_object_is_suspended(owner)))
        return;
    if (node) locate(node, cue->position);
    /* One that outlasts its scene goes on sounding as it did. */
    if (voice->is_placed && lt_object_from_handle(registry, cue->scene) == &h->scene->root.object)
        lt_voice_place(voice, cue->position, &h->listener);
    offer(h, voice, true);
}

static void offer_node(const hearing *h, lt_sound_node *sound) {
    lt_voice *voice = &sound->voice;
    const lt_world *world = sound->node.world;
    if (!sound->is_playing || !voice->sound || world->root->is_suspended || is_paused(h, voice)) return;
    double position[3];
    locate(&sound->node.object, position);
    if (voice->is_placed) lt_voice_place(voice, position, &h->listener);
    offer(h, voice, world->flags[sound->node.object.row] & LT_ROW_IS_SHOWN);
}

static lt_sound_node *node_at(const lt_game *game, size_t index) {
    return (lt_sound_node *)lt_object_from_handle(game->registry, game->sound_nodes.items[index]);
}

static void announce_ends(lt_game *game) {
    for (size_t i = 0; i < game->sound_nodes.count; i++) {
        lt_sound_node *sound = node_at(game, i);
        if (!sound || !sound->is_playing || !sound->voice.is_over) continue;
        sound->is_playing = false;
        lt_event_emit(&sound->node.object, (lt_event){&lt_sound_finished_event});
    }
}

void lt_sounds_advance(lt_game *game, double real_seconds) {
    if (game->audio->cues.count || game->sound_nodes.count) {
        hearing h = hearing_of(game, real_seconds);
        LT_EACH (cue, game->audio->cues) offer_cue(&h, cue);
        size_t kept = 0;
        for (size_t i = 0; i < game->sound_nodes.count; i++) {
            lt_sound_node *sound = node_at(game, i);
            if (!sound) continue;
            game->sound_nodes.items[kept++] = sound->node.object.handle;
            offer_node(&h, sound);
        }
        game->sound_nodes.count = kept;
    }
    lt_audio_mix(game->audio, real_seconds);
    announce_ends(game);
}
