// What a snippet's two functions are given.

struct Vertex {
    vec3 position, normal; // in the mesh's own space, before any bone moves it
    vec2 uv;
};

struct Surface {
    vec3 color, glow; // in linear light
    float alpha;
    vec3 normal;
    vec3 position, own_position, to_eye;
    vec2 uv;
};
