/* world/flat/internal.h: what the files of world/flat/ share. */
#pragma once
#include "world/flat/flat.h"
#include "world/flat/flats.h"

enum { LT_SPRITE_LOOK = LT_NODE_OWN, LT_SPRITE_CLIP = LT_NODE_OWN << 1 };

/* The macros of sprites.glsl. */
// clang-format off
#define LT_FLAT_FEATURES(DO) \
    DO(PICTURE) DO(FRAMED) DO(NEAREST) DO(ADDS) DO(RECOLORED) DO(HUE_MASK) DO(SHRUNK) DO(DEEP) DO(PLACED) \
    DO(FOGGED) DO(CLIPPED) DO(BRIGHT)
// clang-format on
#define LT_FLAT_BIT(name) LT_FLAT_BIT_##name,
#define LT_FLAT_FLAG(name) LT_FLAT_##name = 1 << LT_FLAT_BIT_##name,
enum { LT_FLAT_FEATURES(LT_FLAT_BIT) };
enum { LT_FLAT_FEATURES(LT_FLAT_FLAG) };

enum { LT_FLAT_ALPHA, LT_FLAT_ADD, LT_FLAT_MULTIPLY, LT_FLAT_SCREEN };

/* What all quads of a call have in common, unless they have hues or a shader. */
typedef struct {
    const lt_image *image;
    uint32_t features, blend;
} lt_flat_look;

/* And what those have besides. It is compared as bytes. */
typedef struct {
    const lt_image *hue_mask;
    lt_shader_use use;
    const lt_flat *owner; /* nullptr, or the one node that the call is for */
} lt_flat_finish;

/* A picture in the XY plane of a frame. Its top left corner is at `left` and `top`; a negative size mirrors
 * it.
 */
typedef struct {
    float left, top, width, height;
    lt_box texels;
    uint32_t color;
} lt_stamp;

/* A quad as sprites.glsl fetches it. The last lanes have the bits of its colour and its texels. */
typedef struct {
    lt_int4 corner, across, down;
} lt_flat_record;

/* What a Sprite and a SpriteBatch have in common. */
typedef struct {
    lt_flat flat;
    lt_string texture, shader_name;
    const lt_image *image;
    lt_length region[4];
    double frame_size[2], spacing[2], size[2], pivot[2], opacity;
    lt_color color;
    lt_hues hues;
    int blend, frame;
    bool flips_x, flips_y, is_smooth;
} lt_pictured;

/* Where the frames lie in the image. */
typedef struct {
    int left, top, width, height, across, down; /* the last two are from one to the next */
    int columns, count;
} lt_frame_grid;

typedef struct {
    int first, last;
} lt_frame_run;

typedef struct {
    lt_pictured pictured;
    /* Worked out from its properties. They are kept, since each new or lost sprite has all listed anew. */
    lt_stamp stamp;
    lt_flat_look look;
    bool is_plain, is_styled;

    int repeat;
    lt_string clips, animation;
    double frame_rate, speed, time;

    /* Of the clip that Animation names. */
    LT_ARRAY(lt_frame_run) runs;
    double clip_rate; /* 0: `frame_rate` */
    int64_t length;
    bool loops, has_ended, is_clip_known;
    size_t player; /* its place among the world's, from 1 */
} lt_sprite;

/* All that drawing needs of a plain sprite is here, so that the node is not visited. */
typedef struct {
    lt_flat *flat;
    uint32_t row, clipper;
    lt_layering layering;
    uint32_t sorter, anchor; /* the rows that sorts it by Y, and that gives its Y; LT_NO_ROW: none does */
    bool is_plain;
    lt_stamp stamp;
    lt_flat_look look;
} lt_flat_entry;

typedef LT_ARRAY(lt_sort_item) lt_sort_items;

typedef struct {
    lt_flat_look look;
    lt_flat_finish finish;
    uint32_t clipper, first, first_extra;
    bool is_finished, is_shrunk;
    lt_transform placing;
} lt_flat_call;

struct lt_flat_brush {
    const lt_pass *pass;
    float grid;      /* of pixels in a unit, that quads are snapped to; 0: they are not */
    float magnifies; /* the square of the pixels in a unit, and a little more */

