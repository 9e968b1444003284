#include "game/veil.h"

const char *const lt_transition_names[] = {"Cut", "Fade", "Wipe", "Doors", nullptr};

/* The rectangle is in shares of the screen. */
static void fill(lt_veil *veil, const lt_target_desc *screen, lt_rect part, lt_color color) {
    float width = (float)screen->width, height = (float)screen->height;
    lt_box box = lt_rect_to_box(
        (lt_rect){part.x * width, part.y * height, part.width * width, part.height * height}, 1);
    *lt_quads_reserve(veil->quads, 1) =
        (lt_quad){box, box, {0, 0, 1, 1}, {lt_color_pack(color), lt_color_pack(color)}};
    lt_quads_commit(veil->quads, !lt_box_is_empty(box), (lt_quad_picture){}, nullptr);
}

static void add_bar(lt_veil *veil, const lt_target_desc *screen) {
    lt_color back = veil->transition.color;
    float shade = back.r + back.g + back.b > 1.5F ? 0.15F : 0.9F;
    lt_rect bar = {0.3F, 0.5F, 0.4F, 0.008F};
    fill(veil, screen, bar, (lt_color){shade, shade, shade, 0.2F});
    bar.width *= (float)veil->loaded;
    fill(veil, screen, bar, (lt_color){shade, shade, shade, 1});
}

void lt_veil_draw(lt_veil *veil, lt_gfx *gfx, lt_target *target) {
    if (veil->cover <= 0) return;
    if (!veil->quads) {
        veil->quads = lt_quads_create(gfx);
        veil->solid = lt_texture_create(gfx, 1, 1, 1);
        lt_texture_upload(veil->solid, lt_box_of(0, 0, 1, 1), (const uint8_t[]){255}, 1);
    }
    const lt_target_desc *screen = lt_target_describe(target);
    lt_color color = veil->transition.color;
    float cover = glm_smoothstep(0, 1, (float)veil->cover);
    lt_quads_clear(veil->quads);
    if (veil->transition.kind == LT_WIPE) {
        fill(veil, screen, (lt_rect){veil->is_lifting ? 1 - cover : 0, 0, cover, 1}, color);
    } else if (veil->transition.kind == LT_DOORS) {
        fill(veil, screen, (lt_rect){0, 0, cover / 2, 1}, color);
        fill(veil, screen, (lt_rect){1 - cover / 2, 0, cover / 2, 1}, color);
    } else {
        fill(veil, screen, (lt_rect){0, 0, 1, 1}, (lt_color){color.r, color.g, color.b, color.a * cover});
    }
    if (veil->loaded > 0) add_bar(veil, screen);
    lt_quads_draw(veil->quads, target, veil->solid);
}

void lt_veil_free(lt_veil *veil) {
    lt_quads_destroy(veil->quads);
    lt_texture_destroy(veil->solid);
}
