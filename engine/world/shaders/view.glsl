// What every program that draws into a world knows of the view.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

struct LightSource {
    vec4 place, direction, color;
};

// lt_view in world/sight.h.
layout(std140) uniform View {
    mat4 view_projection;
    vec4 eye, ambient, view_right, view_up, view_frame, fog, fog_glow, sun;
    vec4 sky_turn[3], sky_tint, sky_share;
    vec4 shadow_axes[3], cascades[3], shadow_filter;
    LightSource lights[64];
};

// The line from the eye to a point. That of an orthographic view starts in the camera's plane.
vec3 sight_line(vec3 point) {
    return eye.w > 0.0 ? point - eye.xyz : eye.xyz * (dot(point, eye.xyz) - sun.w);
}

// The share of a thing's own colour that the fog leaves at that distance.
float clearness(float distance) { return exp2(-fog.w * max(distance - fog_glow.w, 0.0)); }

// How much of a sun's glow lies along a unit vector.
float sunward(vec3 way, vec3 to_sun) {
    float near = max(dot(way, to_sun), 0.0);
    near *= near, near *= near;
    return near * near;
}

// In linear light.
vec3 fog_color(vec3 way) { return fog.rgb + fog_glow.rgb * sunward(way, sun.xyz); }

vec3 fogged(vec3 linear, vec3 point) {
    vec3 line = sight_line(point);
    float distance = max(length(line), 1e-9);
    return mix(fog_color(line / distance), linear, clearness(distance));
}
