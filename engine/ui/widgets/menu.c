/* Menu and MenuList. */
#include "ui/input.h"
#include "ui/layers.h"
#include "ui/painter.h"
#include "ui/widgets/items.h"
#include "ui/widgets/label.h"
#include "ui/widgets/list.h"

enum { ARROW_ROOM = 18 };

const lt_widget_type lt_menu_class = {{.name = "Menu",
                                       .base = &lt_row_class.class,
                                       .defaults = (const lt_default[]){{"Gap", "2"}, {}},
                                       .doc = "A bar of `MenuList`s."},
                                      .is_opaque = true};

static bool is_submenu(const lt_widget *widget) {
    return widget->parent->is_popup;
}

static void open_at_first(lt_widget *menu_list) {
    lt_drop_down_open(menu_list, lt_items_find_usable(menu_list, 1, 1));
}

/* The next MenuList in the same bar, round and round. */
static lt_widget *neighbour(lt_widget *menu_list, int direction) {
    const lt_object *bar = menu_list->object.parent;
    for (lt_object *other = &menu_list->object;;) {
        other = direction > 0 ? other->next : other->previous;
        if (!other) other = direction > 0 ? bar->first_child : bar->last_child;
        if (other == &menu_list->object ||
            (lt_object_is(other, &lt_menu_list_class.class) && lt_widget_is_live((lt_widget *)other)))
            return (lt_widget *)other;
    }
}

bool lt_menu_turn(lt_widget *drop_down, int direction) {
    lt_widget *item = lt_items_get(drop_down, drop_down->selected), *owner = drop_down->parent;
    if (direction > 0 && lt_widget_is_live(item) && lt_widget_is(item, &lt_menu_list_class))
        return open_at_first(item), true;
    if (direction < 0 && is_submenu(owner)) return lt_popup_close(drop_down), true;
    while (is_submenu(owner)) owner = owner->parent->parent;
    owner = neighbour(owner, direction);
    lt_popups_close(owner->ui, nullptr);
    if (owner->is_focusable) lt_focus_set(owner->ui, owner, false);
    open_at_first(owner);
    return true;
}

static bool has_open_sibling(const lt_widget *widget) {
    const lt_ui *ui = widget->ui;
    const lt_widget *outermost = ui->popups.count ? lt_widget_from_handle(ui, ui->popups.items[0]) : nullptr;
    return outermost && outermost->parent != widget && outermost->parent->parent == widget->parent &&
           lt_widget_is(outermost->parent, &lt_menu_list_class);
}

static bool act(lt_widget *widget, const lt_ui_action *action) {
    if (action->kind == LT_UI_HOVER && has_open_sibling(widget)) lt_drop_down_open(widget, 0);
    if (action->kind == LT_UI_KEY && action->key == LT_KEY_DOWN && !action->is_pad)
        return open_at_first(widget), true;
    if (action->kind == LT_UI_ACTIVATE && action->button == LT_MOUSE_LEFT) {
        if (widget->state & LT_STATE_OPEN && !is_submenu(widget))
            lt_popups_close(widget->ui, nullptr);
        else if (widget->ui->keys.lead)
            open_at_first(widget);
        else
            lt_drop_down_open(widget, 0);
    }
    return action->kind == LT_UI_PRESS || action->kind == LT_UI_ACTIVATE;
}

static void add_insets(lt_widget *widget, float insets[4]) {
    if (is_submenu(widget)) insets[2] += ARROW_ROOM;
}

static void paint(lt_widget *widget, lt_painter *painter) {
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
    if (is_submenu(widget))
        lt_paint_icon(painter,
                      (lt_rect){widget->rect.width - ARROW_ROOM - 4, 0, ARROW_ROOM, widget->rect.height}, 12,
                      LT_ICON_RIGHT, painter->look.text_color);
    lt_label_paint_text(widget, painter);
}

static void ready(lt_object *object) {
    lt_widget *list = lt_widget_create_part((lt_widget *)object, &lt_drop_down_class);
    list->min_size[0] = 140;
    list->max_size[1] = 0;
}

const lt_widget_type lt_menu_list_class = {
    {.name = "MenuList",
     .base = &lt_button_class.class,
     .ready = ready,
     .holds = lt_holds_list_items,
     .content = lt_drop_down_of,
     .defaults = (const lt_default[]){{"Align", "Left"}, {}},
     .doc = "A button that opens a menu of its children. A click on a `ListItem` closes it; a MenuList among "
            "them is a submenu."},
    .hooks = {.add_insets = add_insets, .paint = paint, .act = act}};
