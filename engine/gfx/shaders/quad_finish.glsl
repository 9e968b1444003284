// Draws the quads of lt_quad_mapped with a material of COUNT layers.

#ifdef VERTEX
uniform usamplerBuffer quads;
uniform ivec3 range;     // the first quad, the end, and the quads in an instance
uniform vec4 placing[3]; // pixels to clip space in x and in y
noperspective out vec2 uv;

vec2 signed_pair(uint bits) { return vec2(int(bits << 16) >> 16, int(bits) >> 16); }

void main() {
    int index = range.x + gl_InstanceID * range.z + (gl_VertexID >> 2);
    uvec4 place = texelFetch(quads, 2 * min(index, range.y - 1));
    vec4 ends = uintBitsToFloat(texelFetch(quads, 2 * min(index, range.y - 1) + 1));
    vec2 low = signed_pair(place.x), high = signed_pair(place.y);
    bvec2 is_far = bvec2(index < range.y ? ivec2(gl_VertexID & 1, gl_VertexID & 2) : ivec2(0));
    vec3 point = vec3(clamp(mix(low, high, is_far), signed_pair(place.z), signed_pair(place.w)), 1.0);
    uv = mix(ends.xy, ends.zw, (point.xy - low) / (high - low));
    gl_Position = vec4(dot(placing[0].xyz, point), dot(placing[1].xyz, point), 0.0, 1.0);
}

#else
uniform vec4 fading[2]; // the scale and offset of its opacity
noperspective in vec2 uv;

void main() {
    paint(vec4(1.0), uv);
    color = color * fading[0] + fading[1];
}
#endif
