// Billboards and trails. At each end of a quad, the first place's last lane says how far along the picture it is,
// and the second's how broad the quad is there. COUNT is an lt_mark.

VARYING vec3 spot; // along; across, times the breadth; the breadth. So a tapering quad's diagonal does not show.
VARYING vec4 tint;
#if defined FOGGED && !defined ADDS
#define HAZY
VARYING vec3 haze;
#endif

#ifdef VERTEX
void main() {
    int end = gl_VertexID >> 1 & 1, side = gl_VertexID & 1;
    vec4 first = quad_texel(2 * end), second = quad_texel(2 * end + 1);
    vec3 place = side == 0 ? first.xyz : second.xyz;
    spot = vec3(first.w, float(side) * second.w, second.w);
    tint = quad_texel(4 + end);
    tint.rgb = through_fog(tint.rgb, place);
#ifdef HAZY
    haze = through_fog(vec3(0.0), place);
    tint.rgb -= haze;
#endif
    clip_at(place);
    gl_Position = quad_number() < range.y ? view_projection * vec4(place, 1.0) : NOWHERE;
}

#else
uniform sampler2D picture;
out vec4 color;

float squared(float x) { return x * x; }
// A bell that is 1 at 0 and ends at 1, by the square of the distance.
float bell(float out_by) { return squared(max(1.0 - out_by, 0.0)); }
float within(float out_by, float edge) { return clamp((edge - out_by) / max(fwidth(out_by), 1e-6), 0.0, 1.0); }

// How much it covers, and how white-hot it is.
vec2 mark(vec2 uv) {
    vec2 place = uv * 2.0 - 1.0;
    float out_by = dot(place, place);
#if COUNT == 0
    float glow = bell(out_by) / (1.0 + 7.0 * out_by);
    return vec2(min(1.25 * glow, 1.0), squared(squared(glow)));
#elif COUNT == 1
    vec2 side = abs(place);
    float glow = bell(out_by) / (1.0 + 45.0 * out_by);
    float rays = bell(max(side.x, side.y)) / (1.0 + 900.0 * squared(min(side.x, side.y)));
    return vec2(min(1.2 * glow + rays, 1.0), glow * glow);
#elif COUNT == 2
    return vec2(within(sqrt(out_by), 1.0), 0.0);
#elif COUNT == 3
    return vec2(within(sqrt(out_by), 1.0) - within(sqrt(out_by), 0.86), 0.0);
#elif COUNT == 6
    float glow = bell(squared(place.y) + squared(min(uv.x, 0.0)));
    return vec2(glow, squared(squared(glow * glow)) * 0.85 * tint.a);
#elif COUNT == 7
    float rise = 1.0 - uv.y, rim = squared(squared(rise * rise)), fresh = 1.0 - uv.x;
    float streaks = 1.0 + 0.22 * uv.x * (sin(uv.y * 43.0) + sin(uv.y * 26.0 + 1.0));
    float sheet = rise * (0.25 * fresh + 0.65 * rise) * streaks;
    return vec2(min(sheet + rim * 0.7, 1.0) * smoothstep(0.0, 0.035, uv.y), min(rim * 1.2 + 0.3 * fresh * fresh, 1.0) * fresh);
#else
    return vec2(within(abs(place.x), 1.0 + 0.5 * fwidth(place.x)) * within(abs(place.y), 1.0 + 0.5 * fwidth(place.y)), 0.0);
#endif
}

void main() {
    vec2 uv = vec2(spot.x, spot.y / spot.z);
#if COUNT == 5
    vec4 painted = texture(picture, uv) * vec4(tint.rgb, 1.0);
#else
    vec2 made = mark(uv);
    vec4 painted = vec4(mix(tint.rgb, vec3(max(tint.r, max(tint.g, tint.b))), made.y), 1.0) * made.x;
#endif
#ifdef HAZY
    painted.rgb += haze * painted.a;
#endif
    color = blended(painted * tint.a);
}
#endif
