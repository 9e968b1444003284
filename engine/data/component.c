#include "data/component.h"

#include "data/binding.h"
#include "data/phrase.h"

typedef struct {
    lt_arena arena;
    const lt_xml_element *root;
} document;

const lt_xml_element *lt_document_get(lt_registry *registry, lt_files *files, const lt_file *file) {
    lt_map_entry *entry = lt_map_put(&registry->documents, file->path, strlen(file->path));
    if (entry->value) return ((document *)entry->value)->root;
    document *parsed = entry->value = LT_NEW(document);
    lt_bytes bytes;
    lt_error error;
    if (!lt_files_read(files, file, &bytes, &error)) {
        lt_report_error(registry->report, (lt_position){file, 1, 1}, "%s", error.text);
        return NULL;
    }
    parsed->root = lt_xml_parse(bytes.data, bytes.size, file, &parsed->arena, registry->report);
    lt_bytes_free(&bytes);
    return parsed->root;
}

static void free_document(void *parsed) {
    lt_arena_free(&((document *)parsed)->arena);
    free(parsed);
}

void lt_document_drop(lt_registry *registry, const lt_file *file) {
    free_document(lt_map_named(&registry->documents, file->path));
    lt_map_remove(&registry->documents, file->path, strlen(file->path));
}

void lt_documents_free(lt_registry *registry) {
    lt_map_free(&registry->documents, free_document);
}

static void declare(const lt_registry *registry, lt_component *component, const lt_xml_element *element) {
    lt_report *report = registry->report;
    const lt_xml_attribute *name = lt_xml_attribute_named(element, "Name"),
                           *initial = lt_xml_attribute_named(element, "Default");
    size_t length = name ? strlen(name->value) : 0;
    if (!length || lt_binding_name_length(name->value) != length ||
        element->attribute_count != 1U + (initial != NULL))
        lt_report_error(
            report, element->at,
            "write a parameter as <Parameter Name=\"Caption\" Default=\"...\"/>, with one word for its name");
    else if (strcmp(name->value, "Source") == 0 || strcmp(name->value, "Name") == 0 ||
             lt_parameters_find(&component->parameters, name->value, length))
        lt_report_error(report, name->at, "the name \"%.*s\" is taken; give the parameter another",
                        LT_QUOTE(name->value));
    else
        LT_PUSH(
            component->parameters,
            (lt_parameter){name->value, lt_format("%s", initial ? initial->value : ""),
                           initial ? initial->at : element->at,
                           initial && registry->translations ? lt_phrase_make(initial->value, NULL) : NULL});
}

bool lt_component_open(lt_registry *registry, lt_files *files, const lt_file *file, lt_component *out) {
    *out = (lt_component){.file = file};
    const lt_xml_element *root = lt_document_get(registry, files, file);
    if (!root) return false;
    int body_count = 0;
    for (const lt_xml_element *child = root->first_child; child; child = child->next) {
        if (strcmp(child->name, "Parameter") == 0)
            declare(registry, out, child);
        else if (body_count++ == 0)
            out->body = child;
    }
    if (strcmp(root->name, "Component") == 0 && body_count == 1 && !root->attribute_count &&
        !lt_xml_attribute_named(out->body, "Repeat"))
        return true;
    lt_report_error(registry->report, root->at,
                    "a component's file is a plain <Component> around its <Parameter>s and one widget that "
                    "does not repeat; put several in a Row or Column");
    lt_parameters_free(&out->parameters);
    return false;
}

bool lt_component_give(lt_component *component, const char *name, char *value, lt_position at) {
    lt_parameter *parameter = lt_parameters_find(&component->parameters, name, strlen(name));
    free(parameter ? parameter->value : value);
    if (parameter) lt_phrase_release(parameter->phrase);
    if (parameter) *parameter = (lt_parameter){parameter->name, value, at};
    return parameter != NULL;
}
