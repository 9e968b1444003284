#include "effects/strokes/guides.h"

#include "effects/strokes/internal.h"
#include "world/figure/figure.h"
#include "world/plane/plane.h"

enum { BATCH = 512, ARC_SEGMENTS = 16 };

static const lt_color solid_color = {0.2F, 0.8F, 1, 1}, triangle_color = {0.2F, 0.8F, 1, 0.3F},
                      standing_color = {0.2F, 1, 0.3F, 1}, falling_color = {1, 1, 0.2F, 1},
                      empty_color = {1, 0.6F, 0.1F, 1}, entered_color = {1, 0.2F, 0.2F, 1},
                      bounds_color = {1, 1, 1, 0.7F}, bone_color = {1, 0.3F, 1, 1};

typedef struct {
    lt_effects *effects;
    const lt_pass *pass;
    bool is_on_top;
    lt_color color;
    size_t count;
    lt_segment segments[BATCH];
} pen;

static void flush(pen *p) {
    if (p->count)
        lt_segments_draw(p->effects, p->pass, p->segments, p->count, p->is_on_top ? 2 : 1.5F, !p->is_on_top);
    p->count = 0;
}

/* Towards the eye, so that the surface it lies on does not hide it. */
static lt_float4 lifted(const lt_sight *sight, lt_float4 point) {
    const float pixels = 6;
    lt_float4 back =
        sight->lens.is_orthographic ? -sight->forward : lt_unit4(sight->eye - point, (lt_float4){});
    return point + back * (pixels * fabsf(lt_sight_pixel_at(sight, point)));
}

static void line(pen *p, lt_float4 from, lt_float4 to) {
    if (p->count == BATCH) flush(p);
    if (!p->is_on_top) from = lifted(p->pass->sight, from), to = lifted(p->pass->sight, to);
    p->segments[p->count++] = (lt_segment){from, to, p->color};
}

/* Half a turn, from `centre + start` by way of `centre + middle`. */
static void arc(pen *p, lt_float4 centre, lt_float4 start, lt_float4 middle) {
    lt_float4 from = centre + start;
    for (int i = 1; i <= ARC_SEGMENTS; i++) {
        float angle = GLM_PIf * (float)i / ARC_SEGMENTS;
        lt_float4 to = centre + start * cosf(angle) + middle * sinf(angle);
        line(p, from, to);
        from = to;
    }
}

static void capsule(pen *p, lt_float4 base, float length, float radius) {
    const lt_float4 up = {0, radius}, top = base + (lt_float4){0, length},
                    sides[] = {{radius}, {0, 0, radius}};
    for (int i = 0; i < 2; i++) {
        float sign = i ? -1 : 1;
        arc(p, base, sides[i], -up), arc(p, top, sides[i], up), arc(p, base, sides[0], sides[1] * sign);
        if (length == 0) continue;
        arc(p, top, sides[0], sides[1] * sign);
        line(p, base + sides[i], top + sides[i]), line(p, base - sides[i], top - sides[i]);
    }
}

/* What the frame makes of the unit cube. */
static void box(pen *p, lt_affine frame) {
    for (int edge = 0; edge < 12; edge++) {
        lt_float4 own = {}, along = frame.columns[edge / 4] / 2;
        own[(edge / 4 + 1) % 3] = edge & 1 ? 0.5F : -0.5F, own[(edge / 4 + 2) % 3] = edge & 2 ? 0.5F : -0.5F;
        lt_float4 middle = lt_affine_point(&frame, own);
        line(p, middle - along, middle + along);
    }
}

/* Triangles of a few pixels would only make a haze. */
static bool is_legible(const lt_sight *sight, float size, lt_float4 place) {
    const float fewest_pixels = 10;
    return size > fewest_pixels * lt_sight_pixel_at(sight, place);
}

static void triangle(void *context, const uint32_t vertices[3], const lt_float4 corners[3]) {
    (void)vertices;
    pen *p = context;
    float size = glm_max(lt_length4(corners[1] - corners[0]), lt_length4(corners[2] - corners[0]));
    if (!is_legible(p->pass->sight, size, corners[0]) ||
        !lt_sight_sees_sphere(p->pass->sight, corners[0][0], corners[0][1], corners[0][2], size))
        return;
    for (int i = 0; i < 3; i++) line(p, corners[i], corners[(i + 1) % 3]);
}

static void solid_mesh(pen *p, uint32_t row) {
    lt_world *world = p->pass->sight->world;
    if (lt_bounds_are_empty(lt_solid_mesh_bounds(world, row))) return;
    if (world->batches.items[world->batch_of[row]].features & LT_DRAW_BOX) {
        p->color = solid_color;
        box(p, lt_row_affine(world, row));
        return;
    }
    p->color = triangle_color;
    lt_posed_mesh posed = lt_row_posed_mesh(world, row);
    lt_posed_mesh_visit(&posed, triangle, p);
}

