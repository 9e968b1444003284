/* Each widget keeps its quads until it changes. Over a world, all of them are drawn each frame from one
   buffer. With no world, the last frame is kept, and only what is damaged is drawn again. */
#include "ui/draw_list.h"
#include "ui/masks.h"

/* As far as a shadow can reach beyond its widget. */
enum { MAX_OVERHANG = 128 };

static const lt_box_shape solid_shape = {};

void lt_widget_repaint(lt_widget *widget) {
    if (!widget->is_queued_for_paint) LT_PUSH(widget->ui->paint_queue, widget->object.handle);
    widget->is_queued_for_paint = true;
}

static void set_bounds(lt_widget *widget, lt_box bounds) {
    lt_ui *ui = widget->ui;
    lt_damage_add(&ui->damage, widget->bounds);
    if (!lt_box_equal(bounds, widget->bounds)) lt_damage_add(&ui->damage, bounds);
    widget->bounds = bounds;
    lt_draw_list_follow(widget);
}

void lt_widget_undraw(lt_widget *widget) {
    set_bounds(widget, (lt_box){});
    lt_draw_list_remove(widget);
    free(widget->quads.items);
    free(widget->pictures.items);
}

static void paint(lt_widget *widget) {
    widget->is_queued_for_paint = false;
    widget->quads.count = widget->pictures.count = 0;
    lt_rect rect = widget->rect;
    lt_rect reach = {rect.x - MAX_OVERHANG, rect.y - MAX_OVERHANG, rect.width + 2 * MAX_OVERHANG,
                     rect.height + 2 * MAX_OVERHANG};
    if (!widget->is_shown || widget->alpha == 0 ||
        !(widget->spills || lt_box_overlaps(lt_rect_to_box(reach, widget->scale), widget->clip))) {
        set_bounds(widget, (lt_box){});
        return;
    }
    lt_painter painter = {.widget = widget, .look = lt_widget_look(widget, nullptr), .clip = widget->clip};
    painter.alpha = widget->alpha * (1 - (float)painter.look.fade);
    widget->hooks.paint(widget, &painter);
    set_bounds(widget, lt_turn_box(widget->turn, painter.bounds));
}

static void paint_changes(lt_ui *ui) {
    lt_atlas *masks = lt_fonts_atlas(ui->services.fonts);
    lt_atlas_begin_frame(masks);
    lt_atlas_begin_frame(&ui->pictures);
    if (ui->paint_queue.count || ui->draw_list.count)
        lt_mask_of_box(masks, solid_shape); /* before the atlas can fill up */
    LT_EACH (handle, ui->paint_queue) {
        lt_widget *widget = lt_widget_from_handle(ui, *handle);
        if (widget) paint(widget);
    }
    ui->paint_queue.count = 0;
    lt_draw_list_refresh(ui);

    /* Kept quads may point into a page that has been recycled. What this frame paints cannot be. */
    if (masks->evictions + ui->pictures.evictions == ui->seen_evictions) return;
    LT_EACH (entry, ui->draw_list)
        if (entry->widget) paint(entry->widget);
    ui->seen_evictions = masks->evictions + ui->pictures.evictions;
}

static void add_quads(lt_ui *ui, const lt_widget *widget, size_t first, size_t end, lt_box area,
                      lt_quad_picture picture, const lt_quad_finish *finish) {
    lt_quad *start = lt_quads_reserve(ui->quads, end - first), *out = start;
    lt_quad_transform turn;
    if (widget->turn) {
        turn = *widget->turn;
        turn.scissor = lt_box_intersect(turn.scissor, area);
    }
    if (widget->turn || lt_box_equal(lt_box_intersect(widget->bounds, area), widget->bounds)) {
        memcpy(out, widget->quads.items + first, (end - first) * sizeof *out);
        out += end - first;
        first = end;
    }
    for (const lt_quad *quad = widget->quads.items + first; first < end; first++, quad++) {
        *out = *quad;
        out->clip = lt_box_intersect(quad->clip, area);
        out += lt_box_overlaps(out->box, out->clip);
    }
    if (finish)
        lt_quads_commit_finished(ui->quads, (size_t)(out - start), finish, widget->turn ? &turn : nullptr);
    else
        lt_quads_commit(ui->quads, (size_t)(out - start), picture, widget->turn ? &turn : nullptr);
}

static void take_shader(lt_ui *ui, const lt_widget *owner) {
    lt_rect rect = owner->rect;
    float scale = owner->scale;
    lt_quad_shading shading = {
        .area = {rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale},
        scale,
        (float)ui->time};
    shading.use = lt_shader_values(&owner->object, &shading.numbers);
    lt_quads_shade(ui->quads, &shading);
}

