// Draws the lt_sketch_quad records of sketch.h.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

uniform vec4 placing[2]; // from pixels to clip space, and 0 if it adds; the size of a texel of each texture
noperspective VARYING vec2 place;
flat VARYING vec4 tint, extent;
flat VARYING vec3 outline_and_kind;

#ifdef VERTEX
uniform usamplerBuffer quads;
uniform ivec3 range; // the first quad, the end, and the quads in an instance

vec2 point_of(int first, int corner) {
    vec4 pair = uintBitsToFloat(texelFetch(quads, first + (corner >> 1)));
    return (corner & 1) == 0 ? pair.xy : pair.zw;
}

void main() {
    int index = range.x + gl_InstanceID * range.z + (gl_VertexID >> 2), first = 6 * min(index, range.y - 1);
    int corner = index < range.y ? gl_VertexID & 3 : 0;
    uvec4 look = texelFetch(quads, first + 5);
    place = point_of(first + 2, corner);
    extent = uintBitsToFloat(texelFetch(quads, first + 4));
    outline_and_kind = vec3(uintBitsToFloat(look.xy), look.w);
    tint = vec4(uvec4(look.z, look.z >> 8, look.z >> 16, look.z >> 24) & 0xffu) / 255.0;
    tint = vec4(tint.rgb, placing[0].w) * tint.a;
    gl_Position = vec4(point_of(first, corner) * placing[0].xy + vec2(-1.0, placing[0].z), 0.0, 1.0);
}

#else
uniform sampler2D masks, picture;
out vec4 color;

// The share of this pixel that a box covers, whose corners are quarters of an ellipse.
float covered(vec2 half_size, vec2 radii) {
    vec2 away = abs(place), size = max(half_size, 0.0);
    vec2 spans = clamp(size - away + 0.5, 0.0, 1.0) - clamp(0.5 - size - away, 0.0, 1.0);
    radii = max(radii, 1e-3);
    vec2 past = max(away - size + radii, 0.0) / radii;
    float reach = length(past), beyond = reach * (reach - 1.0) / max(length(past / radii), 1e-9);
    bool is_in_corner = min(past.x, past.y) > 0.0 && radii.x > 0.5;
    return min(spans.x * spans.y + float(is_in_corner), is_in_corner ? clamp(0.5 - beyond, 0.0, 1.0) : 1.0);
}

void main() {
    vec4 texel = vec4(0.0);
#ifdef SHAPES
    vec2 outline = outline_and_kind.xy, rounding = outline * sign(extent.zw);
    texel = vec4(covered(extent.xy + outline, extent.zw + rounding));
    if (outline.x > 0.0) texel -= covered(extent.xy - outline, extent.zw - rounding);
#endif
#ifdef GLYPHS
    if (outline_and_kind.z == 1.0) texel = textureLod(masks, place * placing[1].xy, 0.0).rrrr;
#endif
#ifdef PICTURES
    vec4 pictured = texture(picture, clamp(place, extent.xy, extent.zw) * placing[1].zw);
    if (outline_and_kind.z == 2.0) texel = pictured;
#endif
    color = tint * texel;
}
#endif
