/* The widgets that show something, in the order in which they are drawn. */
#include "ui/draw_list.h"

#include "ui/layers.h"

/* Past these, listing everything anew, once a frame, is the surer way. */
enum { MAX_STEPS_BACK = 16, MAX_SHIFTED_ENTRIES = 512 };

static lt_draw_entry *entry_of(const lt_widget *widget) {
    const lt_ui *ui = widget->ui;
    bool is_listed = !ui->is_draw_list_stale && widget->draw_index < ui->draw_list.count &&
                     ui->draw_list.items[widget->draw_index].widget == widget;
    return is_listed ? &ui->draw_list.items[widget->draw_index] : nullptr;
}

static bool is_drawn_with_parent(const lt_widget *child, bool as_chrome) {
    return child->is_chrome == as_chrome && !lt_widget_is_layer(child);
}

static lt_widget *last_sibling(lt_object *from, bool as_chrome) {
    while (from && !is_drawn_with_parent((lt_widget *)from, as_chrome)) from = from->previous;
    return (lt_widget *)from;
}

static lt_widget *last_in_tree(lt_widget *widget) {
    lt_widget *child = last_sibling(widget->object.last_child, true);
    if (!child) child = last_sibling(widget->object.last_child, false);
    return child ? last_in_tree(child) : widget;
}

/* One step back in the order of `list_tree`. nullptr at the start of a layer. */
static lt_widget *drawn_before(const lt_widget *widget) {
    if (!widget->parent || lt_widget_is_layer(widget)) return nullptr;
    lt_widget *sibling = last_sibling(widget->object.previous, widget->is_chrome);
    if (!sibling && widget->is_chrome) sibling = last_sibling(widget->parent->object.last_child, false);
    return sibling ? last_in_tree(sibling) : widget->parent;
}

/* Returns false unless its place is quick to find and to open. */
static bool insert(lt_widget *widget) {
    lt_ui *ui = widget->ui;
    const lt_widget *before = drawn_before(widget);
    for (int steps = 0; before && !entry_of(before); steps++)
        before = steps < MAX_STEPS_BACK ? drawn_before(before) : nullptr;
    if (!before || ui->draw_list.count - before->draw_index > MAX_SHIFTED_ENTRIES) return false;
    widget->draw_index = before->draw_index + 1;
    LT_PUSH(ui->draw_list, (lt_draw_entry){});
    for (size_t i = ui->draw_list.count - 1; i > widget->draw_index; i--) {
        lt_widget *shifted = (ui->draw_list.items[i] = ui->draw_list.items[i - 1]).widget;
        if (shifted) shifted->draw_index = i;
    }
    ui->draw_list.items[widget->draw_index] = (lt_draw_entry){widget->bounds, widget};
    return true;
}

void lt_draw_list_follow(lt_widget *widget) {
    lt_draw_entry *entry = entry_of(widget);
    if (entry)
        entry->bounds = widget->bounds;
    else if (!lt_box_is_empty(widget->bounds) && !widget->ui->is_draw_list_stale)
        widget->ui->is_draw_list_stale = !insert(widget);
}

void lt_draw_list_remove(lt_widget *widget) {
    lt_ui *ui = widget->ui;
    lt_draw_entry *entry = entry_of(widget);
    if (!entry) return;
    *entry = (lt_draw_entry){};
    ui->is_draw_list_stale = 2 * ++ui->draw_list_gaps > ui->draw_list.count;
}

static void list_tree(lt_widget *widget) {
    if (!widget->is_shown) return;
    if (!lt_box_is_empty(widget->bounds)) {
        widget->draw_index = widget->ui->draw_list.count;
        LT_PUSH(widget->ui->draw_list, (lt_draw_entry){widget->bounds, widget});
    }
    LT_EACH_WIDGET (child, widget)
        if (is_drawn_with_parent(child, false)) list_tree(child);
    LT_EACH_WIDGET (child, widget)
        if (is_drawn_with_parent(child, true)) list_tree(child);
}

void lt_draw_list_refresh(lt_ui *ui) {
    if (!ui->is_draw_list_stale) return;
    ui->draw_list.count = ui->draw_list_gaps = 0;
    lt_layers_list(ui);
    LT_EACH (layer, ui->layers) list_tree(*layer);
    ui->is_draw_list_stale = false;
}
