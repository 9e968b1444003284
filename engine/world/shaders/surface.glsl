// Draws meshes. Each vertex fetches its mesh's matrix and surface, by way of the list of rows in view.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

struct Light {
    vec4 place, direction, color;
};

// lt_view in world/node.h.
layout(std140) uniform View {
    mat4 view_projection;
    vec4 eye, ambient;
    Light lights[64];
};

#if defined(SHINY) || defined(MANY_LIGHTS)
#define NEEDS_POSITION
VARYING vec3 position;
#endif

// On a flat side the sun's light is the same in every pixel, so it is worked out once.
#if defined(LIT) && defined(BOX) && !defined(NEEDS_POSITION)
#define LIT_BY_SIDE
#elif defined(LIT)
#define LIT_BY_PIXEL
VARYING vec3 normal;
#endif

flat VARYING vec4 albedo;
#ifdef TEXTURED
VARYING vec2 uv;
#endif
#ifdef SHINY
flat VARYING vec2 shine; // strength and power
#endif

#ifdef VERTEX
layout(location = 0) in vec3 own_position;
layout(location = 1) in vec3 own_normal;
layout(location = 2) in vec2 own_uv;
layout(location = 3) in float copy;
uniform samplerBuffer transforms;
uniform usamplerBuffer surfaces, rows;
uniform ivec3 range; // the first place in `rows`, the end, and the meshes in an instance

vec2 halves(uint bits) { return vec2(bits & 0xffffu, bits >> 16); }

void main() {
    int place = range.x + gl_InstanceID * range.z + int(copy);
    int row = int(texelFetch(rows, min(place, range.y - 1)).x);
    mat4x3 world = transpose(mat3x4(texelFetch(transforms, 3 * row), texelFetch(transforms, 3 * row + 1),
                                    texelFetch(transforms, 3 * row + 2)));
    uvec4 surface = texelFetch(surfaces, row);

    // Cofactors keep normals square to their surface under any scale; a mirror turns them inward.
    mat3 cofactors = mat3(cross(world[1], world[2]), cross(world[2], world[0]), cross(world[0], world[1]));
    vec3 outward = cofactors * own_normal * (dot(cofactors[0], world[0]) < 0.0 ? -1.0 : 1.0);
    vec3 own = own_position;
#ifdef BOX
    // The opposite side is this one after half a turn: about Y for a wall, and about X for the top.
    if (dot(outward, eye.xyz - world[3]) < 0.0) {
        own *= own_normal.y == 0.0 ? vec3(-1.0, 1.0, -1.0) : vec3(1.0, -1.0, -1.0);
        outward = -outward;
    }
#endif
    vec3 point = world * vec4(own, 1.0);
    gl_Position = place < range.y ? view_projection * vec4(point, 1.0) : vec4(0.0, 0.0, 0.0, 1.0);

    albedo = vec4(halves(surface.x), halves(surface.y)) / 65535.0;
#ifdef LIT_BY_SIDE
    albedo.rgb *= ambient.rgb + max(dot(normalize(outward), lights[0].direction.xyz), 0.0) * lights[0].color.rgb;
#endif
#ifdef LIT_BY_PIXEL
    normal = outward;
#endif
#ifdef NEEDS_POSITION
    position = point;
#endif
#ifdef TEXTURED
    uv = own_uv * halves(surface.w) / 64.0;
#endif
#ifdef SHINY
    shine = halves(surface.z) / vec2(4000.0, 60.0);
#endif
}

#else
uniform sampler2D picture;
out vec4 color;

#ifdef LIT_BY_PIXEL
vec3 n, to_eye, diffuse, highlights;

void add_light(vec4 place, vec4 direction, vec4 tint) {
    vec3 to_light = direction.xyz, light = tint.rgb;
#ifdef MANY_LIGHTS
    vec3 offset = place.xyz - position;
    float squared = dot(offset, offset), fade = max(1.0 - squared * place.w, 0.0);
    if (place.w > 0.0) to_light = offset * inversesqrt(max(squared, 1e-20));
    float cone = clamp((dot(to_light, direction.xyz) - direction.w) * tint.w, 0.0, 1.0);
    light *= fade * fade * cone * cone * (3.0 - 2.0 * cone);
#endif
    float facing = dot(n, to_light);
    diffuse += max(facing, 0.0) * light;
#ifdef SHINY
    if (facing > 0.0) highlights += pow(max(dot(reflect(-to_light, n), to_eye), 1e-9), shine.y) * shine.x * light;
#endif
}

#define ADD_LIGHT(i) add_light(lights[i].place, lights[i].direction, lights[i].color);
#define ADD_ONE(i) if (i < COUNT) ADD_LIGHT(i)
#define ADD_FOUR(i) ADD_ONE(i) ADD_ONE(i + 1) ADD_ONE(i + 2) ADD_ONE(i + 3)

// COUNT lights are read from fixed places. With a COUNT of 0, a loop reads as many as there are.
vec3 lit(vec3 own_color) {
    n = normalize(normal), diffuse = ambient.rgb, highlights = vec3(0.0);
#ifdef SHINY
    to_eye = normalize(eye.xyz - position);
#endif
#if COUNT > 0
    ADD_FOUR(0) ADD_FOUR(4) ADD_FOUR(8) ADD_FOUR(12)
#else
    for (int i = 0; i < int(ambient.w); i++) ADD_LIGHT(i)
#endif
    return own_color * diffuse + highlights;
}
#endif

// The polynomial is within 0.1/255 of the standard's power curve, and far cheaper where the processor draws.
vec3 to_srgb(vec3 linear) {
    linear = clamp(linear, 0.0, 1.0);
    vec3 root = sqrt(linear);
    vec3 curve = 0.83375558 * root + 0.29810558 * sqrt(root) - 0.05531736 * linear - 0.07690295;
    return mix(curve, 12.92 * linear, lessThanEqual(linear, vec3(0.0031308)));
}

void main() {
    color = albedo;
#ifdef TEXTURED
    vec4 texel = texture(picture, uv);
#ifdef TRANSPARENT
    texel.rgb /= max(texel.a, 1e-4);
#endif
    color *= texel;
#endif
#ifdef LIT_BY_PIXEL
    color.rgb = lit(color.rgb);
#endif
    color.rgb = to_srgb(color.rgb);
#ifdef TRANSPARENT
    color.rgb *= color.a;
#else
    color.a = 1.0;
#endif
}
#endif
