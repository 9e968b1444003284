/* Scrolling, for any widget whose content is larger than its client area. */
#include "ui/widgets/scroll_bar.h"

enum { BAR_THICKNESS = 8, BAR_MARGIN = 3, BAR_ROOM = BAR_THICKNESS + 2 * BAR_MARGIN, WHEEL_STEP = 56 };

static float view_size(const lt_widget *widget, int axis) {
    return axis ? widget->client.height : widget->client.width;
}

static double overflow(const lt_widget *widget, int axis) {
    double excess = widget->extent[axis] - view_size(widget, axis);
    return widget->scrolls && excess > 0.5 ? excess : 0;
}

static void flow(lt_widget *widget, float width) {
    widget->client.width = glm_max(width, 0);
    lt_flow_children(widget, widget->client.width, widget->client.height);
    if (!widget->hooks.content_size) return;
    lt_point size = widget->hooks.content_size(widget, widget->client.width);
    widget->extent[0] = size.x;
    widget->extent[1] = size.y;
}

void lt_scroll_flow(lt_widget *widget) {
    float width = widget->client.width;
    if (!widget->scrolls || widget->hides_bars) {
        flow(widget, width);
    } else {
        /* The bar lies in the padding, as far as that goes. Trying first what fitted last saves a round. */
        float taken = glm_max(BAR_ROOM - (widget->rect.width - widget->client.x - width), 0);
        bool had_bar = widget->scroll_range[1] > 0;
        flow(widget, had_bar ? width - taken : width);
        if (taken > 0 && had_bar != (overflow(widget, 1) > 0)) flow(widget, had_bar ? width : width - taken);
    }
    if (widget->follows_end && widget->scroll[1] >= widget->scroll_range[1] - 1)
        widget->scroll[1] = overflow(widget, 1);
    for (int axis = 0; axis < 2; axis++) widget->scroll_range[axis] = overflow(widget, axis);
    bool can_scroll = widget->scroll_range[0] > 0 || widget->scroll_range[1] > 0;
    widget->kept_border = can_scroll ? (float)lt_widget_look(widget, nullptr).border_width : 0;
}

static void place_bar(lt_widget *widget, int axis) {
    bool is_needed = widget->scroll_range[axis] > 0 && !widget->hides_bars;
    if (is_needed && !widget->bars[axis]) widget->bars[axis] = lt_scroll_bar_create_part(widget, axis);
    lt_widget *bar = widget->bars[axis];
    if (!bar) return;
    lt_widget_conceal(bar, !is_needed);
    if (!is_needed) return;
    float insets[4] = {};
    if (widget->hooks.add_insets) widget->hooks.add_insets(widget, insets);
    const float sides[] = {widget->rect.width - insets[2], widget->rect.height - insets[3]};
    float end = sides[axis] - (float)(widget->scroll_range[!axis] > 0 ? BAR_ROOM : BAR_MARGIN);
    bar->slot.at[axis] = insets[axis] + BAR_MARGIN;
    bar->slot.at[!axis] = sides[!axis] - BAR_THICKNESS - BAR_MARGIN;
    bar->slot.size[axis] = glm_max(end - insets[axis] - BAR_MARGIN, 0);
    bar->slot.size[!axis] = BAR_THICKNESS;
    lt_scroll_bar_show(bar, widget->scroll[axis], widget->scroll_range[axis], view_size(widget, axis));
}

void lt_scroll_settle(lt_widget *widget) {
    for (int axis = 0; axis < 2; axis++) {
        if (widget->scroll[axis] != 0)
            widget->scroll[axis] = lt_clamp(round(widget->scroll[axis] * widget->scale) / widget->scale, 0,
                                            widget->scroll_range[axis]);
        place_bar(widget, axis);
    }
}

void lt_scroll_to(lt_widget *widget, int axis, double offset) {
    offset = lt_clamp(offset, 0, widget->scroll_range[axis]);
    if (offset == widget->scroll[axis]) return;
    widget->scroll[axis] = offset;
    widget->object.is_touched = true;
    lt_widget_changed(widget, LT_UI_ARRANGE | (widget->hooks.content_size ? LT_UI_PAINT : 0));
}

void lt_scroll_show(lt_widget *widget, lt_slot area) {
    for (int axis = 0; axis < 2; axis++)
        lt_scroll_to(
            widget, axis,
            fmin(fmax(widget->scroll[axis], area.at[axis] + area.size[axis] - view_size(widget, axis)),
                 area.at[axis]));
}

void lt_widget_reveal(lt_widget *widget) {
    lt_ui_lay_out(widget->ui);
    lt_slot area = {.size = {widget->slot.size[0], widget->slot.size[1]}};
    for (; widget->parent && !widget->is_popup; widget = widget->parent) {
        lt_widget *parent = widget->parent;
        for (int axis = 0; axis < 2; axis++) area.at[axis] += widget->slot.at[axis];
        if (widget->is_chrome) continue;
        lt_scroll_show(parent, area);
        area.at[0] += parent->client.x - parent->scroll[0];
        area.at[1] += parent->client.y - parent->scroll[1];
    }
}

/* Returns whether it moved. */
static bool scroll_by(lt_widget *widget, int axis, double distance) {
    double before = widget->scroll[axis];
    lt_scroll_to(widget, axis, before + distance);
    return widget->scroll[axis] != before;
}

static bool turn_wheel(lt_widget *widget, const lt_ui_action *action) {
    bool is_sideways = action->has_shift || widget->scroll_range[1] == 0;
    bool has_moved = scroll_by(widget, !is_sideways, -action->delta.y * WHEEL_STEP);
    return scroll_by(widget, 0, -action->delta.x * WHEEL_STEP) || has_moved;
}

bool lt_scroll_act(lt_widget *widget, const lt_ui_action *action) {
    const float page = 0.9F * widget->client.height;
    switch (action->kind) {
    case LT_UI_WHEEL: return turn_wheel(widget, action);
    case LT_UI_GRAB:
        memcpy(widget->scroll_at_grab, widget->scroll, sizeof widget->scroll);
        return widget->scroll_range[fabsf(action->delta.y) >= fabsf(action->delta.x)] > 0;
    case LT_UI_DRAG:
        lt_scroll_to(widget, 0, widget->scroll_at_grab[0] - action->delta.x);
        lt_scroll_to(widget, 1, widget->scroll_at_grab[1] - action->delta.y);
        return true;
    case LT_UI_KEY:
        if (action->key == LT_KEY_PAGE_UP || action->key == LT_PAD_LEFT_BUMPER)
            return scroll_by(widget, 1, -page);
        return (action->key == LT_KEY_PAGE_DOWN || action->key == LT_PAD_RIGHT_BUMPER) &&
               scroll_by(widget, 1, page);
    default: return false;
    }
}
