// Draws the surface of water. It mixes sRGB values.

uniform vec4 look[14]; // water_look in water.c
#define MAPPING look[3]
#define CLARITY look[4]
#define WAVES look[5]
#define DRIFT look[6]
#define BODY look[7].rgb
#define SUN look[8].xyz
#define SUNLIGHT look[9].rgb
#define SKY_TURN mat3(look[10].xyz, look[11].xyz, look[12].xyz)
#define SKY_TINT look[13].rgb
VARYING vec3 position;

#ifdef VERTEX
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    position = look[0].xyz + corner.x * look[1].xyz + corner.y * look[2].xyz;
    gl_Position = view_projection * vec4(position, 1.0);
}

#else
uniform sampler2D grain, depths, reflection, refraction;
uniform samplerCube sky;
out vec4 color;

vec2 wave_slope() {
    const float level = 128.0 / 255.0;
    vec2 at = position.xz * WAVES.y;
    vec2 swell = texture(grain, at + DRIFT.xy).rg - level;
    vec2 ripple = texture(grain, at.yx * 3.3 + DRIFT.zw).gr - level;
    return (swell * 0.2 + ripple * 0.15) * WAVES.x;
}

void main() {
    vec3 line = sight_line(position);
    float distance = length(line);
    vec3 way = line / distance;
    float mask = clamp(textureLod(depths, position.xz * MAPPING.xy + MAPPING.zw, 0.0).r * CLARITY.x, 0.0, 1.0);
    float alpha = mask * mix(CLARITY.y, 1.0, min(distance * CLARITY.z, 1.0));

    vec2 slope = wave_slope();
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y)), bounced = reflect(way, normal);
    bounced.y = abs(bounced.y);
    float grazing = 1.0 - abs(dot(way, normal)), squared = grazing * grazing;
    float fresnel = mix(CLARITY.w, 1.0, squared * squared * grazing);
    vec3 miss = bounced - SUN;
    float glint = 1.0 / (1.0 + dot(miss, miss) * 700.0);
    vec3 highlight = SUNLIGHT * (2.5 * glint * glint);

#ifdef FRESNEL
    vec2 pixel = gl_FragCoord.xy / view_frame.xy;
    vec2 shift = vec2(dot(slope, view_right.xz), dot(slope, vec2(view_right.z, -view_right.x)) * 2.0) * mask;
    vec2 mirrored = pixel + shift * (0.05 + 3.0 / (distance + 15.0));
    vec3 reflected = textureLod(reflection, vec2(1.0 - mirrored.x, mirrored.y), 0.0).rgb;
    vec3 bed = textureLod(refraction, pixel + shift * 0.6 / (distance + 4.0), 0.0).rgb, body = BODY;
#elif defined(SKY)
    vec3 body = mix(BODY, textureLod(sky, bounced * SKY_TURN, 0.0).rgb * SKY_TINT, fresnel);
#else
    vec3 body = mix(BODY, SKY_TINT, fresnel);
#endif
#ifdef FOGGED
    float clear = clearness(distance);
    vec3 mist = to_srgb(fog_color(way));
    body = sqrt(mix(mist * mist, body * body, clear)); // near enough to linear light
    highlight *= clear;
#endif

#ifdef FRESNEL
    // The pictures have their own fog. A shallow film reflects too, so the edge is over sooner than the depth.
    float edge = mask * (2.0 - mask);
    color = vec4(mix(mix(bed, body, alpha / max(edge, 1e-6)), reflected, fresnel) + highlight, 1.0) * edge;
#else
    color = vec4(body * alpha + highlight * mask, alpha);
#endif
}
#endif
