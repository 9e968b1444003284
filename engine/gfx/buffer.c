#include "gfx/buffer.h"

#include "base/array.h"
#include "gfx/internal.h"

enum { SLICE_TRIANGLES = 8192, FEWEST_SLICES = 4 }; /* with fewer, the flushes cost more than they gain */

struct lt_buffer {
    lt_gfx *gfx;
    lt_buffer_kind kind;
    GLuint name, texture;
    size_t capacity;
};

struct lt_geometry {
    lt_gfx *gfx;
    GLuint vertex_array, buffers[2];
    size_t index_count, copies;
    LT_ARRAY(char) room; /* for what is being sent; only one that is replaced keeps it */
};

typedef struct {
    lt_vertex vertex;
    float copy;
    lt_vertex_extra extra;
} stored_vertex;

lt_buffer *lt_buffer_create(lt_gfx *gfx, lt_buffer_kind kind) {
    lt_buffer *buffer = LT_NEW(lt_buffer);
    *buffer = (lt_buffer){.gfx = gfx, .kind = kind};
    glGenBuffers(1, &buffer->name);
    if (kind != LT_BUFFER_UNIFORMS) glGenTextures(1, &buffer->texture);
    gfx->object_count++;
    return buffer;
}

void lt_buffer_destroy(lt_buffer *buffer) {
    if (!buffer) return;
    if (buffer->texture) lt_gfx_delete_texture(buffer->gfx, buffer->texture);
    glDeleteBuffers(1, &buffer->name);
    buffer->gfx->object_count--;
    free(buffer);
}

void lt_buffer_update(lt_buffer *buffer, const void *data, size_t size, size_t first, size_t end) {
    static const GLenum formats[] = {
        [LT_BUFFER_UINT] = GL_R32UI, [LT_BUFFER_UVEC4] = GL_RGBA32UI, [LT_BUFFER_VEC4] = GL_RGBA32F};
    GLenum target = buffer->texture ? GL_TEXTURE_BUFFER : GL_UNIFORM_BUFFER;
    glBindBuffer(target, buffer->name);
    if (size > buffer->capacity) {
        buffer->capacity = buffer->texture ? 2 * size : size;
        glBufferData(target, (GLsizeiptr)buffer->capacity, nullptr, GL_DYNAMIC_DRAW);
        first = 0;
        end = data ? size : 0;
        if (buffer->texture) {
            lt_gfx_bind_texture(buffer->gfx, LT_UPLOAD_UNIT, GL_TEXTURE_BUFFER, buffer->texture);
            glTexBuffer(GL_TEXTURE_BUFFER, formats[buffer->kind], buffer->name);
        }
    }
    if (first < end)
        glBufferSubData(target, (GLintptr)first, (GLsizeiptr)(end - first), (const char *)data + first);
}

void lt_buffer_bind(lt_buffer *buffer, int unit) {
    if (buffer->texture)
        lt_gfx_bind_texture(buffer->gfx, unit, GL_TEXTURE_BUFFER, buffer->texture);
    else
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer->name);
}

static void bind_geometry(lt_geometry *geometry) {
    if (geometry->gfx->vertex_array != geometry->vertex_array) glBindVertexArray(geometry->vertex_array);
    geometry->gfx->vertex_array = geometry->vertex_array;
}

static void describe_attribute(GLuint location, GLint size, GLenum type, size_t stride, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, type, GL_FALSE, (GLsizei)stride, (const void *)offset);
}

static void store_vertices(lt_geometry *geometry, const lt_geometry_source *source) {
    size_t count = source->vertex_count * geometry->copies;
    size_t stride = source->extras ? sizeof(stored_vertex) : offsetof(stored_vertex, extra);
    char *stored = LT_RESERVE(geometry->room, count * stride);
    for (size_t i = 0; i < count; i++) {
        size_t own = i % source->vertex_count, copy = i / source->vertex_count;
        stored_vertex whole = {source->vertices[own], (float)copy};
        if (source->extras) whole.extra = source->extras[own];
        memcpy(stored + i * stride, &whole, stride);
    }
    glBindBuffer(GL_ARRAY_BUFFER, geometry->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * stride), stored, GL_STATIC_DRAW);

    describe_attribute(0, 3, GL_FLOAT, stride, offsetof(stored_vertex, vertex.position));
    describe_attribute(1, 3, GL_FLOAT, stride, offsetof(stored_vertex, vertex.normal));
    describe_attribute(2, 2, GL_FLOAT, stride, offsetof(stored_vertex, vertex.uv));
    describe_attribute(3, 1, GL_FLOAT, stride, offsetof(stored_vertex, copy));
    for (GLuint location = 4; location <= 6; location++) glDisableVertexAttribArray(location);
    if (!source->extras) return;
    describe_attribute(4, 4, GL_UNSIGNED_SHORT, stride, offsetof(stored_vertex, extra.color));
    describe_attribute(5, 4, GL_UNSIGNED_SHORT, stride, offsetof(stored_vertex, extra.joints));
    describe_attribute(6, 4, GL_FLOAT, stride, offsetof(stored_vertex, extra.weights));
}

