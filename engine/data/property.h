/* data/property.h: the one way in which files, scripts and the engine get and set properties. */
#pragma once
#include "data/object.h"

/* The value in effect. Its text is good until the property next changes. */
void lt_property_get(lt_object *object, const lt_field *field, lt_value *out);
/* As it was set. Zero for a property that is not stored. */
void lt_property_get_stored(lt_object *object, const lt_field *field, lt_value *out);
/* The value must be in the property's domain. `at` is where it was written, if that is known. */
bool lt_property_set(lt_object *object, const lt_field *field, const lt_value *value, lt_author author,
                     lt_position at, lt_error *error);
/* Parses, then sets. */
bool lt_property_set_text(lt_object *object, const lt_field *field, const char *text, size_t length,
                          lt_author author, lt_position at, lt_error *error);
/* For the engine's own values, which cannot be wrong. */
void lt_property_assign(lt_object *object, const char *name, const char *text);
/* Gives it its default again. */
void lt_property_reset(lt_object *object, const lt_field *field);
/* Puts the property's name before an error from data/value.h, and returns false. */
bool lt_property_blame(const lt_field *field, lt_error *error);
/* Where a file set the property, or else where the object is. */
lt_position lt_property_position(const lt_object *object, const char *name);
bool lt_property_is_assigned(const lt_object *object, const char *name);

/* For data/object.c alone. */
void lt_property_store_initial_values(lt_object *object);
void lt_property_free_values(lt_object *object);

static inline void *lt_property_address(const lt_object *object, const lt_prop *prop) {
    return (char *)(prop->flags & LT_PROP_IN_ROW ? object->type->hooks.row(object) : (void *)object) +
           prop->offset;
}

/* Whether lt_property_set_number can serve the property. */
static inline bool lt_prop_is_plain_number(const lt_prop *prop) {
    return prop->is.type == LT_NUMBER && !prop->accept && !(prop->flags & ~(unsigned)LT_PROP_IN_ROW);
}

/* What lt_property_set does for a script's plain number, short enough to inline where thousands are set. */
static inline void lt_property_set_number(lt_object *object, const lt_field *field, double number) {
    double *stored = lt_property_address(object, field->prop);
    bool is_same = *stored == number && lt_field_set_has(&object->assigned, field->index);
    lt_field_set_put(&object->assigned, field->index, true);
    lt_field_set_put(&object->by_script, field->index, true);
    *stored = number;
    if (!is_same && field->prop->dirties) object->type->hooks.changed(object, field->prop->dirties);
}
