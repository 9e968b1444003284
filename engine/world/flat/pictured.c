/* What a Sprite and a SpriteBatch have in common: an image, the frames in it, and how those are shown. */
#include "world/flat/internal.h"

enum { PLAIN_SIDE = 32, FAINTEST_PICKED = 26 };

static double pixels_of(lt_length length, int whole, int if_auto) {
    return length.is_auto ? if_auto : round(length.pixels + (double)length.percent * whole / 100);
}

/* Its left, top, width and height. A size of 0 reaches to the image's edge. */
static void find_region(const lt_pictured *self, double out[4]) {
    const int sides[] = {self->image->width, self->image->height};
    for (int i = 0; i < 2; i++) {
        out[i] = pixels_of(self->region[i], sides[i], 0);
        out[i + 2] = pixels_of(self->region[i + 2], sides[i], 0);
        if (out[i + 2] == 0) out[i + 2] = sides[i] - out[i];
    }
}

/* An image may shrink in an edit, so all is cut to fit. */
lt_frame_grid lt_pictured_grid(const lt_pictured *self) {
    if (!self->image) return (lt_frame_grid){0, 0, PLAIN_SIDE, PLAIN_SIDE, .columns = 1, .count = 1};
    const int sides[] = {self->image->width, self->image->height};
    double region[4];
    find_region(self, region);
    int start[2], size[2], step[2], count[2];
    for (int i = 0; i < 2; i++) {
        start[i] = (int)lt_clamp(region[i], 0, sides[i] - 1);
        int room = (int)lt_clamp(region[i + 2], 1, sides[i] - start[i]);
        size[i] = self->frame_size[i] > 0 ? (int)lt_clamp(self->frame_size[i], 1, room) : room;
        step[i] = size[i] + (int)self->spacing[i];
        count[i] = (room - size[i]) / step[i] + 1;
    }
    return (lt_frame_grid){start[0], start[1], size[0],  size[1],
                           step[0],  step[1],  count[0], count[0] * count[1]};
}

static lt_point size_of(const lt_pictured *self, const lt_frame_grid *grid) {
    double width = self->size[0], height = self->size[1];
    if (width == 0 && height == 0) return (lt_point){(float)grid->width, (float)grid->height};
    return (lt_point){(float)(width > 0 ? width : height * grid->width / grid->height),
                      (float)(height > 0 ? height : width * grid->height / grid->width)};
}

lt_stamp lt_pictured_stamp(const lt_pictured *self, const lt_frame_grid *grid) {
    lt_point size = size_of(self, grid);
    float width = self->flips_x ? -size.x : size.x, height = self->flips_y ? -size.y : size.y;
    lt_color color = self->color;
    color.a *= (float)self->opacity;
    return (lt_stamp){-width * (float)self->pivot[0],
                      height * (float)self->pivot[1],
                      width,
                      height,
                      lt_frame_texels(grid, self->frame),
                      lt_color_pack(color)};
}

static bool is_recolored(const lt_pictured *self) {
    return self->image && lt_hues_apply(&self->hues, &self->flat.node.object);
}

lt_flat_look lt_pictured_look(const lt_pictured *self, const lt_frame_grid *grid) {
    const lt_image *image = self->image;
    uint32_t features = self->blend == LT_FLAT_ADD ? LT_FLAT_ADDS : 0;
    if (image)
        features |= LT_FLAT_PICTURE | (self->is_smooth ? 0 : LT_FLAT_NEAREST) |
                    (grid->width < image->width || grid->height < image->height ? LT_FLAT_FRAMED : 0) |
                    (is_recolored(self) ? LT_FLAT_RECOLORED : 0) | (self->hues.mask ? LT_FLAT_HUE_MASK : 0);
    return (lt_flat_look){image, features, (uint32_t)self->blend};
}

bool lt_pictured_is_finished(const lt_pictured *self) {
    return is_recolored(self) || (self->shader_name.length && lt_shader_of(&self->flat.node.object));
}

bool lt_pictured_is_loose(const lt_pictured *self) {
    const lt_shader_file *shader = lt_shader_of(&self->flat.node.object);
    return shader && shader->code.moves_vertices;
}

bool lt_stamp_covers(const lt_stamp *stamp, const lt_image *image, lt_point point) {
    float across = (point.x - stamp->left) / stamp->width, down = (stamp->top - point.y) / stamp->height;
    if (!(across >= 0 && across < 1 && down >= 0 && down < 1 && stamp->color >> 24)) return false;
    if (!image || !image->has_alpha) return true;
    lt_box box = stamp->texels;
    int x = box.left + (int)((double)across * (box.right - box.left)),
        y = box.top + (int)((double)down * (box.bottom - box.top));
    return lt_image_pixels(image)[4 * ((size_t)y * (size_t)image->width + (size_t)x) + 3] >= FAINTEST_PICKED;
}

bool lt_pictured_check_frame(const lt_pictured *self, int frame, lt_error *error) {
    int count = lt_pictured_grid(self).count;
    return !self->image || frame <= count ||
           lt_fail(error, "there is no frame %d, as %s has only %d; check FrameSize, which is in pixels",
                   frame, self->image->file->shown, count);
}

