/* The colours of a generated sky, from night to noon. */
#include "effects/sky/sky.h"

enum { COLORS = sizeof(lt_sky_palette) / sizeof(lt_float4) };

static const struct {
    float sun_height;
    uint32_t colors[COLORS];
} moments[] = {
    {-0.30F, {0x03061A, 0x101A36, 0x000000, 0x000000, 0x262E4C, 0x0A0F22, 0x2C3556}},
    {-0.10F, {0x101C4A, 0x4C4878, 0x9A4020, 0x000000, 0x7C5474, 0x242850, 0x464C74}},
    {0.02F, {0x2C4A8C, 0xD8A09C, 0xF07C1C, 0xFFC070, 0xFFB088, 0x6C5C88, 0x726C8C}},
    {0.20F, {0x3070BC, 0xB8C8DC, 0xCC9430, 0xFFF0C8, 0xFFEEDC, 0x9498B4, 0x7C869E}},
    {0.50F, {0x2C72C8, 0xBCD6EE, 0x80786C, 0xFFFCF0, 0xFFFFFF, 0xA8B8D4, 0x7C8CA8}},
};

static lt_float4 linear(uint32_t rgb) {
    vec3 out;
    lt_color_to_linear(lt_color_unpack(__builtin_bswap32(rgb << 8)), 1, out);
    return lt_point_of(out);
}

lt_sky_palette lt_sky_palette_for(float sun_height) {
    size_t later = 1;
    while (later + 1 < LT_COUNT(moments) && moments[later].sun_height < sun_height) later++;
    float share = glm_smoothstep(moments[later - 1].sun_height, moments[later].sun_height, sun_height);
    lt_float4 colors[COLORS];
    for (int i = 0; i < COLORS; i++)
        colors[i] =
            linear(moments[later - 1].colors[i]) * (1 - share) + linear(moments[later].colors[i]) * share;
    lt_sky_palette palette;
    memcpy(&palette, colors, sizeof palette);
    return palette;
}
