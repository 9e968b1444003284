/* data/tiled/tiled.h: a map from Tiled's TMX, TSX and TX files. Places are pixels from the map's bottom left
   corner, with Y up. Columns and rows are Tiled's own: from 0, at the top left. */
#pragma once
#include "base/maths.h"
#include "base/sort.h"
#include "data/image.h"

enum {
    LT_MAX_MAP_CELLS = 1 << 26,
    LT_MAX_MAP_SIDE = 1 << 20,
    LT_MAX_TILE_ID = 1 << 20,
    LT_MAX_MAP_LAYERS = 1000
};

/* A cell holds a tile's id and these. The diagonal flip comes first. */
enum : uint32_t {
    LT_TILE_FLIPS_X = 1U << 31,
    LT_TILE_FLIPS_Y = 1U << 30,
    LT_TILE_FLIPS_DIAGONALLY = 1U << 29,
    LT_TILE_ID_BITS = (1U << 28) - 1,
};

typedef enum {
    LT_TILED_STRING,
    LT_TILED_INT,
    LT_TILED_FLOAT,
    LT_TILED_BOOL,
    LT_TILED_COLOR,
    LT_TILED_FILE,
    LT_TILED_OBJECT,
    LT_TILED_CLASS,
    LT_TILED_LIST,
} lt_tiled_type;

typedef struct lt_tiled_property {
    const char *name, *text;
    lt_tiled_type type;
    double number; /* 0 or 1 for a bool */
    lt_color color;
    const struct lt_tiled_property *members, *next;
} lt_tiled_property;

typedef enum { LT_SOLIDITY_UNSAID, LT_SOLIDITY_NONE, LT_SOLIDITY_ONE_WAY, LT_SOLIDITY_FULL } lt_solidity;

typedef struct {
    uint32_t tile;
    double ends_at; /* in seconds from the first frame's start */
} lt_tile_frame;

/* From the middle of its tile's picture. */
typedef struct {
    double x, y, width, height;
    bool is_circle;
} lt_tile_shape;

typedef struct {
    const char *name;
    const lt_file *file; /* nullptr if it lies in the map */
    uint32_t first_id;
    lt_point offset;
    lt_point anchor; /* of its objects, in shares of their size */
    bool fills_cell;
    const lt_tiled_property *properties;
} lt_tileset;

typedef struct {
    const lt_image *image; /* nullptr: no tile has this id */
    lt_box texels;
    const lt_tileset *set;
    const lt_tile_frame *frames;
    const lt_tile_shape *shapes;
    uint32_t frame_count, shape_count;
    lt_solidity solidity;
    const char *class_name; /* may be nullptr */
    const lt_tiled_property *properties;
} lt_tile;

typedef struct {
    int id;
    const char *name, *class_name, *shape, *text;
    double x, y; /* its middle, or the origin of its points */
    double width, height, rotation, opacity;
    float foot; /* Tiled sorts by it */
    uint32_t cell;
    bool is_visible;
    lt_solidity solidity;
    size_t point_count;
    double (*points)[2];
    const lt_tiled_property *properties, *template_properties;
} lt_map_object;

typedef enum { LT_LAYER_TILES, LT_LAYER_OBJECTS, LT_LAYER_IMAGE, LT_LAYER_GROUP } lt_layer_kind;

/* In cells. `right` and `bottom` are just outside. */
typedef struct {
    int left, top, right, bottom;
} lt_cell_range;

typedef struct {
    const char *name, *class_name;
    lt_layer_kind kind;
    int group; /* its index, or -1 */
    const lt_tiled_property *properties;
    bool is_visible;
    double opacity;
    lt_color tint;
    /* These include what its groups give. */
    double offset[2], parallax[2];
    lt_solidity solidity;
    int order;

    lt_cell_range range;
    uint32_t *cells;
    LT_ARRAY(lt_map_object) objects;
    LT_ARRAY(lt_sort_item) drawn; /* the objects that are tiles, from the back */
    const lt_image *image;
    bool repeats[2];
} lt_map_layer;

typedef struct {
    int columns, rows, cell_width, cell_height;
    bool is_infinite, runs_left, runs_up;
    double parallax_origin[2];
    lt_color background;
    const lt_tiled_property *properties;
    LT_ARRAY(lt_tile) tiles;        /* by id */
    LT_ARRAY(lt_map_layer) layers;  /* from the back; a group comes before its members */
    float overhang, solid_overhang; /* how far a tile's picture, or its shapes, may stand out of its cell */
    bool has_solid_tiles;
    size_t cell_count;
    lt_file_list files; /* its own first */
    lt_arena arena;
} lt_tiled_map;

/* On failure, `at` is the place of the fault. Warnings go to `report`. */
lt_tiled_map *lt_tiled_read(lt_files *files, lt_images *images, const lt_file *file, lt_report *report,
                            lt_position *at, lt_error *error);
/* Takes nullptr too. */
void lt_tiled_free(lt_tiled_map *map);

/* Makes room in the layer for those cells too. False past the limit of cells. */
bool lt_tiled_extend(lt_tiled_map *map, lt_map_layer *layer, lt_cell_range range);
/* Where the picture of the tile in that cell of the layer lies: left, bottom, right and top. */
void lt_tiled_place(const lt_tiled_map *map, const lt_map_layer *layer, int column, int row, uint32_t cell,
                    double out[4]);
/* The layer's cells that come within `margin` of that area, which is given as above. */
lt_cell_range lt_tiled_cells_in(const lt_tiled_map *map, const lt_map_layer *layer, const double area[4],
                                double margin);

static inline bool lt_tiled_has_tile(const lt_tiled_map *map, uint32_t id) {
    return id < map->tiles.count && map->tiles.items[id].image;
}

/* nullptr outside the layer. */
static inline uint32_t *lt_tiled_cell(const lt_map_layer *layer, int column, int row) {
    lt_cell_range range = layer->range;
    if (column < range.left || column >= range.right || row < range.top || row >= range.bottom)
        return nullptr;
    return &layer->cells[(size_t)(row - range.top) * (size_t)(range.right - range.left) +
                         (size_t)(column - range.left)];
}

/* A tile's own word comes before its layer's. */
static inline lt_solidity lt_tiled_solidity(const lt_map_layer *layer, const lt_tile *tile) {
    return tile->solidity ? tile->solidity : layer->solidity;
}
