#include "data/property.h"
#include "world/figure/figure.h"

void lt_player_open(lt_player *player, lt_object *owner, lt_figure *figure) {
    *player =
        (lt_player){owner, figure, .strands = {{.speed = 1, .share = 1, .loops = true}}, .strand_count = 1};
}

void lt_player_close(lt_player *player) {
    lt_string_free(&player->resumed);
    if (!player->place) return;
    lt_world *world = player->figure->solid.node.world;
    lt_player *last = world->players.items[--world->players.count];
    world->players.items[(last->place = player->place) - 1] = last;
}

lt_player *lt_player_of(lt_object *object) {
    if (object->type->class == &lt_animation_layer_class) return lt_layer_player(object);
    return lt_object_is(object, &lt_figure_class) ? &((lt_figure *)object)->player : nullptr;
}

static bool is_layer(const lt_player *player) {
    return player != &player->figure->player;
}

static void touch(lt_player *player) {
    lt_figure_changed(&player->figure->solid.node.object, LT_NODE_POSE);
}

static lt_strand *end_fades(lt_player *player) {
    player->strands[0] = player->strands[player->strand_count - 1];
    player->strands[0].share = 1;
    player->strand_count = 1;
    return player->strands;
}

lt_strand *lt_player_strand(lt_player *player) {
    uint32_t rig = lt_figure_rig(player->figure);
    if (player->rig != rig) {
        player->rig = rig;
        player->has_warned = false;
        lt_figure_find_clip(player->figure, lt_string_text(&player->animation), end_fades(player), nullptr);
    }
    return &player->strands[player->strand_count - 1];
}

double lt_strand_time(const lt_strand *strand) {
    double time = strand->time, duration = strand->clip ? strand->clip->duration : 0;
    if (!strand->clip || (time >= 0 && time < duration)) return time;
    return strand->loops && duration > 0 ? time - duration * floor(time / duration)
                                         : lt_clamp(time, 0, duration);
}

/* The others keep their proportions, so the pose hardly jumps. */
static void drop_faintest(lt_player *player) {
    double weights[LT_MAX_STRANDS], rest = 1, sum = 0;
    int faintest = LT_MAX_STRANDS - 1;
    for (int i = LT_MAX_STRANDS; i-- > 0;) {
        weights[i] = rest * player->strands[i].share;
        rest -= weights[i];
        if (weights[i] < weights[faintest]) faintest = i;
    }
    player->strand_count = 0;
    for (int i = 0; i < LT_MAX_STRANDS; i++) {
        if (i == faintest) continue;
        sum += weights[i];
        player->strands[i].share = sum > 0 ? weights[i] / sum : 1;
        player->strands[player->strand_count++] = player->strands[i];
    }
}

static void resume_later(lt_player *player, const char *name, double speed) {
    lt_string_set(&player->resumed, name, strlen(name));
    player->resumed_speed = speed;
}

/* A figure does not fade in from its rest pose, which is seldom fit to be seen. */
static void start(lt_player *player, lt_strand strand) {
    bool has_pose = lt_player_strand(player)->clip || player->strand_count > 1 || is_layer(player);
    if (player->strand_count == LT_MAX_STRANDS) drop_faintest(player);
    player->strands[player->strand_count++] = strand;
    if (!(strand.fade > 0 && player->is_verified && has_pose)) end_fades(player);
    player->serial++;
    player->returns = player->has_warned = false;
    lt_world *world = player->figure->solid.node.world;
    if (!player->place) LT_PUSH(world->players, player), player->place = world->players.count;
    touch(player);
}

bool lt_player_accept_animation(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    lt_player *player = lt_player_of(object);
    lt_strand strand = {.speed = 1, .fade = player->fade, .loops = player->loops};
    if (!player->is_verified) strand.time = lt_player_strand(player)->time;
    bool is_strict = player->is_verified && lt_figure_can_check(player->figure);
    if (!lt_figure_find_clip(player->figure, value->text, &strand, is_strict ? error : nullptr) && is_strict)
        return false;
    if (player->is_verified && strand.clip && player->speed < 0) strand.time = strand.clip->duration;
    if (player->loops) resume_later(player, value->text, 1);
    start(player, strand);
    return true;
}

bool lt_player_accept_time(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_player *player = lt_player_of(object);
    lt_strand *strand = end_fades(player);
    strand->time = value->number;
    strand->has_ended = false;
    touch(player);
    return true;
}

bool lt_player_accept_loop(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    lt_player *player = lt_player_of(object);
    lt_strand *strand = lt_player_strand(player);
    strand->loops = value->boolean;
    strand->has_ended &= !strand->loops;
    if (strand->loops)
        resume_later(player, lt_string_text(&player->animation), strand->speed);
    else if (strcmp(lt_string_text(&player->resumed), lt_string_text(&player->animation)) == 0)
        lt_string_set(&player->resumed, "", 0);
    touch(player);
    return true;
}

void lt_player_read_time(lt_object *object, lt_value *value) {
    value->number = lt_strand_time(lt_player_strand(lt_player_of(object)));
}

void lt_player_read_duration(lt_object *object, lt_value *value) {
    const lt_clip *clip = lt_player_strand(lt_player_of(object))->clip;
    value->number = clip ? clip->duration : 0;
}

bool lt_player_verify(lt_player *player, lt_error *error) {
    lt_strand *strand = lt_player_strand(player);
    /* Only now are both its Speed and its clip known. */
    if (!player->is_verified && player->speed < 0 && strand->clip &&
        !lt_property_is_assigned(player->owner, "Time"))
        strand->time = strand->clip->duration, touch(player);
    player->is_verified = true;
    return !lt_figure_can_check(player->figure) ||
           lt_figure_find_clip(player->figure, lt_string_text(&player->animation), &(lt_strand){}, error);
}

/* Not through the property, so that a binding of it outlasts the clip. */
static void name_clip(lt_player *player, const char *name) {
    lt_string_set(&player->animation, name, strlen(name));
    lt_field_set_put(&player->owner->assigned, lt_type_field(player->owner->type, "Animation")->index, true);
}

bool lt_player_play(lt_player *player, const char *name, lt_play_options options, lt_error *error) {
    lt_strand strand = {.speed = options.speed,
                        .fade = options.fade < 0 ? player->fade : options.fade,
                        .loops = options.loops};
    if (!lt_figure_find_clip(player->figure, name, &strand, error)) return false;
    if (!strand.clip) return lt_fail(error, "'play' needs a clip; to stop, set Animation to \"\"");
    strand.time = options.time >= 0                   ? options.time
                  : options.speed * player->speed < 0 ? strand.clip->duration
                                                      : 0;
    start(player, strand);
    name_clip(player, name);
    if (options.loops) resume_later(player, name, options.speed);
    player->returns = !options.holds && (player->resumed.length || is_layer(player));
    return true;
}

void lt_player_resume(lt_player *player) {
    lt_strand strand = {.speed = player->resumed_speed, .fade = player->fade, .loops = true};
    lt_figure_find_clip(player->figure, lt_string_text(&player->resumed), &strand, nullptr);
    start(player, strand);
    name_clip(player, lt_string_text(&player->resumed));
}

bool lt_player_is_past(lt_player *player, uint32_t serial) {
    return player->serial != serial || lt_player_strand(player)->has_ended || !lt_player_strand(player)->clip;
}
