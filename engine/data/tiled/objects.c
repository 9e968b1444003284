/* The objects of an object layer, and their templates. */
#include "data/tiled/reader.h"

typedef struct {
    const lt_xml_element *own, *template, *template_root; /* the last two may be nullptr */
} sources;

static const lt_xml_element *with(sources from, const char *attribute) {
    return lt_tiled_attribute(from.own, attribute) ? from.own : from.template;
}

static double length(lt_tiled_reader *r, sources from, const char *name, double absent) {
    return lt_tiled_length(r, with(from, name), name, absent);
}

/* A template counts tiles by a tileset of its own, which the map need not have. */
static uint32_t read_cell(lt_tiled_reader *r, sources from) {
    const lt_xml_element *holder = with(from, "gid"),
                         *reference = lt_tiled_child(from.template_root, "tileset");
    uint32_t cell = (uint32_t)lt_tiled_number(r, holder, "gid", 0, 0, UINT32_MAX);
    const lt_xml_attribute *source = lt_tiled_attribute(reference, "source");
    if (cell && holder == from.template && source) {
        const lt_xml_element *root = lt_tiled_open(r, source, "tileset");
        const lt_tileset *set = nullptr;
        LT_EACH (known, r->tilesets)
            if (root && (*known)->file == root->at.file) set = *known;
        if (!set) set = lt_tiled_read_tileset(r, reference, (uint32_t)r->map->tiles.count + 1);
        cell += set->first_id - (uint32_t)lt_tiled_integer(r, reference, "firstgid", 1, 1, LT_MAX_TILE_ID);
    }
    return lt_tiled_check_cell(r, from.own->at, cell);
}

static void read_points(lt_tiled_reader *r, const lt_xml_attribute *points, lt_map_object *object) {
    for (const char *at = points->value; *at; at++) object->point_count += *at == ',';
    object->points = lt_arena_alloc(&r->map->arena, object->point_count * sizeof *object->points);
    const char *at = points->value;
    for (size_t i = 0; i < 2 * object->point_count; i++) {
        char *end;
        double number = strtod(at, &end);
        if (end == at || !(fabs(number) <= 1e9))
            lt_tiled_refuse(r, points->at, "points must be pairs of numbers, as in \"0,0 16,8\"");
        object->points[i / 2][i % 2] = i % 2 ? -number : number;
        at = end + (*end == ',');
    }
}

static void read_shape(lt_tiled_reader *r, const lt_xml_element *element, lt_map_object *object) {
    static const char *const names[] = {"ellipse", "capsule", "point", "polygon", "polyline", "text"};
    for (size_t i = 0; i < LT_COUNT(names); i++) {
        const lt_xml_element *shape = lt_tiled_child(element, names[i]);
        if (!shape) continue;
        object->shape = names[i], object->point_count = 0;
        if (shape->has_text && shape->text)
            object->text = lt_arena_text(&r->map->arena, shape->text, strlen(shape->text));
        const lt_xml_attribute *points = lt_tiled_attribute(shape, "points");
        if (points) read_points(r, points, object);
    }
}

/* Turns the point about `origin`, from which it counts. */
static void settle(double point[2], const double origin[2], double degrees) {
    double sine = sin(degrees * GLM_PI / 180), cosine = cos(degrees * GLM_PI / 180), x = point[0],
           y = point[1];
    point[0] = origin[0] + x * cosine - y * sine, point[1] = origin[1] + x * sine + y * cosine;
}

static lt_map_object read_object(lt_tiled_reader *r, sources from, const lt_map_layer *layer) {
    lt_map_object object = {lt_tiled_integer(r, from.own, "id", 0, 0, INT32_MAX),
                            lt_tiled_text(r, with(from, "name"), "name", ""),
                            .cell = read_cell(r, from),
                            .rotation = -length(r, from, "rotation", 0),
                            .opacity = lt_tiled_number(r, with(from, "opacity"), "opacity", 1, 0, 1),
                            .is_visible = length(r, from, "visible", 1) != 0,
                            .properties = lt_tiled_properties(r, from.own),
                            .template_properties = lt_tiled_properties(r, from.template)};
    lt_tile tile = object.cell ? r->map->tiles.items[object.cell & LT_TILE_ID_BITS] : (lt_tile){};
    object.class_name =
        lt_tiled_class(r, from.own, lt_tiled_class(r, from.template, tile.class_name ? tile.class_name : ""));
    object.shape = object.cell ? "tile" : "rectangle";
    read_shape(r, from.template, &object);
    read_shape(r, from.own, &object);
    int width = tile.texels.right - tile.texels.left, height = tile.texels.bottom - tile.texels.top;
    object.width = length(r, from, "width", width), object.height = length(r, from, "height", height);

    double origin[] = {length(r, from, "x", 0) + layer->offset[0],
                       (double)r->map->rows * r->map->cell_height - length(r, from, "y", 0) +
                           layer->offset[1]};
    lt_point anchor = {0, 1};
    if (tile.set)
        anchor = (lt_point){tile.set->anchor.x - tile.set->offset.x / (float)width,
                            tile.set->anchor.y - tile.set->offset.y / (float)height};
    double middle[] = {(0.5 - anchor.x) * object.width, (0.5 - anchor.y) * object.height};
    settle(middle, origin, object.rotation);
    for (size_t i = 0; i < object.point_count; i++) settle(object.points[i], origin, object.rotation);
    object.x = middle[0], object.y = middle[1], object.foot = (float)origin[1];
    return object;
}

static void judge_solidity(lt_tiled_reader *r, lt_position at, const lt_map_layer *layer,
                           lt_map_object *object) {
    lt_solidity inherited =
        object->cell ? lt_tiled_solidity(layer, &r->map->tiles.items[object->cell & LT_TILE_ID_BITS])
                     : layer->solidity;
    lt_solidity solidity = lt_tiled_solidity_of(object->properties,
                                                lt_tiled_solidity_of(object->template_properties, inherited));
    if (solidity <= LT_SOLIDITY_NONE || strcmp(object->shape, "point") == 0) return;
    bool is_box = (object->cell || strcmp(object->shape, "rectangle") == 0) && object->rotation == 0,
         is_circle = strcmp(object->shape, "ellipse") == 0 && object->width == object->height;
    if ((is_box || is_circle) && object->width > 0 && object->height > 0)
        object->solidity = solidity;
    else
        lt_tiled_warn_of_shape(r, at);
}

void lt_tiled_read_objects(lt_tiled_reader *r, const lt_xml_element *element, lt_map_layer *layer) {
    bool is_sorted = lt_tiled_choice(r, element, "draworder", "topdown index") == 0;
    LT_EACH_NAMED (child, element, "object") {
        if (r->has_failed) return;
        const lt_xml_attribute *source = lt_tiled_attribute(child, "template");
        const lt_xml_element *root = source ? lt_tiled_open(r, source, "template") : nullptr;
        lt_map_object object = read_object(r, (sources){child, lt_tiled_child(root, "object"), root}, layer);
        judge_solidity(r, child->at, layer, &object);
        if (object.cell) LT_PUSH(layer->drawn, (lt_sort_item){-object.foot, (uint32_t)layer->objects.count});
        LT_PUSH(layer->objects, object);
    }
    size_t count = layer->drawn.count;
    LT_RESERVE(layer->drawn, 2 * count);
    if (is_sorted && count) lt_sort(layer->drawn.items, layer->drawn.items + count, count);
}
