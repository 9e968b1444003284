/* Gives each flat node its turn. */
#include "base/rotation.h"
#include "world/flat/internal.h"

void lt_flats_draw(const lt_pass *pass, lt_turn turn) {
    const float tolerance = 1.01F;
    const lt_sight *sight = pass->sight;
    const lt_world *world = sight->world;
    lt_flat_brush *brush = &world->flats->brush;
    brush->pass = pass;
    brush->grid = sight->lens.flat.is_exact ? (float)sight->lens.flat.scale : 0;
    brush->magnifies = tolerance * sight->view.frame[2] * sight->view.frame[2];
    for (uint32_t i = turn.first; i < turn.first + turn.count; i++) {
        const lt_flat_entry *entry = brush->entry = &world->flats->entries.items[sight->flats.items[i].value];
        brush->frame = lt_entry_frame(world, entry, &sight->lens);
        if (!entry->is_plain) {
            entry->flat->kind->paint(entry->flat, brush);
        } else if (entry->stamp.color >> 24 && lt_brush_sees(brush, &entry->stamp)) {
            lt_brush_take(brush, entry->look);
            lt_brush_stamp(brush, &entry->stamp, 0, 0);
        }
    }
}

/* The quads stay in the node's space, where neighbours' corners are equal to the bit and leave no crack. */
void lt_flat_draw(lt_flat_brush *brush, const lt_image *image, lt_flat_quad quad) {
    lt_flat_call *call = &brush->call;
    if (call->finish.owner != brush->entry->flat || call->look.image != image) {
        lt_flat_look look = {image, LT_FLAT_PLACED | (image ? LT_FLAT_PICTURE | LT_FLAT_FRAMED : 0)};
        lt_transform placing = lt_transform_of(&brush->frame);
        if (memcmp((const char *)&placing, (const char *)&call->placing, sizeof placing) != 0)
            lt_brush_change(brush, look);
        lt_brush_take(brush, look);
        call->finish.owner = brush->entry->flat;
        call->placing = placing;
    }
    lt_rect area = quad.area;
    bool flips_x = quad.flips & LT_FLIP_X, flips_y = quad.flips & LT_FLIP_Y,
         swaps = quad.flips & LT_FLIP_DIAGONAL;
    lt_float4 level = {flips_x ? -area.width : area.width}, plumb = {0, flips_y ? area.height : -area.height};
    lt_float4 across = swaps ? plumb : level, down = swaps ? level : plumb;
    lt_brush_put(brush,
                 (lt_float4){area.x + (flips_x ? area.width : 0), area.y + (flips_y ? 0 : area.height)},
                 across, down, quad.texels, quad.color);
    lt_brush_measure(brush, lt_affine_direction(&brush->frame, across),
                     lt_affine_direction(&brush->frame, down), quad.texels);
}

/* A corner of what the lens sees, in the frame's space. Its last number is its height above the XY plane. */
static void find_corner(const lt_lens *lens, const lt_affine *frame, int corner, double out[3]) {
    double ahead = corner & 4 ? lens->far : lens->near, spread = lens->is_orthographic ? 1 : ahead;
    double point[3], across[3], up[3], normal[3], product[3];
    for (int i = 0; i < 3; i++) {
        point[i] = lens->eye[i] + ahead * lens->axes[2][i] - frame->columns[3][i];
        for (int axis = 0; axis < 2; axis++)
            point[i] += (corner >> axis & 1 ? spread : -spread) * lens->reach[axis] * lens->axes[axis][i];
        across[i] = frame->columns[0][i], up[i] = frame->columns[1][i];
    }
    lt_cross(across, up, normal);
    lt_cross(point, up, product);
    out[0] = lt_dot(product, normal) / lt_dot(normal, normal);
    lt_cross(across, point, product);
    out[1] = lt_dot(product, normal) / lt_dot(normal, normal);
    out[2] = lt_dot(point, normal);
}

/* Around the points at which the edges of the view cross the plane. */
lt_rect lt_flat_visible(const lt_flat_brush *brush) {
    const double limit = 1e9;
    double corners[8][3];
    for (int i = 0; i < 8; i++) find_corner(&brush->pass->sight->lens, &brush->frame, i, corners[i]);
    lt_bounds bounds = LT_NO_BOUNDS;
    for (int i = 0; i < 8; i++)
        for (int bit = 1; bit < 8; bit *= 2) {
            const double *a = corners[i], *b = corners[i | bit];
            if ((a[2] < 0) == (b[2] < 0)) continue;
            double share = a[2] / (a[2] - b[2]);
            bounds = lt_bounds_with(
                bounds, (lt_float4){(float)lt_clamp(a[0] + (b[0] - a[0]) * share, -limit, limit),
                                    (float)lt_clamp(a[1] + (b[1] - a[1]) * share, -limit, limit)});
        }
    if (lt_bounds_are_empty(bounds)) return (lt_rect){};
    return (lt_rect){bounds.low[0], bounds.low[1], bounds.high[0] - bounds.low[0],
                     bounds.high[1] - bounds.low[1]};
}
