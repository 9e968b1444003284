/* gfx/quads.h: the batch of textured rectangles that all of the interface is drawn with. */
#pragma once
#include "data/hues.h"
#include "gfx/quad_finish.h"
#include "gfx/texture.h"

typedef struct lt_quads lt_quads;

/* Added to `texels[0]`. */
enum {
    LT_QUAD_IS_PICTURE = 0x8000,   /* it shows the picture texture; otherwise the mask texture shapes it */
    LT_QUAD_SHADES_ACROSS = 0x4000 /* its colours run from left to right; otherwise from top to bottom */
};

typedef struct {
    lt_box box, clip;
    uint16_t texels[4]; /* left, top, right, bottom */
    uint32_t colors[2]; /* sRGB, not premultiplied */
} lt_quad;

typedef struct {
    lt_texture *texture; /* nullptr if no quad shows one */
    bool is_recolored;   /* the quads that show it have one colour, and lt_quad_hues in place of the second */
    lt_texture *hue_mask;
} lt_quad_picture;

uint32_t lt_quad_hues(const lt_hues *hues);

/* Moves quads after they are clipped: x' = m[0] x + m[2] y + m[4], y' = m[1] x + m[3] y + m[5]. */
typedef struct {
    float m[6];
    lt_box scissor; /* clips them once more, afterwards */
} lt_quad_transform;

/* A quad for a finish. In place of texels and colours it has the u and v of its top left and bottom right. */
lt_quad lt_quad_mapped(lt_box box, lt_box clip, const float uv[4]);

lt_quads *lt_quads_create(lt_gfx *gfx);
void lt_quads_destroy(lt_quads *quads);
/* From now on, each quad has a depth in place of its clip, and is hidden by what is nearer. */
void lt_quads_use_depth(lt_quads *quads);

/* In clip space, from -1 to 1. */
static inline void lt_quad_set_depth(lt_quad *quad, float depth) {
    memcpy(&quad->clip, &depth, sizeof depth);
}

/* An author's shader, and the widget that has it. */
typedef struct {
    lt_shader_use use;
    lt_shader_numbers numbers;
    lt_rect area; /* in device pixels */
    float scale, seconds, unused[2];
} lt_quad_shading;

/* For the ordinary quads that are committed from now on. nullptr ends it. */
void lt_quads_shade(lt_quads *quads, const lt_quad_shading *shading);

void lt_quads_clear(lt_quads *quads);
/* Room for `count` more. lt_quads_commit then says how many were written, and what they need;
   `transform` may be nullptr if they stay put. Neighbours that can be
   drawn together are. */
lt_quad *lt_quads_reserve(lt_quads *quads, size_t count);
void lt_quads_commit(lt_quads *quads, size_t count, lt_quad_picture picture,
                     const lt_quad_transform *transform);
/* The same for quads from lt_quad_mapped. */
void lt_quads_commit_finished(lt_quads *quads, size_t count, const lt_quad_finish *finish,
                              const lt_quad_transform *transform);
/* The batch stays, and drawing it again uploads nothing. */
void lt_quads_draw(lt_quads *quads, lt_target *target, lt_texture *masks);
