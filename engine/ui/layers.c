#include "ui/layers.h"

static void add_layer(lt_ui *ui, lt_widget *widget) {
    if (widget && widget->is_shown) LT_PUSH(ui->layers, widget);
}

void lt_layers_list(lt_ui *ui) {
    ui->layers.count = 0;
    LT_EACH (layout, ui->layouts) {
        LT_EACH_CHILD (sheet, *layout) add_layer(ui, (lt_widget *)sheet);
        LT_EACH (window, ui->windows)
            if (!(*window)->is_modal && (*window)->parent->object.parent == *layout) add_layer(ui, *window);
    }
    LT_EACH (window, ui->windows)
        if ((*window)->is_modal) add_layer(ui, *window);
    LT_EACH (popup, ui->popups) add_layer(ui, lt_widget_from_handle(ui, *popup));
    lt_widget *lifted = lt_widget_from_handle(ui, ui->mouse.lifted);
    if (lifted && !lifted->is_window) add_layer(ui, lifted);
    add_layer(ui, lt_widget_from_handle(ui, ui->tooltip.widget));
}

void lt_layers_changed(lt_widget *widget) {
    lt_ui *ui = widget->ui;
    ui->is_draw_list_stale = ui->mouse.needs_hover_check = true;
    lt_damage_add(&ui->damage, widget->bounds);
    lt_damage_add(&ui->damage,
                  lt_turn_box(widget->turn,
                              lt_box_intersect(lt_rect_to_box(widget->rect, widget->scale), widget->clip)));
}

lt_widget *lt_layers_modal(const lt_ui *ui) {
    for (size_t i = ui->windows.count; i-- > 0;)
        if (ui->windows.items[i]->is_modal && ui->windows.items[i]->is_shown) return ui->windows.items[i];
    return nullptr;
}

void lt_window_raise_around(lt_widget *widget) {
    while (widget && !widget->is_window) widget = widget->parent;
    if (!widget || widget->object.is_destroyed || LT_LAST(widget->ui->windows) == widget) return;
    lt_widget_list *windows = &widget->ui->windows;
    size_t place = windows->count - 1;
    while (windows->items[place] != widget) place--;
    LT_REMOVE_AT(*windows, place);
    LT_PUSH(*windows, widget);
    lt_layers_changed(widget);
}

lt_widget *lt_popup_top(const lt_ui *ui) {
    return ui->popups.count ? lt_widget_from_handle(ui, LT_LAST(ui->popups)) : nullptr;
}

static void close_top(lt_ui *ui) {
    lt_widget *popup = lt_popup_top(ui);
    ui->popups.count--;
    if (!popup) return;
    lt_widget_conceal(popup, true);
    lt_widget_set_state(popup->parent, LT_STATE_OPEN, false);
}

bool lt_popups_close(lt_ui *ui, const lt_widget *kept) {
    size_t count = ui->popups.count;
    while (ui->popups.count && !(lt_popup_top(ui) && lt_widget_is_within(kept, lt_popup_top(ui)->parent)))
        close_top(ui);
    return ui->popups.count < count;
}

void lt_popup_close(lt_widget *popup) {
    while (!popup->is_concealed && popup->ui->popups.count) close_top(popup->ui);
}

void lt_popup_open(lt_widget *popup) {
    lt_popups_close(popup->ui, popup->parent);
    if (!popup->is_concealed) return;
    LT_PUSH(popup->ui->popups, popup->object.handle);
    lt_widget_conceal(popup, false);
    lt_widget_set_state(popup->parent, LT_STATE_OPEN, true);
}

void lt_popups_check(lt_ui *ui) {
    const lt_widget *modal = ui->popups.count ? lt_layers_modal(ui) : nullptr;
    while (ui->popups.count &&
           (!lt_widget_is_live(lt_popup_top(ui)) || (modal && !lt_widget_is_within(lt_popup_top(ui), modal))))
        close_top(ui);
}

/* What the popup keeps clear of, in its owner's units from the window's corner. */
static lt_rect anchor_of(const lt_widget *popup) {
    const lt_widget *owner = popup->parent;
    const lt_ui *ui = popup->ui;
    const float gap = 3, cursor_height = 20, scale = owner->scale, ratio = ui->screen.scale / scale;
    if (popup->popup_side == LT_POPUP_AT_MOUSE)
        return (lt_rect){ui->tooltip.at.x * ratio, ui->tooltip.at.y * ratio - gap, 0,
                         cursor_height * ratio + gap};
    lt_rect rect = owner->rect;
    if (owner->turn) {
        lt_box box = lt_turn_box(owner->turn, lt_rect_to_box(rect, scale));
        rect = (lt_rect){(float)box.left / scale, (float)box.top / scale,
                         (float)(box.right - box.left) / scale, (float)(box.bottom - box.top) / scale};
    }
    return (lt_rect){rect.x, rect.y - gap, rect.width, rect.height + 2 * gap};
}

void lt_popup_place(lt_widget *popup) {
    const lt_widget *owner = popup->parent;
    const float room[] = {(float)popup->ui->screen.width / owner->scale,
                          (float)popup->ui->screen.height / owner->scale};
    lt_rect rect = anchor_of(popup);
    const float start[] = {rect.x, rect.y}, end[] = {rect.x + rect.width, rect.y + rect.height};
    int axis = popup->popup_side != LT_POPUP_BESIDE;

    lt_flow_place_freely(popup, room);
    float *size = popup->slot.size, at[2];
    if (axis && popup->scrolls) {
        size[0] = glm_max(size[0], rect.width);
        size[1] = glm_max(glm_min(size[1], glm_max(start[1], room[1] - end[1])), 0);
    }
    for (int i = 0; i < 2; i++) size[i] = glm_min(size[i], room[i]);
    bool goes_before = end[axis] + size[axis] > room[axis] + 0.01F && start[axis] > room[axis] - end[axis];
    at[axis] = goes_before ? start[axis] - size[axis] : end[axis];
    at[!axis] = start[!axis];
    popup->slot.at[0] = lt_clamp(at[0], 0, room[0] - size[0]) - owner->rect.x;
    popup->slot.at[1] = lt_clamp(at[1], 0, room[1] - size[1]) - owner->rect.y;
}
