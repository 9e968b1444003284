#include "ui/painter.h"

#include "ui/masks.h"

/* A bitmap stretched over a box, in up to nine pieces. Index 0 is across, and 1 down. */
typedef struct {
    int16_t edges[2][4];      /* on the screen */
    uint16_t texels[2][3][2]; /* where each piece starts and ends */
    uint16_t flags;
    bool is_hollow;
    uint32_t colors[2];
} slicing;

static lt_atlas *masks_of(const lt_painter *painter) {
    return lt_fonts_atlas(painter->widget->ui->services.fonts);
}

lt_box lt_painter_box(const lt_painter *painter, lt_rect rect) {
    const lt_widget *widget = painter->widget;
    return lt_rect_to_box(
        (lt_rect){widget->rect.x + rect.x, widget->rect.y + rect.y, rect.width, rect.height}, widget->scale);
}

static uint32_t tint_of(const lt_painter *painter, lt_color color, const lt_look *look) {
    if (look && look->brightness != 0) {
        float towards = look->brightness > 0 ? 1 : 0, share = fabsf((float)look->brightness);
        color = (lt_color){glm_lerp(color.r, towards, share), glm_lerp(color.g, towards, share),
                           glm_lerp(color.b, towards, share), color.a};
    }
    color.a *= painter->alpha;
    return lt_color_pack(color);
}

static uint32_t shade_at(const slicing *s, int axis, int edge) {
    const int16_t *edges = s->edges[axis];
    if (s->colors[0] == s->colors[1] || edges[edge] == edges[0]) return s->colors[0];
    if (edges[edge] == edges[3]) return s->colors[1];
    return lt_color_mix(s->colors[0], s->colors[1],
                        (float)(edges[edge] - edges[0]) / (float)(edges[3] - edges[0]));
}

static void add_slices(lt_painter *painter, const slicing *s) {
    lt_quad_list *quads = &painter->widget->quads;
    lt_box whole = lt_box_intersect((lt_box){s->edges[0][0], s->edges[1][0], s->edges[0][3], s->edges[1][3]},
                                    painter->clip);
    if (lt_box_is_empty(whole)) return;
    painter->bounds = lt_box_unite(painter->bounds, whole);
    LT_RESERVE(*quads, quads->count + 9);
    int axis = s->flags & LT_QUAD_SHADES_ACROSS ? 0 : 1;
    const uint32_t shades[] = {shade_at(s, axis, 0), shade_at(s, axis, 1), shade_at(s, axis, 2),
                               shade_at(s, axis, 3)};
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3 && s->edges[1][y] < s->edges[1][y + 1]; x++) {
            if (s->edges[0][x] >= s->edges[0][x + 1] || (s->is_hollow && x == 1 && y == 1)) continue;
            int piece = axis ? y : x;
            quads->items[quads->count++] = (lt_quad){
                {s->edges[0][x], s->edges[1][y], s->edges[0][x + 1], s->edges[1][y + 1]},
                painter->clip,
                {s->texels[0][x][0] | s->flags, s->texels[1][y][0], s->texels[0][x][1], s->texels[1][y][1]},
                {shades[piece], shades[piece + 1]}};
        }
    }
}

/* The ends take `ends` on the screen and `end_texels` of the bitmap. They shrink if the box is too small for
 * them. */
static void slice(slicing *s, int axis, lt_box box, const uint16_t texels[4], const int ends[2],
                  const int end_texels[2]) {
    int low = axis ? box.top : box.left, high = axis ? box.bottom : box.right, first = ends[0],
        last = ends[1];
    if (first + last > lt_max(high - low, 0)) {
        first = (high - low) * first / (first + last);
        last = high - low - first;
    }
    const int edges[] = {low, low + first, high - last, high};
    const int cuts[] = {texels[axis], texels[axis] + end_texels[0], texels[2 + axis] - end_texels[1],
                        texels[2 + axis]};
    for (int i = 0; i < 4; i++) s->edges[axis][i] = (int16_t)edges[i];
    for (int i = 0; i < 3; i++) {
        s->texels[axis][i][0] = (uint16_t)cuts[i];
        s->texels[axis][i][1] = (uint16_t)cuts[i + 1];
    }
}

static void add_whole(lt_painter *painter, lt_box box, const uint16_t texels[4], uint16_t flags,
                      uint32_t color) {
    slicing s = {.flags = flags, .colors = {color, color}};
    for (int axis = 0; axis < 2; axis++) slice(&s, axis, box, texels, (int[]){0, 0}, (int[]){0, 0});
    add_slices(painter, &s);
}