    /* Of the node whose turn it is. */
    const lt_flat_entry *entry;
    lt_affine frame;

    lt_flat_call call;            /* that is being gathered */
    LT_ARRAY(lt_flat_call) calls; /* before it */
    LT_ARRAY(lt_flat_record) records;
    LT_ARRAY(lt_float4) extras;

    /* Taking turns, a buffer is not written while the draws before still read it. */
    struct {
        lt_buffer *records, *extras;
    } buffers[3];
    size_t upload_count;
    lt_geometry *quad;
};

struct lt_flats {
    LT_ARRAY(lt_flat_entry) entries; /* by layer, and then as they stand in the tree */
    bool is_listed;
    uint32_t row_order; /* of the world, when they were */
    LT_ARRAY(lt_sprite *) players;
    lt_flat_brush brush;

    /* Scratch. */
    LT_ARRAY(lt_flat_entry) unsorted;
    lt_sort_items items, spare;
    LT_ARRAY(lt_turn) turns;
};

extern const lt_class lt_pictured_class;

/* list.c. Brings the entries up to date. */
void lt_flats_list(lt_world *world);

/* order.c. Puts entries, which rise, in the order of drawing. Their keys then rise towards the eye. */
void lt_flats_sort(lt_world *world, const lt_lens *lens, lt_sort_item *items, size_t count);

/* pictured.c */
lt_frame_grid lt_pictured_grid(const lt_pictured *self);
lt_stamp lt_pictured_stamp(const lt_pictured *self, const lt_frame_grid *grid);
lt_flat_look lt_pictured_look(const lt_pictured *self, const lt_frame_grid *grid);
/* Whether it has hues or a shader. */
bool lt_pictured_is_finished(const lt_pictured *self);
/* Whether a shader may move it anywhere. */
bool lt_pictured_is_loose(const lt_pictured *self);
bool lt_pictured_verify(lt_object *object, lt_error *error);
bool lt_pictured_check_frame(const lt_pictured *self, int frame, lt_error *error);
/* Whether the stamp is more than faintly there at that point. */
bool lt_stamp_covers(const lt_stamp *stamp, const lt_image *image, lt_point point);

/* sprite.c. Gives its entry what it looks like now. */
void lt_sprite_describe(lt_sprite *sprite, lt_flat_entry *entry);
void lt_sprite_restyle(lt_sprite *sprite);

/* clips.c */
bool lt_sprite_accept_clips(lt_object *object, const lt_value *value, lt_position at, lt_error *error);
bool lt_sprite_accept_animation(lt_object *object, const lt_value *value, lt_position at, lt_error *error);
bool lt_sprite_check_clips(const lt_sprite *self, lt_error *error);
/* Shows the frame that its clip and its time say. */
void lt_sprite_follow_clip(lt_sprite *self);
void lt_sprite_stop(lt_sprite *self);

/* brush.c */
enum { LT_MOST_RECORDS = 1 << 20 }; /* that are sent at once */

/* Draws all that has been gathered. The call goes on. */
void lt_brush_send(lt_flat_brush *brush);
/* Begins another call. */
void lt_brush_change(lt_flat_brush *brush, lt_flat_look look);
/* For the node whose turn it is. If it is `alone`, it can add any number of quads. Otherwise it adds one. */
void lt_brush_take_pictured(lt_flat_brush *brush, const lt_pictured *pictured, const lt_frame_grid *grid,
                            bool is_alone);
void lt_brush_free(lt_flat_brush *brush);

static inline void lt_brush_take(lt_flat_brush *brush, lt_flat_look look) {
    if (look.image != brush->call.look.image || look.features != brush->call.look.features ||
        look.blend != brush->call.look.blend || brush->entry->clipper != brush->call.clipper ||
        brush->call.is_finished)
        lt_brush_change(brush, look);
}

static inline lt_int4 lt_with_bits(lt_float4 vector, uint32_t bits) {
    return ((lt_int4)vector & (lt_int4){-1, -1, -1, 0}) | (lt_int4){0, 0, 0, (int32_t)bits};
}

