#include "data/event.h"

uint32_t lt_event_add_handler(lt_object *object, lt_handler handler) {
    handler.id = ++object->type->registry->handler_count;
    LT_PUSH(object->handlers, handler);
    if (object->type->hooks.listens) object->type->hooks.listens(object, handler.event);
    return handler.id;
}

static void release(const lt_object *object, const lt_handler *handler) {
    const lt_script_hooks *script = &object->type->registry->script;
    if (!handler->function_name && script->release_handler) script->release_handler(script->context, handler);
    free(handler->function_name);
}

/* The place of the first handler whose id is at least `id`. Ids only rise. */
static size_t place_of(const lt_object *object, uint32_t id) {
    size_t low = 0, high = object->handlers.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (object->handlers.items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void lt_event_remove_handler(lt_object *object, uint32_t id) {
    size_t place = place_of(object, id);
    if (place == object->handlers.count || object->handlers.items[place].id != id) return;
    release(object, &object->handlers.items[place]);
    LT_REMOVE_AT(object->handlers, place);
}

void lt_event_remove_handlers(lt_object *object) {
    LT_EACH (handler, object->handlers) release(object, handler);
    object->handlers.count = 0;
}

/* nullptr if it has ended. */
static const lt_object *owner_of(const lt_object *object, const lt_handler *handler) {
    return handler->owner.generation ? lt_object_from_handle(object->type->registry, handler->owner) : object;
}

void lt_event_sweep(lt_object *object) {
    size_t kept = 0;
    LT_EACH (handler, object->handlers) {
        if (owner_of(object, handler))
            object->handlers.items[kept++] = *handler;
        else
            release(object, handler);
    }
    object->handlers.count = kept;
}

void lt_event_remove_owned(lt_object *object, lt_handle owner) {
    for (size_t i = object->handlers.count; i-- > 0;) {
        const lt_handler *handler = &object->handlers.items[i];
        if (handler->owner.slot == owner.slot && handler->owner.generation == owner.generation)
            lt_event_remove_handler(object, handler->id);
    }
}

const lt_event_type *lt_event_for_property(const lt_type *type, const char *name) {
    return strncmp(name, "On", 2) == 0 ? lt_type_event(type, name + 2) : nullptr;
}

bool lt_event_has_handler(const lt_object *object, const lt_event_type *type) {
    LT_EACH (handler, object->handlers)
        if (handler->event == type) return true;
    return false;
}

/* It goes by id, since a handler may remove handlers. Those added meanwhile wait for the next event. */
static void call_handlers(lt_object *object, lt_event *event, uint32_t last_id) {
    const lt_script_hooks *script = &object->type->registry->script;
    for (size_t place = 0; place < object->handlers.count;) {
        lt_handler handler = object->handlers.items[place++];
        if (handler.event != event->type || handler.id > last_id) continue;
        const lt_object *owner = owner_of(object, &handler);
        if (!owner)
            lt_event_remove_handler(object, handler.id);
        else if (!lt_object_is_suspended(owner))
            script->call(script->context, object, &handler, event);
        place = place_of(object, handler.id + 1);
    }
}

bool lt_event_emit(lt_object *target, lt_event event) {
    const lt_registry *registry = target->type->registry;
    if (!registry->script.call || target->is_destroyed) return false;
    event.target = target;
    uint32_t last_id = registry->handler_count;
    for (lt_object *object = target; object && !event.is_stopped;
         object = event.type->bubbles ? object->parent : nullptr)
        if (object == target || !event.type->skips || !event.type->skips(object))
            call_handlers(object, &event, last_id);
    return event.is_stopped;
}
