/* Events wait here while widgets are at work, since a handler may change or destroy anything. */
#include "data/binding.h"
#include "ui/events.h"
#include "ui/widget.h"

void lt_widget_post(lt_widget *widget, const lt_event_type *type) {
    if (type->bubbles || lt_event_has_handler(&widget->object, type))
        LT_PUSH(widget->ui->posted, (lt_posted_event){widget->object.handle, type});
}

void lt_widget_post_change(lt_widget *widget, const char *property, bool is_announced) {
    const lt_field *field = lt_type_field(widget->object.type, property);
    lt_field_set_put(&widget->object.assigned, field->index, true);
    if (is_announced) lt_widget_play_sound(widget, LT_CHANGE_SOUND);
    LT_PUSH(widget->ui->posted,
            (lt_posted_event){widget->object.handle, is_announced ? &lt_changed_event : nullptr, field});
}

static void tell_binding(lt_object *object, const lt_field *field) {
    const lt_script_hooks *script = &object->type->registry->script;
    lt_binding *binding = lt_binding_of(object, field);
    if (binding && script->write_back) script->write_back(script->context, binding);
    object->is_touched = true;
}

static void deliver(lt_ui *ui, lt_posted_event posted) {
    lt_widget *widget = lt_widget_from_handle(ui, posted.target);
    if (widget && posted.changed) tell_binding(&widget->object, posted.changed);
    if (!widget || !posted.type || widget->object.is_destroyed) return;
    /* A copy, since an earlier handler may change the widget's. */
    char *text = posted.type->fields & LT_EVENT_HAS_TEXT ? lt_format("%s", lt_string_text(&ui->entered_text))
                                                         : nullptr;
    lt_event_emit(&widget->object, (lt_event){posted.type, .text = text});
    free(text);
}

bool lt_ui_deliver(lt_ui *ui) {
    uint64_t end = ui->forgotten_count + ui->posted.count;
    if (ui->delivered_count == end) return false;
    while (ui->delivered_count < end)
        deliver(ui, ui->posted.items[ui->delivered_count++ - ui->forgotten_count]);
    size_t done = ui->delivered_count - ui->forgotten_count;
    ui->posted.count -= done;
    ui->forgotten_count += done;
    memmove(ui->posted.items, ui->posted.items + done, ui->posted.count * sizeof *ui->posted.items);
    return true;
}

bool lt_widget_emit(lt_widget *widget, lt_event event) {
    if (!widget) return false;
    bool is_usable = widget->is_usable;
    lt_ui_deliver(widget->ui);
    event.point = widget->ui->mouse.at;
    return is_usable && lt_event_emit(&widget->object, event);
}
