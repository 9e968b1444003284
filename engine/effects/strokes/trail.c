/* Trail: a ribbon behind a node. */
#include "data/property.h"
#include "effects/strokes/internal.h"

/* However fast the frames come, a life has no more samples than the first. */
enum { SAMPLES_IN_A_LIFE = 256, MOST_SAMPLES = 1024 };

typedef struct {
    lt_stroke stroke;
    double life, width, taper, tip[3];
    lt_color end_color;
    bool is_emitting, was_emitting;
    double time;
    lt_trail_points samples; /* oldest first */
    lt_bounds bounds;
} trail;

static void clear(lt_object *object, const lt_value *arguments) {
    (void)arguments;
    trail *self = (trail *)object;
    self->samples.count = 0, self->was_emitting = false;
}

/* Two samples from before its life are kept, since they shape the tail. */
static void forget_old_samples(trail *self) {
    lt_trail_points *samples = &self->samples;
    size_t dead = 0;
    while (dead < samples->count && samples->items[dead].time <= self->time - self->life) dead++;
    size_t dropped = dead == samples->count && !self->was_emitting ? dead
                     : dead > 2                                    ? dead - 2
                                                                   : samples->count == MOST_SAMPLES;
    samples->count -= dropped;
    if (dropped) memmove(samples->items, samples->items + dropped, samples->count * sizeof *samples->items);
}

static void take_sample(trail *self) {
    lt_trail_points *samples = &self->samples;
    lt_affine frame = lt_stroke_frame(&self->stroke);
    lt_trail_point now = {
        {frame.columns[3], lt_affine_point(&frame, lt_narrowed(self->tip))}, self->time, !self->was_emitting};
    if (!now.starts && samples->count > 1 && !LT_LAST(*samples).starts &&
        LT_LAST(*samples).time - samples->items[samples->count - 2].time < self->life / SAMPLES_IN_A_LIFE)
        samples->count--;
    LT_PUSH(*samples, now);
}

static void advance(lt_stroke *stroke, double seconds) {
    trail *self = (trail *)stroke;
    lt_node *node = &stroke->effect.node;
    if (!(node->world->flags[node->object.row] & LT_ROW_IS_SHOWN)) {
        clear(&node->object, nullptr);
        return;
    }
    self->time += seconds;
    forget_old_samples(self);
    if (self->is_emitting) take_sample(self);
    self->was_emitting = self->is_emitting;
    self->bounds = LT_NO_BOUNDS;
    LT_EACH (sample, self->samples)
        self->bounds = lt_bounds_with(lt_bounds_with(self->bounds, sample->edges[0]), sample->edges[1]);
}

typedef struct {
    const trail *trail;
    const lt_sight *sight;
    bool has_blade;
    lt_color end_color;
    lt_float4 way, side; /* unit vectors, at the latest point */
} ribbon;

static lt_color color_at(const ribbon *r, float age) {
    lt_color a = r->trail->stroke.color, b = r->end_color;
    return (lt_color){glm_lerp(a.r, b.r, age), glm_lerp(a.g, b.g, age), glm_lerp(a.b, b.b, age),
                      glm_lerp(a.a, b.a, age) * (1 - age)};
}

/* A ribbon folds over itself where it turns within its own width, and would show spikes there.
   `before` and `after` are the steps on each side, as the eye sees them. */
static float share_unfolded(lt_float4 before, lt_float4 after, float half_width) {
    const float lengths[] = {lt_length4(before), lt_length4(after)};
    if (!(lengths[0] * lengths[1] > 0)) return 1;
    float sweep = half_width * lt_length4(after / lengths[1] - before / lengths[0]);
    return sweep > lengths[0] + lengths[1] ? (lengths[0] + lengths[1]) / sweep : 1;
}

/* Fills the quad's second end. */
static void cross_at(ribbon *r, const lt_trail_point *point, bool is_last, lt_stroke_quad *quad) {
    const trail *self = r->trail;
    float age = (float)lt_clamp((self->time - point->time) / self->life, 0, 1);
    float breadth = glm_max(1 - (float)self->taper * age, 1e-3F);
    lt_float4 tip = point->edges[1], base = tip + (point->edges[0] - tip) * breadth;
    quad->colors[1] = color_at(r, age);
    if (!r->has_blade) {
        lt_float4 line = r->sight->forward;
        if (!r->sight->lens.is_orthographic) line = lt_unit4(tip - r->sight->eye, line);
        lt_float4 before = lt_cross4(line, tip - point[-!point->starts].edges[1]),
                  after = lt_cross4(line, point[!is_last].edges[1] - tip),
                  side = lt_unit4(before + after, r->side);
        float half_width = (float)self->width * breadth / 2;
        quad->colors[1].a *= share_unfolded(before, after, half_width);
        r->way = lt_unit4(lt_cross4(side, line), r->way);
        r->side = lt_dot4(side, r->side) < 0 ? -side : side;
        base = tip + r->side * half_width;
        tip += tip - base;
    }
    quad->places[1][0] = lt_with_last(tip, age);
    quad->places[1][1] = lt_with_last(base, r->has_blade ? 1 : breadth);
}