static void add_widget(lt_ui *ui, lt_gfx *gfx, const lt_widget *widget, lt_box area) {
    if (widget->shaded) take_shader(ui, widget->shaded), ui->shows_shader = true;
    size_t first = 0;
    lt_quad_picture picture = {};
    const lt_quad_finish *finish = nullptr;
    LT_EACH (run, widget->pictures) {
        add_quads(ui, widget, first, run->first_quad, area, picture, finish);
        first = run->first_quad;
        finish = run->finish.material ? &run->finish : nullptr;
        if (finish) continue;
        picture = (lt_quad_picture){run->texture ? run->texture
                                    : run->image ? lt_texture_of_image(gfx, run->image)
                                                 : lt_atlas_texture(&ui->pictures, gfx),
                                    run->is_recolored,
                                    run->hue_mask ? lt_texture_of_image(gfx, run->hue_mask) : nullptr};
    }
    add_quads(ui, widget, first, widget->quads.count, area, picture, finish);
    if (widget->shaded) lt_quads_shade(ui->quads, nullptr);
}

static void add_area(lt_ui *ui, lt_gfx *gfx, lt_box area) {
    LT_EACH (entry, ui->draw_list) {
        lt_box box = entry->bounds;
        if (box.top < area.bottom && box.bottom > area.top && box.left < area.right && box.right > area.left)
            add_widget(ui, gfx, entry->widget, area);
    }
}

static void draw_batch(lt_ui *ui, lt_gfx *gfx, lt_target *target) {
    lt_quads_draw(ui->quads, target, lt_atlas_texture(lt_fonts_atlas(ui->services.fonts), gfx));
}

static void draw_everything(lt_ui *ui, lt_gfx *gfx, lt_target *target, const lt_color *background) {
    if (background) lt_target_clear(target, *background, false);
    if (!ui->has_whole_batch) {
        lt_quads_clear(ui->quads);
        add_area(ui, gfx, lt_box_of(0, 0, ui->screen.width, ui->screen.height));
        ui->has_whole_batch = true;
    }
    draw_batch(ui, gfx, target);
}

static void mend_canvas(lt_ui *ui, lt_gfx *gfx, lt_color background) {
    background.a = 1;
    uint32_t color = lt_color_pack(background);
    const uint16_t *solid = lt_mask_of_box(lt_fonts_atlas(ui->services.fonts), solid_shape)->texels;
    lt_quads_clear(ui->quads);
    for (int i = 0; i < ui->damage.count; i++) {
        lt_box area = ui->damage.boxes[i];
        *lt_quads_reserve(ui->quads, 1) =
            (lt_quad){area, area, {solid[0] + 1, solid[1] + 1, solid[2] - 1, solid[3] - 1}, {color, color}};
        lt_quads_commit(ui->quads, 1, (lt_quad_picture){}, nullptr);
        add_area(ui, gfx, area);
    }
    draw_batch(ui, gfx, ui->canvas);
}

static void draw_through_canvas(lt_ui *ui, lt_gfx *gfx, lt_target *target, lt_color background) {
    bool is_new = lt_target_ensure(gfx, &ui->canvas,
                                   (lt_target_desc){.width = ui->screen.width, .height = ui->screen.height});
    if (is_new || !ui->is_canvas_current)
        draw_everything(ui, gfx, ui->canvas, &background);
    else if (ui->damage.count)
        mend_canvas(ui, gfx, background);
    lt_target_copy(ui->canvas, target);
}

void lt_ui_forget_textures(lt_ui *ui) {
    ui->has_whole_batch = false;
}

void lt_ui_draw(lt_ui *ui, lt_gfx *gfx, lt_target *target, const lt_color *background) {
    lt_ui_lay_out(ui);
    paint_changes(ui);
    if (ui->draw_list.count == 0) {
        if (background) lt_target_clear(target, *background, false);
        ui->is_canvas_current = false;
        return;
    }
    if (!ui->quads) ui->quads = lt_quads_create(gfx);
    lt_box screen = lt_box_of(0, 0, ui->screen.width, ui->screen.height);
    if (ui->shows_shader) lt_damage_add(&ui->damage, screen);
    ui->shows_shader = false;
    if (ui->damage.count) ui->has_whole_batch = false;

    /* When most of the screen changes, copying it from the canvas is only a cost. */
    bool is_recolored = background && lt_color_pack(*background) != ui->canvas_background;
    bool uses_canvas = background && !is_recolored && 2 * lt_damage_area(&ui->damage) < lt_box_area(screen);
    if (uses_canvas)
        draw_through_canvas(ui, gfx, target, *background);
    else
        draw_everything(ui, gfx, target, background);
    ui->is_canvas_current = uses_canvas;
    if (background) ui->canvas_background = lt_color_pack(*background);
    ui->damage.count = 0;
}
