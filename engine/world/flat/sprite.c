/* The Sprite class. */
#include "world/figure/figure.h"
#include "world/flat/internal.h"

enum { REPEATS_X = 1, REPEATS_Y = 2, MOST_COPIES = 1024 /* along one axis */ };

static lt_stamp stamp_of(const lt_pictured *pictured) {
    lt_frame_grid grid = lt_pictured_grid(pictured);
    return lt_pictured_stamp(pictured, &grid);
}

lt_bounds lt_sprite_bounds(const lt_object *sprite) {
    lt_stamp stamp = stamp_of((const lt_pictured *)sprite);
    lt_float4 corner = {stamp.left, stamp.top};
    return lt_bounds_with((lt_bounds){corner, corner}, corner + (lt_float4){stamp.width, -stamp.height});
}

void lt_sprite_describe(lt_sprite *sprite, lt_flat_entry *entry) {
    if (!sprite->is_styled) {
        lt_frame_grid grid = lt_pictured_grid(&sprite->pictured);
        sprite->stamp = lt_pictured_stamp(&sprite->pictured, &grid);
        sprite->look = lt_pictured_look(&sprite->pictured, &grid);
        sprite->is_plain = !sprite->repeat && !lt_pictured_is_finished(&sprite->pictured);
        sprite->is_styled = true;
    }
    entry->stamp = sprite->stamp, entry->look = sprite->look, entry->is_plain = sprite->is_plain;
}

void lt_sprite_restyle(lt_sprite *sprite) {
    sprite->is_styled = false;
    const lt_flat *flat = &sprite->pictured.flat;
    lt_flats *flats = flat->node.world->flats;
    if (flats->is_listed) lt_sprite_describe(sprite, &flats->entries.items[flat->entry]);
}

typedef struct {
    float first, side;
    int count;
} copies;

/* Those that fill the view along one axis. The sprite itself runs from `start` for `side`. */
static copies copies_for(bool repeats, float start, float side, float low, float extent) {
    if (!repeats || side == 0) return (copies){.count = 1};
    start = fminf(start, start + side), side = fabsf(side);
    double first = floor(((double)low - start) / side), end = ceil(((double)low + extent - start) / side);
    if (end - first > MOST_COPIES) first = lt_clamp(-0.5 * MOST_COPIES, first, end - MOST_COPIES);
    return (copies){(float)first, side, (int)lt_clamp(end - first, 0, MOST_COPIES)};
}

static void paint(lt_flat *flat, lt_flat_brush *brush) {
    const lt_sprite *self = (lt_sprite *)flat;
    const lt_stamp *stamp = &brush->entry->stamp;
    if (!self->repeat && !lt_brush_sees(brush, stamp) && !lt_pictured_is_loose(&self->pictured)) return;
    lt_frame_grid grid = lt_pictured_grid(&self->pictured);
    lt_brush_take_pictured(brush, &self->pictured, &grid, self->repeat);
    lt_rect view = self->repeat ? lt_flat_visible(brush) : (lt_rect){};
    copies columns = copies_for(self->repeat & REPEATS_X, stamp->left, stamp->width, view.x, view.width),
           rows = copies_for(self->repeat & REPEATS_Y, stamp->top, -stamp->height, view.y, view.height);
    for (int row = 0; row < rows.count; row++)
        for (int column = 0; column < columns.count; column++)
            lt_brush_stamp(brush, stamp, (columns.first + (float)column) * columns.side,
                           (rows.first + (float)row) * rows.side);
}

static bool covers(const lt_flat *flat, lt_point point) {
    const lt_sprite *self = (const lt_sprite *)flat;
    lt_stamp stamp = stamp_of(&self->pictured);
    if (self->repeat & REPEATS_X) point.x -= floorf((point.x - stamp.left) / stamp.width) * stamp.width;
    if (self->repeat & REPEATS_Y) point.y += floorf((stamp.top - point.y) / stamp.height) * stamp.height;
    return lt_stamp_covers(&stamp, self->pictured.image, point);
}

static void create(lt_object *object) {
    static const lt_flat_kind kind = {paint, covers};
    lt_flat_join(object, &kind);
}

static void destroy(lt_object *object) {
    lt_sprite_stop((lt_sprite *)object);
    free(((lt_sprite *)object)->runs.items);
}

static void changed(lt_object *object, unsigned dirties) {
    if (dirties & LT_SPRITE_CLIP)
        lt_sprite_follow_clip((lt_sprite *)object);
    else if (dirties & LT_SPRITE_LOOK)
        lt_sprite_restyle((lt_sprite *)object);
    else
        lt_node_changed(object, dirties);
}

static bool verify(lt_object *object, lt_error *error) {
    return lt_pictured_verify(object, error) && lt_sprite_check_clips((lt_sprite *)object, error);
}

static void restart(lt_object *object, const lt_value *arguments) {
    (void)arguments;
    ((lt_sprite *)object)->time = 0;
    lt_sprite_follow_clip((lt_sprite *)object);
}

static const char *const repeat_names[] = {"None", "X", "Y", "Both", nullptr};
static const lt_event_type *const events[] = {&lt_clip_ended_event, &lt_clip_looped_event, nullptr};

// clang-format off
#define AT(member) offsetof(lt_sprite, member)
static const lt_prop props[] = {
    {"Endless", {LT_ENUM, .names = repeat_names}, AT(repeat), .dirties = LT_SPRITE_LOOK,
     .doc = "The axes along which copies of it fill the view, as for a background."},
    {"Clips", {LT_STRING}, AT(clips), .dirties = LT_SPRITE_CLIP, .accept = lt_sprite_accept_clips,
     .doc = "Its named runs of frames, such as `Idle 1; Run 2-5 12fps; Fall 6 8 7 once`."},
    {"Animation", {LT_STRING}, AT(animation), .dirties = LT_SPRITE_CLIP, .accept = lt_sprite_accept_animation,
     .doc = "The clip that it plays, which sets `Frame`."},
    {"FrameRate", {LT_NUMBER, 0.001, 1e4}, AT(frame_rate), "10", LT_SPRITE_CLIP,
     .doc = "Frames a second, for the clips that do not say."},
    {"Speed", {LT_NUMBER, 0, 1e4}, AT(speed), "1", .doc = "How fast the clip plays; 0 holds it still."},
    {"Time", {LT_NUMBER, 0, 1e9}, AT(time), .dirties = LT_SPRITE_CLIP, .doc = "Seconds into the clip."},
    {}};
// clang-format on

static const lt_method methods[] = {{"restart", restart, "Plays its clip from the start."}, {}};

const lt_class lt_sprite_class = {.name = "Sprite",
                                  .base = &lt_pictured_class,
                                  .size = sizeof(lt_sprite),
                                  .props = props,
                                  .events = events,
                                  .methods = methods,
                                  .create = create,
                                  .destroy = destroy,
                                  .changed = changed,
                                  .verify = verify,
                                  .doc = "A picture, still or animated. A pixel of it is one unit."};
