/* data/event.h: the handlers of an object, and calling them. */
#pragma once
#include "data/object.h"

struct lt_event {
    const lt_event_type *type;
    lt_object *target, *other;
    lt_point point, delta;
    const char *button, *key, *text, *action;
    double seconds;
    bool is_repeat;  /* of a key that is held */
    bool is_stopped; /* a handler has asked that it bubble no further */
};

struct lt_handler {
    const lt_event_type *event;
    char *
        function_name; /* of the nearest script; if nullptr, `function` is the script layer's own reference */
    int function;
    uint32_t id;
    lt_position at;
    lt_handle owner; /* it ends with this object, and waits while that is suspended; all zero: none */
};

/* The object takes over `function_name`. Returns the handler's id. */
uint32_t lt_event_add_handler(lt_object *object, lt_handler handler);
void lt_event_remove_handler(lt_object *object, uint32_t id);
void lt_event_remove_handlers(lt_object *object);
void lt_event_remove_owned(lt_object *object, lt_handle owner);
/* Removes the handlers whose owners have ended. */
void lt_event_sweep(lt_object *object);
/* The event that a property such as "OnClick" names, or nullptr. */
const lt_event_type *lt_event_for_property(const lt_type *type, const char *name);
bool lt_event_has_handler(const lt_object *object, const lt_event_type *type);

/* Calls the handlers of `target` in the order they were added and then, if the event bubbles, those of
   its ancestors. They may change or destroy anything. Returns whether one stopped the event. */
bool lt_event_emit(lt_object *target, lt_event event);