static void add_shape(lt_painter *painter, lt_box box, lt_box_shape shape, slicing s) {
    if (!((s.colors[0] | s.colors[1]) >> 24)) return;
    /* A turned box takes in its mask's clear margin, which smooths its edges. */
    int fringe = painter->widget->turn != nullptr, reach = shape.blur + fringe;
    shape.radius = lt_max(shape.radius, fringe);
    box = lt_box_of(box.left - reach, box.top - reach, box.right + reach, box.bottom + reach);
    int corner = lt_box_shape_corner(shape), height = box.bottom - box.top - 2 * fringe;
    /* A low box gets a mask of its own height, and three quads in place of nine. */
    shape.height = corner && height <= LT_MAX_MASK_HEIGHT ? height : 0;
    const lt_atlas_slot *mask = lt_mask_of_box(masks_of(painter), shape);
    if (!mask) return;
    uint16_t texels[4];
    for (int i = 0; i < 4; i++) texels[i] = (uint16_t)(mask->texels[i] + (i < 2 ? -fringe : fringe));
    for (int axis = 0; axis < 2; axis++) {
        bool stretches = axis == 0 || !shape.height;
        const int ends[] = {stretches ? corner + fringe : 0, stretches ? corner + fringe : 0};
        slice(&s, axis, box, texels, ends, ends);
        s.texels[axis][1][0] += stretches;
        s.texels[axis][1][1] -= stretches;
    }
    s.is_hollow &= !shape.height;
    add_slices(painter, &s);
}

/* Finds the image's texels, and notes which texture the next quads need. A mask fits only a texture of its
 * own. */
static void use_image(lt_painter *painter, const lt_image *image, int halvings, bool is_masked,
                      uint16_t texels[4]) {
    lt_widget *widget = painter->widget;
    bool is_small = !is_masked && lt_max(image->width, image->height) >> halvings <= LT_MAX_ATLAS_IMAGE_SIDE;
    const lt_atlas_slot *slot = is_small ? lt_atlas_image(&widget->ui->pictures, image, halvings) : nullptr;
    const uint16_t all[] = {0, 0, (uint16_t)image->width, (uint16_t)image->height};
    memcpy(texels, slot ? slot->texels : all, sizeof all);
    LT_PUSH(widget->pictures, (lt_picture_run){widget->quads.count, .image = slot ? nullptr : image});
}

static void add_frame(lt_painter *painter, lt_box box, const lt_look *look) {
    uint16_t texels[4];
    use_image(painter, look->frame, 0, false, texels);
    float shade = 1 + glm_min((float)look->brightness, 0);
    uint32_t color = tint_of(painter, (lt_color){shade, shade, shade, 1}, nullptr);
    slicing s = {.flags = LT_QUAD_IS_PICTURE, .colors = {color, color}};
    for (int axis = 0; axis < 2; axis++) {
        int side = axis ? look->frame->height : look->frame->width;
        int first = lt_min((int)look->frame_slice[axis], side),
            last = lt_min((int)look->frame_slice[2 + axis], side - first);
        float scale = painter->widget->scale;
        slice(&s, axis, box, texels, (int[]){lt_pixel((float)first * scale), lt_pixel((float)last * scale)},
              (int[]){first, last});
    }
    add_slices(painter, &s);
}

void lt_paint_box(lt_painter *painter, lt_rect rect, const lt_look *look) {
    lt_box box = lt_painter_box(painter, rect);
    if (lt_box_is_empty(box)) return;
    float scale = painter->widget->scale;
    int most = lt_min(lt_min(box.right - box.left, box.bottom - box.top) / 2, LT_MAX_MASK_RADIUS);
    int radius = lt_min(lt_pixel((float)look->radius * scale), most);
    slicing fill = {
        .flags = look->shades_across ? LT_QUAD_SHADES_ACROSS : 0,
        .colors = {tint_of(painter, look->background, look), tint_of(painter, look->background_end, look)}};

    if (look->shadow_color.a > 0) {
        uint32_t color = tint_of(painter, look->shadow_color, nullptr);
        int x = lt_pixel((float)look->shadow_offset[0] * scale),
            y = lt_pixel((float)look->shadow_offset[1] * scale);
        lt_box_shape shape = {.radius = radius,
                              .blur = lt_min(lt_pixel((float)look->shadow_blur * scale), LT_MAX_MASK_BLUR)};
        bool is_middle_hidden =
            (fill.colors[0] & fill.colors[1]) >> 24 == 0xFF && lt_max(abs(x), abs(y)) <= shape.blur;
        add_shape(painter, lt_box_of(box.left + x, box.top + y, box.right + x, box.bottom + y), shape,
                  (slicing){.is_hollow = is_middle_hidden, .colors = {color, color}});
    }
    add_shape(painter, box, (lt_box_shape){.radius = radius}, fill);
    if (look->frame) add_frame(painter, box, look);
    if (look->border_width > 0) {
        uint32_t color = tint_of(painter, look->border_color, look);
        int outline = lt_max(lt_min((int)(look->border_width * scale + 0.4), most), 1);
        add_shape(painter, box, (lt_box_shape){.radius = radius, .outline = outline},
                  (slicing){.is_hollow = true, .colors = {color, color}});
    }
}

