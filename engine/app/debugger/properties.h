/* app/debugger/properties.h: the inspector's list of one object's properties. */
#pragma once
#include "app/debugger/surface.h"

/* `object` may be nullptr. */
void lt_properties_show(lt_debug_surface *surface, lt_object *object);
