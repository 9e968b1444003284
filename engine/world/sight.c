#include "world/sight.h"

#include "base/rotation.h"

static bool has_ended(const lt_world *world, lt_handle handle) {
    return handle.generation && !lt_object_from_handle(world->registry, handle);
}

static bool is_same(lt_handle a, lt_handle b) {
    return a.slot == b.slot && a.generation == b.generation;
}

void lt_world_drop_side_views(lt_world *world, lt_handle owner) {
    for (size_t i = world->sights.count; i-- > 0;) {
        lt_sight *sight = world->sights.items[i];
        if (!has_ended(world, sight->widget) && !(sight->is_side_view && is_same(sight->owner, owner)))
            continue;
        lt_sight_destroy(sight);
        LT_REMOVE_AT(world->sights, i);
    }
}

lt_sight *lt_sight_for(lt_world *world, lt_handle widget, lt_handle owner, int number) {
    lt_world_drop_side_views(world, (lt_handle){});
    LT_EACH (each, world->sights)
        if (is_same((*each)->widget, widget) && is_same((*each)->owner, owner) && (*each)->number == number)
            return *each;
    lt_sight *sight = LT_NEW(lt_sight);
    *sight = (lt_sight){.world = world,
                        .widget = widget,
                        .owner = owner,
                        .number = number,
                        .is_side_view = owner.generation != 0,
                        .surface_level = NAN};
    lt_row_set_reserve(&sight->unculled, world->row_capacity);
    LT_PUSH(world->sights, sight);
    return sight;
}

void lt_sight_destroy(lt_sight *sight) {
    free(sight->drawn_with.items);
    lt_row_set_free(&sight->unculled);
    free(sight->rows_to_draw.items);
    free(sight->places.items);
    free(sight->draws.items);
    free(sight->turns.items);
    free(sight->flats.items);
    free(sight->text_quads.items);
    lt_target_destroy(sight->target);
    lt_target_destroy(sight->shadow_map);
    for (int i = 0; i < LT_FILTER_TARGETS; i++) lt_target_destroy(sight->filter_targets[i]);
    lt_quads_destroy(sight->text_batch);
    lt_buffer_destroy(sight->row_buffer);
    lt_buffer_destroy(sight->view_buffer);
    free(sight);
}

/* Each row gives one of x, y, z and w in clip space. */
static void find_rows(const lt_lens *lens, double rows[4][4]) {
    double depth = lens->far - lens->near, middle = (lens->far + lens->near) / depth;
    bool is_flat = lens->is_orthographic;
    const double scales[] = {1 / lens->reach[0], 1 / lens->reach[1], is_flat ? 2 / depth : middle, !is_flat};
    const double offsets[] = {0, 0, is_flat ? -middle : -2 * lens->far * lens->near / depth, is_flat};
    for (int row = 0; row < 4; row++) {
        for (int i = 0; i < 3; i++) rows[row][i] = scales[row] * lens->axes[lt_min(row, 2)][i];
        rows[row][3] = offsets[row] - lt_dot(rows[row], lens->eye);
    }
}

/* Makes the cut the near plane. The far one tilts with it, and is kept just beyond the frustum's corners. */
static void cut_rows(const lt_lens *lens, double rows[4][4]) {
    const double *cut = lens->cut;
    double steepest = 0;
    for (int i = 0; i < 8; i++) {
        double ahead = i & 4 ? lens->far : lens->near, spread = lens->is_orthographic ? 1 : ahead;
        double height = lt_dot(cut, lens->eye) + cut[3] + ahead * lt_dot(cut, lens->axes[2]);
        for (int axis = 0; axis < 2; axis++)
            height += (i >> axis & 1 ? spread : -spread) * lens->reach[axis] * lt_dot(cut, lens->axes[axis]);
        if (i & 4 || lens->is_orthographic) steepest = fmax(steepest, height / spread);
    }
    for (int i = 0; i < 4; i++) rows[2][i] = (steepest > 0 ? 2 / steepest : 1) * cut[i] - rows[3][i];
}

static void set_frustum(lt_sight *sight, double rows[4][4]) {
    for (int place = 0; place < 8; place++) {
        double plane[4];
        for (int i = 0; i < 4; i++) plane[i] = rows[3][i] + (place % 2 ? -1 : 1) * rows[place / 2 % 3][i];
        for (int i = 0; i < 4; i++)
            sight->frustum[place / 4][i][place % 4] = (float)(plane[i] / lt_norm(plane));
    }
}

bool lt_sight_aim(lt_sight *sight, const lt_lens *wanted, lt_screen screen, const lt_object *only) {
    lt_lens lens = sight->lens = *wanted;
    double rows[4][4];
    find_rows(&lens, rows);
    if (lt_norm(lens.cut) > 0) cut_rows(&lens, rows);
    for (int i = 0; i < 16; i++) sight->view.view_projection[i / 4][i % 4] = (float)rows[i % 4][i / 4];
    sight->eye = lt_narrowed(lens.eye);
    sight->forward = lt_narrowed(lens.axes[2]);
    lt_float4 eye = lens.is_orthographic ? -sight->forward : sight->eye + (lt_float4){0, 0, 0, 1};
    memcpy(sight->view.eye, &eye, sizeof eye);
    for (int i = 0; i < 3; i++)
        sight->view.right[i] = (float)lens.axes[0][i], sight->view.up[i] = (float)lens.axes[1][i];
    float height = (float)screen.height;
    glm_vec4_copy(
        (vec4){(float)screen.width, height, height / 2 / (float)lens.reach[1], (float)sight->world->time},
        sight->view.frame);
    sight->view.sun[3] = lt_dot4(eye, sight->eye);

    lt_float4 former[2][4];
    memcpy(former, sight->frustum, sizeof former);
    set_frustum(sight, rows);
    bool is_new = sight->only != only;
    for (int i = 0; i < 8; i++)
        is_new |= !lt_lanes_are_zero(former[i / 4][i % 4] != sight->frustum[i / 4][i % 4]);
    sight->only = only;
    return is_new;
}
