#include "world/sight.h"

#include "base/rotation.h"

lt_sight *lt_sight_for(const lt_vantage *vantage) {
    lt_world *world = vantage->world;
    for (size_t i = world->sights.count; i-- > 0;) {
        lt_sight *sight = world->sights.items[i];
        if (!sight->widget.generation || lt_object_from_handle(world->registry, sight->widget)) continue;
        lt_sight_destroy(sight);
        LT_REMOVE_AT(world->sights, i);
    }
    LT_EACH (sight, world->sights)
        if (memcmp(&(*sight)->widget, &vantage->widget, sizeof vantage->widget) == 0) return *sight;
    lt_sight *sight = LT_NEW(lt_sight);
    sight->world = world;
    sight->widget = vantage->widget;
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
    free(sight->text_quads.items);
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

static void set_frustum(lt_sight *sight, double rows[4][4]) {
    for (int place = 0; place < 8; place++) {
        double plane[4];
        for (int i = 0; i < 4; i++) plane[i] = rows[3][i] + (place % 2 ? -1 : 1) * rows[place / 2 % 3][i];
        for (int i = 0; i < 4; i++)
            sight->frustum[place / 4][i][place % 4] = (float)(plane[i] / lt_norm(plane));
    }
}

bool lt_sight_aim(lt_sight *sight, const lt_vantage *vantage) {
    lt_lens lens = lt_vantage_lens(vantage);
    double rows[4][4];
    find_rows(&lens, rows);
    for (int i = 0; i < 16; i++) sight->view.view_projection[i / 4][i % 4] = (float)rows[i % 4][i / 4];
    sight->eye = lt_narrowed(lens.eye);
    sight->forward = lt_narrowed(lens.axes[2]);
    lt_float4 eye = lens.is_orthographic ? -sight->forward : sight->eye + (lt_float4){0, 0, 0, 1};
    memcpy(sight->view.eye, &eye, sizeof eye);
    for (int i = 0; i < 3; i++)
        sight->view.right[i] = (float)lens.axes[0][i], sight->view.up[i] = (float)lens.axes[1][i];
    float height = (float)vantage->screen.height;
    glm_vec4_copy((vec4){(float)vantage->screen.width, height, height / 2 / (float)lens.reach[1],
                         (float)sight->world->time},
                  sight->view.frame);
    sight->view.sun[3] = lt_dot4(eye, sight->eye);

    lt_float4 former[2][4];
    memcpy(former, sight->frustum, sizeof former);
    set_frustum(sight, rows);
    bool is_new = sight->only != vantage->only;
    for (int i = 0; i < 8; i++)
        is_new |= !lt_lanes_are_zero(former[i / 4][i % 4] != sight->frustum[i / 4][i % 4]);
    sight->only = vantage->only;
    return is_new;
}
