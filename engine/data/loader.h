/* data/loader.h: makes objects from XML. Layouts, scenes, skins and game.xml share this grammar.
   Every fault is reported, and what is left of the file is still read. */
#pragma once
#include "data/component.h"
#include "data/object.h"

/* An element with `Repeat`, from which a row is made for each item. */
struct lt_template {
    lt_object *owner; /* it stands after the rows, and its first binding names their array */
    const lt_xml_element *element;
    lt_parameters parameters;
    lt_string item_name;
};

/* The file's root element must be of the class `root`. Returns nullptr if there is nothing to make. */
lt_object *lt_load_file(lt_registry *registry, const lt_file *file, const lt_class *root);
/* Makes what the root element holds into children of `parent`, and returns that element. nullptr after a
 * fault.
 */
const lt_xml_element *lt_load_children(lt_object *parent, const lt_file *file, const lt_class *root);
/* As lt_load_file, for one of the files that are compiled in. `file` must outlive the objects. */
lt_object *lt_load_embedded(lt_registry *registry, const lt_file *file, const lt_class *root);
/* Makes a last child of `parent`. nullptr after a fault. */
lt_object *lt_load_component(lt_object *parent, const lt_component *component);
/* Makes the row of the item at `index`, from 1, just before the template's owner. nullptr after a fault. */
lt_object *lt_load_row(const lt_template *template, uint32_t index);

/* For data/revision.c. */
void lt_load_again(lt_object *root);
/* Revises `former` or, for nullptr, makes a last child of `parent`. */
void lt_load_recipe(const lt_recipe *recipe, lt_object *parent, lt_object *former);
