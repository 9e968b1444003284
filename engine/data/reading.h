/* data/reading.h: what loader.c, which makes objects, shares with attributes.c, which sets their properties.
 */
#pragma once
#include "data/edits.h"
#include "data/loader.h"
#include "data/progress.h"

/* One use of a file, or one row of a template. */
typedef struct lt_scope {
    lt_registry *registry;
    const lt_file *component; /* nullptr outside any */
    const struct lt_scope *outer;
    lt_parameters parameters;
    lt_map names; /* to the lt_xml_attribute that first gave each */
    lt_string expanded;
    const lt_template *template; /* if the next object to be made is a row */
    uint32_t index;
    bool has_templates;
    lt_file_progress progress;
    uint32_t id;       /* 0 until its first object is there */
    lt_object *former; /* that object, if it is being revised */
} lt_scope;

/* An element as it is being read. Where it stands for a component, the body of that is read first. */
typedef struct lt_reading {
    lt_scope *scope;
    const lt_xml_element *element;
    const lt_component *component;
    struct lt_reading *user;
    lt_field_set seen;
} lt_reading;

/* The rounds over an element's attributes. Only an object that is being revised has the first. */
typedef enum { LT_NOTING_ORIGINS, LT_BEFORE_CHILDREN, LT_AFTER_CHILDREN } lt_round;

/* With `edits`, sets only the properties that those cover. */
void lt_attributes_read(lt_reading *innermost, lt_object *object, lt_round round, lt_edits *edits);

static inline const char *lt_scope_value(lt_scope *scope, const lt_xml_attribute *attribute,
                                         lt_position *at) {
    *at = attribute->at;
    return lt_parameters_expand(&scope->parameters, attribute->value, &scope->expanded, at);
}

static inline bool lt_element_is(const lt_xml_element *element, const char *name) {
    return strcmp(element->name, name) == 0;
}
