/* An element's attributes become properties, bindings and handlers. */
#include "base/suggest.h"
#include "data/event.h"
#include "data/extension.h"
#include "data/property.h"
#include "data/reading.h"
#include "data/translated.h"

typedef struct {
    lt_reading *reading;
    lt_object *object;
    lt_round round;
    lt_edits *edits;
    lt_field_set *extras; /* those that the file gives; nullptr until the type's own have been read */
} pass;

static bool claim_name(lt_scope *s, const lt_xml_attribute *attribute, lt_error *error) {
    /* Copies would be freed in the order of their hashes, which scatters all that is allocated next. */
    s->names.borrows_keys = true;
    lt_map_entry *entry = lt_map_put(&s->names, attribute->value, strlen(attribute->value));
    const lt_xml_attribute *first = entry->value;
    if (!first) entry->value = (void *)attribute;
    return !first || !attribute->value[0] ||
           lt_fail(error, "the name \"%.*s\" is already used on line %u; rename one of the two",
                   LT_QUOTE(attribute->value), first->at.line);
}

static bool refuse_attribute(const pass *p, const char *name, lt_error *error) {
    const lt_component *component = p->reading->component;
    if (!component) return lt_object_lacks_property(p->object, name, error);
    lt_suggestion suggestion = lt_suggest_for(name);
    LT_EACH (parameter, component->parameters) lt_suggest_consider(&suggestion, parameter->name);
    lt_fail(error, "%s has no parameter \"%.*s\"", component->file->shown, LT_QUOTE(name));
    return !lt_suggest_append(&suggestion, error) && lt_object_lacks_property(p->object, name, error);
}

static bool read_handler(const pass *p, const lt_xml_attribute *attribute, const char *value, lt_position at,
                         lt_error *error) {
    lt_object *object = p->object;
    const lt_event_type *event = lt_event_for_property(object->type, attribute->name);
    if (!event) return refuse_attribute(p, attribute->name, error);
    if (strchr(value, '{'))
        return lt_fail(error, "a handler cannot be bound; write the function's name without braces");
    if (!p->edits) lt_origin_note(object, lt_origin_of_event(object->type, event), value, at);
    if (p->round == LT_NOTING_ORIGINS || (p->edits && !lt_edits_cover_event(p->edits, event, value, at)))
        return true;
    /* A parameter that is left empty gives no handler. */
    if (value[0] || !attribute->value[0])
        lt_event_add_handler(object,
                             (lt_handler){.event = event, .function_name = lt_format("%s", value), .at = at});
    return true;
}

static bool may_have_extras(const lt_object *object) {
    return object->type->is_extensible || object->extras;
}

static bool read_extra(const pass *p, const lt_xml_attribute *attribute, lt_position *at, lt_error *error) {
    const lt_field *field = lt_object_field(p->object, attribute->name);
    if (!field) return refuse_attribute(p, attribute->name, error);
    lt_field_set_put(p->extras, field->index, true);
    const char *value = lt_scope_value(p->reading->scope, attribute, at);
    return lt_extra_read(p->object, field, value, *at, error);
}

static bool read_attribute(const pass *p, const lt_xml_attribute *attribute, lt_position *at,
                           lt_error *error) {
    lt_object *object = p->object;
    lt_reading *r = p->reading;
    const lt_field *field = lt_type_field(object->type, attribute->name);
    if (!field && may_have_extras(object) && !lt_event_for_property(object->type, attribute->name))
        return !p->extras || read_extra(p, attribute, at, error);
    if (p->extras) return true;
    lt_round due =
        field && field->prop->flags & LT_PROP_AFTER_CHILDREN ? LT_AFTER_CHILDREN : LT_BEFORE_CHILDREN;
    if (p->round != due && p->round != LT_NOTING_ORIGINS) return true;
    const char *value = lt_scope_value(r->scope, attribute, at);
    if (!field) return read_handler(p, attribute, value, *at, error);
    if (!p->edits) lt_origin_note(object, field->index, value, *at);
    if (p->round == LT_NOTING_ORIGINS || (p->edits && !lt_edits_cover(p->edits, field, value))) return true;
    if (lt_field_set_has(&r->seen, field->index))
        return lt_fail(error, "%s is set twice, first on line %u; remove one", attribute->name,
                       lt_property_position(object, attribute->name).line);
    lt_field_set_put(&r->seen, field->index, true);
    if (field->prop == &lt_object_class.props[0] && !claim_name(r->scope, attribute, error)) return false;
    if (!lt_binding_read(object, field, value, *at, error)) return false;
    lt_translated_note(object, field, attribute->value, &r->scope->parameters, *at);
    return true;
}

/* Such an attribute says what to make, and is no property of it. */
static bool is_directive(const pass *p, const char *name) {
    const lt_reading *r = p->reading;
    if (p->object->template && !r->user && (strcmp(name, "Repeat") == 0 || strcmp(name, "As") == 0))
        return true;
    if (r->component)
        return strcmp(name, "Source") == 0 ||
               lt_parameters_find(&r->component->parameters, name, strlen(name));
    return lt_element_is(r->element, "Widget") && strcmp(name, "Type") == 0;
}

static void read_all(const pass *p, const lt_xml_element *element) {
    for (size_t i = 0; i < element->attribute_count; i++) {
        const lt_xml_attribute *attribute = &element->attributes[i];
        lt_position at = attribute->at;
        lt_error error;
        if (!is_directive(p, attribute->name) && !read_attribute(p, attribute, &at, &error))
            lt_report_error(p->object->type->registry->report, at, "%s", error.text);
    }
}

static void read_each(pass p) {
    for (; p.reading; p.reading = p.reading->user) {
        read_all(&p, p.reading->element);
        for (const lt_xml_element *child = p.reading->element->first_child; child; child = child->next)
            if (lt_element_is(child, "Property")) read_all(&p, child);
    }
}

void lt_attributes_read(lt_reading *innermost, lt_object *object, lt_round round, lt_edits *edits) {
    read_each((pass){innermost, object, round, edits});
    if (round != LT_BEFORE_CHILDREN || !may_have_extras(object)) return;
    lt_field_set given = {};
    /* Where the file that declares them is at fault, they would all be unknown. */
    if (!object->lacks_extension) read_each((pass){innermost, object, round, edits, &given});
    lt_extras_keep_only(object, &given);
}
