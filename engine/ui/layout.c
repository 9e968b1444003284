/* When widgets are laid out: only those that a change can affect, and only when someone needs to know. */
#include "ui/events.h"
#include "ui/widgets/sheet.h"

static bool is_sized_by_content(const lt_widget *widget) {
    const lt_length *width = &widget->dimension[2], *height = &widget->dimension[3];
    return widget->parent && (width->is_auto || height->is_auto || width->percent != 0 ||
                              height->percent != 0 || widget->is_chrome);
}

/* Otherwise each child can be placed by itself. */
static bool needs_all_children(const lt_widget *widget) {
    return widget->flow.kind != LT_FLOW_FREE || widget->hooks.arrange || is_sized_by_content(widget);
}

void lt_widget_invalidate_layout(lt_widget *widget, unsigned dirties) {
    if (!(dirties & (LT_UI_CONTENT | LT_UI_PLACE)) && !is_sized_by_content(widget)) return;
    for (bool has_moved = dirties & LT_UI_PLACE;; widget = widget->parent, has_moved = false) {
        widget->natural_width = widget->measured_for = -1;
        bool affects_parent = has_moved || is_sized_by_content(widget);
        widget->needs_arranging = true;
        if (!affects_parent || !widget->parent || !needs_all_children(widget->parent)) break;
    }
    if (!widget->is_queued_for_layout) LT_PUSH(widget->ui->layout_queue, widget->object.handle);
    widget->is_queued_for_layout = true;
}

static void arrange(lt_widget *widget) {
    float insets[4];
    lt_widget_insets(widget, insets);
    widget->client = (lt_rect){insets[0], insets[1], glm_max(widget->rect.width - insets[0] - insets[2], 0),
                               glm_max(widget->rect.height - insets[1] - insets[3], 0)};
    lt_flow_children(widget, widget->client.width, widget->client.height);
    if (widget->hooks.arrange) widget->hooks.arrange(widget);
    widget->needs_arranging = false;
}

/* Children are cut off at their parent's edge, and at its chrome, but not at its padding. */
static lt_box clip_for(const lt_widget *child) {
    lt_widget *parent = child->parent;
    float insets[4] = {0};
    if (parent->hooks.add_insets && !child->is_chrome) parent->hooks.add_insets(parent, insets);
    lt_rect area = {parent->rect.x + insets[0], parent->rect.y + insets[1],
                    parent->rect.width - insets[0] - insets[2], parent->rect.height - insets[1] - insets[3]};
    return lt_box_intersect(parent->clip, lt_rect_to_box(area, parent->scale));
}

/* Turns the widget's slot into its place on the screen, and goes on with the children that need it. */
static void settle(lt_widget *widget) {
    const lt_widget *parent = widget->parent;
    lt_screen screen = widget->ui->screen;
    float scale = parent ? parent->scale : lt_sheet_scale(widget);
    lt_rect rect = {0, 0, widget->slot.size[0], widget->slot.size[1]};
    if (parent) {
        rect.x = parent->rect.x + (float)widget->slot.at[0] + (widget->is_chrome ? 0 : parent->client.x);
        rect.y = parent->rect.y + (float)widget->slot.at[1] + (widget->is_chrome ? 0 : parent->client.y);
    }
    lt_box clip = parent ? clip_for(widget) : lt_box_of(0, 0, screen.width, screen.height);

    bool has_moved = rect.x != widget->rect.x || rect.y != widget->rect.y;
    bool is_resized = rect.width != widget->rect.width || rect.height != widget->rect.height;
    bool is_rescaled = scale != widget->scale;
    if (!has_moved && !is_resized && !is_rescaled && lt_box_equal(clip, widget->clip) &&
        !widget->needs_arranging)
        return;
    if (has_moved && widget->scale > 0) lt_widget_post(widget, &lt_position_changed_event);
    if (is_resized && widget->scale > 0) lt_widget_post(widget, &lt_size_changed_event);
    if (has_moved || is_resized || is_rescaled || !lt_box_equal(clip, widget->clip))
        lt_widget_repaint(widget);
    widget->rect = rect;
    widget->clip = clip;
    widget->scale = scale;
    if (is_resized || is_rescaled || widget->needs_arranging) arrange(widget);
    LT_EACH_WIDGET (child, widget) settle(child);
}

static void place(lt_widget *widget) {
    const lt_widget *parent = widget->parent;
    if (!parent) {
        float scale = lt_sheet_scale(widget);
        widget->slot = (lt_slot){
            .size = {(float)widget->ui->screen.width / scale, (float)widget->ui->screen.height / scale}};
    } else if (!needs_all_children(parent)) {
        lt_flow_place_freely(widget, (float[]){parent->client.width, parent->client.height});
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
