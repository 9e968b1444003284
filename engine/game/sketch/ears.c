/* Cuts a polygon into triangles, one ear after another. Only a hollow corner can lie inside an ear, so those
   are kept in a tree of boxes, and a corner is tried again only once a neighbour has gone. */
#include "game/sketch/ears.h"

typedef struct {
    lt_ears *ears;
    const lt_point *points;
    float sense;
    size_t leaf_count; /* the leaves follow as many inner boxes, of which 1 is the root */
} cutter;

static const lt_ear_box no_box = {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};

static lt_ear_box joined(lt_ear_box a, lt_ear_box b) {
    return (lt_ear_box){{glm_min(a.low.x, b.low.x), glm_min(a.low.y, b.low.y)},
                        {glm_max(a.high.x, b.high.x), glm_max(a.high.y, b.high.y)}};
}

static lt_ear_box box_at(lt_point point) {
    return (lt_ear_box){point, point};
}

static float bulge(const cutter *c, uint32_t at) {
    const lt_ear_corner *corner = &c->ears->corners.items[at];
    return lt_turning(c->points[corner->before], c->points[at], c->points[corner->after]) * c->sense;
}

/* Its place on a Z-order curve through the box. */
static float order_of(lt_point point, lt_ear_box box) {
    const int bits = 12;
    float scale = (float)((1 << bits) - 1) / glm_max(box.high.x - box.low.x, box.high.y - box.low.y);
    uint32_t x = (uint32_t)fminf((point.x - box.low.x) * scale, (float)(1 << bits)),
             y = (uint32_t)fminf((point.y - box.low.y) * scale, (float)(1 << bits)), order = 0;
    for (int i = 0; i < bits; i++) order |= (x >> i & 1) << 2 * i | (y >> i & 1) << (2 * i + 1);
    return (float)order;
}

static void plant_tree(cutter *c, size_t count) {
    const size_t few = 16;
    lt_ears *ears = c->ears;
    lt_ear_box all = no_box;
    LT_RESERVE(ears->hollows, 2 * count);
    lt_sort_item *hollows = ears->hollows.items;
    size_t hollow_count = 0;
    for (uint32_t i = 0; i < count; i++)
        if (bulge(c, i) <= 0)
            hollows[hollow_count++] = (lt_sort_item){0, i}, all = joined(all, box_at(c->points[i]));
    if (hollow_count > few) {
        for (size_t i = 0; i < hollow_count; i++) hollows[i].key = order_of(c->points[hollows[i].value], all);
        lt_sort(hollows, hollows + hollow_count, hollow_count);
    }
    while (c->leaf_count < hollow_count) c->leaf_count *= 2;
    LT_RESERVE(ears->boxes, 2 * c->leaf_count);
    lt_ear_box *boxes = ears->boxes.items;
    for (size_t i = 0; i < c->leaf_count; i++)
        boxes[c->leaf_count + i] = i < hollow_count ? box_at(c->points[hollows[i].value]) : no_box;
    for (size_t i = 0; i < hollow_count; i++)
        ears->corners.items[hollows[i].value].leaf = (uint32_t)(c->leaf_count + i);
    for (size_t i = c->leaf_count; --i > 0;) boxes[i] = joined(boxes[2 * i], boxes[2 * i + 1]);
}

static void take_from_tree(const cutter *c, lt_ear_corner *corner) {
    lt_ear_box *boxes = c->ears->boxes.items;
    if (corner->leaf) boxes[corner->leaf] = no_box;
    for (size_t i = corner->leaf / 2; i > 0; i /= 2) boxes[i] = joined(boxes[2 * i], boxes[2 * i + 1]);
    corner->leaf = 0;
}

/* Whether a point under that box lies inside the ear, or on the side that would be cut. */
static bool intrudes(const cutter *c, const lt_point ear[3], lt_ear_box around, size_t node) {
    lt_ear_box box = c->ears->boxes.items[node];
    if (box.low.x > around.high.x || box.high.x < around.low.x || box.low.y > around.high.y ||
        box.high.y < around.low.y)
        return false;
    for (int i = 0; i < 3; i++) {
        lt_point from = ear[i], to = ear[(i + 1) % 3];
        lt_point innermost = {(to.y - from.y) * c->sense > 0 ? box.low.x : box.high.x,
                              (to.x - from.x) * c->sense > 0 ? box.high.y : box.low.y};
        float depth = lt_turning(from, to, innermost) * c->sense;
        if (!(depth > 0 || (depth == 0 && i == 2))) return false;
    }
    return node >= c->leaf_count || intrudes(c, ear, around, 2 * node) ||
           intrudes(c, ear, around, 2 * node + 1);
}

static bool is_ear(const cutter *c, uint32_t at) {
    const lt_ear_corner *corner = &c->ears->corners.items[at];
    const lt_point ear[] = {c->points[corner->before], c->points[at], c->points[corner->after]};
    return bulge(c, at) >= 0 &&
           !intrudes(c, ear, joined(joined(box_at(ear[0]), box_at(ear[1])), box_at(ear[2])), 1);
}

/* Going to the back of the queue keeps the triangles small. */
static void enqueue(const cutter *c, uint32_t at) {
    c->ears->corners.items[at].turn = (uint32_t)c->ears->queue.count;
    LT_PUSH(c->ears->queue, at);
}

static void cut(const cutter *c, uint32_t at) {
    lt_ear_corner *corners = c->ears->corners.items;
    uint32_t before = corners[at].before, after = corners[at].after;
    LT_PUSH(c->ears->triangles, (lt_ear_triangle){{before, at, after}});
    corners[before].after = after, corners[after].before = before;
    take_from_tree(c, &corners[at]);
    for (int i = 0; i < 2; i++) {
        uint32_t neighbour = i ? after : before;
        if (bulge(c, neighbour) > 0) take_from_tree(c, &corners[neighbour]);
        enqueue(c, neighbour);
    }
}

/* An outline that crosses itself may run out of ears. In the last round it loses any corner. */
bool lt_ears_cut(lt_ears *ears, const lt_point *points, size_t count, float sense) {
    const uint32_t last_round = 4;
    cutter c = {ears, points, sense, 1};
    LT_RESERVE(ears->corners, count);
    for (uint32_t i = 0; i < count; i++)
        ears->corners.items[i] =
            (lt_ear_corner){(uint32_t)((i + count - 1) % count), (uint32_t)((i + 1) % count)};
    plant_tree(&c, count);
    ears->triangles.count = 0;
    uint32_t round = 0;
    for (uint32_t left = 0; count > 2; round++) {
        ears->queue.count = 0;
        for (size_t i = 0; i < count; i++, left = ears->corners.items[left].after) enqueue(&c, left);
        for (size_t turn = 0; turn < ears->queue.count && count > 2; turn++) {
            uint32_t at = ears->queue.items[turn];
            if (ears->corners.items[at].turn != turn || (round < last_round && !is_ear(&c, at))) continue;
            cut(&c, at);
            left = ears->corners.items[at].after, count--;
        }
    }
    return round <= last_round;
}

void lt_ears_free(lt_ears *ears) {
    void *const arrays[] = {ears->triangles.items, ears->corners.items, ears->queue.items,
                            ears->hollows.items, ears->boxes.items};
    for (size_t i = 0; i < LT_COUNT(arrays); i++) free(arrays[i]);
}
