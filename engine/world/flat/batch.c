/* SpriteBatch: many sprites that are only numbers in columns. */
#include "world/flat/batch.h"

#include "world/flat/internal.h"

enum { STRETCH = 256 }; /* of sprites, for which room is made at once */

typedef struct {
    lt_pictured pictured;
    int count;
    LT_ARRAY(lt_batch_cell) columns[LT_COLUMN_COUNT];
    unsigned used; /* a bit for each column that has been given */
} batch;

const char *const lt_batch_column_names[] = {"X", "Y", "Frame", "Roll", "Scale", "Opacity", "Color", nullptr};

static const lt_batch_cell defaults[LT_COLUMN_COUNT] = {[LT_COLUMN_FRAME] = {1},
                                                        [LT_COLUMN_SCALE] = {1},
                                                        [LT_COLUMN_OPACITY] = {1},
                                                        [LT_COLUMN_COLOR] = {.color = UINT32_MAX}};

static void fit_column(batch *self, lt_batch_column column) {
    auto cells = &self->columns[column];
    LT_RESERVE(*cells, (size_t)self->count);
    for (size_t i = cells->count; i < (size_t)self->count; i++) cells->items[i] = defaults[column];
    cells->count = (size_t)self->count;
}

void lt_batch_resize(lt_object *object, int count) {
    batch *self = (batch *)object;
    self->count = count;
    self->used |= 1U << LT_COLUMN_X | 1U << LT_COLUMN_Y;
    for (lt_batch_column column = 0; column < LT_COLUMN_COUNT; column++)
        if (self->used >> column & 1) fit_column(self, column);
}

lt_batch_cell *lt_batch_cells(lt_object *object, lt_batch_column column) {
    batch *self = (batch *)object;
    self->used |= 1U << column;
    fit_column(self, column);
    return self->columns[column].items;
}

static uint32_t tinted(uint32_t a, uint32_t b, float opacity) {
    uint32_t product = 0;
    for (int shift = 0; shift < 24; shift += 8)
        product |= ((a >> shift & 0xFF) * (b >> shift & 0xFF) + 127) / 255 << shift;
    return product | (uint32_t)((float)((a >> 24) * (b >> 24)) / 255 * lt_clamp(opacity, 0, 1) + 0.5) << 24;
}

static inline lt_batch_cell cell(const batch *self, lt_batch_column column, int sprite) {
    return self->used >> column & 1 ? self->columns[column].items[sprite] : defaults[column];
}

/* Gives the stamp that sprite's frame and colour. */
static inline void dress(const batch *self, const lt_frame_grid *grid, int sprite, lt_stamp *stamp) {
    if (self->used & 1U << LT_COLUMN_FRAME)
        stamp->texels =
            lt_frame_texels(grid, (int)lt_clamp(cell(self, LT_COLUMN_FRAME, sprite).number, 1, 1e9));
    if (self->used & (1U << LT_COLUMN_COLOR | 1U << LT_COLUMN_OPACITY))
        stamp->color = tinted(stamp->color, cell(self, LT_COLUMN_COLOR, sprite).color,
                              cell(self, LT_COLUMN_OPACITY, sprite).number);
}

/* Its X axis, in the batch's space. */
static inline lt_point axis_of(const batch *self, int sprite) {
    float scale = cell(self, LT_COLUMN_SCALE, sprite).number,
          roll = cell(self, LT_COLUMN_ROLL, sprite).number;
    if (roll == 0) return (lt_point){scale, 0};
    float radians = glm_rad(roll);
    return (lt_point){scale * cosf(radians), scale * sinf(radians)};
}

/* How far from its pivot it reaches, however it is turned. */
static float reach_of(const lt_stamp *stamp) {
    return hypotf(fmaxf(fabsf(stamp->left), fabsf(stamp->left + stamp->width)),
                  fmaxf(fabsf(stamp->top), fabsf(stamp->top - stamp->height)));
}

static inline bool is_near(lt_rect view, float x, float y, float reach) {
    const lt_float4 limits = {view.x, view.y, -view.x - view.width, -view.y - view.height};
    return lt_lanes_are_zero((lt_float4){x, y, -x, -y} < limits - reach);
}

