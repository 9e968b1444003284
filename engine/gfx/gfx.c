#include "gfx/internal.h"
#include "gfx/texture.h"

#include <malloc.h>

static void GLAD_API_PTR on_driver_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                           GLsizei length, const GLchar *message, const void *report) {
    (void)id, (void)severity, (void)length;
    if (source == GL_DEBUG_SOURCE_SHADER_COMPILER) return; /* its log is reported */
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR)
        lt_report_warning((lt_report *)report, (lt_position){}, "OpenGL: %s", message);
}

/* A software driver allocates megabytes for each frame and frees them after it. Handed back to the system,
   they would be faulted in again page by page. */
static void keep_freed_memory(void) {
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20); /* the call above stops this from rising by itself */
}

lt_gfx *lt_gfx_create(lt_gl_function (*find_function)(const char *name), lt_report *report, lt_error *error) {
    if (!gladLoadGL(find_function) || !GLAD_GL_VERSION_3_3)
        return lt_fail(error, "the graphics driver lacks OpenGL 3.3; update it"), nullptr;
    lt_gfx *gfx = LT_NEW(lt_gfx);
    gfx->report = report;
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    gfx->is_software = strstr(renderer, "llvmpipe") || strstr(renderer, "softpipe");
    if (gfx->is_software) keep_freed_memory();
    glGetIntegerv(GL_MAX_SAMPLES, &gfx->max_samples);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &gfx->max_side);
    if (GLAD_GL_KHR_debug && getenv("LEITAI_GL_DEBUG")) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(on_driver_message, report);
    }
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glDisable(GL_DITHER);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glStencilMask(0);
    lt_gfx_create_samplers(gfx);
    return gfx;
}

static void free_texture(void *texture) {
    lt_texture_destroy(texture);
}

void lt_gfx_destroy(lt_gfx *gfx) {
    if (!gfx) return;
    lt_gfx_set_state(gfx, (lt_draw_state){}); /* the context may go on to serve another */
    lt_map_free(&gfx->programs, lt_program_free);
    lt_map_free(&gfx->image_textures, free_texture);
    lt_gfx_delete_samplers(gfx);
    glDeleteVertexArrays(1, &gfx->no_vertices);
    free(gfx);
}

size_t lt_gfx_object_count(const lt_gfx *gfx) {
    return gfx->object_count + gfx->programs.count;
}

lt_gfx_stats *lt_gfx_counters(lt_gfx *gfx) {
    return &gfx->stats;
}

bool lt_gfx_is_software(const lt_gfx *gfx) {
    return gfx->is_software;
}

int lt_gfx_max_samples(const lt_gfx *gfx) {
    return gfx->max_samples;
}

int lt_gfx_max_side(const lt_gfx *gfx) {
    return gfx->max_side;
}

void lt_gfx_flush(lt_gfx *gfx) {
    (void)gfx;
    glFlush();
}

void lt_gfx_finish(lt_gfx *gfx) {
    (void)gfx;
    glFinish();
}

static void toggle(GLenum capability, bool was_on, bool is_on) {
    if (was_on != is_on) (is_on ? glEnable : glDisable)(capability);
}

static void set_factors(const lt_blend *factors) {
    static const GLenum names[] = {GL_ONE,       GL_ZERO,
                                   GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                   GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                                   GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR};
    glBlendFuncSeparate(factors ? names[factors->source] : GL_ONE,
                        factors ? names[factors->target] : GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                        GL_ONE_MINUS_SRC_ALPHA);
}

static void set_stencil(lt_stencil old, lt_stencil stencil) {
    toggle(GL_STENCIL_TEST, old.tested || old.written, stencil.tested || stencil.written);
    if (old.value != stencil.value || old.tested != stencil.tested)
        glStencilFunc(stencil.tested ? GL_EQUAL : GL_ALWAYS, stencil.value, stencil.tested);
    if (old.written != stencil.written) glStencilMask(stencil.written);
}

static void set_depth(const lt_draw_state *old, const lt_draw_state *state) {
    const float pixels_of_error = 1.0F / 32, steps_of_error = 32;
    toggle(GL_DEPTH_TEST, old->tests_depth, state->tests_depth);
    if (old->writes_depth != state->writes_depth) glDepthMask(state->writes_depth);
    toggle(GL_DEPTH_CLAMP, old->clamps_depth, state->clamps_depth);
    if (old->passes_if_behind != state->passes_if_behind)
        glDepthFunc(state->passes_if_behind ? GL_GEQUAL : GL_LEQUAL);
    toggle(GL_POLYGON_OFFSET_FILL, old->depth_shift != 0, state->depth_shift != 0);
    if (old->depth_shift != state->depth_shift)
        glPolygonOffset(state->depth_shift * pixels_of_error, state->depth_shift * steps_of_error);
}

void lt_gfx_set_state(lt_gfx *gfx, lt_draw_state state) {
    const lt_draw_state *old = &gfx->state;
    toggle(GL_BLEND, old->blends, state.blends);
    if (old->factors != state.factors) set_factors(state.factors);
    set_depth(old, &state);
    set_stencil(old->stencil, state.stencil);
    if (old->keeps_color != state.keeps_color)
        glColorMask(!state.keeps_color, !state.keeps_color, !state.keeps_color, !state.keeps_color);
    toggle(GL_CULL_FACE, old->culls, state.culls);
    toggle(GL_SCISSOR_TEST, !lt_box_is_empty(old->scissor), !lt_box_is_empty(state.scissor));
    for (int plane = lt_min(old->clip_planes, state.clip_planes);
         plane < lt_max(old->clip_planes, state.clip_planes); plane++)
        (plane < state.clip_planes ? glEnable : glDisable)(GL_CLIP_DISTANCE0 + (GLenum)plane);
    if (old->is_mirrored != state.is_mirrored) glFrontFace(state.is_mirrored ? GL_CW : GL_CCW);
    lt_box box = state.scissor;
    if (!lt_box_is_empty(box))
        glScissor(box.left, gfx->target->desc.height - box.bottom, box.right - box.left,
                  box.bottom - box.top);
    gfx->state = state;
}

void lt_gfx_draw_corners(lt_gfx *gfx, int quads) {
    if (!gfx->no_vertices) glGenVertexArrays(1, &gfx->no_vertices);
    if (gfx->vertex_array != gfx->no_vertices) glBindVertexArray(gfx->vertex_array = gfx->no_vertices);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, quads);
    gfx->stats.draw_calls++;
    gfx->stats.triangles += 2 * (int64_t)quads;
}

void lt_gfx_bind_texture(lt_gfx *gfx, int unit, GLenum kind, GLuint texture) {
    if (unit != LT_UPLOAD_UNIT) {
        if (gfx->bound_textures[unit] == texture) return;
        gfx->bound_textures[unit] = texture;
    }
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(kind, texture);
}

void lt_gfx_delete_texture(lt_gfx *gfx, GLuint texture) {
    for (int unit = 0; unit < LT_TEXTURE_UNITS; unit++)
        if (gfx->bound_textures[unit] == texture) gfx->bound_textures[unit] = 0;
    glDeleteTextures(1, &texture);
}
