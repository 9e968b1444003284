// Takes one light away from a patch of a plane, by multiplying what has been drawn there.

uniform vec4 patch_of_plane[4]; // its centre; two half sides; its normal, and the light's number
VARYING vec3 position;

#ifdef VERTEX
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    position = patch_of_plane[0].xyz + corner.x * patch_of_plane[1].xyz + corner.y * patch_of_plane[2].xyz;
    gl_Position = view_projection * vec4(position, 1.0);
}

#else
out vec4 color;

void main() {
    vec3 whole = ambient.rgb, lost = vec3(0.0), to_light;
    for (int i = 0; i < int(ambient.w); i++) {
        vec3 light = light_at(position, lights[i].place, lights[i].direction, lights[i].color, to_light);
        light *= max(dot(to_light, patch_of_plane[3].xyz), 0.0);
        whole += light;
        if (i == int(patch_of_plane[3].w)) lost = light;
    }
    // The surface's own colour is not known here. The ratio is exact for a middling one.
    const float middling = 0.3;
    vec3 scale = middling / max(whole * middling, 1.0), lit = whole * scale, shaded = (whole - lost) * scale;
    if (fog.w > 0.0) lit = fogged(lit, position), shaded = fogged(shaded, position);
    color = vec4((to_srgb(shaded) + 1e-4) / (to_srgb(lit) + 1e-4), 0.0);
}
#endif
