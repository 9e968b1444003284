// Draws a sky behind everything, or into a face of a cube map. All ways are in the cube's space.

VARYING vec3 ray;

#ifdef VERTEX
uniform vec4 rays[3];

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    ray = rays[0].xyz + corner.x * rays[1].xyz + corner.y * rays[2].xyz;
    gl_Position = vec4(corner, 1.0, 1.0);
}

#else
uniform sampler2D grain;
uniform samplerCube cube;
uniform vec4 look[11]; // sky_look in sky.c
#define ZENITH look[0].rgb
#define HORIZON look[1].rgb
#define GLOW look[2].rgb
#define DISC look[3].rgb
#define CLOUD_LIGHT look[4].rgb
#define CLOUD_SHADE look[5].rgb
#define SUN look[7]
#define WEATHER look[8]
#define TINT look[9].rgb
#define UP look[10].xyz
out vec4 color;

// One cell in many has a star, somewhere away from its walls.
float starlight(vec3 way) {
    vec3 place = way * 170.0;
    uvec3 bits = uvec3(ivec3(floor(place)) + 1000) * uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);
    uint chance = bits.x ^ bits.y ^ bits.z;
    chance = (chance ^ (chance >> 15)) * 0x2C1B3C6Du;
    float strength = max(float(chance >> 20) / 4095.0 - 0.94, 0.0) / 0.06;
    vec3 off = fract(place) - 0.3 - vec3(uvec3(chance >> 4, chance >> 9, chance >> 14) & 31u) / 80.0;
    return strength * strength * strength * max(1.0 - dot(off, off) * 16.0, 0.0);
}

vec3 generated(vec3 way) {
    float height = max(way.y, 0.0), low = 1.0 - height, wide = sunward(way, SUN.xyz), haze = low * low;
    haze *= haze * low;
    float away = length(way - SUN.xyz), above = clamp(way.y * 60.0, 0.0, 1.0);
    float halo = 0.5 * SUN.w * SUN.w / (away * away + SUN.w * SUN.w + 1e-9) + 1.5 * SUN.w / (away + 0.12) * wide;
#ifndef FACE
    halo += 6.0 * clamp((SUN.w - away) * 400.0, 0.0, 1.0); // water has a highlight in place of the disc
#endif
    vec3 air = mix(ZENITH, HORIZON, haze) + GLOW * wide * (0.25 + 0.75 * haze), sky = air + DISC * above * halo;
#ifdef STARS
    sky += starlight(way) * WEATHER.z * (1.0 - haze);
#endif
#ifdef CLOUDS
    vec2 at = way.xz / (height + 0.16) * 0.11 + vec2(WEATHER.y, 0.0);
    float bulk = textureLod(grain, at, 0.0).b, wisps = textureLod(grain, at * 3.7 + vec2(0.0, WEATHER.y), 0.0).b;
    float thickness = bulk + (wisps - 0.5) * 0.3 + WEATHER.x * 0.85 - 0.93;
    float cover = smoothstep(0.0, 0.22, thickness) * clamp(way.y * 7.0, 0.0, 1.0);
    vec3 cloud = mix(CLOUD_LIGHT * 0.88 + GLOW * wide * 0.5, CLOUD_SHADE, smoothstep(0.08, 0.42, thickness));
    sky = mix(sky, mix(cloud, air, haze * 0.6), cover);
#endif
    return sky;
}

void main() {
    vec3 way = normalize(ray);
#ifdef PICTURE
    vec3 sky = from_srgb(textureLod(cube, way, 0.0).rgb) * TINT;
#else
    vec3 sky = generated(way) * TINT;
#endif
#ifdef FACE
    sky *= mix(vec3(0.3, 0.27, 0.2), vec3(1.0), smoothstep(-0.2, -0.02, way.y)); // the ground, for metal to reflect
#endif
#ifdef FOGGED
    // The fog lies in a layer 12 units deep, so the horizon is all fog.
    float clear = exp2(-fog.w * 12.0 * (1.0 / max(dot(way, UP), 1e-4) - 1.0));
    sky = mix(fog.rgb + fog_glow.rgb * sunward(way, SUN.xyz), sky, clear);
#endif
    // Less than a step of dither hides the bands of so slow a gradient.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    color = vec4(to_srgb(sky) + dither * (0.8 / 255.0), 1.0);
}
#endif
