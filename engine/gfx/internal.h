/* gfx/internal.h: what the files of gfx/ share. */
#pragma once
#include "gfx/texture.h"

#include <glad/gl.h>

enum { LT_TEXTURE_UNITS = 22, LT_UPLOAD_UNIT = LT_TEXTURE_UNITS };

struct lt_target {
    lt_gfx *gfx;
    lt_target_desc desc;
    GLuint framebuffer, depth;
    GLuint color, color_texture; /* at most one of the three */
    struct lt_texture *picture, *depths;
};

struct lt_gfx {
    lt_report *report;
    lt_gfx_stats stats;
    bool is_software;
    int max_samples, max_side;
    GLuint samplers[4];    /* by lt_sampling */
    lt_map other_samplers; /* by lt_sampler */
    lt_map programs;       /* by name and defines */
    lt_map image_textures;
    GLuint no_vertices;
    size_t object_count; /* all but the programs */

    /* What the context has now, so that nothing is set twice. */
    lt_draw_state state;
    const lt_target *target;
    GLuint program, vertex_array, bound_textures[LT_TEXTURE_UNITS], bound_samplers[LT_TEXTURE_UNITS];
};

void lt_gfx_bind_texture(lt_gfx *gfx, int unit, GLenum kind, GLuint texture);
void lt_gfx_bind_sampler(lt_gfx *gfx, int unit, GLuint sampler);
void lt_gfx_delete_texture(lt_gfx *gfx, GLuint texture);
void lt_gfx_create_samplers(lt_gfx *gfx);
void lt_gfx_delete_samplers(lt_gfx *gfx);
GLuint lt_texture_name(const struct lt_texture *texture);
/* With undefined content and no mip-maps. */
lt_texture *lt_texture_create_as(lt_gfx *gfx, int width, int height, GLint format);
void lt_program_free(void *program);
