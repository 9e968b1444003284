#include "data/names.h"

/* With more namesakes than this, as rows of a list have, searching the scope is the shorter way. */
enum { MAX_NAMESAKES_TO_SIFT = 16 };

void lt_object_rename(lt_object *object, const char *name) {
    if (strcmp(name, lt_object_name(object)) == 0) return;
    lt_map *names = &object->type->registry->names;
    lt_namesakes *old = object->namesakes;
    if (old) {
        *(object->previous_namesake ? &object->previous_namesake->next_namesake : &old->newest) =
            object->next_namesake;
        if (object->next_namesake) object->next_namesake->previous_namesake = object->previous_namesake;
        if (--old->count == 0) {
            lt_map_remove(names, old->name, strlen(old->name));
            free(old);
        }
    }
    object->namesakes = nullptr;
    if (!name[0]) return;

    lt_map_entry *entry = lt_map_put(names, name, strlen(name));
    if (!entry->value) entry->value = LT_NEW(lt_namesakes);
    lt_namesakes *joined = object->namesakes = entry->value;
    object->previous_namesake = nullptr;
    object->next_namesake = joined->newest;
    if (joined->newest) joined->newest->previous_namesake = object;
    *joined = (lt_namesakes){.name = entry->key, .newest = object, .count = joined->count + 1};
}

typedef struct {
    lt_registry *registry;
    lt_object *found, *rival;
    size_t match_count;
    bool includes_suspended;
} search;

static void seek(search *s, lt_object *scope, const char *path);

static void visit(search *s, lt_object *object, const char *rest) {
    if (!s->includes_suspended && lt_object_is_suspended(object)) return;
    s->match_count += !*rest;
    if (*rest)
        seek(s, object, rest + 1);
    else if (!s->found)
        s->found = object;
    else if (s->found != object)
        s->rival = object;
}

/* Takes the first `length` bytes of the path as one name. */
static void seek_name(search *s, lt_object *scope, const char *path, size_t length) {
    const lt_namesakes *namesakes = lt_map_get(&s->registry->names, path, length);
    if (!namesakes) return;
    if (scope && namesakes->count > MAX_NAMESAKES_TO_SIFT) {
        LT_EACH_IN_TREE (object, scope)
            if (object != scope && object->namesakes == namesakes && !s->rival)
                visit(s, object, path + length);
        return;
    }
    for (lt_object *object = namesakes->newest; object && !s->rival; object = object->next_namesake)
        if (!scope || lt_object_is_within(object->parent, scope)) visit(s, object, path + length);
}

static void seek(search *s, lt_object *scope, const char *path) {
    size_t shortest = strcspn(path, "/"), matches = s->match_count;
    for (size_t length = strnlen(path, LT_MAX_SLASHED_NAME_BYTES); length > shortest; length--) {
        if (path[length] && path[length] != '/') continue;
        seek_name(s, scope, path, length);
        if (s->match_count > matches) return;
    }
    seek_name(s, scope, path, shortest);
}

static void append_whereabouts(const lt_object *object, lt_error *error) {
    lt_error_append(error, "the %s ", object->type->class->name);
    if (object->at.file)
        lt_error_append(error, "at %s:%u", object->at.file->shown, object->at.line);
    else
        lt_error_append(error, "that a script added");
}

bool lt_object_find(lt_registry *registry, lt_object *scope, const char *path, lt_object **out,
                    lt_error *error) {
    search s = {.registry = registry, .includes_suspended = scope != nullptr};
    seek(&s, scope, path);
    *out = s.found;
    if (!s.rival) return true;
    lt_fail(error, "several objects are named \"%.*s\": ", LT_QUOTE(path));
    append_whereabouts(s.rival, error);
    lt_error_append(error, " and ");
    append_whereabouts(s.found, error);
    return lt_error_append(error, "; search from a parent, or with a path such as \"Parent/%.*s\"",
                           LT_QUOTE(path));
}
