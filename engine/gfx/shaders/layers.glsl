// Paints a pixel with a material of COUNT layers.

#ifdef FRAGMENT
uniform sampler2D first, second, third;
uniform vec4 layers[18]; // for each: two rows of its mapping, two manual operands, and two combiners
uniform vec4 alpha_test; // its LT_PASS bits and its threshold
out vec4 color;
vec4 own;

// The numbers are those of lt_layer_input and lt_combination.
vec4 operand(float which, vec4 texel, vec4 manual) {
    return which == 0.0 ? texel : which == 1.0 ? color : which == 2.0 ? manual : own;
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

void apply(sampler2D picture, int at, vec3 point) {
    vec4 texel = texture(picture, vec2(dot(layers[at].xyz, point), dot(layers[at + 1].xyz, point)));
#ifdef COMBINES
    color = clamp(vec4(combine(layers[at + 4], texel, at).rgb, combine(layers[at + 5], texel, at).a), 0.0, 1.0);
#else
    color *= texel;
#endif
}

void paint(vec4 vertex_color, vec2 uv) {
    color = own = vertex_color;
    if (COUNT > 0) apply(first, 0, vec3(uv, 1.0));
    if (COUNT > 1) apply(second, 6, vec3(uv, 1.0));
    if (COUNT > 2) apply(third, 12, vec3(uv, 1.0));
#ifdef REJECTS
    int outcome = 1 << (int(sign(round(color.a * 255.0) - alpha_test.y)) + 1);
    if ((int(alpha_test.x) & outcome) == 0) discard;
#endif
}
#endif
