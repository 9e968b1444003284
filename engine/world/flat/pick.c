/* Which flat node is under the mouse. */
#include "world/flat/internal.h"

static bool is_pickable(const lt_object *object, const lt_object *only) {
    for (const lt_object *above = object; above->parent; above = above->parent)
        if (!((const lt_node *)above)->is_pickable) return false;
    return !only || lt_object_is_within(object, only);
}

static bool crosses(const lt_world *world, const lt_flat_entry *entry, const lt_lens *lens,
                    const lt_probe *ray, lt_hit *out) {
    const float tolerance = 1.000001F; /* for one that lies on a mesh */
    lt_affine frame = lt_entry_frame(world, entry, lens);
    const lt_float4 *c = frame.columns, normal = lt_cross4(c[0], c[1]);
    float slope = lt_dot4(ray->direction, normal), distance = lt_dot4(c[3] - ray->origin, normal) / slope;
    if (!(distance >= 0 && distance <= ray->reach * tolerance)) return false;
    lt_float4 offset = ray->origin - c[3] + ray->direction * distance;
    float area = lt_dot4(normal, normal);
    lt_point own = {lt_dot4(lt_cross4(offset, c[1]), normal) / area,
                    lt_dot4(lt_cross4(c[0], offset), normal) / area};
    const lt_flat *flat = entry->flat;
    if (entry->is_plain ? !lt_stamp_covers(&entry->stamp, entry->look.image, own)
                        : !flat->kind->covers || !flat->kind->covers(flat, own))
        return false;
    *out = (lt_hit){&entry->flat->node.object, c[3] + c[0] * own.x + c[1] * own.y,
                    lt_unit4(slope < 0 ? normal : -normal, -ray->direction), distance};
    return lt_clipper_keeps(world, entry->clipper, out->position);
}

static bool is_behind_bars(const lt_lens *lens, lt_float4 point) {
    for (int i = 0; i < 2; i++)
        if (lens->flat.bars[i] && fabsf(lt_dot4(point - lt_narrowed(lens->eye), lt_narrowed(lens->axes[i]))) >
                                      lens->reach[i] - lens->flat.bars[i] / lens->flat.scale)
            return true;
    return false;
}

void lt_flats_pick(const lt_vantage *vantage, lt_probe ray, lt_hit *hit) {
    lt_world *world = vantage->world;
    lt_flats *flats = world->flats;
    lt_lens lens = lt_vantage_lens(vantage);
    if (is_behind_bars(&lens, ray.origin)) return;
    lt_flats_list(world);
    flats->items.count = 0;
    lt_hit found;
    for (uint32_t i = 0; i < flats->entries.count; i++) {
        const lt_flat_entry *entry = &flats->entries.items[i];
        if (world->flags[entry->row] & LT_ROW_IS_SHOWN && crosses(world, entry, &lens, &ray, &found) &&
            is_pickable(found.node, vantage->only))
            LT_PUSH(flats->items, (lt_sort_item){.value = i});
    }
    if (!flats->items.count) return;
    lt_flats_sort(world, &lens, flats->items.items, flats->items.count);
    crosses(world, &flats->entries.items[LT_LAST(flats->items).value], &lens, &ray, hit);
}
