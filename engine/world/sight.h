/* world/sight.h: what one camera sees of a world, in the window or in a widget. It is kept from frame to
 * frame. */
#pragma once
#include "text/paint.h"
#include "world/node.h"

enum { LT_MAX_LIGHTS = 64, LT_FILTER_TARGETS = 10 };

enum { LT_CASCADES = 3 };

typedef struct {
    lt_float4 axes[3];               /* of the sun's space, whose last is the way that it shines */
    lt_float4 cascades[LT_CASCADES]; /* the centre of each map in that space, and 1 over half its side */
    lt_float4 filter; /* a texel, where a map runs from -1 to 1, and how many the filter's taps are out */
} lt_shadow_view;

/* What a sky does for the surfaces that reflect it. */
typedef struct {
    void (*prepare)(const struct lt_pass *pass);
    void (*bind)(const lt_sight *sight, int unit);
} lt_sky_hooks;

/* The uniform block of view.glsl. */
typedef struct {
    mat4 view_projection;
    vec4 eye;       /* its place and 1 or, for an orthographic view, the way towards it and 0 */
    vec4 ambient;   /* the last is the number of lights */
    vec4 right, up; /* unit vectors along the picture's edges */
    vec4 frame; /* the picture's width and height; the pixels of one unit where clip space's w is 1; the time
                 */
    vec4 fog;   /* linear, and the halvings of clearness in a unit; 0: there is none */
    vec4 fog_glow; /* added to that towards the sun, and the distance at which the fog starts */
    vec4 sun;      /* the way towards it; and, for an orthographic view, the camera's place along `eye` */
    lt_float4 sky_turn[3]; /* take a way in the world to one in the sky's cube map */
    lt_float4 sky_tint;    /* multiplies that, in linear light; the last is its highest level */
    lt_float4 sky_share;   /* 1 over its mean colour */
    lt_shadow_view shadows;
    struct {
        vec4 place;     /* position, and 1 over the range squared; 0 for a directional light */
        vec4 direction; /* towards the light along its axis, and the cosine of the outer angle */
        vec4 color;     /* linear, and 1 over the difference of the two cosines */
    } lights[LT_MAX_LIGHTS];
} lt_view;

typedef struct {
    uint32_t batch, first, count; /* of `rows_to_draw` */
} lt_draw;

/* Opaque meshes come first, and then these. */
typedef enum {
    LT_STEP_SKY,
    LT_STEP_BEYOND_SURFACE,
    LT_STEP_SURFACE,
    LT_STEP_BLENDED,
    LT_STEP_LENS,
    LT_STEP_END
} lt_turn_step;

typedef struct {
    lt_turn_step step;
    float key;                /* it rises towards the eye */
    struct lt_effect *effect; /* nullptr: it is the turn of some of the sight's `flats` */
    int layer;
    uint32_t first, count; /* of those */
} lt_turn;

static inline bool lt_turn_is_before(lt_turn a, lt_turn b) {
    return a.step != b.step ? a.step < b.step : a.layer != b.layer ? a.layer < b.layer : a.key < b.key;
}

/* In doubles, since a float loses the depth of a deep view. */
typedef struct {
    double eye[3], axes[3][3]; /* right, up and ahead */
    double reach[2];           /* from the middle to the edges: at a distance of 1, or everywhere */
    double near, far;
    bool is_orthographic;
    double cut[4]; /* a plane that takes the place of the near one, unless it is all zero */
    struct {
        bool is_2d, is_exact;
        double scale; /* the picture's pixels in a unit */
        int bars[2];  /* the pixels that are black at each side, and at the top and bottom */
    } flat;
} lt_lens;

struct lt_sight {
    lt_view view;
    lt_float4 frustum[2][4]; /* x, y, z and distance of four planes each */
    lt_float4 eye, forward;

    lt_world *world;
    lt_handle widget, owner;  /* the latter is the effect that a side view is for */
    int number;               /* among that effect's side views */
    uint32_t shadowed_change; /* the world's count when its shadow map was drawn */
    lt_target *filter_targets[LT_FILTER_TARGETS];
    lt_target *target; /* of a side view */
    lt_lens lens;
    const lt_object *only;
    float surface_level; /* the height of the water; NAN: there is none */
    bool is_side_view;   /* it is drawn for an effect, as a reflection is */

    const lt_light *lights[LT_MAX_LIGHTS]; /* those of `view` */
    const lt_light *shadow_light;          /* nullptr, or the first of those, which has a shadow map */
    lt_target *shadow_map;
    lt_texture *shadow_depths; /* of its own map, or of the main view's; nullptr: there is none */
    const lt_sky_hooks *sky;   /* nullptr: there is none */
    int most_lights;           /* that `view` has held at once; those past the present number are black */
    bool has_local_lights, has_transparent_rows;

    bool knows_rows, are_draws_stale, are_rows_unsent;
    LT_ARRAY(uint32_t) drawn_with; /* by row, a batch; 0: it is not in view */
    lt_row_set unculled;           /* they may have come into view, or left it */
    LT_ARRAY(uint32_t) rows_to_draw, places;
    LT_ARRAY(lt_draw) draws;
    LT_ARRAY(lt_turn) turns;      /* of the effects that are shown, in order */
    LT_ARRAY(lt_sort_item) flats; /* likewise: their keys, and their entries */
    lt_buffer *row_buffer, *view_buffer;

    lt_quad_list text_quads;
    lt_quads *text_batch;
};

static inline bool lt_sight_sees_sphere(const lt_sight *sight, float x, float y, float z, float radius) {
    const lt_float4 *a = sight->frustum[0], *b = sight->frustum[1];
    return lt_lanes_are_zero((a[0] * x + a[1] * y + a[2] * z + a[3] < -radius) |
                             (b[0] * x + b[1] * y + b[2] * z + b[3] < -radius));
}

static inline bool lt_sight_includes(const lt_sight *sight, uint32_t row) {
    return !sight->only || lt_object_is_within(&sight->world->nodes[row]->object, sight->only);
}

/* camera.c */
lt_lens lt_vantage_lens(const lt_vantage *vantage);

/* sight.c. The world owns the result, which lasts as long as the widget and the owner, if it has those. */
lt_sight *lt_sight_for(lt_world *world, lt_handle widget, lt_handle owner, int number);
void lt_sight_destroy(lt_sight *sight);
void lt_world_drop_side_views(lt_world *world, lt_handle owner);
/* Returns whether the view has changed. */
bool lt_sight_aim(lt_sight *sight, const lt_lens *wanted, lt_screen screen, const lt_object *only);

/* visibility.c. Works out what the same world shows through another lens. The result has no text. */
lt_sight *lt_sight_prepare_side(const lt_sight *main, const lt_object *owner, int number, const lt_lens *lens,
                                lt_screen screen);

/* order.c */
/* Of a transparent mesh. */
lt_turn lt_sight_turn_of(const lt_sight *sight, uint32_t row);
/* How many of the draw's rows come before that. */
uint32_t lt_sight_count_before(const lt_sight *sight, lt_draw draw, lt_turn end);
void lt_sight_order_effects(lt_sight *sight);

/* light.c */
void lt_sight_gather_lights(lt_sight *sight);

/* text.c */
void lt_sight_paint_texts(lt_sight *sight, lt_screen screen);
void lt_sight_draw_texts(lt_sight *sight, lt_gfx *gfx, lt_target *target);
