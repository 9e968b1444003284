// Smooth noise from 0 to 1, with one random value at each whole point.
float noise(vec3 point) {
    uvec3 low = uvec3(ivec3(floor(point))) * uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);
    uvec3 high = low + uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);
    uvec4 square = uvec4(low.x, high.x, low.x, high.x) ^ uvec4(low.y, low.y, high.y, high.y);
    uvec4 near = square ^ low.z, far = square ^ high.z;
    near = (near ^ (near >> 15)) * 0x2C1B3C6Du, far = (far ^ (far >> 15)) * 0x2C1B3C6Du;
    vec3 share = smoothstep(0.0, 1.0, fract(point));
    vec4 corners = mix(vec4(near >> 16), vec4(far >> 16), share.z) / 65535.0;
    vec2 sides = mix(corners.xy, corners.zw, share.y);
    return mix(sides.x, sides.y, share.x);
}

float noise(vec2 point) { return noise(vec3(point, 0.0)); }