static void store_indices(lt_geometry *geometry, const lt_geometry_source *source) {
    size_t count = source->index_count * geometry->copies;
    uint32_t *stored = (uint32_t *)LT_RESERVE(geometry->room, count * sizeof *stored);
    for (size_t copy = 0; copy < geometry->copies; copy++)
        for (size_t i = 0; i < source->index_count; i++)
            stored[copy * source->index_count + i] =
                (uint32_t)(source->indices[i] + copy * source->vertex_count);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, geometry->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *stored), stored, GL_STATIC_DRAW);
}

void lt_geometry_replace(lt_geometry *geometry, const lt_geometry_source *source,
                         size_t vertices_an_instance) {
    size_t copies = vertices_an_instance / source->vertex_count;
    geometry->index_count = source->index_count, geometry->copies = copies ? copies : 1;
    bind_geometry(geometry);
    if (source->vertices) store_vertices(geometry, source);
    store_indices(geometry, source);
}

lt_geometry *lt_geometry_create(lt_gfx *gfx, const lt_geometry_source *source, size_t vertices_an_instance) {
    lt_geometry *geometry = LT_NEW(lt_geometry);
    geometry->gfx = gfx;
    glGenVertexArrays(1, &geometry->vertex_array);
    glGenBuffers(LT_COUNT(geometry->buffers), geometry->buffers);
    gfx->object_count++;
    lt_geometry_replace(geometry, source, vertices_an_instance);
    free(geometry->room.items);
    geometry->room = (typeof(geometry->room)){};
    return geometry;
}

void lt_geometry_destroy(lt_geometry *geometry) {
    if (!geometry) return;
    if (geometry->gfx->vertex_array == geometry->vertex_array) geometry->gfx->vertex_array = 0;
    glDeleteVertexArrays(1, &geometry->vertex_array);
    glDeleteBuffers(LT_COUNT(geometry->buffers), geometry->buffers);
    geometry->gfx->object_count--;
    free(geometry->room.items);
    free(geometry);
}

static size_t divide_up(size_t dividend, size_t divisor) {
    return (dividend + divisor - 1) / divisor;
}

static void draw_slice(lt_geometry *geometry, lt_program *program, int range, size_t first, size_t end) {
    size_t instances = divide_up(end - first, geometry->copies), copies = divide_up(end - first, instances);
    lt_program_set_ivec3(program, range, first, end, copies);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)(copies * geometry->index_count), GL_UNSIGNED_INT, nullptr,
                            (GLsizei)instances);
}

/* A software driver shades vertices on this thread, and its other threads start on the pixels only when it is
   flushed. So it gets a large draw in slices, and works on both at once. */
void lt_geometry_draw(lt_geometry *geometry, lt_program *program, int range, size_t first, size_t count) {
    lt_gfx *gfx = geometry->gfx;
    size_t triangles = count * geometry->index_count / 3, end = first + count;
    size_t slices = triangles / SLICE_TRIANGLES;
    size_t slice = gfx->is_software && slices >= FEWEST_SLICES ? divide_up(count, slices) : count;
    bind_geometry(geometry);
    for (; first + slice < end; first += slice) {
        draw_slice(geometry, program, range, first, first + slice);
        glFlush();
    }
    draw_slice(geometry, program, range, first, end);
    gfx->stats.draw_calls++;
    gfx->stats.triangles += (int64_t)triangles;
}

void lt_geometry_draw_points(lt_geometry *geometry, size_t count, float pixels) {
    lt_gfx *gfx = geometry->gfx;
    size_t slice = gfx->is_software ? SLICE_TRIANGLES : count, first = 0;
    bind_geometry(geometry);
    glPointSize(pixels);
    for (; first + slice < count; first += slice) {
        glDrawArrays(GL_POINTS, (GLint)first, (GLsizei)slice);
        glFlush();
    }
    glDrawArrays(GL_POINTS, (GLint)first, (GLsizei)(count - first));
    gfx->stats.draw_calls++;
}

void lt_geometry_capture(lt_geometry *geometry, size_t count, lt_buffer *buffer, size_t size) {
    lt_buffer_update(buffer, nullptr, size, 0, 0);
    bind_geometry(geometry);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer->name);
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, (GLsizei)count);
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
}
