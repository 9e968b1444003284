/* The cells of a tile layer, in each of Tiled's encodings. */
#include "data/tiled/reader.h"

#include <endian.h>
#include <resolv.h>
#include <zlib.h>

enum { AS_ELEMENTS, AS_CSV, AS_BASE64 };

uint32_t lt_tiled_check_cell(lt_tiled_reader *r, lt_position at, uint32_t cell) {
    uint32_t id = cell & LT_TILE_ID_BITS;
    if (lt_tiled_has_tile(r->map, id)) return cell;
    if (id)
        lt_tiled_refuse(
            r, at, "no tileset has the tile %u; erase it in Tiled, or see whether an image has shrunk", id);
    return 0;
}

/* These three give how many cells there are, or more than `room` if they do not fit. */
static size_t read_elements(lt_tiled_reader *r, const lt_xml_element *data, uint32_t *cells, size_t room) {
    size_t count = 0;
    LT_EACH_NAMED (tile, data, "tile")
        if (count++ < room) cells[count - 1] = (uint32_t)lt_tiled_number(r, tile, "gid", 0, 0, UINT32_MAX);
    return count;
}

static size_t read_csv(lt_tiled_reader *r, const lt_xml_element *data, uint32_t *cells, size_t room) {
    size_t count = 0;
    for (const char *at = data->text ? data->text : ""; *(at += strspn(at, ", \t\r\n")); count++) {
        char *end;
        unsigned long long number = strtoull(at, &end, 10);
        if (end == at || number > UINT32_MAX)
            return lt_tiled_refuse(r, data->at,
                                   "\"%.*s\" is not a tile's number; save the map again in Tiled",
                                   lt_min((int)strcspn(at, ",\n"), lt_quoted_length(at)), at),
                   0;
        if (count < room) cells[count] = (uint32_t)number;
        at = end;
    }
    return count;
}

/* It stops when the layer is full, however much more the data would give. -1 if it is damaged. */
static ptrdiff_t expand(uint8_t *packed, size_t size, void *out, size_t room) {
    const int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream = {.next_in = packed, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)room};
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) lt_out_of_memory();
    int outcome = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (outcome == Z_STREAM_END) return (ptrdiff_t)stream.total_out;
    return outcome == Z_BUF_ERROR && stream.avail_in ? (ptrdiff_t)(room + sizeof(uint32_t)) : -1;
}

static size_t read_base64(lt_tiled_reader *r, const lt_xml_element *data, bool is_packed, uint32_t *cells,
                          size_t room) {
    const char *text = data->text ? data->text : "";
    size_t length = strlen(text), wanted = room * sizeof *cells;
    uint8_t *bytes = lt_alloc(length + 1);
    ptrdiff_t size = b64_pton(text, bytes, length + 1);
    if (size >= 0 && is_packed)
        size = expand(bytes, (size_t)size, cells, wanted);
    else if ((size_t)size == wanted)
        memcpy(cells, bytes, wanted);
    free(bytes);
    if (size < 0 || (size_t)size % sizeof *cells)
        return lt_tiled_refuse(r, data->at,
                               "the layer's data is damaged or cut short; save the map again in Tiled"),
               0;
    for (size_t i = 0; i < room; i++) cells[i] = le32toh(cells[i]);
    return (size_t)size / sizeof *cells;
}

