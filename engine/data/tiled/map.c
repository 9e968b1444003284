/* A map's files, its own settings, and its layers. */
#include "data/tiled/reader.h"

static const lt_xml_element *parse(lt_tiled_reader *r, const lt_file *file) {
    lt_bytes bytes;
    lt_error error;
    lt_file_list_add(&r->map->files, file);
    if (!lt_files_read(r->files, file, &bytes, &error))
        return lt_tiled_refuse(r, (lt_position){file, 1, 1}, "%s", error.text), nullptr;
    if (bytes.data[strspn(bytes.data, " \t\r\n")] == '{')
        lt_tiled_refuse(r, (lt_position){file, 1, 1},
                        "Tiled's JSON formats are not supported; save it as TMX, TSX or TX");
    lt_report faults = {.is_muted = true};
    const lt_xml_element *root = lt_xml_parse_with_text(bytes.data, bytes.size, file, &r->xml, &faults);
    LT_EACH (fault, faults.kept) lt_tiled_refuse(r, fault->at, "%s", fault->cause);
    lt_report_free(&faults);
    lt_bytes_free(&bytes);
    return root;
}

static const lt_xml_element *open_file(lt_tiled_reader *r, const lt_file *file, const char *name) {
    lt_map_entry *entry = lt_map_put(&r->documents, file->path, strlen(file->path));
    if (!entry->value) entry->value = (void *)parse(r, file);
    const lt_xml_element *root = entry->value;
    if (root && strcmp(root->name, name) == 0) return root;
    lt_tiled_refuse(r, root ? root->at : (lt_position){file, 1, 1},
                    "this is not a %s from Tiled, which starts with <%s>", name, name);
    return nullptr;
}

const lt_xml_element *lt_tiled_open(lt_tiled_reader *r, const lt_xml_attribute *source, const char *root) {
    if (r->has_failed) return nullptr;
    lt_error error;
    const lt_file *file = lt_files_find(r->files, source->value, source->at.file, &error);
    if (!file) return lt_tiled_refuse(r, source->at, "%s", error.text), nullptr;
    return open_file(r, file, root);
}

static lt_map_layer read_layer(lt_tiled_reader *r, const lt_xml_element *element, int group) {
    lt_map_layer above = group < 0 ? (lt_map_layer){.parallax = {1, 1}} : r->map->layers.items[group];
    lt_map_layer layer = {
        lt_tiled_text(r, element, "name", ""),
        lt_tiled_class(r, element, ""),
        .group = group,
        .properties = lt_tiled_properties(r, element),
        .is_visible = lt_tiled_integer(r, element, "visible", 1, 0, 1),
        .opacity = lt_tiled_number(r, element, "opacity", 1, 0, 1),
        .tint = lt_tiled_color(r, element, "tintcolor", (lt_color){1, 1, 1, 1}),
        .offset = {above.offset[0] + lt_tiled_length(r, element, "offsetx", 0),
                   above.offset[1] - lt_tiled_length(r, element, "offsety", 0)},
        .parallax = {above.parallax[0] * lt_tiled_number(r, element, "parallaxx", 1, -1000, 1000),
                     above.parallax[1] * lt_tiled_number(r, element, "parallaxy", 1, -1000, 1000)},
        .repeats = {lt_tiled_integer(r, element, "repeatx", 0, 0, 1),
                    lt_tiled_integer(r, element, "repeaty", 0, 0, 1)}};
    lt_tiled_choice(r, element, "mode", "normal");
    layer.solidity = lt_tiled_solidity_of(layer.properties, above.solidity);
    const lt_tiled_property *order = lt_tiled_property_named(layer.properties, "layer");
    if (order && (order->type != LT_TILED_INT || fabs(order->number) > 10000))
        lt_tiled_refuse(r, element->at,
                        "the property \"layer\" sets the order of drawing; make it an int within ±10000");
    layer.order = order ? (int)order->number : above.order;
    return layer;
}

static void read_layers(lt_tiled_reader *r, const lt_xml_element *parent, int group) {
    static const char *const tags[] = {"layer", "objectgroup", "imagelayer", "group"};
    for (const lt_xml_element *child = parent->first_child; child && !r->has_failed; child = child->next) {
        size_t kind = 0;
        while (kind < LT_COUNT(tags) && strcmp(tags[kind], child->name) != 0) kind++;
        if (kind == LT_COUNT(tags)) continue;
        if (r->map->layers.count == LT_MAX_MAP_LAYERS)
            lt_tiled_refuse(r, child->at, "a map may have at most %d layers; merge some", LT_MAX_MAP_LAYERS);
        lt_map_layer layer = read_layer(r, child, group);
        layer.kind = (lt_layer_kind)kind;
        if (kind == LT_LAYER_TILES) lt_tiled_read_cells(r, child, &layer);
        if (kind == LT_LAYER_OBJECTS) lt_tiled_read_objects(r, child, &layer);
        if (kind == LT_LAYER_IMAGE) layer.image = lt_tiled_image(r, lt_tiled_child(child, "image"));
        LT_PUSH(r->map->layers, layer);
        if (kind == LT_LAYER_GROUP) read_layers(r, child, (int)r->map->layers.count - 1);
    }
}

