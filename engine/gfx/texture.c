#include "gfx/texture.h"

#include "gfx/internal.h"
#include "gfx/program.h"

struct lt_texture {
    lt_gfx *gfx;
    GLuint name;
    GLenum layout, type;
    int width, height;
};

const lt_sampler lt_repeating_sampler = {
    .shrinking = LT_FILTER_LINEAR, .growing = LT_FILTER_LINEAR, .level = LT_FILTER_LINEAR};

static GLuint create_sampler(const lt_sampler *s) {
    static const GLint wraps[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT, GL_CLAMP_TO_BORDER};
    static const GLint filters[][2] = {{GL_NEAREST, GL_LINEAR},
                                       {GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_NEAREST},
                                       {GL_NEAREST_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_LINEAR}};
    GLuint name;
    glGenSamplers(1, &name);
    glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, filters[s->level][s->shrinking == LT_FILTER_LINEAR]);
    glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, filters[LT_FILTER_NONE][s->growing == LT_FILTER_LINEAR]);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_S, wraps[s->addressing[0]]);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_T, wraps[s->addressing[1]]);
    glSamplerParameterfv(name, GL_TEXTURE_BORDER_COLOR,
                         (const float[]){s->border.r, s->border.g, s->border.b, s->border.a});
    return name;
}

/* Anisotropy keeps floors sharp into the distance, at a cost that only a GPU can bear. */
static GLuint sampler_for(lt_gfx *gfx, const lt_sampler *s, bool is_in_world) {
    const struct {
        lt_sampler sampler;
        int is_sharpened;
    } key = {*s, is_in_world && s->growing == LT_FILTER_LINEAR && !gfx->is_software &&
                     GLAD_GL_EXT_texture_filter_anisotropic};
    lt_map_entry *entry = lt_map_put(&gfx->other_samplers, &key, sizeof key);
    if (entry->value) return *(GLuint *)entry->value;
    GLuint name = *(GLuint *)(entry->value = LT_NEW(GLuint)) = create_sampler(s);
    if (!key.is_sharpened) return name;
    const float wanted = 8;
    float most = 1;
    glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
    glSamplerParameterf(name, GL_TEXTURE_MAX_ANISOTROPY_EXT, glm_min(wanted, most));
    return name;
}

void lt_gfx_create_samplers(lt_gfx *gfx) {
    lt_sampler s = {{LT_ADDRESS_CLAMP, LT_ADDRESS_CLAMP}};
    gfx->samplers[LT_SAMPLE_NEAREST] = sampler_for(gfx, &s, false);
    s.shrinking = s.growing = LT_FILTER_LINEAR;
    gfx->samplers[LT_SAMPLE_FLAT] = sampler_for(gfx, &s, false);
    gfx->samplers[LT_SAMPLE_COMPARED] = create_sampler(&s);
    glSamplerParameteri(gfx->samplers[LT_SAMPLE_COMPARED], GL_TEXTURE_COMPARE_MODE,
                        GL_COMPARE_REF_TO_TEXTURE);
    s.level = LT_FILTER_LINEAR;
    gfx->samplers[LT_SAMPLE_SMOOTH] = sampler_for(gfx, &s, false);
}

static void delete_sampler(void *name) {
    glDeleteSamplers(1, name);
    free(name);
}

void lt_gfx_delete_samplers(lt_gfx *gfx) {
    glDeleteSamplers(1, &gfx->samplers[LT_SAMPLE_COMPARED]);
    lt_map_free(&gfx->other_samplers, delete_sampler);
}

static lt_texture *create(lt_gfx *gfx, int width, int height, GLint format, const uint8_t *pixels) {
    lt_texture *texture = LT_NEW(lt_texture);
    *texture = (lt_texture){gfx, 0, GL_RGBA, GL_UNSIGNED_BYTE, width, height};
    if (format == GL_R8 || format == GL_R32F) texture->layout = GL_RED;
    if (format == GL_R32F) texture->type = GL_FLOAT;
    if (format == GL_DEPTH24_STENCIL8)
        texture->layout = GL_DEPTH_STENCIL, texture->type = GL_UNSIGNED_INT_24_8;
    glGenTextures(1, &texture->name);
    gfx->object_count++;
    lt_gfx_bind_texture(gfx, LT_UPLOAD_UNIT, GL_TEXTURE_2D, texture->name);
    if (!pixels) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, texture->layout, texture->type, pixels);
    if (pixels) glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

lt_texture *lt_texture_create(lt_gfx *gfx, int width, int height, int channels) {
    return create(gfx, width, height, channels == 1 ? GL_R8 : GL_RGBA8, nullptr);
}

lt_texture *lt_texture_create_as(lt_gfx *gfx, int width, int height, GLint format) {
    return create(gfx, width, height, format, nullptr);
}

lt_texture *lt_texture_create_floats(lt_gfx *gfx, int width, int height) {
    return create(gfx, width, height, GL_R32F, nullptr);
}

