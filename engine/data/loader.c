#include "data/loader.h"

#include "base/embedded.h"
#include "data/binding.h"
#include "data/declared.h"
#include "data/phrase.h"
#include "data/reading.h"
#include "data/revision.h"
#include "data/succession.h"
#include "data/xml_files.h"

enum { MAX_COMPONENT_DEPTH = 32 };

/* In a place, this tells the owner of a template from the object that the element makes without `Repeat`. */
#define REPEATED 0x80000000U

/* Where the next child goes. */
typedef struct {
    lt_object *parent;
    lt_object *previous; /* the last that the file has given it */
} cursor;

static void close_scope(lt_scope *s) {
    lt_map_free(&s->names, nullptr);
    lt_string_free(&s->expanded);
}

static void open_scope(lt_scope *s, lt_object *top) {
    if (!top->own_scope) top->own_scope = ++s->registry->last_id;
    s->id = top->own_scope;
}

static void read_children(lt_scope *s, cursor *at, const lt_xml_element *element);

static void take_places(lt_reading *innermost, lt_object *object) {
    for (const lt_reading *r = innermost; r; r = r->user) {
        object->at = r->element->at;
        object->template = r->scope->template;
        object->item_index = r->scope->index;
        r->scope->template = nullptr;
        if (!r->user && r->element->id && (r->scope->id || !object->parent))
            object->place = (lt_place){r->element->id, r->scope->id};
        if (!r->scope->id) open_scope(r->scope, object);
    }
}

static lt_edits find_edits(lt_reading *innermost, lt_object *object) {
    lt_origins former = object->origins;
    object->origins = (lt_origins){};
    lt_attributes_read(innermost, object, LT_NOTING_ORIGINS, nullptr);
    lt_edits edits = lt_edits_begin(object, &former);
    free(former.items);
    return edits;
}

/* What a scene file declares must be known before any attribute is read. */
static void take_declarations(lt_object *object, const lt_xml_element *element, bool is_revised) {
    if (!object->parent && lt_element_is(element, "Scene")) lt_object_declare(object, element);
    if (object->type->source && !is_revised) object->type->hooks.reread(object, object);
    const lt_xml_file *xml = is_revised && object->included
                                 ? lt_xml_files_kept(object->type->registry, object->included)
                                 : nullptr;
    if (xml) lt_object_declare(object, xml->root);
}

static void read_object(lt_reading *innermost, lt_object *object, bool is_revised) {
    lt_report *report = object->type->registry->report;
    take_places(innermost, object);
    take_declarations(object, innermost->element, is_revised);
    lt_edits edits = is_revised ? find_edits(innermost, object) : (lt_edits){};
    LT_RESERVE(object->origins, innermost->element->attribute_count);
    lt_attributes_read(innermost, object, LT_BEFORE_CHILDREN, is_revised ? &edits : nullptr);
    cursor at = {object};
    for (const lt_reading *r = innermost; r; r = r->user) {
        if (r->element->has_text)
            lt_report_error(
                report, r->element->at,
                "text cannot stand between the tags of %s; put it in an attribute, such as Text=\"...\"",
                r->element->name);
        read_children(r->scope, &at, r->element);
    }
    lt_attributes_read(innermost, object, LT_AFTER_CHILDREN, is_revised ? &edits : nullptr);
    if (is_revised) lt_edits_end(&edits);
    /* A revised object has values from scripts too, and the trial has checked those of the file. */
    lt_error error;
    if (!is_revised && object->type->hooks.verify && !object->type->hooks.verify(object, &error))
        lt_report_error(report, object->at, "%s", error.text);
}

static void read_child(lt_scope *s, cursor *at, const lt_xml_element *element);

/* An element that cannot be made is skipped, but the faults inside it are still worth knowing. */
static void check_strays(lt_scope *s, lt_object *parent, const lt_xml_element *element) {
    for (const lt_xml_element *child = element->first_child; child; child = child->next) {
        const lt_xml_attribute *named = lt_xml_attribute_named(child, "Type");
        const char *name = named ? named->value : child->name;
        lt_error ignored;
        if (lt_registry_child_type(parent, name, child->at.file, &ignored) ||
            !lt_registry_type(s->registry, name))
            read_child(s, &(cursor){parent}, child);
        else
            check_strays(s, parent, child);
    }
}

