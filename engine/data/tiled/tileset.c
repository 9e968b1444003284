/* Tilesets: sheets and collections of images, with their tiles' animations and shapes. */
#include "data/tiled/reader.h"

const lt_image *lt_tiled_image(lt_tiled_reader *r, const lt_xml_element *image) {
    const lt_xml_attribute *source = lt_tiled_attribute(image, "source"),
                           *key = lt_tiled_attribute(image, "trans");
    if (lt_tiled_child(image, "data"))
        lt_tiled_refuse(r, image->at, "an embedded image is not supported; save it as a file of its own");
    if (key)
        lt_tiled_refuse(r, key->at,
                        "a transparent colour (trans) is not supported; erase that colour in the image, and "
                        "turn it off in Tiled");
    const lt_image *found = nullptr;
    lt_error error;
    if (source && !r->has_failed && !lt_images_get(r->images, source->value, source->at.file, &found, &error))
        lt_tiled_refuse(r, source->at, "%s", error.text);
    if (found) lt_file_list_add(&r->map->files, found->file);
    return found;
}

/* It is good until the next call. */
static lt_tile *tile_at(lt_tiled_reader *r, lt_position at, size_t id) {
    lt_tiled_map *map = r->map;
    if (id >= LT_MAX_TILE_ID) {
        lt_tiled_refuse(r, at, "a map's tilesets may have at most %d tiles; remove some", LT_MAX_TILE_ID - 1);
        id = 0;
    }
    while (map->tiles.count <= id) LT_PUSH(map->tiles, (lt_tile){});
    return &map->tiles.items[id];
}

static void cut_sheet(lt_tiled_reader *r, const lt_xml_element *element, lt_tile model) {
    const int most = LT_MAX_IMAGE_SIDE;
    int width = lt_tiled_integer(r, element, "tilewidth", NAN, 1, most),
        height = lt_tiled_integer(r, element, "tileheight", NAN, 1, most),
        margin = lt_tiled_integer(r, element, "margin", 0, 0, most),
        spacing = lt_tiled_integer(r, element, "spacing", 0, 0, most),
        columns = lt_tiled_integer(r, element, "columns", 0, 0, most),
        fitting = (model.image->width - margin + spacing) / (width + spacing),
        rows = (model.image->height - margin + spacing) / (height + spacing);
    if (!columns) columns = fitting;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < lt_min(columns, fitting) && !r->has_failed; column++) {
            int left = margin + column * (width + spacing), top = margin + row * (height + spacing);
            model.texels = lt_box_of(left, top, left + width, top + height);
            *tile_at(r, element->at, model.set->first_id + (size_t)(row * columns + column)) = model;
        }
}

static void cut_own_image(lt_tiled_reader *r, const lt_xml_element *element, lt_tile *tile) {
    int width = tile->image->width, height = tile->image->height,
        left = lt_tiled_integer(r, element, "x", 0, 0, width - 1),
        top = lt_tiled_integer(r, element, "y", 0, 0, height - 1);
    tile->texels =
        lt_box_of(left, top, left + lt_tiled_integer(r, element, "width", width - left, 1, width - left),
                  top + lt_tiled_integer(r, element, "height", height - top, 1, height - top));
}

static size_t count_children(const lt_xml_element *parent, const char *name) {
    size_t count = 0;
    LT_EACH_NAMED (child, parent, name) count++;
    return count;
}

static void read_frames(lt_tiled_reader *r, const lt_xml_element *animation, lt_tile *tile) {
    if (!animation) return;
    lt_tile_frame *frames =
        lt_arena_alloc(&r->map->arena, count_children(animation, "frame") * sizeof *frames);
    double milliseconds = 0;
    tile->frames = frames, tile->frame_count = 0;
    LT_EACH_NAMED (frame, animation, "frame") {
        uint32_t id =
            tile->set->first_id + (uint32_t)lt_tiled_integer(r, frame, "tileid", NAN, 0, LT_MAX_TILE_ID);
        milliseconds += lt_tiled_number(r, frame, "duration", 0, 0, 1e9);
        frames[tile->frame_count++] =
            (lt_tile_frame){lt_tiled_check_cell(r, frame->at, id), milliseconds / 1000};
    }
    if (milliseconds == 0) tile->frame_count = 0;
}

void lt_tiled_warn_of_shape(lt_tiled_reader *r, lt_position at) {
    lt_report_warning(r->report, at,
                      "only upright rectangles and circles can be solid, so this polygon, point, oval or "
                      "turned shape is not; draw it again as one of those");
}

