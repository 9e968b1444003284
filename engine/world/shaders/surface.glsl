// Draws meshes. Each vertex fetches its mesh's matrix and surface, by way of the list of rows in view.

#if defined(SHINY) || defined(MANY_LIGHTS) || defined(NORMAL_MAP) || defined(FOGGED) || defined(OWN_SURFACE) || \
    defined(PHYSICAL) || defined(SHADOWED)
#define NEEDS_POSITION
VARYING vec3 position;
#endif
#ifdef OWN_SURFACE
VARYING vec3 unmoved;
#endif

// On a flat side the sun's light is the same in every pixel, so it is worked out once.
#if defined(LIT) && defined(BOX) && !defined(NEEDS_POSITION) && !defined(RECOLORED)
#define LIT_BY_SIDE
#elif defined(LIT)
#define LIT_BY_PIXEL
#endif
#if defined(LIT_BY_PIXEL) || defined(OWN_SURFACE)
#define NEEDS_NORMAL
VARYING vec3 normal;
#endif

flat VARYING vec4 albedo;
#if defined(TEXTURED) || defined(NORMAL_MAP) || defined(GLOW_MAP) || defined(HUE_MASK) || defined(OWN_SURFACE) || \
    defined(METAL_MAP) || defined(OCCLUSION_MAP)
#define NEEDS_UV
VARYING vec2 uv;
#endif
#ifdef COLORS
VARYING vec4 painted;
#endif
#ifdef RECOLORED
flat VARYING vec3 hues;
#endif
#ifdef SHINY
flat VARYING vec2 shine; // strength and power
#endif
#if defined(EMISSIVE) || defined(PHYSICAL)
flat VARYING vec3 emission;
flat VARYING vec2 finish; // metallic and roughness
#endif
#ifdef OWN_VECTORS
flat VARYING vec4 own_numbers[OWN_VECTORS];
#endif

#ifdef VERTEX
layout(location = 0) in vec3 own_position;
layout(location = 1) in vec3 own_normal;
layout(location = 2) in vec2 own_uv;
layout(location = 3) in float copy;
layout(location = 4) in vec4 own_color;
layout(location = 5) in vec4 joints;
layout(location = 6) in vec4 weights;
uniform samplerBuffer transforms, records, deltas, planes, shader_numbers;
uniform usamplerBuffer surfaces, rows;
uniform ivec3 range;  // the first place in `rows`, the end, and the meshes in an instance
uniform ivec3 morphs; // the counts of targets and of vertices, and where in a record the weights start

#ifdef SILHOUETTE
uniform vec4 projector[6]; // lt_projector
#define SEEN_THROUGH mat4(projector[0], projector[1], projector[2], projector[3])
#define SEEN_FROM projector[4]
#else
#define SEEN_THROUGH view_projection
#define SEEN_FROM eye
#endif

vec2 halves(uint bits) { return vec2(bits & 0xffffu, bits >> 16); }

mat3x4 three_texels(samplerBuffer from, int first) {
    return mat3x4(texelFetch(from, first), texelFetch(from, first + 1), texelFetch(from, first + 2));
}

// A record has the four columns of each joint's matrix, packed end to end.
mat4x3 skinning(int record) {
    ivec4 firsts = record + 3 * ivec4(joints);
    mat3x4 sum = three_texels(records, firsts.x);
#ifdef TWO_JOINTS
    sum = sum * weights.x + three_texels(records, firsts.y) * weights.y;
#endif
#ifdef FOUR_JOINTS
    sum += three_texels(records, firsts.z) * weights.z + three_texels(records, firsts.w) * weights.w;
#endif
    return mat4x3(sum[0], sum[1], sum[2]);
}

void morph(int record, inout vec3 own, inout vec3 facing) {
    int vertex = gl_VertexID - int(copy) * morphs.y;
    for (int target = 0; target < morphs.x; target++) {
        float weight = texelFetch(records, record + morphs.z + (target >> 2))[target & 3];
        if (weight == 0.0) continue;
        own += weight * texelFetch(deltas, 2 * (target * morphs.y + vertex)).xyz;
        facing += weight * texelFetch(deltas, 2 * (target * morphs.y + vertex) + 1).xyz;
    }
}

