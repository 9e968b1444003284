#include "app/debugger/properties.h"

#include "data/binding.h"
#include "data/extension.h"
#include "data/property.h"

typedef struct {
    lt_debug_surface *surface;
    lt_object *object;
    const lt_field *fields[LT_MAX_PROPS];
    size_t count;
} listing;

static void append_length(lt_error *out, lt_length length) {
    if (length.is_auto)
        lt_error_append(out, "auto");
    else if (length.percent == 0)
        lt_error_append(out, "%.7g", length.pixels);
    else if (length.pixels == 0)
        lt_error_append(out, "%.7g%%", length.percent);
    else
        lt_error_append(out, "%.7g%%%+.7g", length.percent, length.pixels);
}

/* As a file would write it. */
static const char *spell(const lt_domain *domain, const lt_value *value, lt_error *buffer) {
    if (domain->type == LT_STRING) return value->text ? value->text : "";
    if (domain->type == LT_BOOL) return value->boolean ? "true" : "false";
    if (domain->type == LT_ENUM) return domain->names[value->integer];
    double numbers[4];
    for (int i = 0, count = lt_value_to_numbers(domain->type, value, numbers); i < count; i++) {
        lt_error_append(buffer, "%s", domain->type == LT_COLOR ? (i ? "" : "#") : (i ? " " : ""));
        if (domain->type == LT_LENGTH || domain->type == LT_RECT)
            append_length(buffer, value->lengths[i]);
        else if (domain->type != LT_COLOR)
            lt_error_append(buffer, "%.*g", domain->type == LT_INTEGER ? 10 : 7, numbers[i] + 0.0);
        else if (i < 3 || numbers[i] < 1)
            lt_error_append(buffer, "%02lx", lround(numbers[i] * 255));
    }
    return buffer->text;
}

static bool is_given(const lt_object *object, const lt_field *field) {
    return lt_field_set_has(&object->assigned, field->index);
}

static void fill_row(void *context, lt_object *row, size_t index) {
    const listing *list = context;
    const lt_field *field = list->fields[index];
    bool is_scripted =
        lt_field_set_has(&list->object->by_script, field->index) || lt_binding_of(list->object, field);
    const char *color = is_scripted                     ? LT_INK_ACCENT
                        : is_given(list->object, field) ? LT_INK_PLAIN
                                                        : LT_INK_MUTED;
    lt_value value;
    lt_property_get(list->object, field, &value);
    lt_surface_put_line(list->surface, row->first_child, field->prop->name, color);
    lt_surface_put_line(list->surface, row->last_child, spell(&field->prop->is, &value, &(lt_error){""}),
                        color);
}

void lt_properties_show(lt_debug_surface *surface, lt_object *object) {
    listing list = {surface, object};
    lt_error origin = {""};
    if (object && object->at.file) lt_fail(&origin, "%s:%u", object->at.file->shown, object->at.line);
    lt_surface_put_line(surface, lt_surface_find(surface, "Origin"), origin.text, nullptr);
    /* Those that have been given a value come first. */
    for (int round = 0; round < 2 && object; round++) {
        const lt_extension *extension = lt_object_extension(object);
        for (int i = 0; extension && i < extension->count; i++)
            if (extension->extras[i].is_declared &&
                is_given(object, &extension->extras[i].field) == (round == 0))
                list.fields[list.count++] = &extension->extras[i].field;
        LT_EACH (field, object->type->fields)
            if (is_given(object, field) == (round == 0)) list.fields[list.count++] = field;
    }
    lt_surface_fill(surface, "Properties", list.count, fill_row, &list);
}
