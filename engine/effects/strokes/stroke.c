/* What billboards, trails and lines have in common. They are one kind of effect, so they share a brush. */
#include "effects/strokes/internal.h"

enum { BLEND_ALPHA, BLEND_ADD };

const char *const lt_unit_names[] = {"World", "Pixels", nullptr};

lt_brush *lt_stroke_dip(const lt_stroke *stroke, const lt_pass *pass, lt_mark mark) {
    lt_brush *brush = lt_brush_of(lt_stroke_effects(stroke));
    lt_brush_dip(brush, pass,
                 (lt_stroke_look){stroke->image ? LT_MARK_PICTURE : mark, stroke->image,
                                  lt_node_clipper(&stroke->effect.node), stroke->blend == BLEND_ADD,
                                  !stroke->is_on_top, pass->sight->view.fog[3] > 0});
    return brush;
}

bool lt_stroke_accept_texture(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    return lt_images_get(lt_node_world(object)->services.images, value->text, at.file,
                         &((lt_stroke *)object)->image, error);
}

static void advance(lt_effect *effect, double seconds) {
    lt_stroke *self = (lt_stroke *)effect;
    if (self->advance) self->advance(self, seconds);
}

static void draw(lt_effect *effect, const lt_pass *pass) {
    lt_stroke *self = (lt_stroke *)effect;
    if (!self->is_on_top || !pass->sight->is_side_view) self->paint(self, pass);
}

static void finish(lt_effect *last, const lt_pass *pass) {
    lt_brush_flush(lt_brush_of(lt_stroke_effects((lt_stroke *)last)), pass);
}

static const lt_effect_kind in_world = {LT_ROUND_BLENDED, advance, .draw = draw, .finish = finish},
                            on_top = {LT_ROUND_LENS, advance, .draw = draw, .finish = finish};

static bool accept_on_top(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at, (void)error;
    ((lt_effect *)object)->kind = value->boolean ? &on_top : &in_world;
    return true;
}

static void create(lt_object *object) {
    lt_effect_join(object, &in_world);
}

static const char *const blend_names[] = {"Alpha", "Add", nullptr};

#define AT(member) offsetof(lt_stroke, member)
static const lt_prop props[] = {
    {"Color", {LT_COLOR}, AT(color), "#ffffff", .doc = "Lights do not change it, but fog does."},
    {"Blend",
     {LT_ENUM, .names = blend_names},
     AT(blend),
     .doc = "Whether it covers what is behind it, or adds light to that."},
    {"OnTop",
     {LT_BOOL},
     AT(is_on_top),
     .accept = accept_on_top,
     .doc = "If true, nothing in the world hides it, and water does not reflect it."},
    {}};

const lt_class lt_stroke_class = {.name = "Stroke",
                                  .base = &lt_node_class,
                                  .size = sizeof(lt_stroke),
                                  .props = props,
                                  .create = create,
                                  .destroy = lt_effect_leave,
                                  .doc = "A node that is painted flat into the world."};