static void meshes(pen *p, lt_guides shown) {
    const lt_sight *sight = p->pass->sight;
    for (uint32_t row = 0; row < sight->drawn_with.count && row < sight->world->row_count; row++) {
        if (!sight->drawn_with.items[row]) continue;
        if (shown.colliders) solid_mesh(p, row);
        p->color = bounds_color;
        if (shown.bounds) box(p, lt_row_affine(sight->world, row));
    }
}

static void flat_shape(pen *p, const lt_shape2 *shape, float z) {
    lt_float4 centre = {(float)shape->centre[0], (float)shape->centre[1], z};
    float radius = (float)shape->radius;
    lt_float4 across = {(float)shape->half[0] + radius}, up = {0, (float)shape->half[1] + radius};
    for (int half = 0; half < 2; half++, across = -across, up = -up) {
        if (radius > 0)
            arc(p, centre, across, up);
        else
            line(p, centre - across + up, centre + across + up),
                line(p, centre + across + up, centre + across - up);
    }
}

static void solid_tiles(pen *p) {
    const lt_lens *lens = &p->pass->sight->lens;
    const lt_motion *motion = p->pass->sight->world->motion;
    if (!lens->flat.is_2d || !motion || !motion->plane) return;
    double reach = hypot(lens->reach[0], lens->reach[1]);
    lt_xy middle = {lens->eye[0], lens->eye[1]};
    lt_plane_gather(motion->plane, (lt_area){middle - reach, middle + reach}, LT_TILES_GROUP, nullptr);
    LT_EACH (barrier, motion->plane->barriers) {
        p->color = barrier->is_one_way ? falling_color : solid_color;
        flat_shape(p, &barrier->shape, 0);
    }
}

static void collider(pen *p, const lt_node *node) {
    if (lt_object_is(&node->object, &lt_collider_class)) {
        const lt_collider *flat = (const lt_collider *)node;
        p->color = lt_object_is(&node->object, &lt_body_class) ? standing_color
                   : flat->is_solid     ? (flat->is_one_way ? falling_color : solid_color)
                   : flat->inside.count ? entered_color
                                        : empty_color;
        flat_shape(p, &flat->item.shape, node->world->transforms[node->object.row].rows[2][3]);
    } else if (node->object.type->class == &lt_character_class) {
        const lt_character *character = (const lt_character *)node;
        lt_capsule shape = lt_character_capsule(character);
        p->color = character->footing.is_there ? standing_color : falling_color;
        capsule(p, lt_narrowed(shape.base), shape.length, shape.radius);
    } else if (node->object.type->class == &lt_trigger_class) {
        lt_probe probe = lt_trigger_probe((const lt_trigger *)node);
        p->color = ((const lt_trigger *)node)->inside.count ? entered_color : empty_color;
        if (probe.kind == LT_PROBE_SPHERE)
            capsule(p, probe.origin, 0, probe.half[0]);
        else
            box(p, lt_row_affine(node->world, node->object.row));
    }
}

/* Every node of a file counts as a bone, but those at the top and those that only hold a mesh are no limbs.
 */
static void skeleton(pen *p, lt_figure *figure) {
    if (!figure->skeleton) return;
    const lt_model_data *data = figure->skeleton->data;
    lt_affine frame = lt_row_affine(figure->solid.node.world, figure->solid.node.object.row);
    p->color = bone_color;
    LT_EACH (bone, data->bones) {
        int own = (int)(bone - data->bones.items);
        if (bone->parent <= 0 || (bone->has_mesh && bone->end == own + 1)) continue;
        line(p, lt_affine_point(&frame, lt_figure_bone_matrix(figure, bone->parent).columns[3]),
             lt_affine_point(&frame, lt_figure_bone_matrix(figure, own).columns[3]));
    }
}

void lt_guides_draw(lt_guides shown, lt_effects *effects, const lt_pass *pass) {
    if (!shown.colliders && !shown.bounds && !shown.bones) return;
    const lt_world *world = pass->sight->world;
    pen p = {effects, pass};
    meshes(&p, shown);
    flush(&p);
    p.is_on_top = true;
    if (shown.colliders) solid_tiles(&p);
    for (uint32_t row = 0; row < world->row_count; row++) {
        lt_node *node = world->nodes[row];
        if (!(world->flags[row] & LT_ROW_IS_SHOWN) || world->piece_of[row] ||
            !lt_sight_includes(pass->sight, row))
            continue;
        if (shown.colliders) collider(&p, node);
        if (shown.bones && lt_object_is(&node->object, &lt_figure_class)) skeleton(&p, (lt_figure *)node);
    }
    flush(&p);
}