/* Either way round, since a tile may be flipped on its diagonal. */
static void measure_tiles(lt_tiled_map *map) {
    float least_side = (float)lt_min(map->cell_width, map->cell_height);
    LT_EACH (tile, map->tiles) {
        if (!tile->image) continue;
        int width = tile->texels.right - tile->texels.left, height = tile->texels.bottom - tile->texels.top;
        float side = (float)lt_max(width, height), stretch = 1;
        if (tile->set->fills_cell)
            stretch = (float)lt_max(map->cell_width, map->cell_height) / (float)lt_min(width, height);
        float overhang = glm_max(side * stretch - least_side, 0) +
                         glm_max(fabsf(tile->set->offset.x), fabsf(tile->set->offset.y));
        map->overhang = glm_max(map->overhang, overhang);
        map->has_solid_tiles |= tile->solidity > LT_SOLIDITY_NONE;
        for (const lt_tile_shape *shape = tile->shapes; shape && shape < tile->shapes + tile->shape_count;
             shape++) {
            double beyond = fmax(fabs(shape->x) + (shape->width - width) / 2,
                                 fabs(shape->y) + (shape->height - height) / 2);
            map->solid_overhang = glm_max(map->solid_overhang, overhang + (float)fmax(beyond, 0) * stretch);
        }
    }
}

static void read_map(lt_tiled_reader *r, const lt_xml_element *root) {
    lt_tiled_map *map = r->map;
    lt_tiled_choice(r, root, "orientation", "orthogonal");
    int order = lt_tiled_choice(r, root, "renderorder", "right-down left-down right-up left-up");
    map->runs_left = order & 1, map->runs_up = order & 2;
    map->columns = lt_tiled_integer(r, root, "width", NAN, 0, LT_MAX_MAP_SIDE);
    map->rows = lt_tiled_integer(r, root, "height", NAN, 0, LT_MAX_MAP_SIDE);
    map->cell_width = lt_tiled_integer(r, root, "tilewidth", NAN, 1, LT_MAX_IMAGE_SIDE);
    map->cell_height = lt_tiled_integer(r, root, "tileheight", NAN, 1, LT_MAX_IMAGE_SIDE);
    map->is_infinite = lt_tiled_integer(r, root, "infinite", 0, 0, 1);
    map->background = lt_tiled_color(r, root, "backgroundcolor", (lt_color){});
    map->parallax_origin[0] = lt_tiled_length(r, root, "parallaxoriginx", 0);
    map->parallax_origin[1] =
        (double)map->rows * map->cell_height - lt_tiled_length(r, root, "parallaxoriginy", 0);
    map->properties = lt_tiled_properties(r, root);
    int least_id = 1;
    LT_EACH_NAMED (child, root, "tileset") {
        int first_id = least_id = lt_tiled_integer(r, child, "firstgid", NAN, least_id, LT_MAX_TILE_ID);
        if (!r->has_failed) lt_tiled_read_tileset(r, child, (uint32_t)first_id);
    }
    read_layers(r, root, -1);
    if (!r->has_failed) measure_tiles(map);
}

lt_tiled_map *lt_tiled_read(lt_files *files, lt_images *images, const lt_file *file, lt_report *report,
                            lt_position *at, lt_error *error) {
    lt_tiled_reader r = {files, images, report, LT_NEW(lt_tiled_map), .error = error};
    const lt_xml_element *root = open_file(&r, file, "map");
    if (root) read_map(&r, root);
    lt_map_free(&r.documents, nullptr);
    lt_arena_free(&r.xml);
    free(r.tilesets.items);
    *at = r.at;
    return r.has_failed ? (lt_tiled_free(r.map), nullptr) : r.map;
}

void lt_tiled_free(lt_tiled_map *map) {
    if (!map) return;
    LT_EACH (layer, map->layers) free(layer->cells), free(layer->objects.items), free(layer->drawn.items);
    free(map->layers.items);
    free(map->tiles.items);
    free(map->files.items);
    lt_arena_free(&map->arena);
    free(map);
}

void lt_tiled_place(const lt_tiled_map *map, const lt_map_layer *layer, int column, int row, uint32_t cell,
                    double out[4]) {
    const lt_tile *tile = &map->tiles.items[cell & LT_TILE_ID_BITS];
    int width = tile->set->fills_cell ? map->cell_width : tile->texels.right - tile->texels.left,
        height = tile->set->fills_cell ? map->cell_height : tile->texels.bottom - tile->texels.top;
    out[0] = (double)column * map->cell_width + layer->offset[0] + tile->set->offset.x;
    out[1] = (double)(map->rows - 1 - row) * map->cell_height + layer->offset[1] + tile->set->offset.y;
    out[2] = out[0] + (cell & LT_TILE_FLIPS_DIAGONALLY ? height : width);
    out[3] = out[1] + (cell & LT_TILE_FLIPS_DIAGONALLY ? width : height);
}

lt_cell_range lt_tiled_cells_in(const lt_tiled_map *map, const lt_map_layer *layer, const double area[4],
                                double margin) {
    lt_cell_range all = layer->range;
    double left = (area[0] - margin - layer->offset[0]) / map->cell_width,
           right = (area[2] + margin - layer->offset[0]) / map->cell_width,
           top = map->rows - (area[3] + margin - layer->offset[1]) / map->cell_height,
           bottom = map->rows - (area[1] - margin - layer->offset[1]) / map->cell_height;
    return (lt_cell_range){(int)lt_clamp(floor(left), all.left, all.right),
                           (int)lt_clamp(floor(top), all.top, all.bottom),
                           (int)lt_clamp(floor(right) + 1, all.left, all.right),
                           (int)lt_clamp(floor(bottom) + 1, all.top, all.bottom)};
}
