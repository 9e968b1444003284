// What a full-screen pass can read. Pictures have row 0 at the bottom, and an author's uv has 0 at the top.

#ifdef FRAGMENT
uniform sampler2D picture, depths;
uniform vec4 lens[2]; // near, far, and whether it is orthographic; the picture's width and height, and the time

// In linear light.
vec3 scene_color(vec2 uv) { return from_srgb(textureLod(picture, vec2(uv.x, 1.0 - uv.y), 0.0).rgb); }

// In world units ahead of the camera.
float scene_depth(vec2 uv) {
    float depth = textureLod(depths, vec2(uv.x, 1.0 - uv.y), 0.0).r;
    return lens[0].z > 0.0 ? mix(lens[0].x, lens[0].y, depth) : 1.0 / mix(1.0 / lens[0].x, 1.0 / lens[0].y, depth);
}
#endif
