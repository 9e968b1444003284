#include "data/property.h"

#include "data/extension.h"

static void store(lt_object *object, const lt_prop *prop, const lt_value *value) {
    if (prop->flags & LT_PROP_NOT_STORED) return;
    void *stored = lt_property_address(object, prop);
    if (prop->is.type == LT_STRING)
        lt_string_set(stored, value->text, value->text_length);
    else
        memcpy(stored, value, lt_value_size(prop->is.type));
}

static bool holds_already(const lt_object *object, const lt_field *field, const lt_value *value) {
    const lt_prop *prop = field->prop;
    if (prop->flags & LT_PROP_NOT_STORED || !lt_field_set_has(&object->assigned, field->index)) return false;
    const void *stored = lt_property_address(object, prop);
    if (prop->is.type != LT_STRING)
        return memcmp(stored, (const void *)value, lt_value_size(prop->is.type)) == 0;
    const lt_string *string = stored;
    return string->length == value->text_length &&
           memcmp(lt_string_text(string), value->text, string->length) == 0;
}

void lt_property_get_stored(lt_object *object, const lt_field *field, lt_value *out) {
    const lt_prop *prop = field->prop;
    *out = (lt_value){.lengths = {}};
    if (prop->flags & LT_PROP_EXTRA) {
        lt_extra_get(object, field, out);
    } else if (!(prop->flags & LT_PROP_NOT_STORED)) {
        const void *stored = lt_property_address(object, prop);
        if (prop->is.type == LT_STRING)
            *out = (lt_value){.text = lt_string_text(stored),
                              .text_length = ((const lt_string *)stored)->length};
        else
            memcpy(out, stored, lt_value_size(prop->is.type));
    }
}

void lt_property_get(lt_object *object, const lt_field *field, lt_value *out) {
    lt_property_get_stored(object, field, out);
    if (field->prop->read) field->prop->read(object, out);
}

bool lt_property_set(lt_object *object, const lt_field *field, const lt_value *value, lt_author author,
                     lt_position at, lt_error *error) {
    const lt_prop *prop = field->prop;
    if (prop->flags & LT_PROP_EXTRA) return lt_extra_set(object, field, value, author, at, error);
    if (prop->flags & LT_PROP_READ_ONLY) return lt_fail(error, "%s can be read, but not set", prop->name);
    if (prop->flags & LT_PROP_FILE_ONLY && author == LT_BY_SCRIPT)
        return lt_fail(error, "%s can be set in the file, but not by a script", prop->name);

    bool is_same = holds_already(object, field, value);
    if (!is_same && prop->accept && !prop->accept(object, value, at, error)) return false;
    lt_field_set_put(&object->assigned, field->index, true);
    lt_field_set_put(&object->by_script, field->index, author == LT_BY_SCRIPT);
    if (is_same) return true;
    store(object, prop, value);
    if (prop->dirties) object->type->hooks.changed(object, prop->dirties);
    return true;
}

bool lt_property_blame(const lt_field *field, lt_error *error) {
    lt_error cause = *error;
    return lt_fail(error, "%s %s", field->prop->name, cause.text);
}

bool lt_property_set_text(lt_object *object, const lt_field *field, const char *text, size_t length,
                          lt_author author, lt_position at, lt_error *error) {
    lt_value value;
    if (!lt_value_parse(&field->prop->is, text, length, &value, error))
        return lt_property_blame(field, error);
    return lt_property_set(object, field, &value, author, at, error);
}

void lt_property_assign(lt_object *object, const char *name, const char *text) {
    lt_error error;
    if (!lt_property_set_text(object, lt_type_field(object->type, name), text, strlen(text), LT_BY_ENGINE,
                              object->at, &error))
        lt_report_error(object->type->registry->report, object->at, "%s", error.text);
}

lt_position lt_property_position(const lt_object *object, const char *name) {
    const lt_field *field = lt_type_field(object->type, name);
    LT_EACH (origin, object->origins)
        if (origin->index == field->index)
            return (lt_position){object->at.file, origin->line, origin->column};
    return object->at;
}

bool lt_property_is_assigned(const lt_object *object, const char *name) {
    return lt_field_set_has(&object->assigned, lt_type_field(object->type, name)->index);
}

void lt_property_store_initial_values(lt_object *object) {
    LT_EACH (field, object->type->fields)
        if (field->initial) store(object, field->prop, &field->initial_value);
}

void lt_property_free_values(lt_object *object) {
    LT_EACH (field, object->type->fields)
        if (field->prop->is.type == LT_STRING && !(field->prop->flags & LT_PROP_NOT_STORED))
            lt_string_free(lt_property_address(object, field->prop));
}

void lt_property_reset(lt_object *object, const lt_field *field) {
    lt_value value = field->initial_value;
    if (!field->initial && field->prop->is.type == LT_STRING) value = lt_text_value("");
    if (!field->initial && field->prop->is.type == LT_LENGTH) value.length.is_auto = true;
    lt_error ignored;
    lt_property_set(object, field, &value, LT_BY_ENGINE, object->at, &ignored);
    lt_field_set_put(&object->assigned, field->index, false);
}
