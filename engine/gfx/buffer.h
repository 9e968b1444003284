/* gfx/buffer.h: records that shaders fetch for themselves, and the geometry that they draw. */
#pragma once
#include "gfx/program.h"

typedef struct lt_buffer lt_buffer;
typedef struct lt_geometry lt_geometry;

typedef enum {
    LT_BUFFER_UINT,     /* usamplerBuffer, of one channel */
    LT_BUFFER_UVEC4,    /* usamplerBuffer */
    LT_BUFFER_VEC4,     /* samplerBuffer */
    LT_BUFFER_UNIFORMS, /* the program's one uniform block */
} lt_buffer_kind;

lt_buffer *lt_buffer_create(lt_gfx *gfx, lt_buffer_kind kind);
void lt_buffer_destroy(lt_buffer *buffer);
/* Makes it a copy of `data`, which differs from the last one only in the bytes from `first` up to `end`. */
void lt_buffer_update(lt_buffer *buffer, const void *data, size_t size, size_t first, size_t end);
/* A uniform block ignores `unit`. */
void lt_buffer_bind(lt_buffer *buffer, int unit);

/* The attributes at locations 0, 1 and 2. */
typedef struct {
    float position[3], normal[3], uv[2];
} lt_vertex;

/* What a model adds, at locations 4, 5 and 6. The weights sum to 1, and the strongest comes first. */
typedef struct {
    uint16_t color[4]; /* linear, over 65535 */
    uint16_t joints[4];
    float weights[4];
} lt_vertex_extra;

typedef struct {
    const lt_vertex *vertices;     /* nullptr for a shader that goes by gl_VertexID alone */
    const lt_vertex_extra *extras; /* may be nullptr */
    size_t vertex_count;
    const uint32_t *indices;
    size_t index_count;
} lt_geometry_source;

/* Drivers pay for each instance, so a small mesh is stored several times over, and each instance draws
   several objects. Location 3 says which copy a vertex is in, and gl_VertexID runs on from one copy to the
   next. */
lt_geometry *lt_geometry_create(lt_gfx *gfx, const lt_geometry_source *source, size_t vertices_an_instance);
/* Gives it other vertices and indices, and allocates nothing unless there are more than ever. */
void lt_geometry_replace(lt_geometry *geometry, const lt_geometry_source *source,
                         size_t vertices_an_instance);
void lt_geometry_destroy(lt_geometry *geometry);
/* Draws `count` objects with the current program. Its ivec3 uniform `range` gets the number of the first
   object, the end, and how many an instance takes. The shader must collapse the last instance's spare ones.
 */
void lt_geometry_draw(lt_geometry *geometry, lt_program *program, int range, size_t first, size_t count);
/* Draws the vertices numbered from 0 as squares of so many pixels. The geometry has no vertices of its own.
 */
void lt_geometry_draw_points(lt_geometry *geometry, size_t count, float pixels);
/* Runs the program on those vertices and draws nothing. What it captures, `size` bytes in all, replaces the
   buffer's content. Some target must be bound. */
void lt_geometry_capture(lt_geometry *geometry, size_t count, lt_buffer *buffer, size_t size);
