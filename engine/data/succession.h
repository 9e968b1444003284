/* data/succession.h: when an edit makes an object anew, the new one takes over what scripts gave the old. */
#pragma once
#include "data/object.h"

/* Passes on the values that scripts set, but for those that the edit changed; their handlers; the children
   that they added; and their references. The caller then destroys `former`. */
void lt_object_succeed(lt_object *heir, lt_object *former);
