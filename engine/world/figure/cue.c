/* Cue: a moment of a clip that fires an event. */
#include "world/figure/figure.h"

typedef struct {
    lt_object object;
    lt_string animation, text;
    double time;
    lt_strand found;
    uint32_t rig;
} cue;

const char *lt_cue_text(lt_object *fitting, const lt_clip *clip, double *time) {
    cue *self = (cue *)fitting;
    lt_figure *figure = lt_fitting_figure(fitting);
    if (self->rig != lt_figure_rig(figure))
        lt_figure_find_clip(figure, lt_string_text(&self->animation), &self->found, nullptr);
    self->rig = figure->rig;
    *time = self->time;
    return self->found.clip == clip ? lt_string_text(&self->text) : nullptr;
}

static bool accept_animation(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    const lt_figure *figure = lt_fitting_figure(object);
    ((cue *)object)->rig = 0;
    return !lt_figure_can_check(figure) || lt_figure_find_clip(figure, value->text, &(lt_strand){}, error);
}

static const lt_prop props[] = {
    {"Animation", {LT_STRING}, offsetof(cue, animation), .accept = accept_animation, .doc = "The clip."},
    {"Time",
     {LT_NUMBER, 0, 1e9},
     offsetof(cue, time),
     .doc = "Seconds into that clip. Past its end, the end."},
    {"Text", {LT_STRING}, offsetof(cue, text), .doc = "The `text` of the event."},
    {}};

const lt_class lt_cue_class = {
    .name = "Cue",
    .base = &lt_fitting_class,
    .size = sizeof(cue),
    .props = props,
    .doc = "Fires `Cue` when its parent, or a layer of that, passes a moment of a clip."};
