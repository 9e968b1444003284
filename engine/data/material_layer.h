/* data/material_layer.h: reading a texture_unit, for material.c. */
#pragma once
#include "data/material.h"
#include "data/ogre_script.h"

/* Returns the line that names its texture, or nullptr, and gives the name that an alias may replace it by. */
const lt_ogre_statement *lt_material_layer_read(lt_report *report, const lt_ogre_statement *block,
                                                lt_material_layer *layer, const char **alias);
