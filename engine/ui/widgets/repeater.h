/* ui/widgets/repeater.h: the unseen widget that stands for an element with `Repeat`, and keeps its rows. */
#pragma once
#include "ui/widget.h"

/* A class's `make_template`. */
lt_template *lt_repeater_add(lt_object *parent);
/* Makes, reuses and destroys rows to match the data and what is in view. Returns whether any changed. */
bool lt_repeaters_update(lt_ui *ui);