void lt_texture_destroy(lt_texture *texture) {
    if (!texture) return;
    lt_gfx_delete_texture(texture->gfx, texture->name);
    texture->gfx->object_count--;
    free(texture);
}

void lt_texture_upload(lt_texture *texture, lt_box box, const void *pixels, int row_pixels) {
    lt_gfx_bind_texture(texture->gfx, LT_UPLOAD_UNIT, GL_TEXTURE_2D, texture->name);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, row_pixels);
    glTexSubImage2D(GL_TEXTURE_2D, 0, box.left, box.top, box.right - box.left, box.bottom - box.top,
                    texture->layout, texture->type, pixels);
}

void lt_gfx_bind_sampler(lt_gfx *gfx, int unit, GLuint sampler) {
    if (gfx->bound_samplers[unit] != sampler) glBindSampler((GLuint)unit, sampler);
    gfx->bound_samplers[unit] = sampler;
}

static void bind(lt_texture *texture, int unit, GLuint sampler) {
    lt_gfx_bind_texture(texture->gfx, unit, GL_TEXTURE_2D, texture->name);
    lt_gfx_bind_sampler(texture->gfx, unit, sampler);
}

void lt_texture_bind(lt_texture *texture, int unit, lt_sampling sampling) {
    bind(texture, unit, texture->gfx->samplers[sampling]);
}

GLuint lt_texture_name(const lt_texture *texture) {
    return texture->name;
}

lt_point lt_texture_size(const lt_texture *texture) {
    return (lt_point){(float)texture->width, (float)texture->height};
}

void lt_premultiply(const uint8_t *from, uint8_t *to, size_t count, bool in_linear_light) {
    for (; count > 0; count--, from += 4, to += 4) {
        bool needs_curve = in_linear_light && from[3] != 0 && from[3] != 255;
        for (int i = 0; i < 3; i++)
            to[i] = needs_curve
                        ? (uint8_t)lroundf(255 * lt_linear_to_srgb(lt_srgb_to_linear((float)from[i] / 255) *
                                                                   (float)from[3] / 255))
                        : (uint8_t)((from[i] * from[3] + 127) / 255);
        to[3] = from[3];
    }
}

static lt_texture *texture_of(lt_gfx *gfx, const lt_image *image, bool as_linear_light, bool premultiplies) {
    const uint32_t key[] = {image->id, as_linear_light, premultiplies};
    lt_map_entry *entry = lt_map_put(&gfx->image_textures, key, sizeof key);
    if (entry->value) return entry->value;
    size_t count = (size_t)image->width * (size_t)image->height;
    uint8_t *premultiplied = premultiplies ? lt_alloc(4 * count) : nullptr;
    if (premultiplied) lt_premultiply(lt_image_pixels(image), premultiplied, count, as_linear_light);
    entry->value = create(gfx, image->width, image->height, as_linear_light ? GL_SRGB8_ALPHA8 : GL_RGBA8,
                          premultiplied ? premultiplied : lt_image_pixels(image));
    free(premultiplied);
    return entry->value;
}

lt_texture *lt_texture_of_image(lt_gfx *gfx, const lt_image *image) {
    return texture_of(gfx, image, false, image->has_alpha);
}

void lt_texture_forget_image(lt_gfx *gfx, const lt_image *image) {
    for (uint32_t variant = 0; variant < 4; variant++) {
        const uint32_t key[] = {image->id, variant / 2, variant % 2};
        lt_texture_destroy(lt_map_get(&gfx->image_textures, key, sizeof key));
        lt_map_remove(&gfx->image_textures, key, sizeof key);
    }
}

static const lt_image white = {.width = 1, .height = 1, .pixels = (const uint8_t[]){255, 255, 255, 255}};

void lt_texture_bind_layer(lt_gfx *gfx, const lt_material_layer *layer, int unit) {
    bind(texture_of(gfx, layer->image ? layer->image : &white, false, false), unit,
         sampler_for(gfx, &layer->sampler, false));
}

void lt_texture_bind_surface(lt_gfx *gfx, const lt_image *image, lt_texel_use use, const lt_sampler *sampler,
                             int unit) {
    bind(texture_of(gfx, image, use != LT_TEXELS_AS_STORED, use == LT_TEXELS_BLENDED && image->has_alpha),
         unit, sampler_for(gfx, sampler, true));
}

void lt_texture_bind_shader_images(lt_gfx *gfx, const lt_shader_use *use) {
    const lt_parsed_snippet *code = &use->shader->code;
    for (const lt_uniform *each = code->uniforms; each < code->uniforms + code->uniform_count; each++)
        if (each->count == 0)
            lt_texture_bind_surface(gfx, use->images[each->place] ? use->images[each->place] : &white,
                                    each->is_color ? LT_TEXELS_LINEAR : LT_TEXELS_AS_STORED,
                                    &lt_repeating_sampler, LT_FIRST_SNIPPET_UNIT + each->place);
}
