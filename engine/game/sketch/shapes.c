/* Boxes, circles, lines and polygons. Each is a quad, or several, on which the shader works out how much of
   each pixel a rounded box covers. */
#include "game/sketch/sketch.h"

static const float endless = 1e4F, longest_mitre = 4;

static lt_point moved(lt_point from, lt_point way, float times) {
    return (lt_point){from.x + way.x * times, from.y + way.y * times};
}

static float dot(lt_point a, lt_point b) {
    return a.x * b.x + a.y * b.y;
}

static lt_point way_between(lt_point from, lt_point to) {
    lt_point offset = moved(to, from, -1);
    return moved((lt_point){}, offset, 1 / sqrtf(dot(offset, offset)));
}

static lt_point left_of(lt_point way) {
    return (lt_point){way.y, -way.x};
}

static lt_sketch_quad *add_shape(lt_sketch *sketch) {
    return lt_sketch_add(sketch, LT_SKETCH_SHAPE, (lt_sketch_picture){});
}

void lt_sketch_box(lt_sketch *sketch, lt_rect rect, float radius, bool is_outline) {
    const lt_pen *pen = &sketch->pen;
    lt_point scale = lt_pen_scales(pen), half = {fabsf(rect.width) / 2, fabsf(rect.height) / 2};
    float outline = is_outline ? pen->line_width / 2 : 0;
    if (!(scale.x * scale.y > 0) || (is_outline && outline == 0)) return;
    radius = (float)lt_clamp(radius, 0, glm_min(half.x, half.y));
    lt_point reach = {half.x + outline + 1 / scale.x, half.y + outline + 1 / scale.y};
    lt_sketch_quad *quad = add_shape(sketch);
    for (int i = 0; i < 4; i++) {
        lt_point own = {i & 1 ? reach.x : -reach.x, i & 2 ? reach.y : -reach.y};
        quad->corners[i] =
            lt_pen_place(pen, rect.x + rect.width / 2 + own.x, rect.y + rect.height / 2 + own.y);
        quad->places[i] = (lt_point){own.x * scale.x, own.y * scale.y};
    }
    glm_vec4_copy((vec4){half.x * scale.x, half.y * scale.y, radius * scale.x, radius * scale.y},
                  quad->extent);
    quad->half_outline = (lt_point){outline * scale.x, outline * scale.y};
}

/* Takes the points to pixels, and drops those that repeat. Each then gets the offset that lies one pixel left
   of both its edges. Returns how many are left. */
static size_t settle_points(lt_sketch *sketch, bool is_closed) {
    const float nearest = 1e-3F;
    lt_point *points = sketch->points.items;
    size_t count = 0;
    LT_EACH (each, sketch->points) {
        lt_point point = lt_pen_place(&sketch->pen, each->x, each->y);
        if (!count || fabsf(point.x - points[count - 1].x) + fabsf(point.y - points[count - 1].y) > nearest)
            points[count++] = point;
    }
    if (is_closed && count > 1 &&
        fabsf(points[0].x - points[count - 1].x) + fabsf(points[0].y - points[count - 1].y) <= nearest)
        count--;
    LT_RESERVE(sketch->mitres, count);
    for (size_t i = 0; count > 1 && i < count; i++) {
        lt_point before = way_between(points[(i + count - 1) % count], points[i]),
                 after = way_between(points[i], points[(i + 1) % count]);
        if (!is_closed && i == 0) before = after;
        if (!is_closed && i == count - 1) after = before;
        sketch->mitres.items[i] =
            moved((lt_point){}, left_of(moved(before, after, 1)), 1 / glm_max(1 + dot(before, after), 1e-6F));
    }
    return count;
}

static bool is_sharp(lt_point mitre) {
    return !(dot(mitre, mitre) <= longest_mitre * longest_mitre && dot(mitre, mitre) > 0.5F);
}

/* Neighbours share their mitred ends, so a translucent line is no darker at its joints. A sharp joint is cut
 * off. */
