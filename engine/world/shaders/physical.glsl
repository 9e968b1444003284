// glTF's metallic-roughness material. A light's colour is what it gives a white surface that faces it.

#if defined(PHYSICAL) && defined(FRAGMENT)
uniform samplerCube sky_cube;

float fifth_power(float x) { return x * x * x * x * x; }

// GGX, with Smith's height-correlated masking and Schlick's Fresnel term. It leaves out N·L.
vec3 physical_highlight(vec3 outward, vec3 to_eye, vec3 to_light, vec3 head_on, float roughness) {
    vec3 halfway = normalize(to_eye + to_light);
    float width = roughness * roughness * roughness * roughness, facing = max(dot(outward, halfway), 0.0);
    float lit = max(dot(outward, to_light), 1e-4), seen = max(dot(outward, to_eye), 1e-4);
    float slope = facing * facing * (width - 1.0) + 1.0;
    float masking = lit * sqrt(mix(seen * seen, 1.0, width)) + seen * sqrt(mix(lit * lit, 1.0, width));
    return mix(head_on, vec3(1.0), fifth_power(1.0 - dot(to_eye, halfway))) * (0.5 * width / (slope * slope * masking));
}

// The sky along that way, blurred by a share of the cube's levels.
vec3 surroundings(vec3 way, float blur) {
#ifdef IN_SKY
    vec3 own = way * mat3(sky_turn[0].xyz, sky_turn[1].xyz, sky_turn[2].xyz);
    return from_srgb(textureLod(sky_cube, own, blur * sky_tint.w).rgb) * sky_tint.rgb;
#else
    return ambient.rgb;
#endif
}

vec3 physical_ambient(vec3 outward, vec3 to_eye, vec3 matt, vec3 head_on, float roughness) {
    float grazing = fifth_power(1.0 - max(dot(outward, to_eye), 0.0));
    vec3 mirrored = mix(head_on, max(vec3(1.0 - roughness), head_on), grazing);
    vec3 way = mix(reflect(-to_eye, outward), outward, roughness * roughness * roughness);
#ifdef IN_SKY
    matt *= ambient.rgb * sky_share.rgb;
#endif
    return matt * surroundings(outward, 1.0) * (1.0 - mirrored) + mirrored * surroundings(way, roughness * (1.6 - 0.6 * roughness));
}
#endif