/* They all have the same size and angle. */
static void paint_alike(const batch *self, lt_flat_brush *brush, const lt_frame_grid *grid, lt_rect view) {
    const lt_stamp common = lt_pictured_stamp(&self->pictured, grid);
    const lt_affine frame = brush->frame;
    const lt_float4 *c = frame.columns, across = c[0] * common.width, down = c[1] * -common.height;
    const float reach = reach_of(&common), pixels = brush->grid;
    const lt_float4 corner = c[3] + lt_snapped(c[0] * common.left + c[1] * common.top, pixels);
    const lt_batch_cell *xs = self->columns[LT_COLUMN_X].items, *ys = self->columns[LT_COLUMN_Y].items;
    const bool is_dressed = self->used & ~(1U << LT_COLUMN_X | 1U << LT_COLUMN_Y);
    for (int first = 0; first < self->count; first += STRETCH) {
        int end = lt_min(first + STRETCH, self->count);
        lt_flat_record *start = lt_brush_room(brush, (size_t)(end - first)), *next = start;
        for (int i = first; i < end; i++) {
            float x = xs[i].number, y = ys[i].number;
            if (!is_near(view, x, y, reach)) continue;
            lt_stamp stamp = common;
            if (is_dressed) dress(self, grid, i, &stamp);
            *next++ = lt_record_of(corner + lt_snapped(c[0] * x + c[1] * y, pixels), across, down,
                                   stamp.texels, stamp.color);
        }
        brush->records.count += (size_t)(next - start);
        lt_brush_measure(brush, across, down, common.texels);
    }
}

static void paint_varied(const batch *self, lt_flat_brush *brush, const lt_frame_grid *grid, lt_rect view) {
    const lt_stamp common = lt_pictured_stamp(&self->pictured, grid);
    const lt_affine frame = brush->frame;
    const lt_float4 *c = frame.columns;
    const float reach = reach_of(&common);
    for (int i = 0; i < self->count; i++) {
        float x = cell(self, LT_COLUMN_X, i).number, y = cell(self, LT_COLUMN_Y, i).number;
        if (!is_near(view, x, y, reach * fabsf(cell(self, LT_COLUMN_SCALE, i).number))) continue;
        lt_stamp stamp = common;
        dress(self, grid, i, &stamp);
        lt_point axis = axis_of(self, i);
        brush->frame.columns[0] = c[0] * axis.x + c[1] * axis.y;
        brush->frame.columns[1] = c[1] * axis.x - c[0] * axis.y;
        brush->frame.columns[3] = c[3] + lt_snapped(c[0] * x + c[1] * y, brush->grid);
        lt_brush_stamp(brush, &stamp, 0, 0);
    }
}

static void paint(lt_flat *flat, lt_flat_brush *brush) {
    const float everywhere = 1e18F;
    const batch *self = (batch *)flat;
    lt_rect view = lt_pictured_is_loose(&self->pictured)
                       ? (lt_rect){-everywhere, -everywhere, 2 * everywhere, 2 * everywhere}
                       : lt_flat_visible(brush);
    lt_frame_grid grid = lt_pictured_grid(&self->pictured);
    lt_brush_take_pictured(brush, &self->pictured, &grid, true);
    bool is_varied = self->used & (1U << LT_COLUMN_ROLL | 1U << LT_COLUMN_SCALE);
    (is_varied ? paint_varied : paint_alike)(self, brush, &grid, view);
}

static bool covers(const lt_flat *flat, lt_point point) {
    const batch *self = (const batch *)flat;
    lt_frame_grid grid = lt_pictured_grid(&self->pictured);
    const lt_stamp common = lt_pictured_stamp(&self->pictured, &grid);
    const float reach = reach_of(&common);
    for (int i = 0; i < self->count; i++) {
        float x = point.x - cell(self, LT_COLUMN_X, i).number,
              y = point.y - cell(self, LT_COLUMN_Y, i).number, scale = cell(self, LT_COLUMN_SCALE, i).number;
        if (!is_near((lt_rect){}, x, y, reach * fabsf(scale))) continue;
        lt_stamp stamp = common;
        dress(self, &grid, i, &stamp);
        lt_point axis = axis_of(self, i), own = {(x * axis.x + y * axis.y) / (scale * scale),
                                                 (y * axis.x - x * axis.y) / (scale * scale)};
        if (lt_stamp_covers(&stamp, self->pictured.image, own)) return true;
    }
    return false;
}

static void create(lt_object *object) {
    static const lt_flat_kind kind = {paint, covers};
    lt_flat_join(object, &kind);
}

static void destroy(lt_object *object) {
    for (int i = 0; i < LT_COLUMN_COUNT; i++) free(((batch *)object)->columns[i].items);
}

static void clear(lt_object *object, const lt_value *arguments) {
    (void)arguments;
    lt_batch_resize(object, 0);
    ((batch *)object)->used = 0;
}

static const lt_prop props[] = {{"Count",
                                 {LT_INTEGER},
                                 offsetof(batch, count),
                                 .flags = LT_PROP_READ_ONLY,
                                 .doc = "How many sprites it has."},
                                {}};

static const lt_method methods[] = {{"clear", clear, "Takes all its sprites away."}, {}};

const lt_class lt_sprite_batch_class = {
    .name = "SpriteBatch",
    .base = &lt_pictured_class,
    .size = sizeof(batch),
    .props = props,
    .methods = methods,
    .create = create,
    .destroy = destroy,
    .doc = "Many sprites of one image, which a script places from arrays with `set`."};
