// Draws the particles of several tracks that look alike.

uniform vec4 style[21]; // lt_particle_style
#define SIZE style[0]
#define ROTATION style[1]
#define QUAD style[2]
#define COMMON_DIRECTION style[3].xyz
#define COMMON_UP style[4].xyz
#define SHEET style[5].xy
#define FADES style[5].zw
#define FRAMES style[6]
#define COLOR_RATE(i) style[7 + (i)]
#define SWAY style[9]
#define STAGE_COLOR(i) style[10 + (i)]
#define STAGE_TIME(i) style[16 + (i) / 4][(i) % 4]
#define STATE_CHANGE style[17].z
#define OWN_COLOR_SHARE style[17].w
#define FLAT_COLOR style[18]
#define BLEND style[19]
#define NEUTRAL style[20]

flat VARYING vec4 tint;
#ifndef POINTS
VARYING vec2 uv;
#endif
#ifdef FOGGED
flat VARYING vec4 haze; // what the fog adds, and what it leaves
#endif

// With no texture, a particle has one colour, which need not be worked out for each pixel.
#if COUNT == 0 && !defined REJECTS
#define PLAIN
#endif

vec4 finished(vec4 painted) {
#ifdef FOGGED
    painted.rgb = painted.rgb * haze.a + haze.rgb;
#endif
    float brightest = max(painted.r, max(painted.g, painted.b));
    return vec4(painted.rgb * mix(1.0, painted.a, BLEND.x), dot(BLEND.yzw, vec3(painted.a, brightest, 1.0)));
}

#ifdef VERTEX
uniform usamplerBuffer entries, order;
uniform samplerBuffer states;
uniform sampler2D ramp;
uniform ivec3 range;  // the first quad, the end, and the quads in an instance
uniform ivec3 counts; // of the entries
#ifdef CLIPPED
uniform vec4 planes[6];
out float gl_ClipDistance[6];
#endif

uint key;
float age, life;

float chance(uint purpose) { return lt_chance(key, LT_FOR_LOOK + purpose); }

vec4 entry_part(int texel) { return uintBitsToFloat(texelFetch(entries, texel)); }

// The first texel of an lt_draw_entry.
int find_entry(uint place) {
    int low = 0;
    for (int count = counts.x; count > 1; count -= count >> 1)
        if (texelFetch(entries, 6 * (low + (count >> 1))).x <= place) low += count >> 1;
    return 6 * low;
}

vec4 faded(vec4 color, float share) { return color * mix(vec4(share), vec4(1.0), vec4(vec3(NEUTRAL.z), 0.0)); }

