#include "data/registry.h"

#include "base/suggest.h"
#include "data/declared.h"
#include "data/files.h"
#include "data/translations.h"
#include "data/xml_files.h"

#include <assert.h>
#include <stdio.h>

lt_registry *lt_registry_create(lt_files *files, lt_report *report) {
    lt_registry *registry = LT_NEW(lt_registry);
    registry->files = files;
    registry->report = report;
    return registry;
}

static void free_type(void *data) {
    lt_type *type = data;
    free(type->fields.items);
    free(type->events.items);
    lt_map_free(&type->fields_by_name, nullptr);
    if (type->source) free((void *)type->class->name), free((void *)type->class);
    free(type);
}

void lt_registry_destroy(lt_registry *registry) {
    if (!registry) return;
    lt_registry_collect(registry);
    LT_EACH (type, registry->types) free_type(*type);
    lt_map_free(&registry->scene_types, free_type);
    lt_declarations_free(registry);
    free(registry->types.items);
    lt_map_free(&registry->types_by_name, nullptr);
    lt_map_free(&registry->names, free);
    free(registry->objects.slots.items);
    free(registry->destroyed.items);
    free(registry->bindings.items);
    free(registry->unscripted.items);
    lt_xml_files_free(registry);
    lt_translations_close(registry->translations);
    free(registry);
}

static lt_type *make_type(lt_registry *registry, const lt_class *class, void *context) {
    lt_type *type = LT_NEW(lt_type);
    *type = (lt_type){.class = class, .hooks = *class, .registry = registry, .context = context};
    for (const lt_class *base = class->base; base; base = base->base) {
        if (!type->hooks.size) type->hooks.size = base->size;
        if (!type->hooks.holds) type->hooks.holds = base->holds;
        if (!type->hooks.content) type->hooks.content = base->content;
        if (!type->hooks.make_template) type->hooks.make_template = base->make_template;
        if (!type->hooks.changed) type->hooks.changed = base->changed;
        if (!type->hooks.listens) type->hooks.listens = base->listens;
        if (!type->hooks.reads_markup) type->hooks.reads_markup = base->reads_markup;
        if (!type->hooks.row) type->hooks.row = base->row;
        if (!type->hooks.reread) type->hooks.reread = base->reread;
        if (!type->hooks.picked) type->hooks.picked = base->picked;
        if (!type->hooks.pick) type->hooks.pick = base->pick;
        if (!type->hooks.verify) type->hooks.verify = base->verify;
    }
    return type;
}

void lt_registry_add(lt_registry *registry, const lt_class *class, void *context) {
    lt_type *type = make_type(registry, class, context);
    LT_PUSH(registry->types, type);
    lt_map_put(&registry->types_by_name, class->name, strlen(class->name))->value = type;
}

void lt_registry_collect(lt_registry *registry) {
    LT_EACH (object, registry->destroyed) lt_object_free(*object);
    registry->destroyed.count = 0;
}

/* A class may declare a property of its base anew, with the same type and storage. */
static void add_field(lt_type *type, const lt_prop *prop) {
    size_t index = 0;
    while (index < type->fields.count && strcmp(type->fields.items[index].prop->name, prop->name) != 0)
        index++;
    if (index == type->fields.count) LT_PUSH(type->fields, (lt_field){});
    type->fields.items[index] = (lt_field){.prop = prop, .index = (unsigned)index, .initial = prop->initial};
}

static void inherit(lt_type *type, const lt_class *class) {
    if (class->base) inherit(type, class->base);
    for (const lt_prop *prop = class->props; prop && prop->name; prop++) add_field(type, prop);
    for (const lt_default *other = class->defaults; other && other->prop; other++)
        LT_EACH (field, type->fields)
            if (strcmp(field->prop->name, other->prop) == 0) field->initial = other->initial;
    for (const lt_event_type *const *event = class->events; event && *event; event++)
        LT_PUSH(type->events, *event);
}

static void complete(lt_type *type) {
    inherit(type, type->class);
    assert(type->fields.count <= LT_FIRST_EXTRA && type->events.count <= LT_MAX_EVENTS);
    LT_EACH (field, type->fields) {
        const lt_prop *prop = field->prop;
        lt_map_put(&type->fields_by_name, prop->name, strlen(prop->name))->value = field;
        type->is_extensible |= prop->flags & LT_PROP_EXTENDS;
        lt_error error;
        if (field->initial &&
            !lt_value_parse(&prop->is, field->initial, strlen(field->initial), &field->initial_value, &error))
            lt_report_error(type->registry->report, (lt_position){}, "the default of %s %s", prop->name,
                            error.text);
    }
    type->is_complete = true;
}