static lt_object *make(lt_reading *r, lt_object *parent);

static lt_object *make_body(const lt_scope *outer, lt_reading *user, const lt_component *component,
                            lt_object *parent) {
    lt_scope inner = {outer->registry, component->file, outer, component->parameters,
                      .former = outer->former};
    lt_object *object = make(&(lt_reading){&inner, component->body, .user = user}, parent);
    close_scope(&inner);
    return object;
}

static const lt_file *find_component(const lt_reading *r, lt_position *at, lt_error *error) {
    const lt_xml_attribute *source = lt_xml_attribute_named(r->element, "Source");
    if (!source)
        return lt_fail(error, "Component needs a Source, as in <Component Source=\"slot.xml\"/>"), nullptr;
    const char *name = lt_scope_value(r->scope, source, at);
    const lt_file *file = lt_files_find(r->scope->registry->files, name, at->file, error);
    int depth = 0;
    for (const lt_scope *s = r->scope; s && file; s = s->outer) {
        if (s->component == file)
            return lt_fail(error, "%s uses itself, directly or through others; take it out of one of them",
                           file->shown),
                   nullptr;
        if (s->component && ++depth == MAX_COMPONENT_DEPTH)
            return lt_fail(error, "components may be nested at most %d deep", MAX_COMPONENT_DEPTH), nullptr;
    }
    return file;
}

static void give_parameters(const lt_reading *r, lt_component *component, const lt_xml_element *element) {
    for (size_t i = 0; i < element->attribute_count; i++) {
        lt_position at;
        char *value = lt_format("%s", lt_scope_value(r->scope, &element->attributes[i], &at));
        const char *name = element->attributes[i].name;
        if (lt_component_give(component, name, value, at) && r->scope->registry->translations)
            lt_parameters_find(&component->parameters, name, strlen(name))->phrase =
                lt_phrase_make(element->attributes[i].value, &r->scope->parameters);
    }
}

static lt_object *make_component(lt_reading *r, lt_object *parent) {
    lt_position at = r->element->at;
    lt_error error;
    lt_component component;
    const lt_file *file = find_component(r, &at, &error);
    if (!file) lt_report_error(r->scope->registry->report, at, "%s", error.text);
    if (!file || !lt_component_open(r->scope->registry, file, &component)) return nullptr;
    give_parameters(r, &component, r->element);
    for (const lt_xml_element *child = r->element->first_child; child; child = child->next)
        if (lt_element_is(child, "Property")) give_parameters(r, &component, child);
    r->component = &component;
    lt_object *object = make_body(r->scope, r, &component, parent);
    r->component = nullptr;
    lt_parameters_free(&component.parameters);
    return object;
}

/* The object that the element made before the edit, or nullptr. */
static lt_object *claim_former(const lt_reading *r) {
    while (r->user) r = r->user;
    const lt_scope *s = r->scope;
    if (!s->id) return s->former;
    return s->registry->revision ? lt_revision_claim(s->registry, (lt_place){r->element->id, s->id})
                                 : nullptr;
}

static lt_object *make_as(lt_reading *r, const lt_type *type, lt_object *parent, lt_error *error) {
    lt_object *former = claim_former(r), *content = lt_object_content(parent);
    bool is_revised = former && former->type == type;
    if (is_revised && former->parent != content) lt_object_move(former, content, nullptr);
    if (former && !is_revised) lt_revision_discard(former);
    lt_object *object = is_revised ? former : lt_object_create(type, parent, error);
    if (!object) return nullptr;
    if (former) object->own_scope = former->own_scope;
    read_object(r, object, is_revised);
    if (former && !is_revised) lt_object_succeed(object, former);
    return object;
}

static lt_object *make(lt_reading *r, lt_object *parent) {
    const lt_xml_element *element = r->element;
    bool is_generic = lt_element_is(element, "Widget");
    const lt_xml_attribute *named = is_generic ? lt_xml_attribute_named(element, "Type") : nullptr;
    const char *name = named ? named->value : element->name;
    if (strcmp(name, "Component") == 0) return make_component(r, parent);
    lt_error error;
    const lt_type *type = nullptr;
    if (is_generic && !named)
        lt_fail(&error, "Widget needs a Type, as in <Widget Type=\"Button\">");
    else
        type = lt_registry_child_type(parent, name, element->at.file, &error);
    lt_object *object = type ? make_as(r, type, parent, &error) : nullptr;
    if (!object)
        lt_report_error(r->scope->registry->report, named ? named->at : element->at, "%s", error.text);
    if (!type && !r->scope->template) check_strays(r->scope, parent, element);
    return object;
}

