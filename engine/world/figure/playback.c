/* Time passes for all players, and then their events fire, so that handlers may change anything. */
#include "data/property.h"
#include "world/figure/figure.h"

typedef struct lt_notice {
    lt_handle target;
    const lt_event_type *type;
    size_t text; /* where it starts among the world's */
} notice;

static const lt_event_type ended_event = {"ClipEnded", LT_EVENT_HAS_TEXT, true,
                                          "The clip `text`, which does not loop, has reached its end."};
static const lt_event_type looped_event = {"ClipLooped", LT_EVENT_HAS_TEXT, true,
                                           "The clip `text` has started over."};
static const lt_event_type cue_event = {"Cue", LT_EVENT_HAS_TEXT, true,
                                        "The clip has passed a `Cue` with this `text`."};

const lt_event_type *const lt_player_events[] = {&ended_event, &looped_event, &cue_event, nullptr};

static void post(const lt_player *player, const lt_event_type *type, const char *text) {
    lt_world *world = player->figure->solid.node.world;
    LT_PUSH(world->notices, (notice){player->owner->handle, type, world->notice_texts.length});
    lt_string_append(&world->notice_texts, text, strlen(text) + 1);
}

/* A step takes in the moment that it starts from, and the last one its end too. So each cue is passed once.
 */
static void post_cues(const lt_player *player, const lt_strand *strand, double from, double step,
                      bool wraps) {
    double way = copysign(1, step);
    LT_EACH_FITTING(cue, player->figure, lt_cue_class) {
        double time;
        const char *text = lt_cue_text(cue, strand->clip, &time);
        if (!text) continue;
        time = fmin(time, strand->clip->duration);
        bool is_after = way * time >= way * from,
             is_before = way * time < way * strand->time || strand->has_ended;
        if (wraps ? is_after || is_before || fabs(step) >= strand->clip->duration : is_after && is_before)
            post(player, &cue_event, text);
    }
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
    bool wraps = strand->loops && (strand->time < 0 || strand->time >= duration);
    strand->time = lt_strand_time(strand);
    lt_figure_changed(&player->figure->solid.node.object, LT_NODE_POSE);
    if (!is_newest) return;
    post_cues(player, strand, from, step, wraps);
    if (wraps && left > 0) post(player, &looped_event, lt_string_text(&player->animation));
    if (strand->has_ended) post(player, &ended_event, lt_string_text(&player->animation));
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

/* Its figure may have been given another file since its Animation was checked. */
static void warn_if_lost(lt_player *player, const lt_strand *strand) {
    if (strand->clip || player->has_warned) return;
    player->has_warned = true;
    lt_error error;
    if (!lt_player_verify(player, &error))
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
    LT_EACH (each, world->notices) {
        lt_object *target = lt_object_from_handle(world->registry, each->target);
        if (target)
            lt_event_emit(target, (lt_event){each->type, .text = world->notice_texts.bytes + each->text});
    }
}