void lt_paint_part(lt_painter *painter, lt_rect rect, const char *part) {
    lt_look look = lt_widget_look(painter->widget, part);
    lt_paint_box(painter, rect, &look);
}

void lt_paint_fill(lt_painter *painter, lt_rect rect, lt_color color) {
    uint32_t tint = tint_of(painter, color, nullptr);
    add_shape(painter, lt_painter_box(painter, rect), (lt_box_shape){}, (slicing){.colors = {tint, tint}});
}

void lt_paint_icon(lt_painter *painter, lt_rect rect, float size, lt_icon icon, lt_color color) {
    lt_box box = lt_painter_box(painter, rect);
    int side = (int)lt_clamp(size * painter->widget->scale + 0.5, 2, LT_MAX_ATLAS_IMAGE_SIDE);
    side += (box.right - box.left - side) & 1;
    int left = (box.left + box.right - side) / 2, top = (box.top + box.bottom - side) / 2;
    const lt_atlas_slot *mask = color.a > 0 ? lt_mask_of_icon(masks_of(painter), icon, side) : nullptr;
    if (mask)
        add_whole(painter, lt_box_of(left, top, left + side, top + side), mask->texels, 0,
                  tint_of(painter, color, nullptr));
}

void lt_paint_image(lt_painter *painter, lt_rect rect, const lt_image *image, lt_color tint,
                    const lt_hues *hues) {
    lt_box box = lt_painter_box(painter, rect);
    if (!lt_box_overlaps(box, painter->clip)) return;
    int halvings = 0;
    while (image->width >> (halvings + 1) >= box.right - box.left &&
           image->height >> (halvings + 1) >= box.bottom - box.top)
        halvings++;
    uint16_t texels[4];
    use_image(painter, image, halvings, hues && hues->mask, texels);
    add_whole(painter, box, texels, LT_QUAD_IS_PICTURE, tint_of(painter, tint, nullptr));
    if (!hues) return;
    lt_widget *widget = painter->widget;
    lt_picture_run *run = &LT_LAST(widget->pictures);
    run->hue_mask = hues->mask;
    run->is_recolored = true;
    for (size_t i = run->first_quad; i < widget->quads.count; i++)
        widget->quads.items[i].colors[1] = lt_quad_hues(hues);
}

void lt_paint_target(lt_painter *painter, lt_rect rect, const lt_target *target) {
    const lt_target_desc *desc = lt_target_describe(target);
    LT_PUSH(painter->widget->pictures,
            (lt_picture_run){painter->widget->quads.count, .texture = lt_target_texture(target)});
    add_whole(painter, lt_painter_box(painter, rect),
              (uint16_t[]){0, (uint16_t)desc->height, (uint16_t)desc->width, 0}, LT_QUAD_IS_PICTURE,
              tint_of(painter, (lt_color){1, 1, 1, 1}, nullptr));
}

uint32_t lt_painter_tint(const lt_painter *painter, lt_color color) {
    return tint_of(painter, color, nullptr);
}

lt_text_placing lt_painter_place_text(const lt_painter *painter, lt_text_placing placing) {
    const lt_look *look = &painter->look;
    placing.area.x += painter->widget->rect.x;
    placing.area.y += painter->widget->rect.y;
    placing.scale = painter->widget->scale;
    placing.clip = painter->clip;
    placing.color = placing.end_color = lt_painter_tint(painter, look->text_color);
    if (look->has_text_gradient) placing.end_color = lt_painter_tint(painter, look->text_end_color);
    placing.outline = (float)look->text_outline;
    if (look->text_outline > 0) placing.outline_color = lt_painter_tint(painter, look->text_outline_color);
    if (look->text_shadow_color.a > 0)
        placing.shadow_color = lt_painter_tint(painter, look->text_shadow_color);
    placing.shadow_offset =
        (lt_point){(float)look->text_shadow_offset[0], (float)look->text_shadow_offset[1]};
    return placing;
}

void lt_paint_placed_text(lt_painter *painter, const lt_text_layout *layout, lt_text_placing placing) {
    lt_widget *widget = painter->widget;
    placing.picture = lt_font_picture(layout->style.font);
    if (placing.picture) LT_PUSH(widget->pictures, (lt_picture_run){widget->quads.count, placing.picture});
    painter->bounds = lt_box_unite(painter->bounds, lt_text_paint(layout, &placing, &widget->quads));
}

void lt_paint_text(lt_painter *painter, const lt_text_layout *layout, lt_rect area, float align,
                   float line_height, lt_color color) {
    lt_text_placing placing = lt_painter_place_text(painter, (lt_text_placing){area, align, line_height});
    placing.color = placing.end_color = lt_painter_tint(painter, color);
    lt_paint_placed_text(painter, layout, placing);
}