static void add_segment(lt_sketch *sketch, size_t from, size_t to, const bool is_end[2], float half) {
    const lt_point *points = sketch->points.items, ends[] = {points[from], points[to]};
    lt_point way = way_between(ends[0], ends[1]), side = left_of(way),
             mitres[] = {sketch->mitres.items[from], sketch->mitres.items[to]};
    float length = dot(moved(ends[1], ends[0], -1), way), limits[] = {-endless, length + endless};
    lt_sketch_quad *quad = add_shape(sketch);
    for (int i = 0; i < 4; i++) {
        int end = i & 1;
        bool is_cut = is_end[end] || is_sharp(mitres[end]);
        if (is_cut) limits[end] = (float)end * length;
        quad->corners[i] = moved(moved(ends[end], way, is_cut ? (float)(2 * end - 1) : 0),
                                 is_cut ? side : mitres[end], i & 2 ? half + 1 : -half - 1);
    }
    for (int i = 0; i < 4; i++) {
        lt_point offset = moved(quad->corners[i], ends[0], -1);
        quad->places[i] = (lt_point){dot(offset, way) - (limits[0] + limits[1]) / 2, dot(offset, side)};
    }
    quad->extent[0] = (limits[1] - limits[0]) / 2, quad->extent[1] = half;
}

void lt_sketch_stroke(lt_sketch *sketch, bool is_closed) {
    const float *m = sketch->pen.m;
    float half = sketch->pen.line_width * sqrtf(fabsf(m[0] * m[3] - m[1] * m[2])) / 2;
    size_t count = settle_points(sketch, is_closed);
    is_closed &= count > 2;
    for (size_t i = 0; i + !is_closed < count; i++)
        add_segment(sketch, i, (i + 1) % count, (bool[]){!is_closed && i == 0, !is_closed && i + 2 == count},
                    half);
}

static lt_point rim_point(const lt_sketch *sketch, size_t index, float outward) {
    lt_point mitre = sketch->mitres.items[index];
    float length = sqrtf(dot(mitre, mitre));
    return moved(sketch->points.items[index], mitre,
                 outward * glm_min(1, longest_mitre / glm_max(length, 1)));
}

/* Half a pixel inside. Points that a corner has overtaken join it, since they would make a loop. */
static const lt_point *inner_outline(lt_sketch *sketch, size_t count, float sense) {
    LT_RESERVE(sketch->inner_points, count);
    lt_point *inner = sketch->inner_points.items;
    const lt_point *points = sketch->points.items;
    for (size_t i = 0; i < count; i++) inner[i] = rim_point(sketch, i, -sense / 2);
    for (size_t i = 0; i < 2 * count; i++) {
        size_t from = i < count ? i : (2 * count - i) % count,
               to = (i < count ? from + 1 : from + count - 1) % count;
        if (dot(moved(inner[to], inner[from], -1), moved(points[to], points[from], -1)) >= 0) continue;
        lt_point own = moved(inner[from], points[from], -1), other = moved(inner[to], points[to], -1);
        if (dot(own, own) > 1.1F * dot(other, other)) inner[to] = inner[from];
    }
    return inner;
}

/* The inside is half a pixel short all round, and a band of one pixel fades out from there. */
void lt_sketch_fill(lt_sketch *sketch) {
    size_t count = settle_points(sketch, true);
    const lt_point *points = sketch->points.items;
    if (count < 3) return;
    float area = 0;
    for (size_t i = 0; i < count; i++) area += lt_turning(points[0], points[i], points[(i + 1) % count]);
    float sense = area > 0 ? 1 : -1;
    const lt_point *inner = inner_outline(sketch, count, sense);
    /* The inner outline crosses itself where the polygon is thinner than a pixel. */
    if (!lt_ears_cut(&sketch->ears, inner, count, sense)) lt_ears_cut(&sketch->ears, points, count, sense);
    LT_EACH (triangle, sketch->ears.triangles) {
        lt_sketch_quad *quad = add_shape(sketch);
        for (int i = 0; i < 4; i++) quad->corners[i] = inner[triangle->corners[lt_min(i, 2)]];
        quad->extent[0] = quad->extent[1] = endless;
    }
    for (size_t from = 0; from < count; from++) {
        lt_sketch_quad *quad = add_shape(sketch);
        for (int i = 0; i < 4; i++) {
            float outward = i & 2 ? 0.5F : -0.5F;
            quad->corners[i] = rim_point(sketch, (from + (size_t)(i & 1)) % count, outward * sense);
            quad->places[i].y = 1 + outward;
        }
        quad->extent[0] = endless, quad->extent[1] = 1;
    }
}
