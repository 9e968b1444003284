/* world/shortcut.h: lets a script set a number of a node again without visiting the object, which is
   most of the cost where thousands are set each frame. */
#pragma once
#include "data/property.h"
#include "world/world.h"

/* All zero leads nowhere. So does one whose node has been destroyed, or has moved to another row. */
typedef struct {
    uint32_t row, row_order;
} lt_shortcut;

static inline bool lt_shortcut_serves(const lt_prop *prop) {
    return prop->flags == LT_PROP_IN_ROW && lt_prop_is_plain_number(prop);
}

/* The property of that name if shortcuts serve it, as they do X, Y, Z, Pitch, Yaw and Roll. Otherwise
 * nullptr.
 */
const lt_prop *lt_shortcut_property(const char *name);
/* A script has just set `prop` of the object, which need not be a node. One shortcut serves all of the
   properties that it has been opened for. */
lt_shortcut lt_shortcut_open(lt_object *object, const lt_prop *prop);
/* nullptr if the value must be read in the ordinary way. */
double *lt_shortcut_find(const lt_world *world, lt_shortcut shortcut, const lt_prop *prop);
/* False if the value must be set in the ordinary way. */
bool lt_shortcut_set(lt_world *world, lt_shortcut shortcut, const lt_prop *prop, double value);
