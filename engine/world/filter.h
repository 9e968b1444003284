/* world/filter.h: the children of a camera that change its finished picture. */
#pragma once
#include "data/object.h"

typedef struct {
    lt_object object;
    bool is_enabled;
} lt_filter_object;

extern const lt_class lt_filter_class;

/* A camera's `holds`. */
bool lt_holds_filters(const lt_object *parent, const lt_class *child);

static inline bool lt_is_active_filter(const lt_object *object) {
    return lt_object_is(object, &lt_filter_class) && ((const lt_filter_object *)object)->is_enabled;
}
