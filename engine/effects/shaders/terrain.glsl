// The surface of a terrain of LAYERS layers. PICTURED has a bit for each that has a picture.

#define OWN_SURFACE
#ifdef FRAGMENT
uniform sampler2D grain, layer_0, layer_1, layer_2, layer_3, layer_4, layer_5;
uniform vec4 layers[3 * LAYERS]; // lt_layer_uniforms

float within(float value, vec4 range, float raggedness) {
    vec2 inside = vec2(value - range.x, range.y - value) * range.z;
    return smoothstep(-0.5, 0.5, min(inside.x, inside.y) + raggedness);
}

// From above or, where it is steep, from the nearer side.
vec3 laid(sampler2D picture, vec3 at, vec3 normal) {
    vec3 top = texture(picture, at.xz).rgb;
    float east = smoothstep(-0.2, 0.2, abs(normal.x) - abs(normal.z));
    vec3 side = mix(texture(picture, vec2(at.x, -at.y)).rgb, texture(picture, vec2(at.z, -at.y)).rgb, east);
    return mix(side, top, smoothstep(0.55, 0.75, abs(normal.y)));
}

struct Ground {
    vec3 color;
    float speckle;
};

void lay(inout Ground ground, int i, sampler2D picture, Surface s, float ragged) {
    vec3 own = layers[3 * i].rgb;
    if ((PICTURED >> i & 1) != 0) own *= laid(picture, s.own_position * layers[3 * i].w, s.normal);
    float share = i == 0 ? 1.0
                         : within(s.own_position.y, layers[3 * i + 1], ragged) * within(s.normal.y, layers[3 * i + 2], ragged);
    ground = Ground(mix(ground.color, own, share), mix(ground.speckle, layers[3 * i + 1].w, share));
}

void surface(inout Surface s) {
    vec2 at = s.own_position.xz + s.own_position.y * vec2(0.6, -0.5);
    vec4 broad = texture(grain, at / 97.0) - 0.5, fine = texture(grain, at / 7.3) - 0.5;
    float ragged = broad.b * 2.2 + broad.a * 1.4 + fine.a * 0.8;
    Ground ground = Ground(vec3(0.0), 0.0);
    lay(ground, 0, layer_0, s, ragged);
#if LAYERS > 1
    lay(ground, 1, layer_1, s, ragged);
#endif
#if LAYERS > 2
    lay(ground, 2, layer_2, s, ragged);
#endif
#if LAYERS > 3
    lay(ground, 3, layer_3, s, ragged);
#endif
#if LAYERS > 4
    lay(ground, 4, layer_4, s, ragged);
#endif
#if LAYERS > 5
    lay(ground, 5, layer_5, s, ragged);
#endif
    s.color *= ground.color * max(1.0 + ground.speckle * (broad.a * 1.2 + broad.b + fine.a * 1.5), 0.0);
    vec2 bumps = (broad.rg + fine.rg * 0.5) * ground.speckle * (0.25 + 2.0 * (1.0 - s.normal.y));
    s.normal = normalize(s.normal + vec3(bumps.x, 0.0, bumps.y));
}
#endif
