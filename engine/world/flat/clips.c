/* A sprite's Clips: how they are written, and how they play. */
#include "base/suggest.h"
#include "world/figure/figure.h"
#include "world/flat/internal.h"

#include <stdio.h>
#include <strings.h>

enum { LAST_FRAME = 100000000 };

typedef struct {
    const char *start;
    int length; /* 0: the clip has no more */
} word;

typedef struct {
    word name;
    const char *body;
    double rate;
    int highest;
    bool loops;
} clip;

static word next_word(const char **text) {
    *text += strspn(*text, " \t\r\n,:");
    word found = {*text, (int)strcspn(*text, " \t\r\n,:;")};
    *text += found.length;
    return found;
}

static bool ends_with(word whole, const char *part, const char *ending) {
    size_t length = strlen(ending);
    return part + length == whole.start + whole.length && strncasecmp(part, ending, length) == 0;
}

/* `3` or `3-7`. */
static bool read_run(word w, lt_frame_run *out) {
    char *end;
    long first = strtol(w.start, &end, 10), last = *end == '-' ? strtol(end + 1, &end, 10) : first;
    *out = (lt_frame_run){(int)lt_clamp((double)first, 0, LAST_FRAME),
                          (int)lt_clamp((double)last, 0, LAST_FRAME)};
    return ends_with(w, end, "") && out->first > 0 && out->last > 0;
}

static bool read_rate(word w, double *out) {
    char *end;
    double rate = strtod(w.start, &end);
    return ends_with(w, end, "fps") && rate >= 0.001 && rate <= 1e4 && (*out = rate, true);
}

/* The name is empty once there are no more. */
static bool read_clip(const char **text, clip *out, lt_error *error) {
    *text += strspn(*text, " \t\r\n,:;");
    *out = (clip){next_word(text), .loops = true};
    out->body = *text;
    lt_frame_run run;
    for (word w; (w = next_word(text)).length;) {
        if (read_run(w, &run))
            out->highest = lt_max(out->highest, lt_max(run.first, run.last));
        else if (ends_with(w, w.start, "once"))
            out->loops = false;
        else if (!read_rate(w, &out->rate))
            return lt_fail(
                error,
                "Clips has \"%.*s\" where it takes a frame from 1, a run such as 2-5, a rate such as "
                "12fps, or once; end each clip with a semicolon",
                lt_min(w.length, 200), w.start);
    }
    return !out->name.length || out->highest ||
           lt_fail(error, "the clip \"%.*s\" has no frames; write a name and then frames, as in \"Run 2-5\"",
                   lt_min(out->name.length, 200), out->name.start);
}

static bool find_clip(const char *clips, const char *name, clip *out, lt_error *error) {
    for (const char *text = clips; read_clip(&text, out, error) && out->name.length;)
        if (strlen(name) == (size_t)out->name.length && memcmp(name, out->name.start, strlen(name)) == 0)
            return true;
    lt_suggestion suggestion = lt_suggest_for(name);
    while (read_clip(&clips, out, error) && out->name.length) {
        char known[sizeof suggestion.nearest];
        snprintf(known, sizeof known, "%.*s", out->name.length, out->name.start);
        lt_suggest_consider(&suggestion, known);
    }
    lt_fail(error, "this Sprite has no clip \"%.*s\"", LT_QUOTE(name));
    if (!lt_suggest_append(&suggestion, error)) lt_error_append(error, "; add it to its Clips");
    return false;
}

bool lt_sprite_accept_clips(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    const char *text = value->text;
    for (clip each = {.name.length = 1}; each.name.length;)
        if (!read_clip(&text, &each, error)) return false;
    ((lt_sprite *)object)->is_clip_known = false;
    return true;
}

/* The Clips may be yet to come, in a new sprite or in an edit. Then `verify` does the checking. */
bool lt_sprite_accept_animation(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    lt_sprite *self = (lt_sprite *)object;
    if (value->text_length && self->clips.length && !object->type->registry->revision &&
        !find_clip(self->clips.bytes, value->text, &(clip){}, error))
        return false;
    if (self->animation.length) self->time = 0;
    self->is_clip_known = false;
    return true;
}

