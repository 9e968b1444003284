// Recolouring, which every program can call. Colours are sRGB values, premultiplied or not, and hues are turns.

vec3 shifted(vec3 color, float turn) {
    float high = max(color.r, max(color.g, color.b)), range = high - min(color.r, min(color.g, color.b));
    vec3 rises = (color.gbr - color.brg) / max(range, 1e-9) + vec3(0.0, 2.0, 4.0);
    float sixths = (color.r == high ? rises.r : color.g == high ? rises.g : rises.b) + 6.0 * turn;
    vec3 away = abs(mod(sixths + vec3(3.0, 1.0, 5.0), 6.0) - 3.0); // from red, green and blue
    return high - range * clamp(away - 1.0, 0.0, 1.0);
}

// The regions share the mask's grey alike, so it may be a grey image, or have regions that blend at their borders.
vec3 recolored(vec3 color, vec3 turns, vec3 mask) {
    vec3 shares = mask - min(mask.r, min(mask.g, mask.b)) * (2.0 / 3.0);
    shares /= max(shares.r + shares.g + shares.b, 1.0);
    return color + shares.r * (shifted(color, turns.r) - color) + shares.g * (shifted(color, turns.g) - color) +
           shares.b * (shifted(color, turns.b) - color);
}