/* `across` runs along the top of the picture, and `down` along its left. */
static inline lt_flat_record lt_record_of(lt_float4 corner, lt_float4 across, lt_float4 down, lt_box texels,
                                          uint32_t color) {
    uint32_t halves[2];
    memcpy(halves, &texels, sizeof halves);
    return (lt_flat_record){lt_with_bits(corner, color), lt_with_bits(across, halves[0]),
                            lt_with_bits(down, halves[1])};
}

/* The end of the records, where there is now room for so many more. */
static inline lt_flat_record *lt_brush_room(lt_flat_brush *brush, size_t count) {
    if (brush->records.count + count > LT_MOST_RECORDS) lt_brush_send(brush);
    if (brush->records.count + count > brush->records.capacity)
        LT_RESERVE(brush->records, brush->records.count + count);
    return brush->records.items + brush->records.count;
}

static inline void lt_brush_put(lt_flat_brush *brush, lt_float4 corner, lt_float4 across, lt_float4 down,
                                lt_box texels, uint32_t color) {
    *lt_brush_room(brush, 1) = lt_record_of(corner, across, down, texels, color);
    brush->records.count++;
}

/* Notes whether the call needs mip-maps. The vectors are the world's. */
static inline void lt_brush_measure(lt_flat_brush *brush, lt_float4 across, lt_float4 down, lt_box texels) {
    float width = (float)(texels.right - texels.left), height = (float)(texels.bottom - texels.top);
    brush->call.is_shrunk |= lt_dot4(across, across) * brush->magnifies < width * width ||
                             lt_dot4(down, down) * brush->magnifies < height * height;
}

/* To the nearest line of the grid. What lies halfway always goes up, whatever error it has gathered. */
static inline double lt_snap(double place, double grid) {
    return floor(place * grid + 0.52) / grid;
}

static inline lt_float4 lt_snapped(lt_float4 point, float grid) {
    if (grid == 0) return point;
    return (lt_float4){(float)lt_snap(point[0], grid), (float)lt_snap(point[1], grid), point[2]};
}

/* Where the entry's node seems to be. */
static inline lt_affine lt_entry_frame(const lt_world *world, const lt_flat_entry *entry,
                                       const lt_lens *lens) {
    lt_affine frame = lt_row_affine(world, entry->row);
    lt_point parallax = entry->layering.parallax;
    if (parallax.x != 1 || parallax.y != 1) frame.columns[3] += lt_parallax_shift(lens, parallax);
    if (lens->flat.is_exact) frame.columns[3] = lt_snapped(frame.columns[3], (float)lens->flat.scale);
    return frame;
}

/* Draws the stamp in the node's frame, `x` and `y` from its own place. */
static inline void lt_brush_stamp(lt_flat_brush *brush, const lt_stamp *stamp, float x, float y) {
    const lt_float4 *c = brush->frame.columns;
    lt_float4 across = c[0] * stamp->width, down = c[1] * -stamp->height;
    lt_brush_put(brush, c[3] + lt_snapped(c[0] * (stamp->left + x) + c[1] * (stamp->top + y), brush->grid),
                 across, down, stamp->texels, stamp->color);
    lt_brush_measure(brush, across, down, stamp->texels);
}

static inline bool lt_brush_sees(const lt_flat_brush *brush, const lt_stamp *stamp) {
    const lt_float4 *c = brush->frame.columns;
    const lt_sight *sight = brush->pass->sight;
    if (lt_sight_sees_sphere(sight, c[3][0], c[3][1], c[3][2], 0)) return true;
    lt_float4 across = c[0] * (stamp->width / 2), down = c[1] * (-stamp->height / 2);
    lt_float4 middle = c[3] + c[0] * stamp->left + c[1] * stamp->top + across + down;
    return lt_sight_sees_sphere(sight, middle[0], middle[1], middle[2],
                                lt_length4(across) + lt_length4(down));
}

/* Frames count from 1. Those past the last start over. */
static inline lt_box lt_frame_texels(const lt_frame_grid *grid, int frame) {
    int index = (frame - 1) % grid->count, left = grid->left + index % grid->columns * grid->across,
        top = grid->top + index / grid->columns * grid->down;
    return lt_box_of(left, top, left + grid->width, top + grid->height);
}
