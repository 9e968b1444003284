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

/* Faults are reported. lt_parameters_free ends what it fills in. */
bool lt_component_open(lt_registry *registry, const lt_file *file, lt_component *out);
/* Takes over `value`. Returns false, and frees it, if there is no such parameter. */
bool lt_component_give(lt_component *component, const char *name, char *value, lt_position at);

/* How a script has used a component, so that it can be made again when its file changes. */
typedef struct lt_recipe {
    const lt_file *file;
    lt_parameters given;
} lt_recipe;

lt_recipe *lt_recipe_of(const lt_component *component);
void lt_recipe_free(lt_recipe *recipe);
