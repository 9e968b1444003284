// What the two programs of strokes share. They blend sRGB values.

#ifdef VERTEX
uniform samplerBuffer quads; // lt_stroke_quad in strokes/internal.h
uniform ivec3 range;
#ifdef CLIPPED
uniform vec4 planes[6];
out float gl_ClipDistance[6];
#endif

const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

int quad_number() { return range.x + gl_InstanceID * range.z + (gl_VertexID >> 2); }
vec4 quad_texel(int index) { return texelFetch(quads, 6 * min(quad_number(), range.y - 1) + index); }

void clip_at(vec3 point) {
#ifdef CLIPPED
    for (int i = 0; i < 6; i++) gl_ClipDistance[i] = dot(planes[i], vec4(point, 1.0));
#endif
}
#endif

// Fog only dims what adds light.
vec3 through_fog(vec3 stored, vec3 point) {
#if !defined FOGGED
    return stored;
#elif defined ADDS
    return stored * clearness(length(sight_line(point)));
#else
    return to_srgb(fogged(from_srgb(stored), point));
#endif
}

vec4 blended(vec4 premultiplied) {
#ifdef ADDS
    premultiplied.a = 0.0;
#endif
    return premultiplied;
}
