/* The Widget class: how any widget begins, changes and ends. */
#include "ui/widget.h"

#include "ui/events.h"
#include "ui/layers.h"
#include "ui/painter.h"
#include "ui/properties.h"
#include "ui/widgets/items.h"
#include "ui/widgets/repeater.h"

static void inherit_hooks(lt_widget *widget, const lt_class *class) {
    if (class != &lt_widget_class.class) inherit_hooks(widget, class->base);
    const lt_widget_type *type = (const lt_widget_type *)class;
#define INHERIT(hook)                                                                                        \
    if (type->hooks.hook) widget->hooks.hook = type->hooks.hook
    INHERIT(measure);
    INHERIT(add_insets);
    INHERIT(arrange);
    INHERIT(content_size);
    INHERIT(claims);
    INHERIT(paint);
    INHERIT(act);
    INHERIT(act_first);
    INHERIT(tick);
    INHERIT(on_own_change);
    INHERIT(on_shown);
    INHERIT(whole_text);
    widget->is_control |= type->is_control;
    widget->is_opaque |= type->is_opaque || widget->is_control;
}

static void take_role(lt_widget *widget) {
    widget->is_opaque = false;
    widget->is_control =
        widget->parent && widget->parent->picks_rows && !widget->object.is_part && !widget->is_decoration;
    inherit_hooks(widget, widget->object.type->class);
}

static void create(lt_object *object) {
    lt_widget *widget = (lt_widget *)object;
    widget->ui = object->type->context;
    widget->parent =
        lt_object_is(object->parent, &lt_widget_class.class) ? (lt_widget *)object->parent : nullptr;
    widget->progress = 1;
    widget->is_chrome = object->is_part;
    take_role(widget);
}

static void ready(lt_object *object) {
    lt_widget *widget = (lt_widget *)object;
    lt_widget_changed(widget, LT_UI_INHERIT);
    if (widget->parent && !object->is_part)
        lt_widget_post((lt_widget *)lt_object_holder(object), &lt_child_added_event);
}

static void destroy(lt_object *object) {
    lt_widget *widget = (lt_widget *)object;
    lt_widget_undraw(widget);
    widget->ui->mouse.needs_hover_check = true;
    if (!widget->parent || widget->parent->object.is_destroyed) return;
    lt_widget_invalidate_layout(widget, LT_UI_PLACE);
    if (object->is_part) return;
    lt_items_note_removal(widget);
    lt_widget_post((lt_widget *)lt_object_holder(object), &lt_child_removed_event);
}

static void moved(lt_object *object, lt_object *former_parent) {
    lt_widget *widget = (lt_widget *)object;
    if (widget->parent) {
        lt_widget_changed((lt_widget *)former_parent, LT_UI_CONTENT);
        widget->parent = (lt_widget *)object->parent;
        lt_widget_changed(widget->parent, LT_UI_CONTENT);
    }
    take_role(widget);
    lt_layers_changed(widget);
    lt_widget_changed(widget, LT_UI_INHERIT);
}

void lt_widget_changed(lt_widget *widget, unsigned dirties) {
    if (dirties & LT_UI_OWN) widget->hooks.on_own_change(widget);
    if (dirties & LT_UI_INHERIT) lt_widget_inherit(widget);
    if (dirties & (LT_UI_MEASURE | LT_UI_CONTENT | LT_UI_PLACE)) lt_widget_invalidate_layout(widget, dirties);
    if (dirties & LT_UI_ARRANGE) lt_widget_rearrange(widget);
    if (dirties != LT_UI_ARRANGE) lt_widget_repaint(widget);
}

static void on_changed(lt_object *object, unsigned dirties) {
    lt_widget_changed((lt_widget *)object, dirties);
}

static void paint(lt_widget *widget, lt_painter *painter) {
    lt_paint_box(painter, lt_widget_own_rect(widget), &painter->look);
}

const lt_widget_type lt_widget_class = {{.name = "Widget",
                                         .base = &lt_styled_class,
                                         .size = sizeof(lt_widget),
                                         .props = lt_widget_props,
                                         .events = lt_widget_events,
                                         .methods = lt_widget_methods,
                                         .create = create,
                                         .ready = ready,
                                         .destroy = destroy,
                                         .moved = moved,
                                         .picked = lt_items_picked,
                                         .pick = lt_items_pick,
                                         .make_template = lt_repeater_add,
                                         .changed = on_changed,
                                         .doc = "Any part of the interface."},
                                        .hooks = {.paint = paint}};

bool lt_ui_holds(const lt_object *object) {
    return lt_object_is(object, &lt_widget_class.class);
}

lt_widget *lt_widget_create_part(lt_widget *parent, const lt_widget_type *type) {
    lt_widget *part = (lt_widget *)lt_object_create_part(&parent->object, &type->class);
    part->object.at = parent->object.at;
    lt_widget_changed(parent, LT_UI_CONTENT);
    return part;
}

void lt_widget_conceal(lt_widget *widget, bool is_concealed) {
    if (widget->is_concealed == is_concealed) return;
    widget->is_concealed = is_concealed;
    lt_widget_changed(widget, LT_UI_INHERIT);
}
