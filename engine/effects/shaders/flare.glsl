// Adds the sprites of a lens flare to the picture.

#ifdef VERTEX
uniform vec4 sprites[96]; // for each: its centre and half sizes; its colour; its shape and depth
noperspective out vec2 place;
flat out vec4 look;

void main() {
    vec4 box = sprites[3 * gl_InstanceID], more = sprites[3 * gl_InstanceID + 2];
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    look = vec4(sprites[3 * gl_InstanceID + 1].rgb, more.x);
    gl_Position = vec4(box.xy + place * box.zw, more.y, 1.0);
}

#else
uniform sampler2D picture;
noperspective in vec2 place;
flat in vec4 look;
out vec4 color;

vec2 times(vec2 a, vec2 b) { return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }

// Powers of a complex number give six long rays and fourteen short ones, with no trigonometry.
float rays(vec2 way, float inside) {
    vec2 twice = times(way, way), thrice = times(twice, way);
    vec2 spikes = 1.0 - abs(vec2(dot(thrice, vec2(0.8, 0.6)), times(times(twice, twice), thrice).y));
    spikes *= spikes, spikes *= spikes;
    float cubed = inside * inside * inside;
    return cubed * (spikes.x * spikes.x + spikes.y * 0.55 * inside + cubed);
}

// The numbers are those of flare/sprites.c.
vec3 shape() {
#ifdef PICTURE
    vec4 texel = texture(picture, place * vec2(0.5, -0.5) + 0.5);
    return texel.rgb * texel.a;
#else
    float out_by = length(place), inside = max(1.0 - out_by, 0.0);
    vec2 side = abs(place);
    float hexagon = max(side.y, side.x * 0.866 + side.y * 0.5) / 0.866;
    return look.w == 0.0   ? vec3(inside * inside * inside)
           : look.w == 1.0 ? vec3(rays(place / max(out_by, 1e-6), inside))
           : look.w == 2.0 ? vec3(inside * inside)
           : look.w == 3.0 ? vec3(smoothstep(0.0, 0.3, inside))
           : look.w == 4.0 ? vec3(smoothstep(0.0, 0.14, 1.0 - hexagon) * (0.55 + 0.5 * hexagon * hexagon))
                           : smoothstep(0.0, 0.13, 0.13 - abs(out_by - vec3(0.87, 0.82, 0.77)));
#endif
}

void main() { color = vec4(look.rgb * shape(), 0.0); }
#endif
