#include "gfx/cube.h"

#include "gfx/internal.h"

struct lt_cube {
    lt_target target;
    GLuint name;
};

static void select_cube(const lt_cube *cube) {
    lt_gfx_bind_texture(cube->target.gfx, LT_UPLOAD_UNIT, GL_TEXTURE_CUBE_MAP, cube->name);
}

lt_cube *lt_cube_create(lt_gfx *gfx, int side) {
    lt_cube *cube = LT_NEW(lt_cube);
    cube->target = (lt_target){gfx, {side, side}};
    gfx->object_count++;
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glGenTextures(1, &cube->name);
    glGenFramebuffers(1, &cube->target.framebuffer);
    select_cube(cube);
    for (GLenum face = 0; face < 6; face++)
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, side, side, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
    return cube;
}

void lt_cube_destroy(lt_cube *cube) {
    if (!cube) return;
    lt_gfx *gfx = cube->target.gfx;
    if (gfx->target == &cube->target) gfx->target = nullptr;
    glDeleteFramebuffers(1, &cube->target.framebuffer);
    lt_gfx_delete_texture(gfx, cube->name);
    gfx->object_count--;
    free(cube);
}

void lt_cube_upload(lt_cube *cube, int face, const uint8_t *pixels) {
    int side = cube->target.desc.width;
    select_cube(cube);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glTexSubImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)face, 0, 0, 0, side, side, GL_RGBA,
                    GL_UNSIGNED_BYTE, pixels);
}

void lt_cube_aim_at(lt_cube *cube, int face) {
    lt_target_bind(&cube->target);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)face, cube->name, 0);
}

void lt_cube_make_levels(lt_cube *cube) {
    select_cube(cube);
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
}

void lt_cube_bind(lt_cube *cube, int unit, bool has_levels) {
    lt_gfx *gfx = cube->target.gfx;
    lt_gfx_bind_texture(gfx, unit, GL_TEXTURE_CUBE_MAP, cube->name);
    lt_gfx_bind_sampler(gfx, unit, gfx->samplers[has_levels ? LT_SAMPLE_SMOOTH : LT_SAMPLE_FLAT]);
}
