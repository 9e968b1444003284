/* Lines, and the segments that the engine draws for itself. */
#include "base/utf8.h"
#include "effects/strokes/internal.h"

#include <stdio.h>

enum { JOIN_STRIP, JOIN_LOOP, JOIN_PAIRS };

typedef struct {
    lt_stroke stroke;
    double width;
    int units, join;
    lt_floats points;
    LT_ARRAY(lt_color) colors; /* one for each point, or none */
    lt_bounds bounds;
    lt_string text;
} lines;

/* stroke_lines.glsl tells the units of a width by its sign. */
static float in_pixels(float width, const lt_effects *effects, const lt_pass *pass) {
    return -width * lt_pass_pixel_scale(effects, pass);
}

void lt_segments_draw(lt_effects *effects, const lt_pass *pass, const lt_segment *segments, size_t count,
                      float pixels, bool tests_depth) {
    lt_brush *brush = lt_brush_of(effects);
    float width = in_pixels(pixels, effects, pass);
    lt_brush_dip(brush, pass, (lt_stroke_look){LT_MARK_LINE, .tests_depth = tests_depth});
    for (const lt_segment *s = segments; count > 0; s++, count--)
        *lt_brush_add(brush, pass) = (lt_stroke_quad){
            {{lt_with_last(s->from, width)}, {lt_with_last(s->to, width)}}, {s->color, s->color}};
    lt_brush_flush(brush, pass);
}

static lt_color color_at(const lines *self, size_t index) {
    lt_color all = self->stroke.color;
    if (!self->colors.count) return all;
    lt_color own = self->colors.items[index];
    return (lt_color){all.r * own.r, all.g * own.g, all.b * own.b, all.a * own.a};
}

static bool is_in_view(const lines *self, const lt_affine *frame, float width, const lt_sight *sight) {
    lt_bounds box = lt_affine_box(frame, (self->bounds.low + self->bounds.high) / 2,
                                  (self->bounds.high - self->bounds.low) / 2);
    lt_float4 farthest = box.low + sight->forward * lt_length4(box.high - box.low);
    float pixel = fabsf(lt_sight_pixel_at(sight, farthest));
    return lt_sight_sees_box(sight, box, pixel + (width < 0 ? -width * pixel : width));
}

static void paint(lt_stroke *stroke, const lt_pass *pass) {
    const lines *self = (lines *)stroke;
    size_t count = self->points.count / 3;
    lt_affine frame = lt_stroke_frame(stroke);
    float width = (float)self->width;
    if (self->units == LT_IN_PIXELS) width = in_pixels(width, lt_stroke_effects(stroke), pass);
    if (count < 2 || width == 0 || !is_in_view(self, &frame, width, pass->sight)) return;
    lt_brush *brush = lt_stroke_dip(stroke, pass, LT_MARK_LINE);
    bool are_pairs = self->join == JOIN_PAIRS, is_loop = self->join == JOIN_LOOP && count > 2;
    for (size_t first = 0; first + !is_loop < count; first += 1 + are_pairs) {
        lt_stroke_quad *quad = lt_brush_add(brush, pass);
        for (size_t end = 0; end < 2; end++) {
            size_t own = first + end < count ? first + end : 0;
            bool is_outer = own == (end ? count - 1 : 0);
            size_t beyond = is_outer ? count - 1 - own : end ? own + 1 : own - 1;
            quad->places[end][0] =
                lt_with_last(lt_affine_point(&frame, lt_point_of(self->points.items + 3 * own)), width);
            quad->places[end][1] =
                are_pairs || (is_outer && !is_loop)
                    ? (lt_float4){}
                    : lt_with_last(lt_affine_point(&frame, lt_point_of(self->points.items + 3 * beyond)), 1);
            quad->colors[end] = color_at(self, own);
        }
    }
}