bool lt_pictured_verify(lt_object *object, lt_error *error) {
    const lt_pictured *self = (lt_pictured *)object;
    const lt_image *image = self->image;
    if (!image) return true;
    double r[4];
    find_region(self, r);
    if (r[0] < 0 || r[1] < 0 || r[2] < 1 || r[3] < 1 || r[0] + r[2] > image->width ||
        r[1] + r[3] > image->height)
        return lt_fail(error,
                       "Region is not within %s, which is %dx%d; give x y width height from its top left",
                       image->file->shown, image->width, image->height);
    if (self->frame_size[0] > r[2] || self->frame_size[1] > r[3])
        return lt_fail(error, "FrameSize is more than the %gx%g pixels that it divides; lower it", r[2],
                       r[3]);
    return lt_pictured_check_frame(self, self->frame, error);
}

static bool accept_texture(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    return lt_images_get(lt_node_world(object)->services.images, value->text, at.file,
                         &((lt_pictured *)object)->image, error);
}

static bool accept_mask(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    return lt_images_get(lt_node_world(object)->services.images, value->text, at.file,
                         &((lt_pictured *)object)->hues.mask, error);
}

static void read_size(lt_object *object, lt_value *value) {
    lt_frame_grid grid = lt_pictured_grid((lt_pictured *)object);
    lt_point size = size_of((lt_pictured *)object, &grid);
    value->numbers[0] = size.x, value->numbers[1] = size.y;
}

static void read_frame_count(lt_object *object, lt_value *value) {
    value->integer = lt_pictured_grid((lt_pictured *)object).count;
}

static const char *const blend_names[] = {"Alpha", "Add", "Multiply", "Screen", nullptr};

// clang-format off
#define LOOK(member, initial) offsetof(lt_pictured, member), initial, LT_SPRITE_LOOK
#define TEXELS {LT_VEC2, 0, LT_MAX_IMAGE_SIDE, .is_pair = true}
static const lt_prop props[] = {
    {"Texture", {LT_STRING}, LOOK(texture, nullptr), LT_PROP_NAMES_FILE, accept_texture,
     .doc = "An image file. With none, it is a rectangle of its `Color`."},
    {"Region", {LT_RECT}, LOOK(region, nullptr),
     .doc = "The part of the image that it uses: x, y, width and height, from the top left. By default, all."},
    {"FrameSize", TEXELS, LOOK(frame_size, nullptr), .doc = "Divides that into frames of so many pixels."},
    {"FrameSpacing", TEXELS, LOOK(spacing, nullptr), .doc = "The pixels between two frames."},
    {"Frame", {LT_INTEGER, 1, 1e8}, LOOK(frame, "1"), .doc = "The frame that it shows, counted row by row."},
    {"FrameCount", {LT_INTEGER}, .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY, .read = read_frame_count,
     .doc = "How many frames there are."},
    {"Size", {LT_VEC2, 0, 1e9, .is_pair = true}, LOOK(size, nullptr), .read = read_size,
     .doc = "Its width and height before `Scale`; by default, a frame's. If one is 0, it keeps its proportions."},
    {"Pivot", {LT_VEC2, -1000, 1000}, LOOK(pivot, "0.5 0.5"),
     .doc = "The point of it that lies at the node: `0 0` is its top left, and `0.5 1` its foot."},
    {"FlipX", {LT_BOOL}, LOOK(flips_x, nullptr), .doc = "Mirrors it from left to right, about `Pivot`."},
    {"FlipY", {LT_BOOL}, LOOK(flips_y, nullptr), .doc = "Mirrors it from top to bottom, about `Pivot`."},
    {"Color", {LT_COLOR}, LOOK(color, "#ffffff"), .doc = "Multiplies the picture. Lights do not change it."},
    {"Opacity", {LT_NUMBER, 0, 1}, LOOK(opacity, "1"), .doc = "Multiplies its alpha."},
    {"Blend", {LT_ENUM, .names = blend_names}, LOOK(blend, nullptr),
     .doc = "Whether it covers what is behind it, adds light to that, darkens it or lightens it."},
    {"Smooth", {LT_BOOL}, LOOK(is_smooth, "true"),
     .doc = "If false, its texels are sharp squares, as all are through a `PixelExact` camera."},
    LT_HUE_PROPS(offsetof(lt_pictured, hues), LT_SPRITE_LOOK, accept_mask),
    LT_SHADER_PROP(offsetof(lt_pictured, shader_name), LT_SPRITE_LOOK, "A `.glsl` file that changes how it is drawn."),
    {}};
// clang-format on

const lt_class lt_pictured_class = {.name = "SpriteBase",
                                    .base = &lt_node_class,
                                    .size = sizeof(lt_pictured),
                                    .props = props,
                                    .destroy = lt_flat_leave,
                                    .verify = lt_pictured_verify,
                                    .doc = "A node that shows frames of an image in its XY plane."};
