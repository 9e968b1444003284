#include "data/succession.h"

#include "data/edits.h"
#include "data/event.h"
#include "data/property.h"

static void pass_on_value(lt_object *heir, lt_object *former, const lt_field *field) {
    const lt_field *same = lt_type_field(heir->type, field->prop->name);
    if (!same || same->prop->is.type != field->prop->is.type ||
        same->prop->is.names != field->prop->is.names ||
        lt_origins_digest(&heir->origins, same->index) != lt_origins_digest(&former->origins, field->index))
        return;
    lt_value value;
    lt_error ignored;
    (field->prop->flags & LT_PROP_NOT_STORED ? lt_property_get : lt_property_get_stored)(former, field,
                                                                                         &value);
    lt_property_set(heir, same, &value, LT_BY_SCRIPT, former->at, &ignored);
}

/* Those of its own script end with it, and the heir's script adds them anew. */
static void pass_on_handlers(lt_object *heir, lt_object *former) {
    size_t kept = 0;
    LT_EACH (handler, former->handlers) {
        if (handler->owner.generation && lt_type_event(heir->type, handler->event->name) == handler->event)
            lt_event_add_handler(heir, *handler);
        else
            former->handlers.items[kept++] = *handler;
    }
    former->handlers.count = kept;
}

static bool is_added_by_script(const lt_object *object) {
    return !object->is_part && !object->place.element && !object->template;
}

void lt_object_succeed(lt_object *heir, lt_object *former) {
    LT_EACH (field, former->type->fields)
        if (lt_field_set_has(&former->by_script, field->index)) pass_on_value(heir, former, field);
    pass_on_handlers(heir, former);
    for (lt_object *child = lt_object_content(former)->first_child, *next; child; child = next) {
        next = child->next;
        lt_error ignored;
        if (is_added_by_script(child) &&
            lt_registry_child_type(heir, child->type->class->name, child->at.file, &ignored))
            lt_object_move(child, lt_object_content(heir), nullptr);
    }
    heir->is_touched |= former->is_touched;
    const lt_script_hooks *script = &heir->type->registry->script;
    if (script->succeed) script->succeed(script->context, heir, former);
}
