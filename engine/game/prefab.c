/* Prefab: a node that holds the nodes of another scene file. So does one whose type is that file's name. */
#include "data/declared.h"
#include "data/edits.h"
#include "data/loader.h"
#include "data/property.h"
#include "data/xml_files.h"
#include "game/scene.h"
#include "world/node.h"

enum { MAX_PREFAB_DEPTH = 32 };

typedef struct {
    lt_node node;
    lt_string source;
} prefab;

static bool check_nesting(const lt_object *object, const lt_file *file, lt_error *error) {
    int depth = 0;
    for (object = object->parent; object; object = object->parent) {
        bool is_prefab = object->included || object->type->source;
        if (is_prefab ? (object->included ? object->included : object->type->source) == file
                      : !object->parent && object->at.file == file)
            return lt_fail(error,
                           "%s includes itself, directly or through others; take it out of one of them",
                           file->shown);
        if (is_prefab && ++depth == MAX_PREFAB_DEPTH)
            return lt_fail(error, "prefabs may be nested at most %d deep", MAX_PREFAB_DEPTH);
    }
    return true;
}

static void include(lt_object *object, const lt_file *file) {
    const lt_xml_element *root = lt_load_children(object, file, &lt_scene_class);
    object->lacks_extension |= !root;
    const lt_field *field = lt_type_field(object->type, "Script");
    bool has_own = lt_origins_digest(&object->origins, field->index) ||
                   lt_field_set_has(&object->by_script, field->index);
    const lt_xml_attribute *script = root ? lt_xml_attribute_named(root, "Script") : nullptr;
    lt_error error;
    if (!has_own && (script || object->script_file) &&
        !lt_property_set(object, field, (lt_value[]){lt_text_value(script ? script->value : "")},
                         LT_BY_ENGINE, script ? script->at : object->at, &error))
        lt_report_error(object->type->registry->report, script ? script->at : object->at, "%s", error.text);
}

static bool accept_source(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_registry *registry = object->type->registry;
    if (object->included && !registry->revision)
        return lt_fail(error, "a Prefab keeps its Source; destroy it, and add another");
    const lt_file *file = lt_files_find(registry->files, value->text, at.file, error);
    if (!file || !check_nesting(object, file, error))
        return object->lacks_extension = !object->included, false;
    /* After an edit, `reread` is still to come. */
    if (!object->included) return include(object, file), true;
    const lt_xml_element *root = lt_xml_files_get(registry, object->included = file, true);
    if (root) lt_object_declare(object, root);
    return true;
}

static void reread(lt_object *object, const lt_object *model) {
    if (model->included) include(object, model->included);
}

static bool verify(lt_object *object, lt_error *error) {
    return object->included || object->type->registry->report->error_count ||
           lt_fail(error, "a Prefab needs a Source, as in Source=\"enemy.scene\"");
}

static const lt_prop props[] = {{"Source",
                                 {LT_STRING},
                                 offsetof(prefab, source),
                                 .flags = LT_PROP_NAMES_FILE | LT_PROP_EXTENDS,
                                 .accept = accept_source,
                                 .doc = "A .scene file. Its nodes become this one's children, and its Script "
                                        "this one's. The rest of it is not used."},
                                {}};

const lt_class lt_prefab_class = {.name = "Prefab",
                                  .base = &lt_node_class,
                                  .size = sizeof(prefab),
                                  .props = props,
                                  .verify = verify,
                                  .reread = reread,
                                  .doc = "A copy of another scene's nodes."};

static void read_own_source(lt_object *object, const lt_object *model) {
    (void)model;
    lt_error error;
    if ((object->lacks_extension = !check_nesting(object, object->type->source, &error)))
        lt_report_error(object->type->registry->report, object->at, "%s", error.text);
    else
        include(object, object->type->source);
}

const lt_class lt_scene_type_class = {.name = "Prefab", .base = &lt_node_class, .reread = read_own_source};