void main() {
    int place = range.x + gl_InstanceID * range.z + int(copy);
    int row = int(texelFetch(rows, min(place, range.y - 1)).x);
    uvec4 look = texelFetch(surfaces, 3 * row), more = texelFetch(surfaces, 3 * row + 1);
    vec3 own = own_position, facing = own_normal;
#ifdef MODEL
    mat4x3 world = skinning(int(more.w));
#else
    mat4x3 world = transpose(three_texels(transforms, 3 * row));
#endif
#ifdef MORPHED
    morph(int(more.w), own, facing);
#endif
    vec2 mapped = own_uv;
#ifdef OWN_VECTORS
    for (int i = 0; i < OWN_VECTORS; i++) own_numbers[i] = texelFetch(shader_numbers, 8 * row + i);
#endif
#ifdef OWN_VERTEX
    take_numbers(own_numbers, view_frame.w);
    Vertex v = Vertex(own, facing, mapped);
    vertex(v);
    own = v.position, facing = v.normal, mapped = v.uv;
#endif

    // Cofactors keep normals square to their surface under any scale; a mirror turns them inward.
    mat3 cofactors = mat3(cross(world[1], world[2]), cross(world[2], world[0]), cross(world[0], world[1]));
    vec3 outward = cofactors * facing * (dot(cofactors[0], world[0]) < 0.0 ? -1.0 : 1.0);
#ifdef BOX
    // The opposite side is this one after half a turn: about Y for a wall, and about X for the top.
    if (dot(outward, SEEN_FROM.xyz - world[3] * SEEN_FROM.w) < 0.0) {
        own *= own_normal.y == 0.0 ? vec3(-1.0, 1.0, -1.0) : vec3(1.0, -1.0, -1.0);
        outward = -outward;
    }
#endif
    vec3 point = world * vec4(own, 1.0);
    gl_Position = place < range.y ? SEEN_THROUGH * vec4(point, 1.0) : vec4(0.0, 0.0, 0.0, 1.0);
#ifdef CLIPPED
#define CLIP(i) gl_ClipDistance[i] = dot(texelFetch(planes, int(more.z) + i), vec4(point, 1.0));
    CLIP(0) CLIP(1) CLIP(2) CLIP(3) CLIP(4) CLIP(5)
#endif
#if defined(SILHOUETTE) && defined(CLIPPED)
    gl_ClipDistance[6] = dot(projector[5], vec4(point, 1.0));
#elif defined(SILHOUETTE)
    gl_ClipDistance[0] = dot(projector[5], vec4(point, 1.0));
#endif

    albedo = vec4(halves(look.x), halves(look.y)) / 65535.0;
#ifdef LIT_BY_SIDE
    albedo.rgb *= ambient.rgb + max(dot(normalize(outward), lights[0].direction.xyz), 0.0) * lights[0].color.rgb;
#endif
#ifdef NEEDS_NORMAL
    normal = outward;
#endif
#ifdef OWN_SURFACE
    unmoved = own;
#endif
#ifdef NEEDS_POSITION
    position = point;
#endif
#ifdef NEEDS_UV
    uv = mapped * halves(look.w) / 64.0;
#endif
#ifdef COLORS
    painted = own_color / 65535.0;
#endif
#ifdef RECOLORED
    hues = vec3(halves(more.x), halves(more.y).x) / 64800.0;
#endif
#if defined(EMISSIVE) || defined(PHYSICAL)
    uvec4 last = texelFetch(surfaces, 3 * row + 2);
    emission = uintBitsToFloat(last.xyz), finish = halves(last.w) / 65535.0;
#endif
#ifdef SHINY
    shine = halves(look.z) / vec2(4000.0, 60.0);
#endif
}

#else
uniform sampler2D picture, normal_map, glow_map, metal_map, occlusion_map, hue_mask;
uniform vec4 material[3]; // its colour; its glow; its alpha cutoff, and the strengths of its normal and occlusion maps
out vec4 color;

#ifdef NEEDS_NORMAL
// A normal map's red runs along u, and its green against v. Their ways are found from the neighbouring pixels.
vec3 surface_normal() {
    vec3 unit = normalize(normal);
#ifdef NORMAL_MAP
    vec2 across = dFdx(uv), down = dFdy(uv);
    float turning = sign(across.x * down.y - across.y * down.x);
    vec3 along_u = (dFdx(position) * down.y - dFdy(position) * across.y) * turning;
    vec3 along_v = (dFdy(position) * across.x - dFdx(position) * down.x) * turning;
    vec3 right = along_u - unit * dot(unit, along_u);
    right *= inversesqrt(max(dot(right, right), 1e-36));
    vec3 up = cross(unit, right);
    vec3 bump = texture(normal_map, uv).rgb * 2.0 - 1.0;
    unit = normalize((right * bump.x - up * sign(dot(up, along_v)) * bump.y) * material[2].y + unit * bump.z);
#endif
#ifdef TWO_SIDED
    if (!gl_FrontFacing) unit = -unit;
#endif
    return unit;
}
#endif

#ifdef LIT_BY_PIXEL
vec3 n, to_eye, diffuse, highlights, head_on;
float roughness, openness;

void add_light(vec4 place, vec4 direction, vec4 tint, float share) {
    tint.rgb *= share;
    vec3 to_light = direction.xyz, light = tint.rgb;
#ifdef MANY_LIGHTS
    light = light_at(position, place, direction, tint, to_light);
#endif
    float facing = dot(n, to_light);
    diffuse += max(facing, 0.0) * light;
#ifdef PHYSICAL
    highlights += physical_highlight(n, to_eye, to_light, head_on, roughness) * max(facing, 0.0) * light;
#elif defined(SHINY)
    if (facing > 0.0) highlights += pow(max(dot(reflect(-to_light, n), to_eye), 1e-9), shine.y) * shine.x * light;
#endif
}

