/* data/scripted.h: the `Script` property, which gives an object a Lua file of its own. */
#pragma once
#include "data/object.h"

/* The script layer loads the file at its next chance. */
bool lt_script_accept(lt_object *object, const lt_value *value, lt_position at, lt_error *error);
void lt_script_read(lt_object *object, lt_value *value);

#define LT_SCRIPT_PROP(what)                                                                                 \
    {"Script",                                                                                               \
     {LT_STRING},                                                                                            \
     .flags = LT_PROP_NOT_STORED | LT_PROP_NAMES_FILE,                                                       \
     .accept = lt_script_accept,                                                                             \
     .read = lt_script_read,                                                                                 \
     .doc = what}
