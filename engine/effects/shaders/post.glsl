// One pass over a whole picture. COUNT is the tone curve, from 1.

#ifdef VERTEX
noperspective out vec2 spot;

void main() {
    spot = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(spot * 2.0 - 1.0, 0.0, 1.0);
}

#else
uniform sampler2D glow, table;
uniform vec4 settings[3]; // as post.c fills them for each kind of pass
uniform vec4 own_numbers[8];
noperspective in vec2 spot;
out vec4 result;

#if defined(GATHERS) || defined(BLURS)
vec3 tap(vec2 side) {
    vec3 light = textureLod(picture, spot + side * settings[0].xy, 0.0).rgb;
#ifdef GATHERS
    light = from_srgb(light);
    float brightest = max(light.r, max(light.g, light.b));
    light *= max(brightest - settings[0].z, 0.0) / max(brightest, 1e-4);
#endif
    return light;
}

void main() {
    vec3 sum = tap(vec2(1.0, 1.0)) + tap(vec2(-1.0, 1.0)) + tap(vec2(1.0, -1.0)) + tap(vec2(-1.0, -1.0));
    result = vec4(sum * 0.25, 1.0) * settings[0].w;
}

#elif defined(OWN_SURFACE)
void main() {
    vec4 numbers[OWN_VECTORS];
    for (int i = 0; i < OWN_VECTORS; i++) numbers[i] = own_numbers[i];
    take_numbers(numbers, lens[1].w);
    vec2 uv = vec2(spot.x, 1.0 - spot.y);
    Surface s = flat_surface(textureLod(picture, spot, 0.0), uv * lens[1].xy, uv * lens[1].xy, uv);
    surface(s);
    result = stored_values(s);
}

#else
vec3 toned(vec3 light) {
#if COUNT == 1
    vec3 over = max(light - 0.7, 0.0);
    return light - over * over / (over + 0.3);
#elif COUNT == 2
    return light * (light + 0.02) / (light * (light + 0.22) + 0.09);
#elif COUNT == 3
    return light / (1.0 + light);
#else
    return light;
#endif
}

vec3 looked_up(vec3 stored) {
    float side = settings[2].w;
    vec3 cell = stored * (side - 1.0);
    float square = min(floor(cell.b), side - 2.0);
    vec2 at = (cell.rg + 0.5 + vec2(square * side, 0.0)) / vec2(side * side, side);
    return mix(textureLod(table, at, 0.0).rgb, textureLod(table, at + vec2(1.0 / side, 0.0), 0.0).rgb, cell.b - square);
}

vec3 graded(vec3 light) {
    vec2 out_by = spot * 2.0 - 1.0;
    float corner = dot(out_by, out_by) * 0.5;
    vec3 stored = to_srgb(light * settings[1].rgb) * (1.0 - settings[1].w * corner * sqrt(corner));
    stored = mix(vec3(dot(stored, vec3(0.2126, 0.7152, 0.0722))), stored, settings[2].y);
    stored = clamp((stored - 0.5) * settings[2].x + 0.5, 0.0, 1.0);
#ifdef TABLE
    stored = mix(stored, looked_up(stored), settings[2].z);
#endif
    return stored;
}

void main() {
    vec4 drawn = textureLod(picture, spot, 0.0);
    vec3 light = from_srgb(drawn.rgb);
#ifdef BLOOMS
    light += textureLod(glow, spot, 0.0).rgb * settings[0].x;
#endif
#if COUNT > 0
    light = toned(light * settings[0].y);
#endif
    result.a = min(drawn.a, 1.0);
#ifdef GRADES
    // What is clear stays so, though contrast or a table would lift its black.
    result.rgb = mix(to_srgb(light), graded(light), result.a);
#else
    result.rgb = to_srgb(light);
#endif
}
#endif
#endif
