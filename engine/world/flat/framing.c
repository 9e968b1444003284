/* Parts of a flat node that have a place of their own. */
#include "world/flat/internal.h"

void lt_flat_frame_part(lt_flat_brush *brush, lt_flat_part part) {
    const lt_lens *lens = &brush->pass->sight->lens;
    lt_affine frame = lt_entry_frame(brush->pass->sight->world, brush->entry, lens);
    lt_float4 still = lt_affine_point(&frame, (lt_float4){part.still.x, part.still.y}),
              place = lt_affine_point(&frame, (lt_float4){part.place.x, part.place.y});
    if (lens->flat.is_2d)
        place += lt_parallax_shift(lens, part.parallax) -
                 still * (lt_float4){1 - part.parallax.x, 1 - part.parallax.y};
    float sine = sinf(glm_rad(part.roll)), cosine = cosf(glm_rad(part.roll));
    brush->frame = (lt_affine){{frame.columns[0] * cosine + frame.columns[1] * sine,
                                frame.columns[1] * cosine - frame.columns[0] * sine, frame.columns[2],
                                lt_snapped(place, brush->grid)}};
    /* So that the next quad looks at the frame again. */
    if (brush->call.finish.owner == brush->entry->flat) brush->call.finish.owner = nullptr;
}

lt_point lt_flat_snap(const lt_flat_brush *brush, lt_point point) {
    lt_float4 snapped =
        lt_snapped((lt_float4){point.x, point.y}, brush->grid * lt_length4(brush->frame.columns[0]));
    return (lt_point){snapped[0], snapped[1]};
}
