/* ui/properties.h: the tables of the Widget class. */
#pragma once
#include "data/class.h"

extern const lt_prop lt_widget_props[];
extern const lt_method lt_widget_methods[];
