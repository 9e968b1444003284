/* When widgets are laid out: only those that a change can affect, and only when someone needs to know. */
#include "ui/events.h"
#include "ui/layers.h"
#include "ui/widgets/sheet.h"

static bool is_sized_by_content(const lt_widget *widget) {
    const lt_length *width = &widget->dimension[2], *height = &widget->dimension[3];
    return widget->parent && (width->is_auto || height->is_auto || width->percent != 0 ||
                              height->percent != 0 || widget->is_chrome);
}

/* Otherwise each child can be placed by itself. */
static bool needs_all_children(const lt_widget *widget) {
    return widget->flow.kind != LT_FLOW_FREE || widget->hooks.arrange || widget->scroll_range[0] > 0 ||
           widget->scroll_range[1] > 0 || is_sized_by_content(widget);
}

void lt_widget_rearrange(lt_widget *widget) {
    widget->needs_arranging = true;
    if (!widget->is_queued_for_layout) LT_PUSH(widget->ui->layout_queue, widget->object.handle);
    widget->is_queued_for_layout = true;
}

void lt_widget_invalidate_layout(lt_widget *widget, unsigned dirties) {
    if (!(dirties & (LT_UI_CONTENT | LT_UI_PLACE)) && !is_sized_by_content(widget)) return;
    for (bool has_moved = dirties & LT_UI_PLACE;; widget = widget->parent, has_moved = false) {
        widget->natural_width = widget->measured_for = -1;
        bool affects_parent = has_moved || is_sized_by_content(widget);
        widget->needs_arranging = true;
        if (!affects_parent || !widget->parent || !needs_all_children(widget->parent)) break;
    }
    lt_widget_rearrange(widget);
}

static void arrange(lt_widget *widget) {
    float insets[4];
    lt_widget_insets(widget, insets);
    widget->client = (lt_rect){insets[0], insets[1], glm_max(widget->rect.width - insets[0] - insets[2], 0),
                               glm_max(widget->rect.height - insets[1] - insets[3], 0)};
    lt_scroll_flow(widget);
    widget->needs_arranging = false;
    if (widget->hooks.arrange) widget->hooks.arrange(widget);
    lt_scroll_settle(widget);
}

/* Children are cut off at their parent's edge, and at its chrome, but not at its padding. */
static lt_box clip_for(const lt_widget *child) {
    lt_widget *parent = child->parent;
    if (parent->spills) return parent->clip;
    float border = parent->kept_border;
    float insets[4] = {border, border, border, border};
    if (parent->hooks.add_insets && !child->is_chrome) parent->hooks.add_insets(parent, insets);
    lt_rect area = {parent->rect.x + insets[0], parent->rect.y + insets[1],
                    parent->rect.width - insets[0] - insets[2], parent->rect.height - insets[1] - insets[3]};
    return lt_box_intersect(parent->clip, lt_rect_to_box(area, parent->scale));
}

/* A scaled widget has units of its own, so that its text and borders are drawn sharp at their real size. */
static lt_rect rect_for(const lt_widget *widget, float *scale) {
    const lt_widget *parent = widget->parent;
    float base = parent ? parent->scale : lt_sheet_scale(widget);
    lt_rect rect = {0, 0, widget->slot.size[0], widget->slot.size[1]};
    if (parent) {
        rect.x = parent->rect.x +
                 (float)(widget->slot.at[0] + (widget->is_chrome ? 0 : parent->client.x - parent->scroll[0]));
        rect.y = parent->rect.y +
                 (float)(widget->slot.at[1] + (widget->is_chrome ? 0 : parent->client.y - parent->scroll[1]));
    }
    if (lt_widget_is_lifted(widget)) {
        const lt_ui *ui = widget->ui;
        rect.x += (ui->mouse.at.x - ui->mouse.pressed_at.x) * ui->screen.scale / base;
        rect.y += (ui->mouse.at.y - ui->mouse.pressed_at.y) * ui->screen.scale / base;
    }
    *scale = widget->zoom == 1 ? base : (float)lt_clamp(base * widget->zoom, 0.001, 100);
    if (*scale == base) return rect;
    rect.x = (rect.x + rect.width / 2) * base / *scale - rect.width / 2;
    rect.y = (rect.y + rect.height / 2) * base / *scale - rect.height / 2;
    return rect;
}

/* Turns the widget's slot into its place on the screen, and goes on with the children that need it. */
static void settle(lt_widget *widget) {
    if (widget->is_popup && widget->is_shown) lt_popup_place(widget);
    lt_rect old = widget->rect;
    float old_scale = widget->scale;
    lt_box old_clip = widget->clip;
    bool was_turned = widget->turn != nullptr,
         is_free = !widget->parent || widget->is_popup || lt_widget_is_lifted(widget);
    lt_rect rect = widget->rect = rect_for(widget, &widget->scale);
    lt_box screen = lt_box_of(0, 0, widget->ui->screen.width, widget->ui->screen.height);
    widget->clip = lt_widget_update_turn(widget, is_free ? nullptr : widget->parent->turn,
                                         is_free ? screen : clip_for(widget));

    bool has_moved = rect.x != old.x || rect.y != old.y,
         is_resized = rect.width != old.width || rect.height != old.height;
    bool is_rescaled = widget->scale != old_scale;
    bool looks_new = has_moved || is_resized || is_rescaled || was_turned || widget->turn ||
                     !lt_box_equal(old_clip, widget->clip);
    if (!looks_new && !widget->needs_arranging) return;
    if (has_moved && old_scale > 0) lt_widget_post(widget, &lt_position_changed_event);
    if (is_resized && old_scale > 0) lt_widget_post(widget, &lt_size_changed_event);
    if (looks_new) lt_widget_repaint(widget);
    if (is_resized || is_rescaled || widget->needs_arranging) arrange(widget);
    LT_EACH_WIDGET (child, widget) settle(child);
}

static void place(lt_widget *widget) {
    const lt_widget *parent = widget->parent;
    if (!parent) {
        float scale = lt_sheet_scale(widget);
        widget->slot = (lt_slot){
            .size = {(float)widget->ui->screen.width / scale, (float)widget->ui->screen.height / scale}};
    } else if (parent->scale == 0) {
        return; /* the parent is new, and its own turn will come */
    } else if (!needs_all_children(parent) && !widget->is_chrome) {
        const float room[] = {parent->client.width, parent->client.height};
        lt_flow_place_freely(widget, room);
        for (int axis = 0; axis < 2 && parent->scrolls; axis++)
            if (widget->slot.at[axis] + widget->slot.size[axis] > room[axis])
                lt_widget_rearrange(widget->parent);
    }
    settle(widget);
}

void lt_ui_lay_out(lt_ui *ui) {
    if (ui->layout_queue.count) ui->mouse.needs_hover_check = true;
    for (size_t i = 0; i < ui->layout_queue.count; i++) {
        lt_widget *widget = lt_widget_from_handle(ui, ui->layout_queue.items[i]);
        if (!widget) continue;
        widget->is_queued_for_layout = false;
        if (widget->needs_arranging) place(widget);
    }
    ui->layout_queue.count = 0;
}