static lt_object *make_row(lt_scope row, const lt_template *template) {
    row.parameters = template->parameters;
    row.template = template;
    lt_object *object = make(&(lt_reading){&row, template->element}, lt_object_holder(template->owner));
    if (object) lt_object_move_before(object, template->owner);
    close_scope(&row);
    return object;
}

/* After an edit, what is new or has moved goes behind its elder sibling. The rest keep their order, which the
   game may have changed. */
static void take_turn(cursor *at, lt_object *object, bool must_move) {
    lt_object *content = lt_object_content(at->parent),
              *next = at->previous ? at->previous->next : content->first_child;
    while (must_move && !at->previous && next && next->is_part && !next->place.element) next = next->next;
    if (must_move) lt_object_move(object, content, next);
    at->previous = object;
}

static void describe_template(lt_scope *s, lt_template *template, const lt_xml_element *element) {
    const lt_xml_attribute *as = lt_xml_attribute_named(element, "As");
    template->element = element;
    lt_parameters_free(&template->parameters);
    template->parameters = lt_parameters_copy(&s->parameters);
    template->owner->at = element->at;
    lt_string_set(&template->item_name, as ? as->value : "", as ? strlen(as->value) : 0);
    s->has_templates = template->owner->parent->holds_rows = true;
    lt_position at;
    lt_error error;
    const char *array = lt_scope_value(s, lt_xml_attribute_named(element, "Repeat"), &at);
    if (!lt_binding_read(template->owner, lt_type_field(template->owner->type, "Repeat"), array, at, &error))
        lt_report_error(s->registry->report, at, "%s; or name an array in braces, as in Repeat=\"{items}\"",
                        error.text);
}

static void revise_template(lt_scope *s, cursor *at, lt_template *template, const lt_xml_element *element) {
    lt_object *owner = template->owner;
    LT_ARRAY(lt_object *) rows = {};
    for (lt_object *row = owner->previous; row && row->template == template; row = row->previous)
        LT_PUSH(rows, row);
    take_turn(at, owner, element->is_moved || owner->parent != lt_object_content(at->parent));
    describe_template(s, template, element);
    for (size_t i = rows.count; i-- > 0;)
        make_row(
            (lt_scope){s->registry, .outer = s, .index = rows.items[i]->item_index, .former = rows.items[i]},
            template);
    free(rows.items);
}

/* One row is made at once, so that its faults are found even if the array is empty. */
static void make_template(lt_scope *s, cursor *at, const lt_xml_element *element) {
    lt_place place = {element->id ? element->id | REPEATED : 0, s->id};
    lt_object *former = s->registry->revision ? lt_revision_claim(s->registry, place) : nullptr;
    if (former) {
        revise_template(s, at, former->type->hooks.own_template(former), element);
        return;
    }
    lt_template *template = at->parent->type->hooks.make_template(lt_object_content(at->parent));
    template->owner->place = place;
    take_turn(at, template->owner, s->registry->revision);
    describe_template(s, template, element);
    make_row((lt_scope){s->registry, .outer = s, .index = 1}, template);
}

static void read_child(lt_scope *s, cursor *at, const lt_xml_element *element) {
    lt_registry *registry = s->registry;
    lt_report *report = registry->report;
    if (lt_element_is(element, "Property")) {
        if (element->first_child || element->has_text)
            lt_report_error(report, element->at, "Property holds only attributes: <Property Text=\"...\"/>");
        return;
    }
    if (lt_report_is_full(report) && report->error_count && !registry->revision) return;
    lt_progress_step(&registry->progress, &s->progress);
    if (at->parent->type->hooks.make_template && lt_xml_attribute_named(element, "Repeat")) {
        make_template(s, at, element);
        return;
    }
    if (registry->revision && lt_revision_keeps_gone(at->parent, (lt_place){element->id, s->id})) return;
    lt_object *content = lt_object_content(at->parent), *last = content->last_child;
    lt_object *object = make(&(lt_reading){s, element}, at->parent);
    if (object)
        take_turn(at, object, registry->revision && (element->is_moved || content->last_child != last));
}

