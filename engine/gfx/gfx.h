/* gfx/gfx.h: OpenGL 3.3 core: the device, its render targets and the state of a pass.
   Everything in gfx/ needs the context to be current, and must be destroyed before the device. */
#pragma once
#include "base/maths.h"
#include "base/report.h"
#include "data/material.h"
#include "platform/headless.h"

typedef struct lt_gfx lt_gfx;
typedef struct lt_target lt_target;

typedef struct {
    int64_t draw_calls, triangles, scene_passes;
} lt_gfx_stats;

lt_gfx *lt_gfx_create(lt_gl_function (*find_function)(const char *name), lt_report *report, lt_error *error);
void lt_gfx_destroy(lt_gfx *gfx);
/* Counts since the caller last zeroed them. */
lt_gfx_stats *lt_gfx_counters(lt_gfx *gfx);
/* The textures, targets, buffers, geometries and programs that exist. */
size_t lt_gfx_object_count(const lt_gfx *gfx);
/* Whether the processor does the drawing. */
bool lt_gfx_is_software(const lt_gfx *gfx);
int lt_gfx_max_samples(const lt_gfx *gfx);
int lt_gfx_max_side(const lt_gfx *gfx);
/* Starts the work so far; lt_gfx_finish also waits for it. */
void lt_gfx_flush(lt_gfx *gfx);
void lt_gfx_finish(lt_gfx *gfx);

typedef struct {
    int width, height, samples;
    bool has_depth;
    bool is_window;   /* the window's own back buffer */
    bool has_alpha;   /* with one sample, it is then a texture too */
    bool is_bright;   /* with alpha, it holds values above 1 */
    bool shows_depth; /* with one sample, its depth is a texture too */
    bool lacks_color;
} lt_target_desc;

/* Makes *target, or makes it anew unless it already matches. Returns whether it did. */
bool lt_target_ensure(lt_gfx *gfx, lt_target **target, lt_target_desc desc);
void lt_target_destroy(lt_target *target);
const lt_target_desc *lt_target_describe(const lt_target *target);
/* Premultiplied, with row 0 at the bottom. */
struct lt_texture *lt_target_texture(const lt_target *target);
struct lt_texture *lt_target_depths(const lt_target *target);
/* Later draws go to all of it. */
void lt_target_bind(lt_target *target);
/* Binds it too. */
void lt_target_clear(lt_target *target, lt_color color, bool also_depth);
void lt_target_blacken(lt_target *target, lt_box box);
/* The two are of one size. Several samples become one. Depths go along if `to` shows them. */
void lt_target_copy(lt_target *from, lt_target *to);
/* Three bytes a pixel, from the top row down. The caller frees them. */
uint8_t *lt_target_read(lt_target *target);

/* A pixel is drawn if the stencil's `tested` bits are those of `value`. Its `written` bits then become so. */
typedef struct {
    uint8_t value, tested, written;
} lt_stencil;

typedef struct {
    bool blends;             /* premultiplied, over what is there, */
    const lt_blend *factors; /* unless this says otherwise */
    bool tests_depth, writes_depth;
    bool culls, is_mirrored; /* back faces run clockwise, unless it is mirrored */
    bool passes_if_behind;   /* the depth test is turned round */
    bool clamps_depth;       /* in place of clipping at the near and far planes */
    bool keeps_color;
    float depth_shift; /* away from the eye, in about the error of a surface's depth */
    lt_stencil stencil;
    int clip_planes;
    lt_box scissor; /* empty: none */
} lt_draw_state;

void lt_gfx_set_state(lt_gfx *gfx, lt_draw_state state);
/* Draws quads that have no vertices: gl_VertexID has the corner's x in bit 0 and its y in bit 1, and
   gl_InstanceID is the quad's number. */
void lt_gfx_draw_corners(lt_gfx *gfx, int quads);
