#include "ui/debug_panel.h"

#include "text/paint.h"
#include "ui/masks.h"

#include <stdio.h>

/* In logical pixels. A page of the atlas fits across at half its size. */
enum {
    MARGIN = 8,
    PADDING = 12,
    RADIUS = 6,
    ROW = 20,
    LEFT = MARGIN + PADDING,
    TOP = MARGIN + 8,
    WIDTH = LT_ATLAS_PAGE_SIDE / 2,
    LIST_WIDTH = 162,
    BAR = 3,
    GRAPH_WIDTH = BAR * LT_GRAPH_FRAMES,
    GRAPH_LEFT = LEFT + WIDTH - GRAPH_WIDTH,
    GRAPH_TOP = TOP + ROW + 2,
    GRAPH_HEIGHT = 74,
    LEGEND_TOP = TOP + 5 * ROW,
    LEGEND_COLUMNS = 3,
    LEGEND_GAP = 12,
    ATLAS_TOP = TOP + 8 * ROW + 8,
    TALLEST_ATLAS = 160,
};

/* Alpha, blue, green and red. */
static const uint32_t ground = 0xFA1F1511, trim = 0xFF46748A, well = 0xFF100A07, rule = 0x30FFFFFF,
                      label_color = 0xFFC4B4A9, value_color = 0xFF9ADCF6, glyph_color = 0xFFD8E6EC;
static const uint32_t part_colors[LT_GRAPH_PARTS] = {0xFF4FB8F2, 0xFF9AC94F, 0xFFF0A05A,
                                                     0xFF6A6FE8, 0xFFE88CBC, 0xFF6E5A4E};

typedef struct {
    lt_string text;
    const lt_font *font;
    lt_text_layout layout;
} caption;

struct lt_debug_panel {
    lt_fonts *fonts;
    lt_gfx *gfx;
    lt_font *font;
    caption labels[LT_FIGURE_COUNT], values[LT_FIGURE_COUNT], ceiling;
    float scale;
    int shift; /* it is laid out at the left edge, and drawn this many device pixels further right */
    lt_box screen;
    lt_quad_list list;
    lt_quads *batch;

    /* Kept until the atlas or the screen changes. */
    lt_quads *atlas_batch;
    size_t seen_slots;
    int seen_shift;
    uint32_t seen_evictions;
    float seen_scale, atlas_height;
};

lt_debug_panel *lt_debug_panel_create(lt_fonts *fonts, lt_gfx *gfx) {
    lt_debug_panel *panel = LT_NEW(lt_debug_panel);
    *panel = (lt_debug_panel){fonts, gfx, .batch = lt_quads_create(gfx), .atlas_batch = lt_quads_create(gfx)};
    return panel;
}

static void free_captions(caption *captions, size_t count) {
    for (size_t i = 0; i < count; i++) {
        lt_string_free(&captions[i].text);
        lt_text_layout_free(&captions[i].layout);
    }
}

void lt_debug_panel_destroy(lt_debug_panel *panel) {
    free_captions(panel->labels, LT_FIGURE_COUNT);
    free_captions(panel->values, LT_FIGURE_COUNT);
    free_captions(&panel->ceiling, 1);
    free(panel->list.items);
    lt_quads_destroy(panel->batch);
    lt_quads_destroy(panel->atlas_batch);
    lt_fonts_destroy(panel->fonts);
    free(panel);
}

/* The corners of the mask keep their size, and its middle is stretched. */
static void add_shape(lt_debug_panel *panel, lt_rect rect, lt_box_shape shape, uint32_t color) {
    const uint16_t *mask = lt_mask_of_box(lt_fonts_atlas(panel->fonts), shape)->texels;
    lt_box box = lt_rect_to_box(rect, panel->scale);
    int corner = lt_box_shape_corner(shape);
    const int xs[] = {box.left, box.left + corner, box.right - corner, box.right},
              ys[] = {box.top, box.top + corner, box.bottom - corner, box.bottom};
    const int starts[] = {0, corner + 1, mask[2] - mask[0] - corner},
              ends[] = {corner, corner + 2, mask[2] - mask[0]};
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3 && ys[y] < ys[y + 1]; x++) {
            if (xs[x] >= xs[x + 1] || (shape.outline && x == 1 && y == 1)) continue;
            LT_PUSH(panel->list, (lt_quad){lt_box_of(xs[x], ys[y], xs[x + 1], ys[y + 1]),
                                           panel->screen,
                                           {(uint16_t)(mask[0] + starts[x]), (uint16_t)(mask[1] + starts[y]),
                                            (uint16_t)(mask[0] + ends[x]), (uint16_t)(mask[1] + ends[y])},
                                           {color, color}});
        }
    }
}

