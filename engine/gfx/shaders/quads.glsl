// Draws the lt_quad records of gfx/quads.h.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

noperspective VARYING vec2 uv;
noperspective VARYING vec4 tint;
#ifdef PICTURES
flat VARYING int is_picture;
#endif

#ifdef RECOLORED
flat VARYING vec3 hues;
#endif

#ifdef OWN_VECTORS
uniform vec4 shading[10]; // from the numbers of lt_quad_shading on
noperspective VARYING vec2 within; // from the widget's corner, in its units

void take_shading() {
    vec4 numbers[OWN_VECTORS];
    for (int i = 0; i < OWN_VECTORS; i++) numbers[i] = shading[i];
    take_numbers(numbers, shading[9].y);
}
#endif

#ifdef VERTEX
uniform usamplerBuffer quads;
uniform ivec3 range;     // the first quad, the end, and the quads in an instance
uniform vec4 placing[3]; // pixels to clip space in x and in y; the size of a texel of each texture

vec2 signed_pair(uint bits) { return vec2(int(bits << 16) >> 16, int(bits) >> 16); }
vec2 texel_pair(uint bits) { return vec2(bits & 0x3fffu, bits >> 16); }

vec4 premultiplied(uint bits) {
    vec4 color = vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 0xffu) / 255.0;
    return vec4(color.rgb * color.a, color.a);
}

void main() {
    int index = range.x + gl_InstanceID * range.z + (gl_VertexID >> 2);
    uvec4 place = texelFetch(quads, 2 * min(index, range.y - 1));
    uvec4 look = texelFetch(quads, 2 * min(index, range.y - 1) + 1);
    vec2 low = signed_pair(place.x), high = signed_pair(place.y);
    bvec2 is_far = bvec2(index < range.y ? ivec2(gl_VertexID & 1, gl_VertexID & 2) : ivec2(0));
    vec3 point = vec3(mix(low, high, is_far), 1.0);
#ifdef DEPTHS
    float depth = uintBitsToFloat(place.z);
#else
    float depth = 0.0;
    point.xy = clamp(point.xy, signed_pair(place.z), signed_pair(place.w));
#endif
    vec2 along = (point.xy - low) / (high - low);

    bool shows_picture = (look.x & 0x8000u) != 0u;
    vec2 texel = mix(texel_pair(look.x), texel_pair(look.y), along);
    // A squeezed mask can put a pixel just between two texels. Nudged, it takes the same one however it is cut.
    uv = shows_picture ? texel * placing[2].zw : (texel + 1.0 / 300.0) * placing[2].xy;
#ifdef RECOLORED
    hues = vec3(uvec3(look.w, look.w >> 10, look.w >> 20) & 0x3ffu) / 1020.0;
    if (shows_picture) look.w = look.z;
#endif
    tint = mix(premultiplied(look.z), premultiplied(look.w), (look.x & 0x4000u) != 0u ? along.x : along.y);
#ifdef PICTURES
    is_picture = int(shows_picture);
#endif
#ifdef OWN_VECTORS
    within = (point.xy - shading[8].xy) / shading[9].x;
#endif
#ifdef OWN_VERTEX
    take_shading();
    Vertex v = Vertex(vec3(within, 0.0), vec3(0.0, 0.0, 1.0), within * shading[9].x / shading[8].zw);
    vertex(v);
    point.xy = shading[8].xy + v.position.xy * shading[9].x;
#endif
    gl_Position = vec4(dot(placing[0].xyz, point), dot(placing[1].xyz, point), depth, 1.0);
}

#else
uniform sampler2D masks, picture, hue_mask;
out vec4 color;

void main() {
    vec4 texel = texture(masks, uv).rrrr;
#ifdef PICTURES
    vec4 pictured = texture(picture, uv);
#ifdef HUE_MASK
    pictured.rgb = recolored(pictured.rgb, hues, texture(hue_mask, uv).rgb);
#elif defined(RECOLORED)
    pictured.rgb = shifted(pictured.rgb, hues.x);
#endif
    if (is_picture != 0) texel = pictured;
#endif
    color = tint * texel;
#ifdef OWN_SURFACE
    take_shading();
    Surface s = flat_surface(color, shading[8].xy / shading[9].x + within, within, within * shading[9].x / shading[8].zw);
    surface(s);
    color = stored_values(s);
#endif
#ifdef ADDITIVE
    color.a = 0.0;
#endif
}
#endif
