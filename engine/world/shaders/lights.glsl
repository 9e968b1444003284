// What reaches a point from one of the view's lights, and the unit vector towards that light.
vec3 light_at(vec3 point, vec4 place, vec4 direction, vec4 tint, out vec3 to_light) {
    vec3 offset = place.xyz - point;
    float squared = dot(offset, offset), fade = max(1.0 - squared * place.w, 0.0);
    to_light = place.w > 0.0 ? offset * inversesqrt(max(squared, 1e-20)) : direction.xyz;
    float cone = clamp((dot(to_light, direction.xyz) - direction.w) * tint.w, 0.0, 1.0);
    return tint.rgb * (fade * fade * cone * cone * (3.0 - 2.0 * cone));
}

#if defined(SHADOWED) && defined(FRAGMENT)
uniform sampler2DShadow shadow_map;

float farthest(vec3 offset) { return max(abs(offset.x), max(abs(offset.y), abs(offset.z))); }

// Across the triangle. Neighbouring pixels give it, so it is found before any of them can be discarded.
vec3 triangle_normal;

// The share of the sun that reaches a point. It is lifted off its triangle by as much as the filter reaches, so
// that no surface shades itself.
float sunlit_share(vec3 point, vec3 outward) {
    mat3 axes = mat3(shadow_axes[0].xyz, shadow_axes[1].xyz, shadow_axes[2].xyz);
    vec3 at = point * axes, facet = triangle_normal;
    facet = normalize(facet * sign(dot(facet, outward)) + outward * 1e-18) * axes;
    vec4 cascade = cascades[2];
    float index = 2.0;
    if (farthest(at - cascades[1].xyz) * cascades[1].w < 0.95) cascade = cascades[1], index = 1.0;
    if (farthest(at - cascades[0].xyz) * cascades[0].w < 0.95) cascade = cascades[0], index = 0.0;
    float texel = shadow_filter.x, spread = shadow_filter.y * texel;
    at = (at - cascade.xyz) * cascade.w + facet * (0.4 * texel + 1.42 * (spread + texel) * length(facet.xy));
    vec3 middle = vec3((at.x * 0.5 + 0.5 + index) / 3.0, at.yz * 0.5 + 0.5);
    vec4 steps = vec4(spread / 6.0, spread / 2.0, -spread / 2.0, 0.0);
    float share = texture(shadow_map, middle + steps.xyw) + texture(shadow_map, middle - steps.xyw) +
                  texture(shadow_map, middle + steps.xzw) + texture(shadow_map, middle - steps.xzw);
    return mix(share * 0.25, 1.0, index == 2.0 ? smoothstep(0.85, 0.95, farthest(at)) : 0.0);
}
#endif
