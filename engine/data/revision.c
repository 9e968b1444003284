#include "data/revision.h"

#include "data/binding.h"
#include "data/loader.h"
#include "data/property.h"
#include "data/xml_files.h"
#include "data/xml_match.h"

typedef LT_ARRAY(lt_object *) object_list;

typedef struct lt_revision {
    lt_map by_place;     /* the objects that are yet to be claimed */
    lt_map gone;         /* the places of those that scripts destroyed */
    object_list placed;  /* all of the first, in the order of the tree */
    object_list readers; /* those that read a file of their own */
    object_list discarded;
} lt_revision;

lt_object *lt_revision_claim(lt_registry *registry, lt_place place) {
    lt_map *by_place = &registry->revision->by_place;
    lt_object *object = lt_map_get(by_place, &place, sizeof place);
    if (object) lt_map_remove(by_place, &place, sizeof place);
    return object;
}

bool lt_revision_keeps_gone(lt_object *parent, lt_place place) {
    bool is_gone = lt_map_get(&parent->type->registry->revision->gone, &place, sizeof place);
    if (is_gone) lt_object_remember_gone(parent, place);
    return is_gone;
}

void lt_revision_discard(lt_object *object) {
    LT_PUSH(object->type->registry->revision->discarded, object);
}

static bool reads_own_file(const lt_object *object) {
    return object->recipe || object->type->hooks.reread;
}

static void survey(lt_revision *revision, lt_object *root) {
    revision->by_place.borrows_keys = true;
    LT_EACH_IN_TREE (object, root) {
        for (const lt_gone *gone = object->gone; gone; gone = gone->next)
            lt_map_put(&revision->gone, &gone->place, sizeof gone->place)->value = root;
        lt_object_forget_gone(object);
        if (reads_own_file(object)) LT_PUSH(revision->readers, object);
        if (object == root || !object->place.element) continue;
        lt_map_put(&revision->by_place, &object->place, sizeof object->place)->value = object;
        LT_PUSH(revision->placed, object);
    }
}

static void discard_unclaimed(lt_revision *revision) {
    LT_EACH (each, revision->placed) {
        lt_object *object = *each;
        if (!lt_map_get(&revision->by_place, &object->place, sizeof object->place)) continue;
        for (lt_object *row = object->previous; row && row->template && row->template->owner == object;
             row = row->previous)
            lt_revision_discard(row);
        lt_revision_discard(object);
    }
}

static void revise_tree(lt_object *root) {
    lt_registry *registry = root->type->registry;
    lt_revision revision = {};
    survey(&revision, root);
    registry->revision = &revision;
    if (root->place.element) lt_load_again(root);
    LT_EACH (reader, revision.readers) {
        lt_object *object = *reader;
        if (object->type->hooks.reread) object->type->hooks.reread(object, object);
        if (object->recipe) lt_load_recipe(object->recipe, lt_object_holder(object), object);
    }
    discard_unclaimed(&revision);
    registry->revision = nullptr;

    const lt_script_hooks *script = &registry->script;
    LT_EACH (object, revision.discarded) {
        if (script->leave && !(*object)->is_destroyed) script->leave(script->context, *object);
        (*object)->is_discarded = true;
        lt_object_destroy(*object);
    }
    lt_map_free(&revision.by_place, nullptr);
    lt_map_free(&revision.gone, nullptr);
    free(revision.placed.items);
    free(revision.readers.items);
    free(revision.discarded.items);
}

/* With no file, all of them. */
static object_list roots_of(const lt_registry *registry, const lt_file *file) {
    object_list roots = {};
    LT_EACH (slot, registry->objects.slots) {
        lt_object *object = slot->target;
        if (object && !object->parent && (!file || (object->place.element && object->at.file == file)))
            LT_PUSH(roots, object);
    }
    return roots;
}

static void revise_roots(lt_registry *registry, const object_list *roots) {
    LT_EACH (root, *roots)
        if (!(*root)->is_destroyed) revise_tree(*root);
    lt_bindings_sweep(registry);
}

void lt_revise_all(lt_registry *registry) {
    object_list roots = roots_of(registry, nullptr);
    revise_roots(registry, &roots);
    free(roots.items);
}

/* A bare copy of the object and its holders, with the skin and the scripts that a child of it would see. */
static lt_object *stand_in_for(lt_object *object, lt_object **root) {
    lt_error ignored;
    lt_object *parent = object->parent ? stand_in_for(lt_object_holder(object), root) : nullptr;
    lt_object *copy = parent || !object->parent ? lt_object_create(object->type, parent, &ignored) : nullptr;
    if (!object->parent) *root = copy;
    if (!copy) return nullptr;
    copy->at = object->at;
    copy->scene = object->scene;
    copy->script_file = object->script_file;
    const lt_field *skin = lt_type_field(object->type, "Skin");
    if (!skin) return copy;
    lt_value name;
    lt_property_get(object, skin, &name);
    lt_property_set(copy, skin, &name, LT_BY_ENGINE, object->at, &ignored);
    return copy;
}

static void end_try(lt_object *trial, const lt_trial_hooks *hooks) {
    if (!trial) return;
    const lt_script_hooks *script = &trial->type->registry->script;
    if (hooks->checks_handlers && script->check_trial) script->check_trial(script->context, trial);
    lt_object_destroy(trial);
}

/* Scripts may have added thousands from one file, and one of them serves to try it. */
static void try_added(lt_object *root, lt_map *tried, const lt_trial_hooks *hooks) {
    LT_EACH_IN_TREE (object, root) {
        const lt_file *file = object->recipe ? object->recipe->file : object->included;
        if (!file || lt_map_named(tried, file->path)) continue;
        lt_map_put(tried, file->path, strlen(file->path))->value = object;
        lt_object *trial = nullptr,
                  *copy = stand_in_for(object->recipe ? lt_object_holder(object) : object, &trial);
        if (copy && object->recipe) lt_load_recipe(object->recipe, copy, nullptr);
        if (copy && !object->recipe) object->type->hooks.reread(copy, object);
        end_try(trial, hooks);
    }
}

static bool try_roots(lt_registry *registry, const object_list *roots, const lt_trial_hooks *hooks) {
    size_t error_count = registry->report->error_count;
    lt_map tried = {};
    hooks->begin_trial(hooks->context);
    registry->is_trial = true;
    LT_EACH (each, *roots) {
        lt_object *root = *each;
        lt_object *trial =
            root->place.element ? lt_load_file(registry, root->at.file, root->type->class) : nullptr;
        if (trial) trial->scene = root->scene;
        end_try(trial, hooks);
        try_added(root, &tried, hooks);
    }
    registry->is_trial = false;
    hooks->end_trial(hooks->context);
    lt_map_free(&tried, nullptr);
    return registry->report->error_count == error_count;
}

bool lt_revise_file(lt_registry *registry, const lt_file *file, const lt_trial_hooks *hooks) {
    lt_xml_file *former = lt_xml_files_kept(registry, file);
    if (!former) return true;
    lt_xml_file *edited = lt_xml_file_read(registry, file);
    if (!edited) return false;
    edited->is_included = former->is_included;
    lt_xml_match(former->root, edited->root);
    lt_xml_files_keep(registry, file, edited);
    object_list roots = roots_of(registry, edited->is_included ? nullptr : file);
    bool is_sound = try_roots(registry, &roots, hooks);
    if (is_sound) revise_roots(registry, &roots);
    lt_xml_settle(edited->root);
    lt_xml_file_free(is_sound ? former : lt_xml_files_keep(registry, file, former));
    free(roots.items);
    return is_sound;
}
