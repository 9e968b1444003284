/* Where in a line a byte of the text is, and the other way round. */
#include "text/setter.h"

static bool has_directions(const lt_text_layout *layout) {
    return layout->extras && layout->extras->levels.count;
}

static bool runs_backward(const lt_text_layout *layout, uint32_t glyph) {
    return has_directions(layout) && layout->extras->levels.items[layout->glyphs.items[glyph].cluster] & 1;
}

static float right_edge(const lt_text_layout *layout, const lt_line *line, uint32_t glyph) {
    if (has_directions(layout)) return layout->glyphs.items[glyph].x + layout->extras->advances.items[glyph];
    return glyph + 1 < line->end_glyph ? layout->glyphs.items[glyph + 1].x : line->full_width;
}

uint32_t lt_text_glyph_at(const lt_text_layout *layout, const lt_line *line, size_t at) {
    uint32_t low = line->first_glyph, high = line->end_glyph;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (layout->glyphs.items[middle].cluster < at)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* In the characters that start at `cluster`, and before `at`. A ligature's width is shared out among its
 * letters. */
static float x_within(const lt_text_layout *layout, const lt_line *line, size_t cluster, size_t at) {
    uint32_t first = lt_text_glyph_at(layout, line, cluster),
             end = lt_text_glyph_at(layout, line, cluster + 1);
    size_t limit = end < line->end_glyph ? layout->glyphs.items[end].cluster : line->end;
    float share = at >= limit ? 1 : at <= cluster ? 0 : (float)(at - cluster) / (float)(limit - cluster);
    if (runs_backward(layout, first))
        return glm_lerp(right_edge(layout, line, first), layout->glyphs.items[end - 1].x, share);
    return glm_lerp(layout->glyphs.items[first].x, right_edge(layout, line, end - 1), share);
}

float lt_text_caret_x(const lt_text_layout *layout, const lt_line *line, size_t at) {
    if (line->first_glyph == line->end_glyph) return 0;
    uint32_t after = lt_text_glyph_at(layout, line, at + 1);
    return x_within(layout, line, layout->glyphs.items[after - (after > line->first_glyph)].cluster, at);
}

size_t lt_text_cluster_near(const lt_text_layout *layout, const lt_line *line, float x) {
    size_t nearest = line->start;
    float least = INFINITY;
    x = (float)lt_clamp(x, -line->full_width - 1, line->full_width + 1);
    for (uint32_t i = line->first_glyph; i < line->end_glyph; i++) {
        float distance = fmaxf(layout->glyphs.items[i].x - x, x - right_edge(layout, line, i));
        if (distance < least) least = distance, nearest = layout->glyphs.items[i].cluster;
    }
    return nearest;
}

bool lt_text_next_stretch(const lt_text_layout *layout, const lt_line *line, lt_stretch *stretch) {
    size_t start = stretch->start > line->start ? stretch->start : line->start,
           end = stretch->end < line->end ? stretch->end : line->end;
    uint32_t past = lt_text_glyph_at(layout, line, end);
    if (start >= end || past == line->first_glyph) return false;
    if (has_directions(layout)) {
        const uint8_t *levels = layout->extras->levels.items;
        size_t turn = start;
        while (turn < end && levels[turn] == levels[start]) turn++;
        past = lt_text_glyph_at(layout, line, end = turn);
    }
    float from = lt_text_caret_x(layout, line, start);
    float to =
        past > line->first_glyph ? x_within(layout, line, layout->glyphs.items[past - 1].cluster, end) : from;
    *stretch = (lt_stretch){end, stretch->end, fminf(from, to), fmaxf(from, to)};
    return true;
}