static void add_fill(lt_debug_panel *panel, lt_rect rect, uint32_t color) {
    add_shape(panel, rect, (lt_box_shape){}, color);
}

static void add_text(lt_debug_panel *panel, caption *kept, const char *text, float size, lt_rect area,
                     float align, uint32_t color) {
    if (kept->font != panel->font || strcmp(text, lt_string_text(&kept->text)) != 0) {
        kept->font = panel->font;
        lt_string_set(&kept->text, text, strlen(text));
        lt_text_style style = {.font = panel->font, .size = size};
        lt_text_lay_out(&kept->layout, text, kept->text.length, style, 1, (lt_position){});
    }
    lt_text_paint(&kept->layout,
                  &(lt_text_placing){area, align, ROW, panel->scale, panel->screen, color, color},
                  &panel->list);
}

static void add_figure(lt_debug_panel *panel, const lt_debug_view *view, int index, float size, lt_rect row) {
    add_text(panel, &panel->labels[index], view->figures[index].label, size, row, 0, label_color);
    add_text(panel, &panel->values[index], view->figures[index].value, size, row, 1, value_color);
}

/* A round number well above the mean, so that one long frame does not flatten the rest. */
static double graph_ceiling(const lt_debug_view *view, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        for (int part = 0; part < LT_GRAPH_PARTS; part++) sum += view->milliseconds[i][part];
    double least = count ? fmax(1.4 * sum / (double)count, 1) : 1, power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2.5 * power ? 2.5 : least <= 5 * power ? 5 : 10);
}

static void add_graph(lt_debug_panel *panel, const lt_debug_view *view) {
    const lt_rect area = {GRAPH_LEFT, GRAPH_TOP, GRAPH_WIDTH, GRAPH_HEIGHT};
    size_t count = view->frame_count < LT_GRAPH_FRAMES ? view->frame_count : LT_GRAPH_FRAMES;
    double ceiling = graph_ceiling(view, count);
    add_fill(panel, area, well);
    for (size_t age = 1; age <= count; age++) {
        const float *column = view->milliseconds[(view->frame_count - age) % LT_GRAPH_FRAMES];
        float x = area.x + area.width - BAR * (float)age, y = area.y + area.height;
        for (int part = 0; part < LT_GRAPH_PARTS; part++) {
            float height = glm_min((float)(column[part] / ceiling) * area.height, y - area.y);
            y -= height;
            add_fill(panel, (lt_rect){x, y, BAR, height}, part_colors[part]);
        }
    }
    add_fill(panel, (lt_rect){area.x, area.y + area.height / 2, area.width, 1}, rule);
    char text[32];
    snprintf(text, sizeof text, "%g ms", ceiling);
    add_fill(panel, (lt_rect){area.x, area.y, panel->ceiling.layout.width + 8, ROW - 4}, well);
    add_text(panel, &panel->ceiling, text, 11, (lt_rect){area.x + 4, area.y - 2, area.width, ROW}, 0,
             glyph_color);
}

static void add_legend(lt_debug_panel *panel, const lt_debug_view *view) {
    const float pitch = (float)(GRAPH_WIDTH + LEGEND_GAP) / LEGEND_COLUMNS, swatch = 8, indent = 13;
    for (int part = 0; part < LT_GRAPH_PARTS; part++) {
        div_t cell = div(part, LEGEND_COLUMNS);
        float x = GRAPH_LEFT + pitch * (float)cell.rem, y = (float)(LEGEND_TOP + ROW * cell.quot);
        add_fill(panel, (lt_rect){x, y + (ROW - swatch) / 2, swatch, swatch}, part_colors[part]);
        add_figure(panel, view, LT_FIGURE_OF_PARTS + part, 12,
                   (lt_rect){x + indent, y, pitch - LEGEND_GAP - indent, ROW});
    }
}

