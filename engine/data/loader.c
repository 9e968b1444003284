#include "data/loader.h"

#include "base/embedded.h"
#include "data/event.h"
#include "data/names.h"
#include "data/property.h"

typedef struct {
    lt_registry *registry;
    lt_map names; /* to the lt_xml_attribute that first gave each */
} loader;

/* An element as it is being read. */
typedef struct {
    lt_object *object;
    const lt_xml_attribute *type_attribute;
    lt_field_set seen;
    bool has_children; /* which of the two rounds over its attributes this is */
} reading;

static bool is_property_element(const lt_xml_element *element) {
    return strcmp(element->name, "Property") == 0;
}

static bool claim_name(loader *l, const lt_xml_attribute *attribute, lt_error *error) {
    lt_map_entry *entry = lt_map_put(&l->names, attribute->value, strlen(attribute->value));
    const lt_xml_attribute *first = entry->value;
    if (!first) entry->value = (void *)attribute;
    return !first || !attribute->value[0] ||
           lt_fail(error, "the name \"%.*s\" is already used on line %u; rename one of the two",
                   LT_QUOTE(attribute->value), first->at.line);
}

static bool add_handler(lt_object *object, const lt_xml_attribute *attribute, lt_error *error) {
    const lt_event_type *event = lt_event_for_property(object->type, attribute->name);
    if (!event) return lt_type_lacks_property(object->type, attribute->name, error);
    lt_event_add_handler(object, (lt_handler){.event = event,
                                              .function_name = lt_format("%s", attribute->value),
                                              .at = attribute->at});
    return true;
}

static bool read_attribute(loader *l, reading *r, const lt_xml_attribute *attribute, lt_error *error) {
    const lt_field *field = lt_type_field(r->object->type, attribute->name);
    if (r->has_children != (field && field->prop->flags & LT_PROP_AFTER_CHILDREN)) return true;
    if (!field) return add_handler(r->object, attribute, error);
    if (lt_field_set_has(&r->seen, field->index))
        return lt_fail(error, "%s is set twice, first on line %u; remove one", attribute->name,
                       lt_property_position(r->object, attribute->name).line);
    lt_field_set_put(&r->seen, field->index, true);
    if (field->prop == &lt_object_class.props[0] && !claim_name(l, attribute, error)) return false;
    return lt_property_set_text(r->object, field, attribute->value, strlen(attribute->value), LT_BY_FILE,
                                attribute->at, error);
}

static void read_attributes(loader *l, reading *r, const lt_xml_element *element) {
    for (size_t i = 0; i < element->attribute_count; i++) {
        const lt_xml_attribute *attribute = &element->attributes[i];
        lt_error error;
        if (attribute != r->type_attribute && !read_attribute(l, r, attribute, &error))
            lt_report_error(l->registry->report, attribute->at, "%s", error.text);
    }
}

static void read_properties(loader *l, reading *r, const lt_xml_element *element) {
    read_attributes(l, r, element);
    for (const lt_xml_element *child = element->first_child; child; child = child->next)
        if (is_property_element(child)) read_attributes(l, r, child);
}

static void read_child(loader *l, lt_object *parent, const lt_xml_element *element);

static void read_object(loader *l, lt_object *object, const lt_xml_element *element,
                        const lt_xml_attribute *type_attribute) {
    lt_report *report = l->registry->report;
    reading r = {.object = object, .type_attribute = type_attribute};
    object->at = element->at;
    LT_RESERVE(object->origins, element->attribute_count);
    read_properties(l, &r, element);
    if (element->has_text)
        lt_report_error(
            report, element->at,
            "text cannot stand between the tags of %s; put it in an attribute, such as Text=\"...\"",
            element->name);
    for (const lt_xml_element *child = element->first_child; child; child = child->next)
        read_child(l, object, child);
    r.has_children = true;
    read_properties(l, &r, element);
    lt_error error;
    if (object->type->hooks.verify && !object->type->hooks.verify(object, &error))
        lt_report_error(report, element->at, "%s", error.text);
}

/* An element that cannot be made is skipped, but the faults inside it are still worth knowing. */
static void check_strays(loader *l, lt_object *parent, const lt_xml_element *element) {
    for (const lt_xml_element *child = element->first_child; child; child = child->next) {
        const lt_xml_attribute *named = lt_xml_attribute_named(child, "Type");
        const char *name = named ? named->value : child->name;
        lt_error ignored;
        if (lt_registry_child_type(parent, name, &ignored) || !lt_registry_type(l->registry, name))
            read_child(l, parent, child);
        else
            check_strays(l, parent, child);
    }
}

static void read_child(loader *l, lt_object *parent, const lt_xml_element *element) {
    lt_report *report = l->registry->report;
    if (is_property_element(element)) {
        if (element->first_child || element->has_text)
            lt_report_error(report, element->at, "Property holds only attributes: <Property Text=\"...\"/>");
        return;
    }
    if (lt_report_is_full(report) && report->error_count) return;
    bool is_generic = strcmp(element->name, "Widget") == 0;
    const lt_xml_attribute *named = is_generic ? lt_xml_attribute_named(element, "Type") : NULL;
    lt_error error;
    const lt_type *type = NULL;
    if (is_generic && !named)
        lt_fail(&error, "Widget needs a Type, as in <Widget Type=\"Button\">");
    else
        type = lt_registry_child_type(parent, named ? named->value : element->name, &error);
    lt_object *object = type ? lt_object_create(type, parent, &error) : NULL;
    if (object) {
        read_object(l, object, element, named);
        return;
    }
    lt_report_error(report, named ? named->at : element->at, "%s", error.text);
    if (!type) check_strays(l, parent, element);
}

static lt_object *load(lt_registry *registry, const char *bytes, size_t size, const lt_file *file,
                       const lt_class *root) {
    lt_arena arena = {0};
    const lt_xml_element *element = lt_xml_parse(bytes, size, file, &arena, registry->report);
    lt_object *object = NULL;
    lt_error error;
    if (element && strcmp(element->name, root->name) != 0)
        lt_fail(&error, "the root element must be %s, not %.*s", root->name, LT_QUOTE(element->name));
    else if (element)
        object = lt_object_create(lt_registry_type(registry, root->name), NULL, &error);

    loader l = {.registry = registry};
    if (object)
        read_object(&l, object, element, NULL);
    else if (element)
        lt_report_error(registry->report, element->at, "%s", error.text);
    lt_map_free(&l.names, NULL);
    lt_arena_free(&arena);
    return object;
}

lt_object *lt_load_file(lt_registry *registry, lt_files *files, const lt_file *file, const lt_class *root) {
    lt_bytes bytes;
    lt_error error;
    if (!lt_files_read(files, file, &bytes, &error)) {
        lt_report_error(registry->report, (lt_position){file, 1, 1}, "%s", error.text);
        return NULL;
    }
    lt_object *object = load(registry, bytes.data, bytes.size, file, root);
    lt_bytes_free(&bytes);
    return object;
}

lt_object *lt_load_embedded(lt_registry *registry, const lt_file *file, const lt_class *root) {
    const lt_embedded_file *embedded = lt_embedded_find(file->path);
    return load(registry, embedded->text, embedded->size, file, root);
}
