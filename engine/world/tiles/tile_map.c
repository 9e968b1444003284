/* The TileMap class. */
#include "world/tiles/tile_map.h"

#include "data/property.h"

lt_xy lt_tile_map_to_world(const lt_tile_map *map, lt_xy point) {
    const lt_float4 *rows = map->node.world->transforms[map->node.object.row].rows;
    return lt_plane_origin(&map->node) + (lt_xy){rows[0][0], rows[1][0]} * point[0] +
           (lt_xy){rows[0][1], rows[1][1]} * point[1];
}

lt_xy lt_tile_map_from_world(const lt_tile_map *map, lt_xy point) {
    return lt_plane_undo(&map->node.world->transforms[map->node.object.row],
                         point - lt_plane_origin(&map->node));
}

void lt_tile_map_own_area(const lt_tile_map *map, lt_area area, double out[4]) {
    const lt_transform *frame = &map->node.world->transforms[map->node.object.row];
    lt_xy half = (area.high - area.low) / 2, middle = lt_tile_map_from_world(map, area.low + half),
          reach = lt_xy_abs(lt_plane_undo(frame, (lt_xy){half[0], 0})) +
                  lt_xy_abs(lt_plane_undo(frame, (lt_xy){0, half[1]}));
    for (int i = 0; i < 2; i++) out[i] = middle[i] - reach[i], out[i + 2] = middle[i] + reach[i];
}

static lt_tiled_map *read_for(const lt_tile_map *map, const lt_file *file, lt_position *at, lt_error *error) {
    lt_world *world = map->node.world;
    return lt_tiled_read(world->registry->files, world->services.images, file, world->registry->report, at,
                         error);
}

static void paint_band(lt_flat *band, lt_flat_brush *brush) {
    lt_tile_map_paint((lt_tile_map *)band->node.object.parent, band->node.layer, brush);
}

static void create_band(lt_object *object) {
    static const lt_flat_kind kind = {paint_band};
    lt_flat_join(object, &kind);
}

const lt_class lt_tile_band_class = {.name = "TileBand",
                                     .base = &lt_node_class,
                                     .size = sizeof(lt_flat),
                                     .is_internal = true,
                                     .create = create_band,
                                     .destroy = lt_flat_leave,
                                     .doc = "The layers of a TileMap that are drawn at another `Layer`."};

static bool is_band(const lt_object *object) {
    return object && object->type->class == &lt_tile_band_class;
}

static void set(lt_object *part, const char *name, lt_value value) {
    lt_property_set(part, lt_type_field(part->type, name), &value, LT_BY_ENGINE, part->at, &(lt_error){});
}

/* Bands are its first children. */
static void add_band(lt_object *map, int order) {
    for (const lt_object *child = map->first_child; is_band(child); child = child->next)
        if (((const lt_node *)child)->layer == order) return;
    lt_object *band = lt_object_create_part(map, &lt_tile_band_class);
    if (band != map->first_child) lt_object_move_before(band, map->first_child);
    set(band, "Layer", (lt_value){.integer = order});
}

static void add_collider(lt_object *map, lt_shape2 shape, lt_solidity solidity) {
    lt_object *collider = lt_object_create_part(map, &lt_collider_class);
    set(collider, "Position", (lt_value){.numbers = {shape.centre[0], shape.centre[1]}});
    if (shape.radius > 0)
        set(collider, "Radius", (lt_value){.number = shape.radius});
    else
        set(collider, "Size", (lt_value){.numbers = {2 * shape.half[0], 2 * shape.half[1]}});
    set(collider, "OneWay", (lt_value){.boolean = solidity == LT_SOLIDITY_ONE_WAY});
    set(collider, "Group", lt_text_value("tiles"));
}

static void add_colliders(lt_tile_map *map, const lt_map_object *object) {
    lt_xy middle = {object->x, object->y}, size = {object->width, object->height};
    const lt_tile *tile = object->cell ? &map->data->tiles.items[object->cell & LT_TILE_ID_BITS] : nullptr;
    if (tile && tile->shape_count)
        for (size_t i = 0; i < tile->shape_count; i++)
            add_collider(&map->node.object, lt_tile_drawn_shape(tile, i, object->cell, middle, size),
                         object->solidity);
    else if (strcmp(object->shape, "ellipse") == 0)
        add_collider(&map->node.object, (lt_shape2){middle, .radius = size[0] / 2}, object->solidity);
    else
        add_collider(&map->node.object, (lt_shape2){middle, size / 2}, object->solidity);
}

static void release(lt_tile_map *map) {
    if (map->is_lent)
        LT_PUSH(lt_plane_of(&map->node)->retired, map->data);
    else
        lt_tiled_free(map->data);
    map->data = nullptr, map->is_lent = false;
}

