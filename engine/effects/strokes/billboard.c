/* Billboard: a picture that turns to the camera. */
#include "effects/strokes/internal.h"

enum { FACES_CAMERA, FACES_UPRIGHT };

typedef struct {
    lt_stroke stroke;
    double size[2], pivot[2], angle;
    int shape, facing, units;
} billboard;

/* Its width and height in the world. */
static lt_point size_of(const billboard *self, const lt_affine *frame, const lt_pass *pass) {
    const lt_image *image = self->stroke.image;
    lt_point size = {(float)self->size[0], (float)self->size[1]};
    if (image) {
        float fit = glm_min(size.x / (float)image->width, size.y / (float)image->height);
        size = (lt_point){fit * (float)image->width, fit * (float)image->height};
    }
    float unit = self->units == LT_IN_PIXELS ? glm_max(lt_sight_pixel_at(pass->sight, frame->columns[3]), 0) *
                                                   lt_pass_pixel_scale(lt_stroke_effects(&self->stroke), pass)
                                             : 1;
    return (lt_point){size.x * unit * lt_length4(frame->columns[0]),
                      size.y * unit * lt_length4(frame->columns[1])};
}

static void paint(lt_stroke *stroke, const lt_pass *pass) {
    const billboard *self = (billboard *)stroke;
    const lt_sight *sight = pass->sight;
    lt_affine frame = lt_stroke_frame(stroke);
    lt_point size = size_of(self, &frame, pass);
    lt_float4 right = lt_point_of(sight->view.right), up = lt_point_of(sight->view.up);
    if (self->facing == FACES_UPRIGHT) {
        up = lt_unit4(frame.columns[1], up);
        right = lt_unit4(right - up * lt_dot4(right, up), sight->forward);
    }
    if (self->angle != 0) {
        float radians = glm_rad((float)fmod(self->angle, 360)), sine = sinf(radians), cosine = cosf(radians);
        lt_float4 turned = right * cosine + up * sine;
        up = up * cosine - right * sine, right = turned;
    }
    lt_float4 across = right * size.x, down = up * -size.y;
    lt_float4 corner = frame.columns[3] - across * (float)self->pivot[0] - down * (float)self->pivot[1];
    if (stroke->color.a == 0 || !lt_sight_sees_box(sight, (lt_bounds){corner, corner + across + down}, 0))
        return;
    *lt_brush_add(lt_stroke_dip(stroke, pass, (lt_mark)self->shape), pass) =
        (lt_stroke_quad){{{corner, lt_with_last(corner + down, 1)},
                          {lt_with_last(corner + across, 1), lt_with_last(corner + across + down, 1)}},
                         {stroke->color, stroke->color}};
}

static void create(lt_object *object) {
    ((lt_stroke *)object)->paint = paint;
}

static const char *const shape_names[] = {"Glow", "Star", "Disc", "Ring", "Square", nullptr},
                         *const facing_names[] = {"Camera", "Upright", nullptr};

#define AT(member) offsetof(billboard, member)
static const lt_prop props[] = {
    LT_STROKE_TEXTURE_PROP("A picture, which `Color` multiplies. It keeps its proportions within `Size`."),
    {"Shape", {LT_ENUM, .names = shape_names}, AT(shape), .doc = "What it looks like with no `Texture`."},
    {"Size",
     {LT_VEC2, 0, 1e6, .is_pair = true},
     AT(size),
     "1",
     .doc = "Its width and height, or one number for both. `Scale` multiplies them."},
    {"Units",
     {LT_ENUM, .names = lt_unit_names},
     AT(units),
     .doc = "Of `Size`. In `Pixels`, it is as large from afar as from near."},
    {"Facing",
     {LT_ENUM, .names = facing_names},
     AT(facing),
     .doc = "An `Upright` one turns only about its own Y axis, as a tree or a flame should."},
    {"Angle", {LT_NUMBER}, AT(angle), "0", .doc = "Degrees anticlockwise, about `Pivot`."},
    {"Pivot",
     {LT_VEC2, -1000, 1000},
     AT(pivot),
     "0.5 0.5",
     .doc = "The point of it that lies at the node: `0 0` is its top left, and `0.5 1` its foot."},
    {}};

const lt_class lt_billboard_class = {
    .name = "Billboard",
    .base = &lt_stroke_class,
    .size = sizeof(billboard),
    .props = props,
    .create = create,
    .doc = "A picture or a glow that turns to the camera. Those that look alike are drawn in one call."};
