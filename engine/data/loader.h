/* data/loader.h: makes objects from XML. Layouts, scenes, skins and game.xml share this grammar.
   Every fault is reported, and what is left of the file is still read. */
#pragma once
#include "data/files.h"
#include "data/object.h"
#include "data/xml.h"

/* The file's root element must be of the class `root`. Returns NULL if there is nothing to make. */
lt_object *lt_load_file(lt_registry *registry, lt_files *files, const lt_file *file, const lt_class *root);
/* The same for one of the files that are compiled in. `file` must outlive the objects. */
lt_object *lt_load_embedded(lt_registry *registry, const lt_file *file, const lt_class *root);
