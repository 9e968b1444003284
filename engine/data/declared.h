/* data/declared.h: the properties that the Parameter elements of a scene file declare. */
#pragma once
#include "data/extension.h"
#include "data/xml.h"

/* Gives the object the properties that `root`, a file's root element, declares. Faults are reported. */
void lt_object_declare(lt_object *object, const lt_xml_element *root);
/* The nearest object above this one for which a scene file declares that name, or nullptr. */
lt_object *lt_declarer_above(const lt_object *object, const char *name);
void lt_declarations_free(lt_registry *registry);

static inline bool lt_element_declares(const lt_xml_element *parent, const lt_xml_element *child) {
    return strcmp(child->name, "Parameter") == 0 && strcmp(parent->name, "Scene") == 0;
}