/* Makes the quad's second end one that rounds off the first. */
static void round_off(const ribbon *r, lt_stroke_quad *quad) {
    lt_float4 ahead = r->way * ((float)r->trail->width * quad->places[1][1][3] / 2);
    quad->places[0][0][3] = 0;
    quad->places[1][0] = lt_with_last(quad->places[1][0] + ahead, -1);
    quad->places[1][1] += ahead;
}

static void shift_ends(lt_stroke_quad *quad) {
    memcpy(quad->places[0], quad->places[1], sizeof quad->places[0]);
    quad->colors[0] = quad->colors[1];
}

static void paint(lt_stroke *stroke, const lt_pass *pass) {
    const trail *self = (trail *)stroke;
    const lt_object *object = &stroke->effect.node.object;
    float bulge = lt_length4(self->bounds.high - self->bounds.low) / 2;
    if (self->samples.count < 2 || !lt_sight_sees_box(pass->sight, self->bounds, bulge + (float)self->width))
        return;
    ribbon r = {self, pass->sight, !lt_lanes_are_zero(lt_narrowed(self->tip) != 0),
                lt_property_is_assigned(object, "EndColor") ? self->end_color : stroke->color};
    lt_brush *brush = lt_stroke_dip(stroke, pass, r.has_blade ? LT_MARK_BLADE : LT_MARK_RIBBON);
    lt_trail_points *curve = lt_brush_curve(brush);
    lt_trail_smooth(&self->samples, self->time, self->life, curve);
    lt_stroke_quad quad = {};
    LT_EACH (point, *curve) {
        bool ends = point == &LT_LAST(*curve) || point[1].starts;
        shift_ends(&quad);
        cross_at(&r, point, ends, &quad);
        if (!point->starts) *lt_brush_add(brush, pass) = quad;
        if (!ends || r.has_blade || stroke->image) continue;
        shift_ends(&quad);
        round_off(&r, &quad);
        *lt_brush_add(brush, pass) = quad;
    }
}

static void read_end_color(lt_object *object, lt_value *value) {
    if (!lt_property_is_assigned(object, "EndColor")) value->color = ((lt_stroke *)object)->color;
}

static void create(lt_object *object) {
    ((lt_stroke *)object)->paint = paint;
    ((lt_stroke *)object)->advance = advance;
}

static void destroy(lt_object *object) {
    free(((trail *)object)->samples.items);
}

#define AT(member) offsetof(trail, member)
static const lt_prop props[] = {
    {"Life", {LT_NUMBER, 0.001, 3600}, AT(life), "0.4", .doc = "The seconds in which it fades away."},
    {"Width", {LT_NUMBER, 0, 1e6}, AT(width), "0.3", .doc = "In the world's units, if it has no `Tip`."},
    {"Tip",
     {LT_VEC3},
     AT(tip),
     "0 0 0",
     .doc = "The far end of a blade that starts at the node, in its own space. The trail is then what the "
            "blade sweeps. With `0 0 0`, it faces the camera."},
    {"Taper",
     {LT_NUMBER, 0, 1},
     AT(taper),
     "0.85",
     .doc = "The share of its width that it loses as it fades. A blade's narrows towards the tip."},
    {"EndColor",
     {LT_COLOR},
     AT(end_color),
     .read = read_end_color,
     .doc = "What `Color` turns into as it fades. By default it stays the same."},
    LT_STROKE_TEXTURE_PROP("A picture whose left is at the node, and whose top is at a blade's tip."),
    {"Emitting", {LT_BOOL}, AT(is_emitting), "true", .doc = "If false, it grows no longer, and fades."},
    {}};

const lt_class lt_trail_class = {
    .name = "Trail",
    .base = &lt_stroke_class,
    .size = sizeof(trail),
    .props = props,
    .defaults = (const lt_default[]){{"Color", "#7cc4ff"}, {}},
    .methods = (const lt_method[]){{"clear", clear, "Ends what it has left so far, as after a jump."}, {}},
    .create = create,
    .destroy = destroy,
    .doc = "A ribbon that marks where the node has been. Put it in what moves, or give it a `Bone`."};
