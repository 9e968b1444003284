#include "ui/widgets/tooltip.h"

#include "ui/input.h"
#include "ui/widgets/label.h"

static const double delay_seconds = 0.5;

static lt_widget *find_target(const lt_ui *ui) {
    if (ui->mouse.is_dragging) return nullptr;
    const lt_handle_list *hovered = &ui->mouse.hovered;
    lt_widget *widget = ui->keys.lead    ? lt_focus_get(ui)
                        : hovered->count ? lt_widget_from_handle(ui, LT_LAST(*hovered))
                                         : nullptr;
    while (widget && !widget->tooltip.length) widget = widget->is_popup ? nullptr : widget->parent;
    return widget && widget->is_shown ? widget : nullptr;
}

void lt_tooltip_dismiss(lt_ui *ui) {
    lt_object_destroy(lt_object_from_handle(ui->services.registry, ui->tooltip.widget));
    ui->tooltip.target = lt_widget_handle(find_target(ui));
    ui->tooltip.due = INFINITY;
}

void lt_tooltip_update(lt_ui *ui, double seconds) {
    lt_widget *target = find_target(ui);
    if (target != lt_widget_from_handle(ui, ui->tooltip.target)) {
        lt_tooltip_dismiss(ui);
        ui->tooltip.due = ui->time - seconds + delay_seconds;
    }
    if (!target || ui->time < ui->tooltip.due) return;
    lt_label *tip = (lt_label *)lt_widget_from_handle(ui, ui->tooltip.widget);
    if (!tip) {
        tip = (lt_label *)lt_widget_create_part(target, &lt_tooltip_class);
        tip->widget.popup_side = ui->keys.lead ? LT_POPUP_BELOW : LT_POPUP_AT_MOUSE;
        ui->tooltip.widget = tip->widget.object.handle;
        ui->tooltip.at = ui->mouse.at;
    }
    lt_label_set_text(tip, target->tooltip.bytes, target->tooltip.length);
}

static void create(lt_object *object) {
    ((lt_widget *)object)->is_popup = true;
}

const lt_widget_type lt_tooltip_class = {
    .class = {.name = "Tooltip",
              .base = &lt_label_class.class,
              .is_internal = true,
              .create = create,
              .defaults =
                  (const lt_default[]){{"Wrap", "true"}, {"MaxSize", "320 0"}, {"MouseThrough", "true"}, {}},
              .doc = "Shows a widget's `Tooltip`."}};
