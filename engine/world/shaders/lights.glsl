// What reaches a point from one of the view's lights, and the unit vector towards that light.
vec3 light_at(vec3 point, vec4 place, vec4 direction, vec4 tint, out vec3 to_light) {
    vec3 offset = place.xyz - point;
    float squared = dot(offset, offset), fade = max(1.0 - squared * place.w, 0.0);
    to_light = place.w > 0.0 ? offset * inversesqrt(max(squared, 1e-20)) : direction.xyz;
    float cone = clamp((dot(to_light, direction.xyz) - direction.w) * tint.w, 0.0, 1.0);
    return tint.rgb * (fade * fade * cone * cone * (3.0 - 2.0 * cone));
}
