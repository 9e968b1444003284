/* world/sight.h: what one camera sees of a world, in the window or in a widget. It is kept from frame to
 * frame. */
#pragma once
#include "text/paint.h"
#include "world/node.h"

enum { LT_MAX_LIGHTS = 64 };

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
    struct {
        vec4 place;     /* position, and 1 over the range squared; 0 for a directional light */
        vec4 direction; /* towards the light along its axis, and the cosine of the outer angle */
        vec4 color;     /* linear, and 1 over the difference of the two cosines */
    } lights[LT_MAX_LIGHTS];
} lt_view;

typedef struct {
    uint32_t batch, first, count; /* of `rows_to_draw` */
} lt_draw;

/* In doubles, since a float loses the depth of a deep view. */
typedef struct {
    double eye[3], axes[3][3]; /* right, up and ahead */
    double reach[2];           /* from the middle to the edges: at a distance of 1, or everywhere */
    double near, far;
    bool is_orthographic;
} lt_lens;

struct lt_sight {
    lt_world *world;
    lt_handle widget;
    const lt_object *only;
    bool is_side_view;   /* it is drawn for an effect, as a reflection is */
    float surface_level; /* the height of the water; NAN: there is none */

    lt_view view;
    lt_float4 frustum[2][4]; /* x, y, z and distance of four planes each */
    lt_float4 eye, forward;
    int most_lights; /* that `view` has held at once; those past the present number are black */
    bool has_local_lights, has_transparent_rows;

    bool knows_rows;
    LT_ARRAY(uint32_t) drawn_with; /* by row, a batch; 0: it is not in view */
    lt_row_set unculled;           /* they may have come into view, or left it */
    LT_ARRAY(uint32_t) rows_to_draw, places;
    LT_ARRAY(lt_draw) draws;
    bool are_draws_stale, are_rows_unsent;
    LT_ARRAY(lt_sort_item) turns; /* of the effects that are shown, by their places in the world's list */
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

/* sight.c. The world owns the result, which lasts as long as the vantage's widget. */
lt_sight *lt_sight_for(const lt_vantage *vantage);
void lt_sight_destroy(lt_sight *sight);
/* Returns whether the view has changed. */
bool lt_sight_aim(lt_sight *sight, const lt_vantage *vantage);

/* light.c */
void lt_sight_gather_lights(lt_sight *sight);

/* text.c */
void lt_sight_paint_texts(lt_sight *sight, lt_screen screen);
void lt_sight_draw_texts(lt_sight *sight, lt_gfx *gfx, lt_target *target);
