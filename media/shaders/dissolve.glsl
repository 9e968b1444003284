// Burns a surface away as Burn goes from 0 to 1.
uniform float Burn = 0.0;
uniform vec3 EdgeColor = vec3(1.0, 0.5, 0.15);

void surface(inout Surface s) {
    float left = 0.65 * noise(s.position * 6.0) + 0.35 * noise(s.position * 15.0) + 0.06 - Burn;
    if (left < 0.0) discard;
    s.glow += EdgeColor * 7.0 * (1.0 - smoothstep(0.0, 0.06, left));
}