/* `holder` is `data` itself, or a chunk of it. */
static void read_range(lt_tiled_reader *r, const lt_xml_element *data, const lt_xml_element *holder,
                       lt_cell_range range, lt_map_layer *layer) {
    int encoding = lt_tiled_choice(r, data, "encoding", "xml csv base64");
    bool is_packed = lt_tiled_choice(r, data, "compression", "none zlib gzip");
    size_t width = (size_t)(range.right - range.left), room = width * (size_t)(range.bottom - range.top);
    if (r->has_failed || !room) return;
    uint32_t *cells = lt_alloc(room * sizeof *cells);
    size_t count = encoding == AS_ELEMENTS ? read_elements(r, holder, cells, room)
                   : encoding == AS_CSV    ? read_csv(r, holder, cells, room)
                                           : read_base64(r, holder, is_packed, cells, room);
    if (count != room)
        lt_tiled_refuse(r, holder->at,
                        "there are %s tiles here than the %zu that fit; save the map again in Tiled",
                        count < room ? "fewer" : "more", room);
    for (int row = range.top; row < range.bottom && !r->has_failed; row++) {
        const uint32_t *from = cells + (size_t)(row - range.top) * width;
        uint32_t *to = lt_tiled_cell(layer, range.left, row);
        for (size_t i = 0; i < width; i++)
            if (from[i]) to[i] = lt_tiled_check_cell(r, holder->at, from[i]);
    }
    free(cells);
}

static lt_cell_range range_of(lt_tiled_reader *r, const lt_xml_element *element, double width,
                              double height) {
    const int most = LT_MAX_MAP_SIDE;
    int left = lt_tiled_integer(r, element, "x", 0, -most, most),
        top = lt_tiled_integer(r, element, "y", 0, -most, most);
    return (lt_cell_range){left, top, left + lt_tiled_integer(r, element, "width", width, 0, most),
                           top + lt_tiled_integer(r, element, "height", height, 0, most)};
}

static size_t area_of(lt_cell_range range) {
    return (size_t)(range.right - range.left) * (size_t)(range.bottom - range.top);
}

static lt_cell_range unite(lt_cell_range a, lt_cell_range b) {
    if (!area_of(a) || !area_of(b)) return area_of(a) ? a : b;
    return (lt_cell_range){lt_min(a.left, b.left), lt_min(a.top, b.top), lt_max(a.right, b.right),
                           lt_max(a.bottom, b.bottom)};
}

bool lt_tiled_extend(lt_tiled_map *map, lt_map_layer *layer, lt_cell_range range) {
    lt_cell_range former = layer->range;
    range = unite(former, range);
    size_t count = map->cell_count - area_of(former) + area_of(range);
    if (count > LT_MAX_MAP_CELLS) return false;
    uint32_t *cells = layer->cells;
    size_t width = (size_t)(former.right - former.left);
    map->cell_count = count;
    layer->range = range, layer->cells = lt_alloc((area_of(range) + 1) * sizeof *cells);
    for (int row = former.top; width && row < former.bottom; row++)
        memcpy(lt_tiled_cell(layer, former.left, row), cells + (size_t)(row - former.top) * width,
               width * sizeof *cells);
    free(cells);
    return true;
}

void lt_tiled_read_cells(lt_tiled_reader *r, const lt_xml_element *element, lt_map_layer *layer) {
    const lt_xml_element *data = lt_tiled_child(element, "data");
    bool has_chunks = lt_tiled_child(data, "chunk") || (r->map->is_infinite && !(data && data->has_text));
    lt_cell_range whole =
        has_chunks ? (lt_cell_range){} : range_of(r, element, r->map->columns, r->map->rows);
    size_t in_chunks = 0;
    LT_EACH_NAMED (chunk, data, "chunk") {
        whole = unite(whole, range_of(r, chunk, NAN, NAN));
        in_chunks += area_of(range_of(r, chunk, NAN, NAN));
    }
    if (in_chunks > area_of(whole))
        lt_tiled_refuse(r, element->at, "the layer's chunks overlap; save the map again in Tiled");
    if (!r->has_failed && !lt_tiled_extend(r->map, layer, whole))
        lt_tiled_refuse(r, element->at, "a map's layers may span at most %d cells together; split the map",
                        LT_MAX_MAP_CELLS);
    if (data && !has_chunks) read_range(r, data, data, whole, layer);
    LT_EACH_NAMED (chunk, data, "chunk") read_range(r, data, chunk, range_of(r, chunk, NAN, NAN), layer);
}