/* A quad for each bitmap, since the texture between them is undefined. */
static void follow_atlas(lt_debug_panel *panel, const lt_atlas *atlas) {
    if (atlas->slot_count == panel->seen_slots && atlas->evictions == panel->seen_evictions &&
        panel->scale == panel->seen_scale && panel->shift == panel->seen_shift)
        return;
    panel->seen_slots = atlas->slot_count;
    panel->seen_evictions = atlas->evictions;
    panel->seen_scale = panel->scale;
    panel->seen_shift = panel->shift;

    lt_quads_clear(panel->atlas_batch);
    lt_quad *quads = lt_quads_reserve(panel->atlas_batch, atlas->slot_count);
    size_t count = 0;
    lt_box used = {0, 0, LT_ATLAS_PAGE_SIDE, ROW};
    for (size_t i = 0; i < (size_t)1 << atlas->slot_bits; i++) {
        const uint16_t *texels = atlas->slots[i].texels;
        lt_box box = lt_box_of(texels[0], texels[1], texels[2], texels[3]);
        if (!atlas->slots[i].key || lt_box_is_empty(box)) continue;
        quads[count++] =
            (lt_quad){box, box, {texels[0], texels[1], texels[2], texels[3]}, {glyph_color, glyph_color}};
        used = lt_box_unite(used, box);
    }
    float zoom = glm_min(WIDTH / (float)used.right, TALLEST_ATLAS / (float)used.bottom);
    panel->atlas_height = ceilf(zoom * (float)used.bottom);
    lt_box place = lt_rect_to_box((lt_rect){LEFT, ATLAS_TOP, WIDTH, panel->atlas_height}, panel->scale);
    place = lt_box_of(place.left + panel->shift, place.top, place.right + panel->shift, place.bottom);
    zoom *= panel->scale;
    lt_quads_commit(panel->atlas_batch, count, (lt_quad_picture){},
                    &(lt_quad_transform){{zoom, 0, 0, zoom, place.left, place.top}, place});
}

static void add_ground(lt_debug_panel *panel) {
    lt_rect rect = {MARGIN, MARGIN, WIDTH + 2 * PADDING, ATLAS_TOP + panel->atlas_height + PADDING - MARGIN};
    int radius = lt_pixel(RADIUS * panel->scale);
    add_shape(panel, rect, (lt_box_shape){.radius = radius}, ground);
    add_shape(panel, rect, (lt_box_shape){.radius = radius, .outline = lt_max(lt_pixel(panel->scale), 1)},
              trim);
    add_fill(panel, (lt_rect){LEFT, ATLAS_TOP - ROW - 5, WIDTH, 1}, rule);
    add_fill(panel, (lt_rect){LEFT, ATLAS_TOP, WIDTH, panel->atlas_height}, well);
}

void lt_debug_panel_draw(lt_debug_panel *panel, const lt_debug_view *view, lt_target *target,
                         lt_screen screen) {
    lt_atlas *masks = lt_fonts_atlas(panel->fonts);
    lt_atlas_begin_frame(masks);
    panel->font = lt_fonts_get(panel->fonts, nullptr, view->language);
    panel->scale = glm_min(screen.scale, (float)screen.width / (WIDTH + 2 * LEFT));
    panel->screen = lt_box_of(0, 0, screen.width, screen.height);
    panel->shift = screen.width - lt_pixel((WIDTH + 2 * LEFT) * panel->scale);
    follow_atlas(panel, view->atlas);

    panel->list.count = 0;
    add_ground(panel);
    for (int i = 0; i < LT_FIGURE_OF_GRAPH; i++)
        add_figure(panel, view, i, 13, (lt_rect){LEFT, (float)(TOP + ROW * i), LIST_WIDTH, ROW});
    add_figure(panel, view, LT_FIGURE_OF_GRAPH, 13, (lt_rect){GRAPH_LEFT, TOP, GRAPH_WIDTH, ROW});
    add_graph(panel, view);
    add_legend(panel, view);
    add_figure(panel, view, LT_FIGURE_OF_ATLAS, 13, (lt_rect){LEFT, ATLAS_TOP - ROW - 2, WIDTH, ROW});

    lt_quads_clear(panel->batch);
    memcpy(lt_quads_reserve(panel->batch, panel->list.count), panel->list.items,
           panel->list.count * sizeof(lt_quad));
    lt_quads_commit(panel->batch, panel->list.count, (lt_quad_picture){},
                    &(lt_quad_transform){.m = {1, 0, 0, 1, (float)panel->shift, 0}});
    lt_quads_draw(panel->batch, target, lt_atlas_texture(masks, panel->gfx));
    lt_quads_draw(panel->atlas_batch, target, lt_atlas_texture(view->atlas, panel->gfx));
}
