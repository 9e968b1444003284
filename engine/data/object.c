#include "data/object.h"

#include "data/binding.h"
#include "data/component.h"
#include "data/event.h"
#include "data/extension.h"
#include "data/names.h"
#include "data/property.h"
#include "data/translated.h"

static bool accept_name(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    if (strchr(value->text, '/'))
        return lt_fail(error, "a Name cannot contain \"/\", which separates the names in a path");
    lt_object_rename(object, value->text);
    return true;
}

static void read_name(lt_object *object, lt_value *value) {
    *value = lt_text_value(lt_object_name(object));
}

static void read_type(lt_object *object, lt_value *value) {
    *value = lt_text_value(object->type->class->name);
}

static const lt_prop props[] = {{"Name",
                                 {LT_STRING},
                                 .flags = LT_PROP_NOT_STORED,
                                 .accept = accept_name,
                                 .read = read_name,
                                 .doc = "What `find` knows it by. Unique within its file."},
                                {"Type",
                                 {LT_STRING},
                                 .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,
                                 .read = read_type,
                                 .doc = "The name of its type."},
                                {}};

const lt_class lt_object_class = {
    .name = "Object", .size = sizeof(lt_object), .props = props, .doc = "Anything that a file declares."};

static void link_last(lt_object *object) {
    lt_object *parent = object->parent;
    object->previous = parent->last_child;
    object->next = nullptr;
    *(object->previous ? &object->previous->next : &parent->first_child) = object;
    parent->last_child = object;
}

static void unlink_from_siblings(lt_object *object) {
    *(object->previous ? &object->previous->next : &object->parent->first_child) = object->next;
    *(object->next ? &object->next->previous : &object->parent->last_child) = object->previous;
}

static void run_base_first(lt_object *object, const lt_class *class, bool is_ready) {
    if (class->base) run_base_first(object, class->base, is_ready);
    void (*hook)(lt_object *) = is_ready ? class->ready : class->create;
    if (hook) hook(object);
}

static lt_object *construct(const lt_type *type, lt_object *parent, bool is_part) {
    lt_object *object = lt_alloc(type->hooks.size);
    object->type = type;
    object->handle = lt_handles_add(&type->registry->objects, object);
    object->parent = parent;
    object->is_part = is_part;
    if (parent) {
        object->depth = parent->depth + 1;
        link_last(object);
    }
    run_base_first(object, type->class, false);
    lt_property_store_initial_values(object);
    run_base_first(object, type->class, true);
    return object;
}

lt_object *lt_object_create(const lt_type *type, lt_object *parent, lt_error *error) {
    if (type->registry->objects.live_count >= LT_MAX_OBJECTS)
        return lt_fail(error, "a game may have at most %d objects at a time; destroy those no longer needed",
                       LT_MAX_OBJECTS),
               nullptr;
    if (parent && parent->depth >= LT_MAX_OBJECT_DEPTH)
        return lt_fail(error, "objects may be nested at most %d deep", LT_MAX_OBJECT_DEPTH), nullptr;
    return construct(type, parent ? lt_object_content(parent) : nullptr, false);
}

lt_object *lt_object_create_part(lt_object *parent, const lt_class *class) {
    return construct(lt_registry_type(parent->type->registry, class->name), parent, true);
}

static void destroy_tree(lt_object *object) {
    object->is_destroyed = true;
    while (object->last_child) destroy_tree(object->last_child);
    lt_registry *registry = object->type->registry;
    for (const lt_class *class = object->type->class; class; class = class->base)
        if (class->destroy) class->destroy(object);
    lt_event_remove_handlers(object);
    lt_object_rename(object, "");
    lt_handles_remove(&registry->objects, object->handle);
    /* It keeps its `parent`, so that an event can still bubble past it. */
    if (object->parent) unlink_from_siblings(object);
    LT_PUSH(registry->destroyed, object);
}

void lt_object_destroy(lt_object *object) {
    if (!object || object->is_destroyed) return;
    if (object->parent && object->place.element && !object->is_discarded)
        lt_object_remember_gone(object->parent, object->place);
    destroy_tree(object);
}

void lt_object_remember_gone(lt_object *parent, lt_place place) {
    lt_gone *gone = LT_NEW(lt_gone);
    *gone = (lt_gone){parent->gone, place};
    parent->gone = gone;
}

void lt_object_forget_gone(lt_object *parent) {
    for (lt_gone *gone; (gone = parent->gone); free(gone)) parent->gone = gone->next;
}

void lt_object_free(lt_object *object) {
    lt_object_extend(object, nullptr);
    lt_property_free_values(object);
    lt_bindings_free(object);
    lt_translated_free(object);
    lt_object_forget_gone(object);
    lt_recipe_free(object->recipe);
    free(object->origins.items);
    free(object->handlers.items);
    free(object);
}

void lt_object_move_before(lt_object *object, lt_object *sibling) {
    if (object == sibling) return;
    unlink_from_siblings(object);
    object->previous = sibling->previous;
    object->next = sibling;
    *(object->previous ? &object->previous->next : &object->parent->first_child) = object;
    sibling->previous = object;
}

static void tell_of_move(lt_object *object, const lt_class *class, lt_object *former_parent) {
    if (class->base) tell_of_move(object, class->base, former_parent);
    if (class->moved) class->moved(object, former_parent);
}

void lt_object_move(lt_object *object, lt_object *parent, lt_object *sibling) {
    lt_object *former_parent = object->parent;
    if (parent == former_parent && (sibling == object || sibling == object->next)) return;
    unlink_from_siblings(object);
    object->parent = parent;
    link_last(object);
    if (sibling) lt_object_move_before(object, sibling);
    LT_EACH_IN_TREE (below, object) below->depth = below->parent->depth + 1;
    tell_of_move(object, object->type->class, former_parent);
}

lt_object *lt_object_content(lt_object *object) {
    return object->type->hooks.content ? object->type->hooks.content(object) : object;
}

lt_object *lt_object_holder(const lt_object *object) {
    lt_object *parent = object->parent;
    return parent && parent->parent && lt_object_content(parent->parent) == parent ? parent->parent : parent;
}

lt_object *lt_object_row(lt_object *object) {
    while (object && !object->template) object = object->parent;
    return object;
}

lt_object *lt_object_walk(const lt_object *at, const lt_object *top) {
    if (at->first_child) return at->first_child;
    while (at != top && !at->next) at = at->parent;
    return at == top ? nullptr : at->next;
}

bool lt_object_is_within(const lt_object *object, const lt_object *ancestor) {
    while (object && object->depth > ancestor->depth) object = object->parent;
    return object == ancestor;
}
