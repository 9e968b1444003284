/* effects/strokes/internal.h: what the files of strokes/ share. */
#pragma once
#include "effects/internal.h"
#include "effects/strokes/strokes.h"

/* stroke_quads.glsl has these numbers. */
typedef enum {
    LT_MARK_GLOW,
    LT_MARK_STAR,
    LT_MARK_DISC,
    LT_MARK_RING,
    LT_MARK_SQUARE,
    LT_MARK_PICTURE,
    LT_MARK_RIBBON,
    LT_MARK_BLADE,
    LT_MARK_LINE,
} lt_mark;

/* What the quads of one call have in common. */
typedef struct {
    lt_mark mark;
    const lt_image *image;
    uint32_t clipper;
    bool adds, tests_depth, is_fogged;
} lt_stroke_look;

/* Each end of a quad has two places and a colour. The shaders say what the places' last lanes hold. */
typedef struct {
    lt_float4 places[2][2];
    lt_color colors[2];
} lt_stroke_quad;

/* brush.c */
typedef struct lt_brush lt_brush;
lt_brush *lt_brush_of(lt_effects *effects);
/* The quads that follow have that look. */
void lt_brush_dip(lt_brush *brush, const lt_pass *pass, lt_stroke_look look);
/* The caller fills it in. */
lt_stroke_quad *lt_brush_add(lt_brush *brush, const lt_pass *pass);
void lt_brush_flush(lt_brush *brush, const lt_pass *pass);
/* The pass's pixels in a logical one. */
float lt_pass_pixel_scale(const lt_effects *effects, const lt_pass *pass);

/* stroke.c */
typedef struct lt_stroke lt_stroke;

struct lt_stroke {
    lt_effect effect;
    void (*paint)(lt_stroke *stroke, const lt_pass *pass);
    void (*advance)(lt_stroke *stroke, double seconds); /* may be nullptr */
    lt_color color;
    int blend;
    bool is_on_top;
    lt_string texture;
    const lt_image *image;
};

extern const lt_class lt_stroke_class;

enum { LT_IN_WORLD_UNITS, LT_IN_PIXELS };
extern const char *const lt_unit_names[];

/* Its picture, if it has one, takes the place of the mark. */
lt_brush *lt_stroke_dip(const lt_stroke *stroke, const lt_pass *pass, lt_mark mark);
bool lt_stroke_accept_texture(lt_object *object, const lt_value *value, lt_position at, lt_error *error);

#define LT_STROKE_TEXTURE_PROP(meaning)                                                                      \
    {"Texture",                                                                                              \
     {LT_STRING},                                                                                            \
     offsetof(lt_stroke, texture),                                                                           \
     .flags = LT_PROP_NAMES_FILE,                                                                            \
     .accept = lt_stroke_accept_texture,                                                                     \
     .doc = (meaning)}

static inline lt_effects *lt_stroke_effects(const lt_stroke *stroke) {
    return stroke->effect.node.object.type->context;
}

static inline lt_affine lt_stroke_frame(const lt_stroke *stroke) {
    return lt_row_affine(stroke->effect.node.world, stroke->effect.node.object.row);
}

static inline bool lt_sight_sees_box(const lt_sight *sight, lt_bounds box, float margin) {
    lt_float4 middle = (box.low + box.high) / 2;
    return lt_sight_sees_sphere(sight, middle[0], middle[1], middle[2],
                                lt_length4(box.high - middle) + margin);
}

/* The world's units in one pixel of the pass, at that point. */
static inline float lt_sight_pixel_at(const lt_sight *sight, lt_float4 point) {
    return (sight->lens.is_orthographic ? 1 : lt_dot4(point - sight->eye, sight->forward)) /
           sight->view.frame[2];
}

static inline lt_float4 lt_with_last(lt_float4 point, float last) {
    return point[3] = last, point;
}

/* trail_path.c */
/* Where a trail's two edges were at one time. They are the same unless it has a blade. */
typedef struct {
    lt_float4 edges[2];
    double time;
    bool starts; /* nothing joins it to the one before */
} lt_trail_point;

typedef LT_ARRAY(lt_trail_point) lt_trail_points;

/* Fills `out` with a curve through the samples, from `life` seconds before `now` on. */
void lt_trail_smooth(const lt_trail_points *samples, double now, double life, lt_trail_points *out);
/* Room for that, which all trails share. */
lt_trail_points *lt_brush_curve(lt_brush *brush);