bool lt_sprite_check_clips(const lt_sprite *self, lt_error *error) {
    const char *text = lt_string_text(&self->clips);
    clip each;
    if (self->animation.length && !find_clip(text, self->animation.bytes, &each, error)) return false;
    while (read_clip(&text, &each, error) && each.name.length)
        if (!lt_pictured_check_frame(&self->pictured, each.highest, error)) return false;
    return true;
}

void lt_sprite_stop(lt_sprite *self) {
    if (!self->player) return;
    auto players = &self->pictured.flat.node.world->flats->players;
    lt_sprite *last = players->items[--players->count];
    players->items[(last->player = self->player) - 1] = last;
    self->player = 0;
}

static void take_clip(lt_sprite *self) {
    clip found;
    lt_error ignored;
    self->is_clip_known = true;
    self->runs.count = 0, self->length = 0;
    if (!self->animation.length) return lt_sprite_stop(self), (void)(self->time = 0);
    auto players = &self->pictured.flat.node.world->flats->players;
    if (!self->player) LT_PUSH(*players, self), self->player = players->count;
    if (!find_clip(lt_string_text(&self->clips), self->animation.bytes, &found, &ignored)) return;
    self->clip_rate = found.rate, self->loops = found.loops;
    lt_frame_run run;
    for (word w; (w = next_word(&found.body)).length;)
        if (read_run(w, &run)) LT_PUSH(self->runs, run), self->length += abs(run.last - run.first) + 1;
}

static double rate_of(const lt_sprite *self) {
    return self->clip_rate > 0 ? self->clip_rate : self->frame_rate;
}

/* Six steps of 1/60 make a frame of a tenth. */
static double frames_passed(const lt_sprite *self) {
    const double rounding = 1e-6;
    return floor(self->time * rate_of(self) + rounding);
}

static void show_frame(lt_sprite *self) {
    int64_t passed = (int64_t)frames_passed(self);
    passed = self->loops ? passed % self->length : passed < self->length ? passed : self->length - 1;
    const lt_frame_run *run = self->runs.items;
    for (; passed > abs(run->last - run->first); run++) passed -= abs(run->last - run->first) + 1;
    int frame = run->first + (int)(run->last < run->first ? -passed : passed);
    if (frame != self->pictured.frame) self->pictured.frame = frame, lt_sprite_restyle(self);
}

void lt_sprite_follow_clip(lt_sprite *self) {
    if (!self->is_clip_known) take_clip(self);
    self->has_ended &= frames_passed(self) >= (double)self->length;
    if (self->length) show_frame(self);
}

static void warn_of_lost_clip(lt_sprite *self) {
    const lt_object *object = &self->pictured.flat.node.object;
    lt_error error;
    if (!lt_sprite_check_clips(self, &error))
        lt_report_warning(object->type->registry->report, lt_property_position(object, "Animation"), "%s",
                          error.text);
    lt_sprite_stop(self);
}

static void play(lt_sprite *self, double seconds) {
    if (!self->length) return warn_of_lost_clip(self);
    if ((self->has_ended && !self->loops) || seconds * self->speed == 0) return;
    self->time += seconds * self->speed;
    double laps = floor(frames_passed(self) / (double)self->length),
           duration = (double)self->length / rate_of(self);
    if (laps > 0) {
        self->time = self->loops ? fmax(self->time - laps * duration, 0) : duration;
        self->has_ended = !self->loops;
        lt_world_post(self->pictured.flat.node.world, &self->pictured.flat.node.object,
                      self->loops ? &lt_clip_looped_event : &lt_clip_ended_event, self->animation.bytes);
    }
    show_frame(self);
}

void lt_flats_animate(lt_world *world, double seconds) {
    auto players = &world->flats->players;
    for (size_t i = 0; i < players->count;) {
        lt_sprite *sprite = players->items[i];
        play(sprite, seconds);
        i += sprite->player > 0;
    }
}
