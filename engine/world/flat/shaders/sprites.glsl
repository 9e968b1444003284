// Draws the lt_flat_record quads of world/flat/internal.h. Colours are premultiplied sRGB values.

uniform vec4 sizes; // of the picture; the texels that each quad has among the extras, and where quad 0 would have them

flat VARYING vec4 tint;
#if defined PICTURE && defined DEEP
VARYING vec2 uv;
#elif defined PICTURE
noperspective VARYING vec2 uv;
#endif
#if defined FRAMED && defined DEEP && !defined NEAREST
#define SHRINKS_BY_PIXEL
#endif
#if defined FRAMED && defined SHRUNK
#define SHRINKS_BY_QUAD
#endif
#ifdef FRAMED
flat VARYING vec4 bounds; // that `uv` is kept within; with SHRINKS_BY_PIXEL, the frame's texels
#endif
#ifdef SHRINKS_BY_QUAD
flat VARYING float level;
#endif
#ifdef RECOLORED
flat VARYING vec3 hues;
#endif
#if defined FOGGED || defined OWN_SURFACE
VARYING vec3 world_point;
#endif
#ifdef OWN_SURFACE
VARYING vec4 own_place; // the point in the sprite, and `uv` for an author
flat VARYING vec3 facing;
flat VARYING vec4 own_numbers[OWN_VECTORS];
#endif

#if defined SHRINKS_BY_PIXEL || defined SHRINKS_BY_QUAD
// Keeps to the texels of the coarser mip-map that are made of the frame alone, and lowers `wanted` until some are.
vec4 clean_bounds(vec4 texels, inout float wanted) {
    wanted = clamp(wanted, 0.0, 13.0);
    for (float coarser = ceil(wanted); coarser > 0.0; wanted = --coarser) {
        vec2 count = max(floor(sizes.xy / exp2(coarser)), 1.0), side = sizes.xy / count;
        // Where halving has left a remainder, a texel has a little of its neighbours' too.
        vec2 margin = vec2(notEqual(side, vec2(exp2(coarser)))) * 0.25;
        vec2 low = ceil(texels.xy / side + margin) + 0.5, high = floor(texels.zw / side - margin) - 0.5;
        if (all(lessThanEqual(low, high))) return vec4(low, high) / count.xyxy;
    }
    return (texels + vec4(0.5, 0.5, -0.5, -0.5)) / sizes.xyxy;
}
#endif

#ifdef VERTEX
uniform usamplerBuffer records, extras;
uniform ivec3 range; // the first quad, the end, and the quads in an instance
uniform vec4 placing[3];
#ifdef CLIPPED
uniform vec4 planes[6];
out float gl_ClipDistance[6];
#endif

vec4 extra(int quad, int texel) { return uintBitsToFloat(texelFetch(extras, quad * int(sizes.z) + int(sizes.w) + texel)); }

vec3 placed(vec3 own, float w) {
#ifdef PLACED
    return vec4(own, w) * mat3x4(placing[0], placing[1], placing[2]);
#else
    return own;
#endif
}

void main() {
    int index = range.x + gl_InstanceID * range.z + (gl_VertexID >> 2), quad = min(index, range.y - 1);
    uvec4 first = texelFetch(records, 3 * quad), second = texelFetch(records, 3 * quad + 1),
          third = texelFetch(records, 3 * quad + 2);
    vec3 across = uintBitsToFloat(second.xyz), down = uintBitsToFloat(third.xyz);
    vec2 along = index < range.y ? vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) : vec2(0.0);
    vec3 point = placed(uintBitsToFloat(first.xyz) + across * along.x + down * along.y, 1.0);
    vec4 texels = vec4(second.w & 0xffffu, second.w >> 16, third.w & 0xffffu, third.w >> 16);
    tint = vec4(uvec4(first.w, first.w >> 8, first.w >> 16, first.w >> 24) & 0xffu) / 255.0;
    tint.rgb *= tint.a;

