// What a snippet's two functions are given.

struct Vertex {
    vec3 position, normal; // in the mesh's own space, before any bone moves it
    vec2 uv;
};

struct Surface {
    vec3 color, glow; // in linear light
    float alpha, metallic, roughness;
    vec3 normal, position, own_position, to_eye;
    vec2 uv;
};

// One that faces the screen, from premultiplied sRGB values.
Surface flat_surface(vec4 stored, vec2 position, vec2 own_position, vec2 uv) {
    return Surface(from_srgb(stored.rgb / max(stored.a, 1e-5)), vec3(0.0), stored.a, 0.0, 1.0, vec3(0.0, 0.0, 1.0),
                   vec3(position, 0.0), vec3(own_position, 0.0), vec3(0.0, 0.0, 1.0), uv);
}

// The way back.
vec4 stored_values(Surface s) { return vec4(to_srgb(s.color + s.glow), 1.0) * clamp(s.alpha, 0.0, 1.0); }
