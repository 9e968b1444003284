#include "data/loader.h"

#include "base/embedded.h"
#include "base/suggest.h"
#include "data/binding.h"
#include "data/event.h"
#include "data/names.h"
#include "data/phrase.h"
#include "data/property.h"
#include "data/translated.h"

enum { MAX_COMPONENT_DEPTH = 32 };

/* One use of a file, or one row of a template. */
typedef struct scope {
    lt_registry *registry;
    lt_files *files;
    const lt_file *component; /* NULL outside any */
    const struct scope *outer;
    lt_parameters parameters;
    lt_map names; /* to the lt_xml_attribute that first gave each */
    lt_string expanded;
    const lt_template *template; /* if the next object to be made is a row */
    uint32_t index;
    bool has_templates;
    double share_done, share_of_element; /* of the whole load, for its progress */
} scope;

/* An element as it is being read. Where it stands for a component, the body of that is read first. */
typedef struct reading {
    scope *scope;
    const lt_xml_element *element;
    const lt_component *component;
    struct reading *user;
    lt_object *object;
    lt_field_set seen;
    bool has_children; /* which of the two rounds over its attributes this is */
} reading;

static bool is_named(const lt_xml_element *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

static void close_scope(scope *s) {
    lt_map_free(&s->names, NULL);
    lt_string_free(&s->expanded);
}

static const char *value_of(scope *s, const lt_xml_attribute *attribute, lt_position *at) {
    *at = attribute->at;
    return lt_parameters_expand(&s->parameters, attribute->value, &s->expanded, at);
}

static bool claim_name(scope *s, const lt_xml_attribute *attribute, lt_error *error) {
    /* Copies would be freed in the order of their hashes, which scatters all that is allocated next. */
    s->names.borrows_keys = true;
    lt_map_entry *entry = lt_map_put(&s->names, attribute->value, strlen(attribute->value));
    const lt_xml_attribute *first = entry->value;
    if (!first) entry->value = (void *)attribute;
    return !first || !attribute->value[0] ||
           lt_fail(error, "the name \"%.*s\" is already used on line %u; rename one of the two",
                   LT_QUOTE(attribute->value), first->at.line);
}

static bool refuse_attribute(const reading *r, const char *name, lt_error *error) {
    if (!r->component) return lt_type_lacks_property(r->object->type, name, error);
    lt_suggestion suggestion = lt_suggest_for(name);
    LT_EACH (parameter, r->component->parameters) lt_suggest_consider(&suggestion, parameter->name);
    lt_fail(error, "%s has no parameter \"%.*s\"", r->component->file->shown, LT_QUOTE(name));
    return !lt_suggest_append(&suggestion, error) && lt_type_lacks_property(r->object->type, name, error);
}

static bool read_attribute(reading *r, const lt_xml_attribute *attribute, lt_position *at, lt_error *error) {
    lt_object *object = r->object;
    const lt_field *field = lt_type_field(object->type, attribute->name);
    if (r->has_children != (field && field->prop->flags & LT_PROP_AFTER_CHILDREN)) return true;
    const char *value = value_of(r->scope, attribute, at);
    if (!field) {
        const lt_event_type *event = lt_event_for_property(object->type, attribute->name);
        if (!event) return refuse_attribute(r, attribute->name, error);
        if (strchr(value, '{'))
            return lt_fail(error, "a handler cannot be bound; write the function's name without braces");
        /* A parameter that is left empty gives no handler. */
        if (value[0] || !attribute->value[0])
            lt_event_add_handler(
                object, (lt_handler){.event = event, .function_name = lt_format("%s", value), .at = *at});
        return true;
    }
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
static bool is_directive(const reading *r, const char *name) {
    if (r->object->template && !r->user && (strcmp(name, "Repeat") == 0 || strcmp(name, "As") == 0))
        return true;
    if (r->component)
        return strcmp(name, "Source") == 0 ||
               lt_parameters_find(&r->component->parameters, name, strlen(name));
    return is_named(r->element, "Widget") && strcmp(name, "Type") == 0;
}

static void read_attributes(reading *r, const lt_xml_element *element) {
    for (size_t i = 0; i < element->attribute_count; i++) {
        const lt_xml_attribute *attribute = &element->attributes[i];
        lt_position at = attribute->at;
        lt_error error;
        if (!is_directive(r, attribute->name) && !read_attribute(r, attribute, &at, &error))
            lt_report_error(r->scope->registry->report, at, "%s", error.text);
    }
}

static void read_properties(reading *innermost, lt_object *object, bool has_children) {
    for (reading *r = innermost; r; r = r->user) {
        r->object = object;
        r->has_children = has_children;
        read_attributes(r, r->element);
        for (const lt_xml_element *child = r->element->first_child; child; child = child->next)
            if (is_named(child, "Property")) read_attributes(r, child);
    }
}

static void read_child(scope *s, lt_object *parent, const lt_xml_element *element);

static void read_object(reading *innermost, lt_object *object) {
    lt_report *report = object->type->registry->report;
    for (const reading *r = innermost; r; r = r->user) {
        object->at = r->element->at;
        object->template = r->scope->template;
        object->item_index = r->scope->index;
        r->scope->template = NULL;
    }
    LT_RESERVE(object->origins, innermost->element->attribute_count);
    read_properties(innermost, object, false);
    for (const reading *r = innermost; r; r = r->user) {
        if (r->element->has_text)
            lt_report_error(
                report, r->element->at,
                "text cannot stand between the tags of %s; put it in an attribute, such as Text=\"...\"",
                r->element->name);
        for (const lt_xml_element *child = r->element->first_child; child; child = child->next)
            read_child(r->scope, object, child);
    }
    read_properties(innermost, object, true);
    lt_error error;
    if (object->type->hooks.verify && !object->type->hooks.verify(object, &error))
        lt_report_error(report, object->at, "%s", error.text);
}

/* An element that cannot be made is skipped, but the faults inside it are still worth knowing. */
static void check_strays(scope *s, lt_object *parent, const lt_xml_element *element) {
    for (const lt_xml_element *child = element->first_child; child; child = child->next) {
        const lt_xml_attribute *named = lt_xml_attribute_named(child, "Type");
        const char *name = named ? named->value : child->name;
        lt_error ignored;
        if (lt_registry_child_type(parent, name, &ignored) || !lt_registry_type(s->registry, name))
            read_child(s, parent, child);
        else
            check_strays(s, parent, child);
    }
}

static lt_object *make(reading *r, lt_object *parent);

static lt_object *make_body(const scope *outer, reading *user, const lt_component *component,
                            lt_object *parent) {
    scope inner = {outer->registry, outer->files, component->file, outer, component->parameters};
    lt_object *object = make(&(reading){&inner, component->body, .user = user}, parent);
    close_scope(&inner);
    return object;
}

static const lt_file *find_component(const reading *r, lt_position *at, lt_error *error) {
    const lt_xml_attribute *source = lt_xml_attribute_named(r->element, "Source");
    if (!source)
        return lt_fail(error, "Component needs a Source, as in <Component Source=\"slot.xml\"/>"), NULL;
    const char *name = value_of(r->scope, source, at);
    const lt_file *file = lt_files_find(r->scope->files, name, at->file, error);
    int depth = 0;
    for (const scope *s = r->scope; s && file; s = s->outer) {
        if (s->component == file)
            return lt_fail(error, "%s uses itself, directly or through others; take it out of one of them",
                           file->shown),
                   NULL;
        if (s->component && ++depth == MAX_COMPONENT_DEPTH)
            return lt_fail(error, "components may be nested at most %d deep", MAX_COMPONENT_DEPTH), NULL;
    }
    return file;
}

static void give_parameters(const reading *r, lt_component *component, const lt_xml_element *element) {
    for (size_t i = 0; i < element->attribute_count; i++) {
        lt_position at;
        char *value = lt_format("%s", value_of(r->scope, &element->attributes[i], &at));
        const char *name = element->attributes[i].name;
        if (lt_component_give(component, name, value, at) && r->scope->registry->translations)
            lt_parameters_find(&component->parameters, name, strlen(name))->phrase =
                lt_phrase_make(element->attributes[i].value, &r->scope->parameters);
    }
}

static lt_object *make_component(reading *r, lt_object *parent) {
    lt_position at = r->element->at;
    lt_error error;
    lt_component component;
    const lt_file *file = find_component(r, &at, &error);
    if (!file) lt_report_error(r->scope->registry->report, at, "%s", error.text);
    if (!file || !lt_component_open(r->scope->registry, r->scope->files, file, &component)) return NULL;
    give_parameters(r, &component, r->element);
    for (const lt_xml_element *child = r->element->first_child; child; child = child->next)
        if (is_named(child, "Property")) give_parameters(r, &component, child);
    r->component = &component;
    lt_object *object = make_body(r->scope, r, &component, parent);
    r->component = NULL;
    lt_parameters_free(&component.parameters);
    return object;
}

static lt_object *make(reading *r, lt_object *parent) {
    const lt_xml_element *element = r->element;
    bool is_generic = is_named(element, "Widget");
    const lt_xml_attribute *named = is_generic ? lt_xml_attribute_named(element, "Type") : NULL;
    const char *name = named ? named->value : element->name;
    if (strcmp(name, "Component") == 0) return make_component(r, parent);
    lt_error error;
    const lt_type *type = NULL;
    if (is_generic && !named)
        lt_fail(&error, "Widget needs a Type, as in <Widget Type=\"Button\">");
    else
        type = lt_registry_child_type(parent, name, &error);
    lt_object *object = type ? lt_object_create(type, parent, &error) : NULL;
    if (object)
        read_object(r, object);
    else
        lt_report_error(r->scope->registry->report, named ? named->at : element->at, "%s", error.text);
    if (!type && !r->scope->template) check_strays(r->scope, parent, element);
    return object;
}

static lt_object *make_row(scope row, const lt_template *template) {
    row.parameters = template->parameters;
    row.template = template;
    lt_object *object = make(&(reading){&row, template->element}, lt_object_holder(template->owner));
    if (object) lt_object_move_before(object, template->owner);
    close_scope(&row);
    return object;
}

/* One row is made at once, so that its faults are found even if the array is empty. */
static void make_template(scope *s, lt_object *parent, const lt_xml_element *element,
                          const lt_xml_attribute *repeat) {
    lt_template *template = parent->type->hooks.make_template(lt_object_content(parent));
    const lt_xml_attribute *as = lt_xml_attribute_named(element, "As");
    template->element = element;
    template->parameters = lt_parameters_copy(&s->parameters);
    template->owner->at = element->at;
    if (as) lt_string_set(&template->item_name, as->value, strlen(as->value));
    s->has_templates = template->owner->parent->holds_rows = true;
    lt_position at;
    lt_error error;
    const char *array = value_of(s, repeat, &at);
    if (!lt_binding_read(template->owner, lt_type_field(template->owner->type, "Repeat"), array, at, &error))
        lt_report_error(s->registry->report, at, "%s; or name an array in braces, as in Repeat=\"{items}\"",
                        error.text);
    make_row((scope){s->registry, s->files, .outer = s, .index = 1}, template);
}

static size_t count_elements(const lt_xml_element *element) {
    size_t count = 1;
    for (const lt_xml_element *child = element->first_child; child; child = child->next)
        count += count_elements(child);
    return count;
}

/* A file divides the share of the element that names it among its own elements. */
static void begin_progress(scope *s, const lt_xml_element *root) {
    lt_progress *progress = &s->registry->progress;
    if (!progress->show) return;
    s->share_done = progress->share_done;
    s->share_of_element = progress->share_of_element /= (double)count_elements(root);
}

static void step_progress(scope *s) {
    lt_progress *progress = &s->registry->progress;
    if (s->share_of_element > 0) {
        progress->share_done = s->share_done += s->share_of_element;
        progress->share_of_element = s->share_of_element;
    }
    progress->show(progress->context, progress->share_done);
}

static void read_child(scope *s, lt_object *parent, const lt_xml_element *element) {
    lt_report *report = s->registry->report;
    if (is_named(element, "Property")) {
        if (element->first_child || element->has_text)
            lt_report_error(report, element->at, "Property holds only attributes: <Property Text=\"...\"/>");
        return;
    }
    if (lt_report_is_full(report) && report->error_count) return;
    if (s->registry->progress.show) step_progress(s);
    const lt_xml_attribute *repeat =
        parent->type->hooks.make_template ? lt_xml_attribute_named(element, "Repeat") : NULL;
    if (repeat)
        make_template(s, parent, element, repeat);
    else
        make(&(reading){s, element}, parent);
}

static bool check_root(const scope *s, const lt_xml_element *element, const lt_class *root) {
    if (element && !is_named(element, root->name))
        lt_report_error(s->registry->report, element->at, "the root element must be %s, not %.*s", root->name,
                        LT_QUOTE(element->name));
    return element && is_named(element, root->name);
}

static lt_object *make_root(scope *s, const lt_xml_element *element, const lt_class *root) {
    if (!check_root(s, element, root)) return NULL;
    begin_progress(s, element);
    lt_error error;
    lt_object *object = lt_object_create(lt_registry_type(s->registry, root->name), NULL, &error);
    if (object)
        read_object(&(reading){s, element}, object);
    else
        lt_report_error(s->registry->report, element->at, "%s", error.text);
    close_scope(s);
    return object;
}

const lt_xml_element *lt_load_children(lt_object *parent, const lt_file *file, const lt_class *root) {
    lt_registry *registry = parent->type->registry;
    scope s = {registry, registry->files};
    const lt_xml_element *element = lt_document_get(registry, registry->files, file);
    if (!check_root(&s, element, root)) return NULL;
    begin_progress(&s, element);
    for (const lt_xml_element *child = element->first_child; child; child = child->next)
        read_child(&s, parent, child);
    close_scope(&s);
    return element;
}

lt_object *lt_load_file(lt_registry *registry, lt_files *files, const lt_file *file, const lt_class *root) {
    scope s = {registry, files};
    bool was_kept = lt_map_named(&registry->documents, file->path);
    lt_object *object = make_root(&s, lt_document_get(registry, files, file), root);
    if (!was_kept && !s.has_templates) lt_document_drop(registry, file);
    return object;
}

lt_object *lt_load_embedded(lt_registry *registry, const lt_file *file, const lt_class *root) {
    const lt_embedded_file *embedded = lt_embedded_find(file->path);
    lt_arena arena = {0};
    lt_object *object =
        make_root(&(scope){.registry = registry},
                  lt_xml_parse(embedded->text, embedded->size, file, &arena, registry->report), root);
    lt_arena_free(&arena);
    return object;
}

lt_object *lt_load_component(lt_files *files, lt_object *parent, const lt_component *component) {
    return make_body(&(scope){parent->type->registry, files}, NULL, component, parent);
}

lt_object *lt_load_row(lt_files *files, const lt_template *template, uint32_t index) {
    return make_row((scope){template->owner->type->registry, files, .index = index}, template);
}
