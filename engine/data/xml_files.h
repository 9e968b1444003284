/* data/xml_files.h: the game's XML files, each parsed once. */
#pragma once
#include "data/registry.h"
#include "data/xml.h"

typedef struct lt_xml_file {
    lt_arena arena;
    lt_xml_element *root;
    bool is_included; /* it has served as a component or prefab */
} lt_xml_file;

/* Reads it from the disk, whether or not it is kept. nullptr after a reported fault. */
lt_xml_file *lt_xml_file_read(lt_registry *registry, const lt_file *file);
void lt_xml_file_free(lt_xml_file *xml);

/* nullptr if it is not kept. */
lt_xml_file *lt_xml_files_kept(const lt_registry *registry, const lt_file *file);
/* Keeps `xml` or, for nullptr, nothing. The caller takes over what was kept before. */
lt_xml_file *lt_xml_files_keep(lt_registry *registry, const lt_file *file, lt_xml_file *xml);
/* The root element of the file, which is read and kept unless it has been. nullptr after a reported fault. */
const lt_xml_element *lt_xml_files_get(lt_registry *registry, const lt_file *file, bool is_included);
void lt_xml_files_free(lt_registry *registry);