void lt_lines_set(lt_object *object, const float *points, const float *colors, size_t count) {
    lines *self = (lines *)object;
    self->points.count = 3 * count, self->colors.count = colors ? count : 0;
    LT_RESERVE(self->points, self->points.count);
    LT_RESERVE(self->colors, self->colors.count);
    if (count) memcpy(self->points.items, points, 3 * count * sizeof *points);
    if (count && colors) memcpy(self->colors.items, colors, count * sizeof(lt_color));
    self->bounds = LT_NO_BOUNDS;
    for (size_t i = 0; i < count; i++)
        self->bounds = lt_bounds_with(self->bounds, lt_point_of(points + 3 * i));
}

static size_t gap_length(const char *text, const char *end) {
    if (*text == ',' || *text == ';') return 1;
    return strncmp(text, "，", 3) == 0 || strncmp(text, "；", 3) == 0 ? 3 : lt_utf8_space_length(text, end);
}

static bool read_points(const char *text, const char *end, lt_floats *out, lt_error *error) {
    for (;;) {
        for (size_t gap; text < end && (gap = gap_length(text, end));) text += gap;
        if (text == end) break;
        char *after;
        double number = strtod(text, &after);
        if (after == text || (after < end && !gap_length(after, end)) || !(fabs(number) <= LT_LARGEST_NUMBER))
            return lt_fail(error, "Points must be numbers (x y z, x y z, ...), but point %zu has \"%.*s\"",
                           out->count / 3 + 1, LT_QUOTE(text));
        if (out->count == 3 * (size_t)LT_MAX_LINE_POINTS)
            return lt_fail(error, "Points may have at most %d points", LT_MAX_LINE_POINTS);
        LT_PUSH(*out, (float)number);
        text = after;
    }
    return out->count % 3 == 0 ||
           lt_fail(error, "Points must have 3 numbers for each point (x y z, x y z, ...), got %zu",
                   out->count);
}

static bool accept_points(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    lt_floats *read = lt_effects_scratch(object->type->context);
    if (!read_points(value->text, value->text + value->text_length, read, error)) return false;
    lt_lines_set(object, read->items, nullptr, read->count / 3);
    return true;
}

static void write_points(lt_object *object, lt_value *value) {
    lines *self = (lines *)object;
    lt_string_set(&self->text, "", 0);
    for (size_t i = 0; i < self->points.count; i++) {
        char part[32];
        int length = snprintf(part, sizeof part, "%s%.7g",
                              i % 3 ? " "
                              : i   ? ", "
                                    : "",
                              self->points.items[i]);
        lt_string_append(&self->text, part, (size_t)length);
    }
    *value = lt_text_value(lt_string_text(&self->text));
}

static void create(lt_object *object) {
    ((lt_stroke *)object)->paint = paint;
}

static void destroy(lt_object *object) {
    lines *self = (lines *)object;
    free(self->points.items);
    free(self->colors.items);
    lt_string_free(&self->text);
}

static const char *const join_names[] = {"Strip", "Loop", "Pairs", nullptr};

#define AT(member) offsetof(lines, member)
static const lt_prop props[] = {
    {"Points",
     {LT_STRING},
     .flags = LT_PROP_NOT_STORED,
     .accept = accept_points,
     .read = write_points,
     .doc = "`x y z, x y z, ...`, in its own space. A script gives a list to `set_points`."},
    {"Join",
     {LT_ENUM, .names = join_names},
     AT(join),
     .doc = "Each point to the next; that, and the last to the first; or two by two."},
    {"Width", {LT_NUMBER, 0, 1e4}, AT(width), "2", .doc = "`Scale` does not change it."},
    {"Units", {LT_ENUM, .names = lt_unit_names}, AT(units), "Pixels", .doc = "Of `Width`."},
    {}};

const lt_class lt_lines_class = {.name = "Lines",
                                 .base = &lt_stroke_class,
                                 .size = sizeof(lines),
                                 .props = props,
                                 .create = create,
                                 .destroy = destroy,
                                 .doc = "Straight lines through points, with smooth edges and round ends."};
