/* Prefab: a node that holds the nodes of another scene file. */
#include "data/loader.h"
#include "data/property.h"
#include "game/scene.h"
#include "world/node.h"

enum { MAX_PREFAB_DEPTH = 32 };

typedef struct {
    lt_node node;
    lt_string source;
    const lt_file *file;
} prefab;

static bool check_nesting(const lt_object *object, const lt_file *file, lt_error *error) {
    int depth = 0;
    for (object = object->parent; object; object = object->parent) {
        bool is_prefab = object->type->class == &lt_prefab_class;
        if (is_prefab ? ((const prefab *)object)->file == file : !object->parent && object->at.file == file)
            return lt_fail(error,
                           "%s includes itself, directly or through others; take it out of one of them",
                           file->shown);
        if (is_prefab && ++depth == MAX_PREFAB_DEPTH)
            return lt_fail(error, "prefabs may be nested at most %d deep", MAX_PREFAB_DEPTH);
    }
    return true;
}

static bool accept_source(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    prefab *self = (prefab *)object;
    lt_registry *registry = object->type->registry;
    if (self->file) return lt_fail(error, "a Prefab keeps its Source; destroy it, and add another");
    const lt_file *file = lt_files_find(registry->files, value->text, at.file, error);
    if (!file || !check_nesting(object, file, error)) return false;
    self->file = file;
    const lt_xml_element *root = lt_load_children(object, file, &lt_scene_class);
    const lt_xml_attribute *script =
        root && !object->script_file ? lt_xml_attribute_named(root, "Script") : NULL;
    lt_error cause;
    if (script &&
        !lt_property_set(object, lt_type_field(object->type, "Script"),
                         (lt_value[]){lt_text_value(script->value)}, LT_BY_ENGINE, script->at, &cause))
        lt_report_error(registry->report, script->at, "%s", cause.text);
    return true;
}

static bool verify(lt_object *object, lt_error *error) {
    return ((prefab *)object)->file || object->type->registry->report->error_count ||
           lt_fail(error, "a Prefab needs a Source, as in Source=\"enemy.scene\"");
}

static const lt_prop props[] = {{"Source",
                                 {LT_STRING},
                                 offsetof(prefab, source),
                                 .flags = LT_PROP_NAMES_FILE,
                                 .accept = accept_source,
                                 .doc = "A .scene file. Its nodes become this one's children, and its Script "
                                        "this one's. The rest of it is not used."},
                                {0}};

const lt_class lt_prefab_class = {.name = "Prefab",
                                  .base = &lt_node_class,
                                  .size = sizeof(prefab),
                                  .props = props,
                                  .verify = verify,
                                  .doc = "A copy of another scene's nodes."};
