/* data/component.h: a file that is used like one element: a <Component> with parameters and one child. */
#pragma once
#include "data/files.h"
#include "data/parameters.h"
#include "data/registry.h"
#include "data/xml.h"

typedef struct {
    const lt_file *file;
    const lt_xml_element *body;
    lt_parameters parameters; /* each with its default, until the caller gives it a value */
} lt_component;

/* The file's root element, parsed once and kept as long as the registry. NULL after a reported fault. */
const lt_xml_element *lt_document_get(lt_registry *registry, lt_files *files, const lt_file *file);
/* Frees the file's elements, to which nothing may refer. */
void lt_document_drop(lt_registry *registry, const lt_file *file);
void lt_documents_free(lt_registry *registry);

/* Faults are reported. lt_parameters_free ends what it fills in. */
bool lt_component_open(lt_registry *registry, lt_files *files, const lt_file *file, lt_component *out);
/* Takes over `value`. Returns false, and frees it, if there is no such parameter. */
bool lt_component_give(lt_component *component, const char *name, char *value, lt_position at);