#define ADD_LIGHT(i) add_light(lights[i].place, lights[i].direction, lights[i].color, i == 0 ? sun_share : 1.0);
#define ADD_ONE(i) if (i < COUNT) ADD_LIGHT(i)
#define ADD_FOUR(i) ADD_ONE(i) ADD_ONE(i + 1) ADD_ONE(i + 2) ADD_ONE(i + 3)

// COUNT lights are read from fixed places. With a COUNT of 0, a loop reads as many as there are.
vec3 lit(vec3 own_color, vec3 outward, vec2 metal_and_rough) {
    n = outward, diffuse = ambient.rgb, highlights = vec3(0.0);
#if defined(SHINY) || defined(PHYSICAL)
    to_eye = normalize(eye.xyz - position * eye.w);
#endif
#ifdef PHYSICAL
    head_on = mix(vec3(0.04), own_color, metal_and_rough.x), roughness = clamp(metal_and_rough.y, 0.04, 1.0);
    own_color *= 1.0 - metal_and_rough.x;
    diffuse = vec3(0.0), highlights = physical_ambient(n, to_eye, own_color, head_on, roughness);
    own_color *= 0.96;
#endif
#ifdef OCCLUSION_MAP
    highlights *= openness;
#endif
#ifdef SHADOWED
    float sun_share = sunlit_share(position, outward);
#else
    const float sun_share = 1.0;
#endif
#if COUNT > 0
    ADD_FOUR(0) ADD_FOUR(4) ADD_FOUR(8) ADD_FOUR(12)
#else
    for (int i = 0; i < int(ambient.w); i++) ADD_LIGHT(i)
#endif
    return own_color * diffuse + highlights;
}
#endif

#ifdef RECOLORED
vec3 with_hues(vec3 linear) {
#ifdef HUE_MASK
    vec3 stored = recolored(to_srgb(linear), hues, texture(hue_mask, uv).rgb);
#else
    vec3 stored = shifted(to_srgb(linear), hues.x);
#endif
    return from_srgb(stored);
}
#endif

// What the texture and the model's file give.
vec4 own_color() {
    vec4 own = vec4(1.0);
#ifdef TEXTURED
    own = texture(picture, uv);
#ifdef BLENDED
    own.rgb /= max(own.a, 1e-4);
#endif
#endif
#ifdef MODEL
    own *= material[0];
#endif
#ifdef COLORS
    own *= painted;
#endif
    return own;
}

void main() {
    vec4 own = own_color();
    color = albedo;
#if defined(RECOLORED) && (defined(TEXTURED) || defined(MODEL))
    own.rgb = with_hues(own.rgb);
#elif defined(RECOLORED)
    color.rgb = with_hues(color.rgb);
#endif
    color.rgb *= own.rgb;
#ifdef BLENDED
    color.a *= own.a;
#endif
    vec3 glow = vec3(0.0), outward = vec3(0.0);
#ifdef GLOW_MAP
    glow = material[1].rgb * texture(glow_map, uv).rgb;
#elif defined(GLOWS)
    glow = material[1].rgb;
#endif
#ifdef NEEDS_NORMAL
    outward = surface_normal();
#endif
    vec2 metal_and_rough = vec2(0.0, 0.5);
#if defined(EMISSIVE) || defined(PHYSICAL)
    glow += emission, metal_and_rough = finish;
#endif
#ifdef METAL_MAP
    metal_and_rough *= texture(metal_map, uv).bg;
#endif
#ifdef OCCLUSION_MAP
    openness = mix(1.0, texture(occlusion_map, uv).r, material[2].z);
#endif
#ifdef SHADOWED
    triangle_normal = cross(dFdx(position), dFdy(position));
#endif
#ifdef OWN_SURFACE
#ifdef OWN_VECTORS
    take_numbers(own_numbers, view_frame.w);
#endif
    Surface s = Surface(color.rgb, glow, color.a, metal_and_rough.x, metal_and_rough.y, outward, position, unmoved,
                        normalize(-sight_line(position)), uv);
    surface(s);
    color = vec4(s.color, clamp(s.alpha, 0.0, 1.0)), glow = s.glow, outward = normalize(s.normal);
    metal_and_rough = clamp(vec2(s.metallic, s.roughness), 0.0, 1.0);
#endif
    // Derivatives, and so textures, are undefined once a neighbour has been discarded.
#ifdef CUT
    if (own.a < material[2].x) discard;
#endif
#if defined(SILHOUETTE) && defined(ADDITIVE)
    discard;
#elif defined(SILHOUETTE) && defined(TRANSPARENT)
    if (color.a < 0.5) discard;
#endif
#ifdef LIT_BY_PIXEL
    color.rgb = lit(color.rgb, outward, metal_and_rough);
#endif
    color.rgb += glow;
#if defined(FOGGED) && defined(ADDITIVE)
    color.rgb *= clearness(length(sight_line(position)));
#elif defined(FOGGED)
    color.rgb = fogged(color.rgb, position);
#endif
    color.rgb = to_srgb(color.rgb);
#ifdef TRANSPARENT
    color.rgb *= color.a;
#else
    color.a = 1.0;
#endif
#ifdef ADDITIVE
    color.a = 0.0;
#endif
}
#endif
