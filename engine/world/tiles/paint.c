/* Draws what can be seen of a map's layers. */
#include "world/tiles/tile_map.h"

typedef struct {
    lt_flat_brush *brush;
    const lt_tiled_map *data;
    const lt_map_layer *layer;
    double seconds;
    lt_color color;
    lt_flat_part part;
    double seen[4]; /* left, bottom, right and top */
} painter;

/* The cell, with its tile's present frame in place of the tile. */
static uint32_t animated(const painter *p, uint32_t cell) {
    const double rounding = 1e-7;
    const lt_tile *tile = &p->data->tiles.items[cell & LT_TILE_ID_BITS];
    if (!tile->frame_count) return cell;
    uint32_t low = 0, high = tile->frame_count - 1;
    double seconds = fmod(p->seconds + rounding, tile->frames[high].ends_at);
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (tile->frames[middle].ends_at <= seconds)
            low = middle + 1;
        else
            high = middle;
    }
    return tile->frames[low].tile | (cell & ~LT_TILE_ID_BITS);
}

static void draw_tile(const painter *p, uint32_t cell, lt_rect area, uint32_t color) {
    const lt_tile *tile = &p->data->tiles.items[cell & LT_TILE_ID_BITS];
    uint32_t flips = (cell & LT_TILE_FLIPS_X ? LT_FLIP_X : 0) | (cell & LT_TILE_FLIPS_Y ? LT_FLIP_Y : 0) |
                     (cell & LT_TILE_FLIPS_DIAGONALLY ? LT_FLIP_DIAGONAL : 0);
    lt_flat_draw(p->brush, tile->image, (lt_flat_quad){area, tile->texels, color, flips});
}

static bool is_seen(const painter *p, const double place[4]) {
    return place[0] < p->seen[2] && place[2] > p->seen[0] && place[1] < p->seen[3] && place[3] > p->seen[1];
}

static void paint_tiles(const painter *p) {
    const lt_tiled_map *data = p->data;
    lt_cell_range range = lt_tiled_cells_in(data, p->layer, p->seen, data->overhang);
    uint32_t color = lt_color_pack(p->color);
    for (int i = 0; i < range.bottom - range.top && range.left < range.right; i++) {
        int row = data->runs_up ? range.bottom - 1 - i : range.top + i;
        const uint32_t *cells = lt_tiled_cell(p->layer, range.left, row);
        for (int j = 0; j < range.right - range.left; j++) {
            int step = data->runs_left ? range.right - range.left - 1 - j : j;
            if (!cells[step]) continue;
            uint32_t cell = animated(p, cells[step]);
            double place[4];
            lt_tiled_place(data, p->layer, range.left + step, row, cell, place);
            if (is_seen(p, place))
                draw_tile(p, cell,
                          (lt_rect){(float)place[0], (float)place[1], (float)(place[2] - place[0]),
                                    (float)(place[3] - place[1])},
                          color);
        }
    }
}

static void paint_object(const painter *p, const lt_map_object *object) {
    double reach = (fabs(object->width) + fabs(object->height)) / 2;
    if (!object->is_visible ||
        !is_seen(p, (double[]){object->x - reach, object->y - reach, object->x + reach, object->y + reach}))
        return;
    lt_flat_part part = p->part;
    lt_point middle = {(float)object->x, (float)object->y};
    if (object->rotation != 0) {
        part.place = middle, part.roll = (float)object->rotation, middle = (lt_point){};
        lt_flat_frame_part(p->brush, part);
    }
    lt_color color = p->color;
    color.a *= (float)object->opacity;
    float width = (float)object->width, height = (float)object->height;
    lt_point corner = lt_flat_snap(p->brush, (lt_point){middle.x - width / 2, middle.y - height / 2});
    draw_tile(p, animated(p, object->cell), (lt_rect){corner.x, corner.y, width, height},
              lt_color_pack(color));
    if (object->rotation != 0) lt_flat_frame_part(p->brush, p->part);
}

/* Its top left corner is at the map's, as in Tiled. */
static void paint_image(const painter *p) {
    const double most_repeats = 1024;
    const lt_map_layer *layer = p->layer;
    const lt_image *image = layer->image;
    double size[] = {image->width, image->height},
           corner[] = {layer->offset[0],
                       layer->offset[1] + (double)p->data->rows * p->data->cell_height - size[1]};
    int counts[] = {1, 1};
    for (int i = 0; i < 2; i++) {
        if (!layer->repeats[i]) continue;
        corner[i] += floor((p->seen[i] - corner[i]) / size[i]) * size[i];
        counts[i] = (int)lt_clamp(ceil((p->seen[i + 2] - corner[i]) / size[i]), 0, most_repeats);
    }
    for (int y = 0; y < counts[1]; y++)
        for (int x = 0; x < counts[0]; x++)
            lt_flat_draw(p->brush, image,
                         (lt_flat_quad){{(float)(corner[0] + x * size[0]), (float)(corner[1] + y * size[1]),
                                         (float)size[0], (float)size[1]},
                                        lt_box_of(0, 0, image->width, image->height),
                                        lt_color_pack(p->color)});
}

/* With what its groups give. */
static lt_color color_of(const lt_tiled_map *data, const lt_map_layer *layer) {
    lt_color above = layer->group < 0 ? (lt_color){1, 1, 1, 1}
                                      : color_of(data, &data->layers.items[layer->group]),
             tint = layer->tint;
    return (lt_color){above.r * tint.r, above.g * tint.g, above.b * tint.b,
                      layer->is_visible ? above.a * tint.a * (float)layer->opacity : 0};
}

void lt_tile_map_paint(const lt_tile_map *map, int order, lt_flat_brush *brush) {
    const lt_tiled_map *data = map->data;
    if (!data) return;
    LT_EACH (layer, data->layers) {
        if (layer->order != order || layer->kind == LT_LAYER_GROUP) continue;
        painter p = {brush,
                     data,
                     layer,
                     map->node.world->time,
                     color_of(data, layer),
                     {.parallax = {(float)layer->parallax[0], (float)layer->parallax[1]},
                      {(float)data->parallax_origin[0], (float)data->parallax_origin[1]}}};
        if (p.color.a == 0) continue;
        lt_flat_frame_part(brush, p.part);
        lt_rect seen = lt_flat_visible(brush);
        p.seen[0] = seen.x, p.seen[1] = seen.y, p.seen[2] = seen.x + seen.width,
        p.seen[3] = seen.y + seen.height;
        if (layer->cells) paint_tiles(&p);
        if (layer->image) paint_image(&p);
        LT_EACH (item, layer->drawn) paint_object(&p, &layer->objects.items[item->value]);
    }
}