static void take(lt_tile_map *map, lt_tiled_map *data) {
    lt_object *object = &map->node.object;
    release(map);
    for (lt_object *child = object->first_child, *next; child; child = next) {
        next = child->next;
        if (child->is_part) lt_object_destroy(child);
    }
    if (!(map->data = data)) return;
    LT_EACH (layer, data->layers) {
        if (layer->order) add_band(object, layer->order);
        LT_EACH (each, layer->objects)
            if (each->solidity) add_colliders(map, each);
    }
}

static bool accept_source(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_tile_map *map = (lt_tile_map *)object;
    if (!value->text_length) return take(map, nullptr), true;
    const lt_file *file = lt_files_find(object->type->registry->files, value->text, at.file, error);
    if (!file) return false;
    lt_error fault;
    lt_tiled_map *data = read_for(map, file, &at, &fault);
    if (!data) return lt_fail(error, "%s:%u:%u: %s", at.file->shown, at.line, at.column, fault.text);
    take(map, data);
    return true;
}

bool lt_tile_maps_reload(lt_registry *registry, const lt_file *file) {
    for (size_t i = 0; i < registry->objects.slots.count; i++) {
        lt_tile_map *map = registry->objects.slots.items[i].target;
        if (!map || map->node.object.type->class != &lt_tile_map_class || !map->data ||
            !lt_file_list_has(&map->data->files, file))
            continue;
        lt_position at;
        lt_error error;
        lt_tiled_map *data = read_for(map, map->data->files.items[0], &at, &error);
        if (!data) return lt_report_error(registry->report, at, "%s", error.text), false;
        take(map, data);
    }
    return true;
}

static const lt_tiled_map *data_of(const lt_object *object) {
    static const lt_tiled_map empty;
    const lt_tiled_map *data = ((const lt_tile_map *)object)->data;
    return data ? data : &empty;
}

static void read_columns(lt_object *object, lt_value *value) {
    value->integer = data_of(object)->columns;
}

static void read_rows(lt_object *object, lt_value *value) {
    value->integer = data_of(object)->rows;
}

static void read_tile_size(lt_object *object, lt_value *value) {
    value->numbers[0] = data_of(object)->cell_width, value->numbers[1] = data_of(object)->cell_height;
}

static void read_size(lt_object *object, lt_value *value) {
    read_tile_size(object, value);
    value->numbers[0] *= data_of(object)->columns, value->numbers[1] *= data_of(object)->rows;
}

static void read_background(lt_object *object, lt_value *value) {
    value->color = data_of(object)->background;
}

static void paint(lt_flat *flat, lt_flat_brush *brush) {
    lt_tile_map_paint((lt_tile_map *)flat, 0, brush);
}

static void create(lt_object *object) {
    static const lt_flat_kind kind = {paint};
    lt_flat_join(object, &kind);
    lt_plane *plane = lt_world_plane(lt_node_world(object));
    LT_PUSH(plane->maps, (lt_tile_map *)object);
}

static void destroy(lt_object *object) {
    lt_tile_map *map = (lt_tile_map *)object;
    lt_plane *plane = lt_plane_of(&map->node);
    size_t index = plane->maps.count - 1;
    while (plane->maps.items[index] != map) index--;
    LT_REMOVE_AT(plane->maps, index);
    release(map);
    lt_flat_leave(object);
}

#define FROM_FILE(function) .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY, .read = function
static const lt_prop props[] = {
    {"Source",
     {LT_STRING},
     offsetof(lt_tile_map, source),
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_source,
     .doc = "A TMX file from Tiled."},
    {"Columns", {LT_INTEGER}, FROM_FILE(read_columns), .doc = "Its width in tiles."},
    {"Rows", {LT_INTEGER}, FROM_FILE(read_rows), .doc = "Its height in tiles."},
    {"TileSize", {LT_VEC2}, FROM_FILE(read_tile_size), .doc = "Of a cell, in pixels."},
    {"Size", {LT_VEC2}, FROM_FILE(read_size), .doc = "Of the whole map, in pixels."},
    {"Background",
     {LT_COLOR},
     FROM_FILE(read_background),
     .doc = "The colour that Tiled shows behind it. It is not drawn."},
    {}};

static const lt_event_type *const events[] = {&lt_body_bumped_event, nullptr};

const lt_class lt_tile_map_class = {.name = "TileMap",
                                    .base = &lt_node_class,
                                    .size = sizeof(lt_tile_map),
                                    .props = props,
                                    .events = events,
                                    .create = create,
                                    .destroy = destroy,
                                    .doc = "A map from Tiled, with its bottom left corner at the node."};