static void read_children(lt_scope *s, cursor *at, const lt_xml_element *element) {
    for (const lt_xml_element *child = element->first_child; child; child = child->next)
        if (!lt_element_declares(element, child)) read_child(s, at, child);
}

static bool check_root(const lt_scope *s, const lt_xml_element *element, const lt_class *root) {
    if (element && !lt_element_is(element, root->name))
        lt_report_error(s->registry->report, element->at, "the root element must be %s, not %.*s", root->name,
                        LT_QUOTE(element->name));
    return element && lt_element_is(element, root->name);
}

static lt_object *make_root(lt_scope *s, const lt_xml_element *element, const lt_class *root) {
    if (!check_root(s, element, root)) return nullptr;
    s->progress = lt_progress_begin_file(&s->registry->progress, element);
    lt_error error;
    lt_object *object = lt_object_create(lt_registry_type(s->registry, root->name), nullptr, &error);
    if (object)
        read_object(&(lt_reading){s, element}, object, false);
    else
        lt_report_error(s->registry->report, element->at, "%s", error.text);
    close_scope(s);
    return object;
}

const lt_xml_element *lt_load_children(lt_object *parent, const lt_file *file, const lt_class *root) {
    lt_scope s = {parent->type->registry};
    const lt_xml_element *element = lt_xml_files_get(s.registry, parent->included = file, true);
    if (!check_root(&s, element, root)) return nullptr;
    s.progress = lt_progress_begin_file(&s.registry->progress, element);
    open_scope(&s, parent);
    lt_object_declare(parent, element);
    read_children(&s, &(cursor){parent}, element);
    close_scope(&s);
    return element;
}

lt_object *lt_load_file(lt_registry *registry, const lt_file *file, const lt_class *root) {
    lt_scope s = {registry};
    bool stays = registry->is_revisable || lt_xml_files_kept(registry, file);
    lt_object *object = make_root(&s, lt_xml_files_get(registry, file, false), root);
    if (!stays && !s.has_templates) lt_xml_file_free(lt_xml_files_keep(registry, file, nullptr));
    return object;
}

void lt_load_again(lt_object *root) {
    lt_scope s = {root->type->registry};
    read_object(&(lt_reading){&s, lt_xml_files_get(s.registry, root->at.file, false)}, root, true);
    close_scope(&s);
}

lt_object *lt_load_embedded(lt_registry *registry, const lt_file *file, const lt_class *root) {
    const lt_embedded_file *embedded = lt_embedded_find(file->path);
    lt_arena arena = {};
    lt_object *object =
        make_root(&(lt_scope){registry},
                  lt_xml_parse(embedded->text, embedded->size, file, &arena, registry->report), root);
    lt_arena_free(&arena);
    return object;
}

static lt_object *make_added(lt_object *parent, const lt_component *component, lt_object *former) {
    lt_registry *registry = parent->type->registry;
    return make_body(&(lt_scope){registry, .former = former}, nullptr, component, parent);
}

lt_object *lt_load_component(lt_object *parent, const lt_component *component) {
    lt_object *object = make_added(parent, component, nullptr);
    if (object && parent->type->registry->is_revisable) object->recipe = lt_recipe_of(component);
    return object;
}

void lt_load_recipe(const lt_recipe *recipe, lt_object *parent, lt_object *former) {
    lt_component component;
    if (!lt_component_open(parent->type->registry, recipe->file, &component)) return;
    LT_EACH (given, recipe->given)
        lt_component_give(&component, given->name, lt_format("%s", given->value), given->at);
    lt_object *object = make_added(parent, &component, former);
    lt_parameters_free(&component.parameters);
    if (!object || !former || object == former) return;
    lt_object_move(object, former->parent, former);
    object->recipe = former->recipe;
    former->recipe = nullptr;
}

lt_object *lt_load_row(const lt_template *template, uint32_t index) {
    return make_row((lt_scope){template->owner->type->registry, .index = index}, template);
}
