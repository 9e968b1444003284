// What every program can call.

// The polynomial is within 0.1/255 of the standard's power curve, and far cheaper where the processor draws.
// A BRIGHT program's picture goes on past white, as the square root of the light.
vec3 to_srgb(vec3 linear) {
#ifdef BRIGHT
    vec3 excess = sqrt(clamp(linear, 1.0, 1e4)) - 1.0;
#else
    const vec3 excess = vec3(0.0);
#endif
    linear = clamp(linear, 0.0, 1.0);
    vec3 root = sqrt(linear);
    vec3 curve = 0.83375558 * root + 0.29810558 * sqrt(root) - 0.05531736 * linear - 0.07690295;
    return mix(curve, 12.92 * linear, lessThanEqual(linear, vec3(0.0031308))) + excess;
}

vec3 from_srgb(vec3 stored) {
    vec3 past_white = max(stored, 1.0);
    stored = clamp(stored, 0.0, 1.0);
    return mix(pow((stored + 0.055) / 1.055, vec3(2.4)), stored / 12.92, lessThanEqual(stored, vec3(0.04045))) * past_white * past_white;
}

// Recolouring. Colours are sRGB values, premultiplied or not, and hues are turns.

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