#ifdef OWN_VECTORS
    vec4 area = extra(quad, 1), numbers[OWN_VECTORS];
    for (int i = 0; i < OWN_VECTORS; i++) numbers[i] = extra(quad, 2 + i);
    vec2 own = area.xy + area.zw * vec2(along.x, -along.y);
    vec3 front = normalize(cross(down / area.w, across / area.z));
#endif
#ifdef OWN_VERTEX
    take_numbers(numbers, view_frame.w);
    Vertex v = Vertex(vec3(own, 0.0), vec3(0.0, 0.0, 1.0), along);
    vertex(v);
    point += mat3(across / area.z, -down / area.w, front) * (v.position - vec3(own, 0.0));
    along = v.uv;
#endif
#ifdef OWN_SURFACE
    for (int i = 0; i < OWN_VECTORS; i++) own_numbers[i] = numbers[i];
    own_place = vec4(own, along);
    facing = front;
#endif

#ifdef PICTURE
    uv = mix(texels.xy, texels.zw, along) / sizes.xy;
#endif
#ifdef SHRINKS_BY_QUAD
    vec2 pixels = vec2(length(placed(across, 0.0)), length(placed(down, 0.0))) * view_frame.z;
    vec2 shrinking = (texels.zw - texels.xy) / pixels;
    float wanted = log2(max(shrinking.x, shrinking.y)) - 0.01;
    bounds = clean_bounds(texels, wanted);
    level = wanted;
#elif defined SHRINKS_BY_PIXEL
    bounds = texels;
#elif defined FRAMED
    bounds = (texels + vec4(0.5, 0.5, -0.5, -0.5)) / sizes.xyxy;
#endif
#ifdef RECOLORED
    hues = extra(quad, 0).xyz;
#endif
#if defined FOGGED || defined OWN_SURFACE
    world_point = point;
#endif
#ifdef CLIPPED
    for (int i = 0; i < 6; i++) gl_ClipDistance[i] = dot(planes[i], vec4(point, 1.0));
#endif
    gl_Position = view_projection * vec4(point, 1.0);
}

#else
uniform sampler2D picture, hue_mask;
out vec4 color;

#ifdef PICTURE
vec4 look_up(sampler2D image) {
#ifdef SHRINKS_BY_PIXEL
    float wanted = log2(max(length(dFdx(uv) * sizes.xy), length(dFdy(uv) * sizes.xy)));
    vec4 clean = clean_bounds(bounds, wanted);
    return textureLod(image, clamp(uv, clean.xy, clean.zw), wanted);
#elif defined SHRINKS_BY_QUAD
    return textureLod(image, clamp(uv, bounds.xy, bounds.zw), level);
#elif defined FRAMED
    return texture(image, clamp(uv, bounds.xy, bounds.zw));
#else
    return texture(image, uv);
#endif
}
#endif

void main() {
    color = vec4(1.0);
#ifdef PICTURE
    color = look_up(picture);
#endif
#if defined HUE_MASK && defined PICTURE
    color.rgb = recolored(color.rgb, hues, look_up(hue_mask).rgb);
#elif defined RECOLORED && defined PICTURE
    color.rgb = shifted(color.rgb, hues.x);
#endif
    color *= tint;
#ifdef OWN_SURFACE
    take_numbers(own_numbers, view_frame.w);
    Surface s = flat_surface(color, world_point.xy, own_place.xy, own_place.zw);
    s.position = world_point, s.normal = facing, s.to_eye = -normalize(sight_line(world_point));
    surface(s);
    color = stored_values(s);
#endif
#if defined FOGGED && (defined ADDS || defined ADDITIVE)
    color.rgb *= clearness(length(sight_line(world_point)));
#elif defined FOGGED
    color.rgb = to_srgb(fogged(from_srgb(color.rgb / max(color.a, 1e-5)), world_point)) * color.a;
#endif
#if defined ADDS || defined ADDITIVE
    color.a = 0.0;
#endif
}
#endif
