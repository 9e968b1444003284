#include "data/xml_files.h"

#include "data/files.h"

static void give_ids(lt_xml_element *element, uint32_t *last_id) {
    for (; element; element = element->next) {
        element->id = ++*last_id;
        give_ids(element->first_child, last_id);
    }
}

lt_xml_file *lt_xml_file_read(lt_registry *registry, const lt_file *file) {
    lt_bytes bytes;
    lt_error error;
    if (!lt_files_read(registry->files, file, &bytes, &error))
        return lt_report_error(registry->report, (lt_position){file, 1, 1}, "%s", error.text), nullptr;
    lt_xml_file *xml = LT_NEW(lt_xml_file);
    xml->root = (lt_xml_element *)lt_xml_parse(bytes.data, bytes.size, file, &xml->arena, registry->report);
    lt_bytes_free(&bytes);
    if (!xml->root) return lt_xml_file_free(xml), nullptr;
    if (registry->is_revisable) give_ids(xml->root, &registry->last_id);
    return xml;
}

void lt_xml_file_free(lt_xml_file *xml) {
    if (xml) lt_arena_free(&xml->arena);
    free(xml);
}

lt_xml_file *lt_xml_files_kept(const lt_registry *registry, const lt_file *file) {
    return lt_map_named(&registry->xml_files, file->path);
}

lt_xml_file *lt_xml_files_keep(lt_registry *registry, const lt_file *file, lt_xml_file *xml) {
    lt_map_entry *entry = lt_map_put(&registry->xml_files, file->path, strlen(file->path));
    lt_xml_file *before = entry->value;
    entry->value = xml;
    return before;
}

const lt_xml_element *lt_xml_files_get(lt_registry *registry, const lt_file *file, bool is_included) {
    lt_xml_file *xml = lt_xml_files_kept(registry, file);
    if (!xml) lt_xml_files_keep(registry, file, xml = lt_xml_file_read(registry, file));
    if (xml) xml->is_included |= is_included;
    return xml ? xml->root : nullptr;
}

static void free_kept(void *xml) {
    lt_xml_file_free(xml);
}

void lt_xml_files_free(lt_registry *registry) {
    lt_map_free(&registry->xml_files, free_kept);
}