const lt_type *lt_registry_type(lt_registry *registry, const char *name) {
    lt_type *type = lt_map_named(&registry->types_by_name, name);
    if (type && !type->is_complete) complete(type);
    return type;
}

static bool may_hold(const lt_object *parent, const lt_class *child) {
    return !child->is_internal && parent->type->hooks.holds && parent->type->hooks.holds(parent, child);
}

/* nullptr if there is no such file. */
static const lt_type *scene_type(lt_registry *registry, const char *name, const lt_file *from) {
    struct {
        const lt_file *file;
        char name[256];
    } key;
    if (!lt_starts_like_a_type(name) || strpbrk(name, "/\\.*") ||
        (size_t)snprintf(key.name, sizeof key.name, "%s.scene", name) >= sizeof key.name ||
        !(key.file = lt_files_find(registry->files, key.name, from, &(lt_error){})))
        return nullptr;
    lt_map_entry *entry = lt_map_put(&registry->scene_types, &key, sizeof(void *) + strlen(name));
    if (entry->value) return entry->value;
    lt_class *class = LT_NEW(lt_class);
    *class = *registry->scene_class;
    class->name = lt_format("%s", name);
    lt_type *type = entry->value = make_type(registry, class, nullptr);
    type->source = key.file;
    complete(type);
    return type;
}

/* Only those that are named like types, since most scenes are not meant to be one. */
static void consider_scenes(lt_registry *registry, const lt_file *from, lt_arena *names,
                            lt_suggestion *suggestion) {
    lt_file_list files = {};
    lt_files_list(registry->files, ".scene", from, &files);
    LT_EACH (file, files) {
        const char *name = lt_path_name((*file)->path);
        if (lt_starts_like_a_type(name))
            lt_suggest_consider(suggestion, lt_arena_text(names, name, strcspn(name, ".")));
    }
    free(files.items);
}

const lt_type *lt_registry_child_type(const lt_object *parent, const char *name, const lt_file *from,
                                      lt_error *error) {
    lt_registry *registry = parent->type->registry;
    const lt_type *type = lt_registry_type(registry, name);
    bool takes_scenes = !type && registry->scene_class && may_hold(parent, registry->scene_class);
    if (takes_scenes) type = scene_type(registry, name, from);
    if (type && may_hold(parent, type->class)) return type;

    lt_suggestion suggestion = lt_suggest_for(name);
    lt_error choices = {""};
    lt_arena names = {};
    if (takes_scenes && !lt_report_is_full(registry->report))
        consider_scenes(registry, from, &names, &suggestion);
    LT_EACH (other, registry->types) {
        if (!may_hold(parent, (*other)->class)) continue;
        lt_suggest_consider(&suggestion, (*other)->class->name);
        lt_error_append(&choices, "%s%s", choices.text[0] ? ", " : "", (*other)->class->name);
    }
    if (type)
        lt_fail(error, "%s cannot be inside %s", name, parent->type->class->name);
    else
        lt_fail(error, "unknown type \"%.*s\"", LT_QUOTE(name));
    if (type || !lt_suggest_append(&suggestion, error))
        lt_error_append(error, "; %s can hold: %s", parent->type->class->name,
                        choices.text[0] ? choices.text : "nothing");
    lt_arena_free(&names);
    return nullptr;
}

const lt_event_type *lt_type_event(const lt_type *type, const char *name) {
    LT_EACH (event, type->events)
        if (strcmp((*event)->name, name) == 0) return *event;
    return nullptr;
}

static void consider_events(const lt_type *type, const char *prefix, lt_suggestion *suggestion) {
    LT_EACH (event, type->events) {
        char name[64];
        snprintf(name, sizeof name, "%s%s", prefix, (*event)->name);
        lt_suggest_consider(suggestion, name);
    }
}

bool lt_type_lacks_property(const lt_type *type, const char *name, lt_error *error) {
    lt_fail(error, "%s has no property \"%.*s\"", type->class->name, LT_QUOTE(name));
    if (lt_report_is_full(type->registry->report)) return false;
    lt_suggestion suggestion = lt_suggest_for(name);
    LT_EACH (field, type->fields) lt_suggest_consider(&suggestion, field->prop->name);
    consider_events(type, "On", &suggestion);
    lt_suggest_append_nearest(&suggestion, error);
    return false;
}

bool lt_type_lacks_event(const lt_type *type, const char *name, lt_error *error) {
    lt_suggestion suggestion = lt_suggest_for(name);
    consider_events(type, "", &suggestion);
    lt_fail(error, "%s has no event \"%.*s\"", type->class->name, LT_QUOTE(name));
    lt_suggest_append_nearest(&suggestion, error);
    return false;
}