static void read_shapes(lt_tiled_reader *r, const lt_xml_element *group, lt_tile *tile) {
    if (!group) return;
    lt_tile_shape *shapes = lt_arena_alloc(&r->map->arena, count_children(group, "object") * sizeof *shapes);
    tile->shapes = shapes, tile->shape_count = 0;
    LT_EACH_NAMED (object, group, "object") {
        const int most = LT_MAX_IMAGE_SIDE;
        double width = lt_tiled_number(r, object, "width", 0, 0, most),
               height = lt_tiled_number(r, object, "height", 0, 0, most),
               x = lt_tiled_number(r, object, "x", 0, -most, most),
               y = lt_tiled_number(r, object, "y", 0, -most, most);
        bool is_round = lt_tiled_child(object, "ellipse");
        if (width == 0 || height == 0 || (is_round && width != height) || lt_tiled_child(object, "capsule") ||
            lt_tiled_length(r, object, "rotation", 0) != 0)
            lt_tiled_warn_of_shape(r, object->at);
        else
            shapes[tile->shape_count++] = (lt_tile_shape){
                x + (width - (tile->texels.right - tile->texels.left)) / 2,
                (tile->texels.bottom - tile->texels.top - height) / 2 - y, width, height, is_round};
    }
}

static size_t id_of(lt_tiled_reader *r, const lt_xml_element *tile, const lt_tileset *set) {
    return set->first_id + (size_t)lt_tiled_integer(r, tile, "id", NAN, 0, LT_MAX_TILE_ID);
}

/* Frames name other tiles, so all get their pictures first. */
static void read_tiles(lt_tiled_reader *r, const lt_xml_element *element, lt_tile model) {
    if (model.image) cut_sheet(r, element, model);
    LT_EACH_NAMED (child, element, "tile") {
        if (!(model.image = lt_tiled_image(r, lt_tiled_child(child, "image")))) continue;
        cut_own_image(r, child, &model);
        *tile_at(r, child->at, id_of(r, child, model.set)) = model;
    }
    LT_EACH_NAMED (child, element, "tile") {
        lt_tile *tile = tile_at(r, child->at, id_of(r, child, model.set));
        if (!tile->image || r->has_failed) continue;
        tile->class_name = lt_tiled_class(r, child, nullptr);
        tile->properties = lt_tiled_properties(r, child);
        tile->solidity = lt_tiled_solidity_of(tile->properties, model.solidity);
        read_frames(r, lt_tiled_child(child, "animation"), tile);
        read_shapes(r, lt_tiled_child(child, "objectgroup"), tile);
    }
}

/* A sheet that has grown since the map was saved may reach into the ids of the next. */
static void take_ids_from(lt_tiled_reader *r, uint32_t first_id, lt_position at) {
    if (r->map->tiles.count <= first_id) return;
    r->map->tiles.count = first_id;
    LT_EACH (tile, r->map->tiles)
        for (uint32_t i = 0; i < tile->frame_count; i++)
            if (tile->frames[i].tile >= first_id)
                lt_tiled_refuse(r, at,
                                "an animation in \"%.*s\" uses the tile %u, an id that the map gives to this "
                                "tileset; save the map again in Tiled",
                                LT_QUOTE(tile->set->name), tile->frames[i].tile);
}

const lt_tileset *lt_tiled_read_tileset(lt_tiled_reader *r, const lt_xml_element *element,
                                        uint32_t first_id) {
    lt_tileset *set = lt_arena_alloc(&r->map->arena, sizeof *set);
    const lt_xml_attribute *source = lt_tiled_attribute(element, "source");
    take_ids_from(r, first_id, element->at);
    if (source && !(element = lt_tiled_open(r, source, "tileset"))) return set;
    const lt_xml_element *offset = lt_tiled_child(element, "tileoffset");
    const int most = LT_MAX_IMAGE_SIDE;
    int corner = lt_tiled_choice(
                     r, element, "objectalignment",
                     "bottomleft bottom bottomright left center right topleft top topright unspecified") %
                 9,
        level = corner / 3;
    *set = (lt_tileset){lt_tiled_text(r, element, "name", ""),
                        source ? element->at.file : nullptr,
                        first_id,
                        {(float)lt_tiled_number(r, offset, "x", 0, -most, most),
                         -(float)lt_tiled_number(r, offset, "y", 0, -most, most)},
                        {(float)(corner % 3) / 2, (float)level / 2},
                        lt_tiled_choice(r, element, "tilerendersize", "tile grid") == 1,
                        lt_tiled_properties(r, element)};
    lt_tiled_choice(r, element, "fillmode", "stretch");
    LT_PUSH(r->tilesets, set);
    read_tiles(r, element,
               (lt_tile){lt_tiled_image(r, lt_tiled_child(element, "image")), .set = set,
                         .solidity = lt_tiled_solidity_of(set->properties, LT_SOLIDITY_UNSAID)});
    return set;
}
