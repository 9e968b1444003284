/* Time passes for all players, and then their events fire, so that handlers may change anything. */
#include "data/property.h"
#include "world/figure/figure.h"
#include "world/flat/flats.h"

/* A frame that goes round a clip more often than this fires no more events. */
enum { MAX_LAPS = 100 };

typedef struct lt_notice {
    lt_handle target;
    const lt_event_type *type;
    size_t text;  /* where it starts among the world's */
    double order; /* among the cues of one lap */
} notice;

const lt_event_type lt_clip_ended_event = {"ClipEnded", LT_EVENT_HAS_TEXT, true,
                                           "The clip `text`, which does not loop, has reached its end."};
const lt_event_type lt_clip_looped_event = {"ClipLooped", LT_EVENT_HAS_TEXT, true,
                                            "The clip `text` has started over."};
static const lt_event_type cue_event = {"Cue", LT_EVENT_HAS_TEXT, true,
                                        "The clip has passed a `Cue` with this `text`."};

const lt_event_type *const lt_player_events[] = {&lt_clip_ended_event, &lt_clip_looped_event, &cue_event,
                                                 nullptr};

void lt_world_post(lt_world *world, const lt_object *target, const lt_event_type *type, const char *text) {
    LT_PUSH(world->notices, (notice){target->handle, type, world->notice_texts.length});
    lt_string_append(&world->notice_texts, text, strlen(text) + 1);
}

static void post(const lt_player *player, const lt_event_type *type, const char *text) {
    lt_world_post(player->figure->solid.node.world, player->owner, type, text);
}

/* Those from `from` up to `to`, but not at it, in the order that they are passed. */
static void post_cues(const lt_player *player, const lt_clip *clip, double way, double from, double to) {
    auto notices = &player->figure->solid.node.world->notices;
    size_t first = notices->count;
    LT_EACH_FITTING(cue, player->figure, lt_cue_class) {
        double time = 0;
        const char *text = lt_cue_text(cue, clip, &time);
        double order = way * fmin(time, clip->duration);
        if (!text || order < way * from || order >= way * to) continue;
        post(player, &cue_event, text);
        notice own = LT_LAST(*notices), *place = &LT_LAST(*notices);
        for (own.order = order; place > notices->items + first && place[-1].order > order; place--)
            place[0] = place[-1];
        *place = own;
    }
}

/* A step takes in the moment that it starts from, and the last of a lap its end too. So each cue is passed
   once in a lap. */
static void post_events(const lt_player *player, const lt_strand *strand, double from, double step) {
    double way = copysign(1, step), duration = strand->clip->duration, to = strand->time, laps = 0;
    if (strand->loops && duration > 0) {
        /* Backwards, a lap starts at the clip's end. */
        if (step < 0) from = from > 0 ? from : duration, to = to > 0 ? to : duration;
        laps = round(way * (from + step - to) / duration);
    }
    for (int lap = 0; lap < laps && lap < MAX_LAPS; lap++, from = -way * INFINITY) {
        post_cues(player, strand->clip, way, from, way * INFINITY);
        post(player, &lt_clip_looped_event, lt_string_text(&player->animation));
    }
    post_cues(player, strand->clip, way, from, strand->has_ended ? way * INFINITY : to);
    if (strand->has_ended) post(player, &lt_clip_ended_event, lt_string_text(&player->animation));
}

static void run_strand(lt_player *player, lt_strand *strand, double seconds, bool is_newest) {
    const double rounding = 1e-6;
    double step = seconds * player->speed * strand->speed;
    if (!strand->clip || step == 0) return;
    double from = lt_strand_time(strand), duration = strand->clip->duration;
    double left = step > 0 ? duration - from : from;
    if (strand->has_ended && left == 0) return;
    strand->has_ended = !strand->loops && fabs(step) >= left - rounding;
    strand->time = strand->has_ended ? (step > 0) * duration : from + step;
    strand->time = lt_strand_time(strand);
    lt_figure_changed(&player->figure->solid.node.object, LT_NODE_POSE);
    if (is_newest) post_events(player, strand, from, step);
}

static void run_fades(lt_player *player, double seconds) {
    int whole = 0;
    for (int i = 1; i < player->strand_count; i++) {
        lt_strand *strand = &player->strands[i];
        strand->share += seconds / strand->fade;
        if (strand->share > 1 - 1e-9) strand->share = 1, whole = i;
    }
    player->strand_count -= whole;
    memmove(player->strands, player->strands + whole, (size_t)player->strand_count * sizeof(lt_strand));
    lt_figure_changed(&player->figure->solid.node.object, LT_NODE_POSE);
}

static bool check_bones(const lt_player *player, const lt_strand *strand, lt_error *error) {
    if (!strand->channels || !strand->clip->track_count) return true;
    for (size_t i = 0; i < strand->clip->track_count; i++)
        if (strand->channels[strand->clip->tracks[i].channel] != LT_NO_CHANNEL) return true;
    return lt_fail(error,
                   "the clip \"%.*s\" moves no bone of %s; give the bones the same names in both files",
                   LT_QUOTE(lt_string_text(&player->animation)), player->figure->skeleton->file->shown);
}

/* Its figure may have been given another file since its Animation was checked. */
static void warn_if_lost(lt_player *player, const lt_strand *strand) {
    if (player->has_warned) return;
    player->has_warned = true;
    lt_error error;
    if (!(strand->clip ? check_bones(player, strand, &error) : lt_player_verify(player, &error)))
        lt_report_warning(player->owner->type->registry->report,
                          lt_property_position(player->owner, "Animation"), "%s", error.text);
}

static void run_player(lt_player *player, double seconds) {
    const lt_strand *newest = lt_player_strand(player);
    warn_if_lost(player, newest);
    for (int i = 0; i < player->strand_count; i++)
        run_strand(player, &player->strands[i], seconds, &player->strands[i] == newest);
    bool resumes = newest->has_ended && player->returns;
    if (player->strand_count > 1 && seconds > 0) run_fades(player, seconds);
    if (resumes) lt_player_resume(player);
}

void lt_world_animate(lt_world *world, double seconds) {
    world->notices.count = world->notice_texts.length = 0;
    LT_EACH (player, world->players) run_player(*player, seconds);
    if (world->flats) lt_flats_animate(world, seconds);
    LT_EACH (each, world->notices) {
        lt_object *target = lt_object_from_handle(world->registry, each->target);
        if (target)
            lt_event_emit(target, (lt_event){each->type, .text = world->notice_texts.bytes + each->text});
    }
}
