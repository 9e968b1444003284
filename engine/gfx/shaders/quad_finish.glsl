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
uniform sampler2D first, second, third;
uniform vec4 layers[18]; // for each: two rows of its mapping, two manual operands, and two combiners
uniform vec4 pass[3];    // the scale and offset of its opacity; its alpha test and threshold
noperspective in vec2 uv;
out vec4 color;

// The numbers are those of lt_layer_input and lt_combination.
vec4 operand(float which, vec4 texel, vec4 manual) {
    return which == 0.0 ? texel : which == 1.0 ? color : which == 2.0 ? manual : vec4(1.0);
}

vec4 combine(vec4 combiner, vec4 texel, int at) {
    vec4 a = operand(combiner.y, texel, layers[at + 2]), b = operand(combiner.z, texel, layers[at + 3]);
    switch (int(combiner.x)) {
    case 0: return a;
    case 1: return b;
    case 2: return a * b;
    case 3: return a * b * 2.0;
    case 4: return a * b * 4.0;
    case 5: return a + b;
    case 6: return a + b - 0.5;
    case 7: return a + b - a * b;
    case 8: return a - b;
    case 9: return mix(b, a, texel.a);
    case 10: return mix(b, a, color.a);
    }
    return mix(b, a, combiner.w);
}

void apply(sampler2D picture, int at) {
    vec3 point = vec3(uv, 1.0);
    vec4 texel = texture(picture, vec2(dot(layers[at].xyz, point), dot(layers[at + 1].xyz, point)));
#ifdef COMBINES
    color = clamp(vec4(combine(layers[at + 4], texel, at).rgb, combine(layers[at + 5], texel, at).a), 0.0, 1.0);
#else
    color *= texel;
#endif
}

void main() {
    color = vec4(1.0);
    if (COUNT > 0) apply(first, 0);
    if (COUNT > 1) apply(second, 6);
    if (COUNT > 2) apply(third, 12);
#ifdef REJECTS
    int outcome = 1 << (int(sign(round(color.a * 255.0) - pass[2].y)) + 1);
    if ((int(pass[2].x) & outcome) == 0) discard;
#endif
    color = color * pass[0] + pass[1];
}
#endif