vec4 color_of(lt_run run) {
    float share = age / life;
#if defined RAMP_IMAGE
    float width = float(textureSize(ramp, 0).x);
    vec4 color = textureLod(ramp, vec2((share * (width - 1.0) + 0.5) / width, 0.0), 0.0);
#elif defined STAGES
    vec4 color = STAGE_COLOR(0);
    for (int i = 1; i < 6; i++)
        color = mix(color, STAGE_COLOR(i),
                    clamp((share - STAGE_TIME(i - 1)) / max(STAGE_TIME(i) - STAGE_TIME(i - 1), 1e-6), 0.0, 1.0));
#else
    vec4 draws = vec4(uvec4(key) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
    float early = clamp(life - STATE_CHANGE, 0.0, age);
    vec4 color = clamp(mix(run.colors[0], run.colors[1], draws) + COLOR_RATE(0) * early, 0.0, 1.0);
    color = clamp(color + COLOR_RATE(1) * (age - early), 0.0, 1.0);
#endif
    color = color * OWN_COLOR_SHARE + FLAT_COLOR;
    vec2 fades = min((vec2(share, 1.0 - share) + 1e-6) * FADES, 1.0);
    fades *= fades * (3.0 - 2.0 * fades);
    return faded(color, fades.x * fades.y);
}

vec3 sway() {
    vec3 phases = LT_TURN * vec3(chance(0u), chance(1u), chance(2u));
    vec3 paces = LT_TURN * SWAY.w * (0.7 + 0.6 * fract(37.0 * phases));
    return SWAY.xyz * (sin(phases + paces * age) - sin(phases));
}

#ifndef POINTS
vec3 unit(vec3 v, vec3 if_zero) { return dot(v, v) > 1e-20 ? normalize(v) : if_zero; }

// The numbers are those of lt_particle_settings.billboard.
mat2x3 axes_of(vec3 place, vec3 velocity, mat3 frame, float angle) {
    int kind = int(QUAD.z);
    if (kind == 0) return mat2x3(view_right.xyz, view_up.xyz);
    vec3 own = unit(kind == 1 || kind == 3 ? frame * COMMON_DIRECTION : velocity, view_up.xyz);
    if (kind <= 2) return mat2x3(unit(cross(sight_line(place), own), view_right.xyz), own);
    if (kind == 5) own = unit(lt_on_sphere(sin(1.3 * angle), chance(7u) + 0.06 * angle).xzy +
                              0.7 * cross(view_right.xyz, view_up.xyz), view_up.xyz);
    vec3 across = unit(cross(frame * COMMON_UP, own), unit(cross(own, vec3(0.0, 0.0, 1.0)), vec3(1.0, 0.0, 0.0)));
    return mat2x3(across, cross(own, across));
}

vec2 place_on_sheet(vec2 point) {
    float played = FRAMES.z < 0.0 ? 0.0 : floor(FRAMES.y * age / (FRAMES.z > 0.0 ? FRAMES.z : life));
    int frame = int(FRAMES.x + mod(played + floor(FRAMES.w * FRAMES.y * chance(6u)) + 0.5, FRAMES.y));
    int columns = int(SHEET.y);
    return (vec2(frame % columns, frame / columns) + point) / SHEET.yx;
}

vec3 corner_of(lt_run run, vec3 place, vec3 velocity, mat3 frame) {
    float scale = run.sizes.z * (length(frame[0]) + length(frame[1]) + length(frame[2])) / 3.0;
    vec2 size = max(SIZE.xy * mix(run.sizes.x, run.sizes.y, chance(3u)) + SIZE.z * age, 0.0) * scale;
    size.y += SIZE.w * length(velocity);
    // A streak thinner than a pixel would flicker, so it is made wider and fainter.
    float pixel = 1.5 * abs((view_projection * vec4(place, 1.0)).w) / view_frame.z;
    if (SIZE.w > 0.0 && size.x < pixel) tint = faded(tint, size.x / pixel), size.x = pixel;
    float angle = mix(ROTATION.x, ROTATION.y, chance(4u)) + mix(ROTATION.z, ROTATION.w, chance(5u)) * age;
    mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) - 0.5;
    vec2 offset = (vec2(corner.x, -corner.y) + QUAD.xy) * size;
    uv = place_on_sheet((QUAD.w > 0.0 ? corner : turn * corner) + 0.5);
    if (QUAD.w > 0.0) offset = turn * offset;
    // A leaf is darker when it is seen from its edge.
    mat2x3 axes = axes_of(place, velocity, frame, angle);
    if (QUAD.z == 5.0) tint.rgb *= 0.86 + 0.14 * abs(cross(axes[0], axes[1]).y);
    return place + axes * offset;
}
#endif

void main() {
#ifdef POINTS
    int index = gl_VertexID;
    bool is_spare = false;
#else
    int index = range.x + gl_InstanceID * range.z + (gl_VertexID >> 2);
    bool is_spare = index >= range.y;
    index = min(index, range.y - 1);
#endif
#ifdef SORTED
    index = int(texelFetch(order, index).x);
#endif
    int entry = find_entry(uint(index));
    uvec4 head = texelFetch(entries, entry);
    uint within = uint(index) - head.x, number = head.y + within;
    lt_run run = find_run(texelFetch(entries, entry + 1), number);
    key = lt_key_of(run, number);
    age = lt_age_of(run, number, head.z);
    life = lt_life_of(run, key);
#ifdef STEPPED
    int state = 2 * int(head.w + within);
    lt_motion motion = lt_motion(texelFetch(states, state), texelFetch(states, state + 1));
#else
    lt_motion motion = lt_fly(lt_birth_of(run, number, key), run.force, age);
#endif
    vec3 place = motion.place.xyz;
#ifdef SWAYS
    place += sway() * run.sizes.w;
#endif
    mat3 frame = mat3(1.0);
#ifdef LOCAL
    mat3x4 rows = mat3x4(entry_part(entry + 3), entry_part(entry + 4), entry_part(entry + 5));
    place = vec4(place, 1.0) * rows;
    frame = transpose(mat3(rows));
#endif
    tint = color_of(run) * entry_part(entry + 2);
#ifdef FOGGED
    vec3 line = sight_line(place);
    float distance = max(length(line), 1e-9), left = clearness(distance);
    haze = vec4((to_srgb(fog_color(line / distance)) * NEUTRAL.x + NEUTRAL.y) * (1.0 - left), left);
#endif
#ifndef POINTS
    place = corner_of(run, place, frame * motion.velocity.xyz, frame);
#endif
#ifdef PLAIN
    tint = finished(tint);
#endif
#ifdef CLIPPED
    for (int i = 0; i < 6; i++) gl_ClipDistance[i] = dot(planes[i], vec4(place, 1.0));
#endif
    gl_Position = is_spare || age >= life ? vec4(2.0, 2.0, 2.0, 1.0) : view_projection * vec4(place, 1.0);
}

#else
void main() {
#if defined PLAIN
    color = tint;
#elif defined POINTS
    paint(tint, gl_PointCoord);
    color = finished(color);
#else
    paint(tint, uv);
    color = finished(color);
#endif
}
#endif
