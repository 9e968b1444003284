#include "gfx/internal.h"
#include "gfx/texture.h"

static GLuint attach(GLenum attachment, GLenum format, const lt_target_desc *desc) {
    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, desc->samples, format, desc->width, desc->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static lt_texture *attach_texture(const lt_target *target, GLenum attachment, GLenum format) {
    lt_texture *texture =
        lt_texture_create_as(target->gfx, target->desc.width, target->desc.height, (GLint)format);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, lt_texture_name(texture), 0);
    return texture;
}

/* Mesa's software driver copies between targets through a shader, which takes milliseconds, unless their
   bytes lie alike. So there a target is stored as a window is: blue first, and from the top row down. */
static void attach_color(lt_target *target) {
    const lt_target_desc *desc = &target->desc;
    GLenum with_alpha = desc->is_bright ? GL_RGBA16F : GL_RGBA8;
    if (desc->has_alpha && desc->samples <= 1) {
        target->picture = attach_texture(target, GL_COLOR_ATTACHMENT0, with_alpha);
        return;
    }
    if (!target->gfx->is_software || !GLAD_GL_MESA_framebuffer_flip_y || desc->samples > 1) {
        target->color = attach(GL_COLOR_ATTACHMENT0, desc->has_alpha ? with_alpha : GL_RGB8, desc);
        return;
    }
    glFramebufferParameteriMESA(GL_FRAMEBUFFER, GL_FRAMEBUFFER_FLIP_Y_MESA, GL_TRUE);
    glGenTextures(1, &target->color_texture);
    lt_gfx_bind_texture(target->gfx, LT_UPLOAD_UNIT, GL_TEXTURE_2D, target->color_texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, desc->width, desc->height, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->color_texture, 0);
}

bool lt_target_ensure(lt_gfx *gfx, lt_target **target, lt_target_desc desc) {
    const lt_target_desc *old = *target ? &(*target)->desc : nullptr;
    if (old && old->width == desc.width && old->height == desc.height && old->samples == desc.samples &&
        old->has_depth == desc.has_depth && old->is_window == desc.is_window &&
        old->has_alpha == desc.has_alpha && old->is_bright == desc.is_bright &&
        old->shows_depth == desc.shows_depth)
        return false;
    lt_target_destroy(*target);
    lt_target *made = *target = LT_NEW(lt_target);
    *made = (lt_target){.gfx = gfx, .desc = desc};
    gfx->object_count++;
    if (desc.is_window) return true;
    glGenFramebuffers(1, &made->framebuffer);
    lt_target_bind(made);
    if (desc.lacks_color)
        glDrawBuffer(GL_NONE), glReadBuffer(GL_NONE);
    else
        attach_color(made);
    if (desc.shows_depth && desc.samples <= 1)
        made->depths = attach_texture(made, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
    else if (desc.has_depth)
        made->depth = attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, &desc);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        lt_report_error(gfx->report, (lt_position){},
                        "the graphics driver cannot draw %dx%d pixels; use a smaller size", desc.width,
                        desc.height);
    return true;
}

void lt_target_destroy(lt_target *target) {
    if (!target) return;
    if (target->gfx->target == target) target->gfx->target = nullptr;
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->color_texture);
    lt_texture_destroy(target->picture);
    lt_texture_destroy(target->depths);
    glDeleteRenderbuffers(1, &target->color);
    glDeleteRenderbuffers(1, &target->depth);
    target->gfx->object_count--;
    free(target);
}

const lt_target_desc *lt_target_describe(const lt_target *target) {
    return &target->desc;
}

lt_texture *lt_target_texture(const lt_target *target) {
    return target->picture;
}

lt_texture *lt_target_depths(const lt_target *target) {
    return target->depths;
}

void lt_target_bind(lt_target *target) {
    if (target->gfx->target == target) return;
    target->gfx->target = target;
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->desc.width, target->desc.height);
}

void lt_target_clear(lt_target *target, lt_color color, bool also_depth) {
    lt_target_bind(target);
    lt_draw_state state = target->gfx->state;
    state.scissor = (lt_box){};
    state.writes_depth |= also_depth;
    state.keeps_color = false;
    if (also_depth) state.stencil.written = UINT8_MAX;
    lt_gfx_set_state(target->gfx, state);
    float alpha = target->desc.has_alpha ? color.a : 1;
    glClearColor(color.r * alpha, color.g * alpha, color.b * alpha, alpha);
    glClear(GL_COLOR_BUFFER_BIT | (also_depth ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0));
}

void lt_target_blacken(lt_target *target, lt_box box) {
    lt_target_bind(target);
    lt_gfx_set_state(target->gfx, (lt_draw_state){.scissor = box});
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void lt_target_copy(lt_target *from, lt_target *to) {
    lt_gfx *gfx = from->gfx;
    lt_draw_state state = gfx->state;
    state.scissor = (lt_box){};
    lt_gfx_set_state(gfx, state);
    lt_target_bind(to);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    int width = from->desc.width, height = from->desc.height;
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height,
                      GL_COLOR_BUFFER_BIT | (to->depths ? GL_DEPTH_BUFFER_BIT : 0), GL_NEAREST);
    gfx->stats.draw_calls++;
}

uint8_t *lt_target_read(lt_target *target) {
    size_t row_size = (size_t)target->desc.width * 3, height = (size_t)target->desc.height;
    uint8_t *upside_down = lt_alloc(row_size * height), *pixels = lt_alloc(row_size * height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    glReadPixels(0, 0, target->desc.width, target->desc.height, GL_RGB, GL_UNSIGNED_BYTE, upside_down);
    for (size_t y = 0; y < height; y++)
        memcpy(pixels + y * row_size, upside_down + (height - 1 - y) * row_size, row_size);
    free(upside_down);
    return pixels;
}
