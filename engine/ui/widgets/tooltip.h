/* ui/widgets/tooltip.h: shows the `Tooltip` of the widget that the mouse or the focus rests on. */
#pragma once
#include "ui/widget.h"

/* Call it when that much time has passed. */
void lt_tooltip_update(lt_ui *ui, double seconds);
/* Hides it, until the player turns to another widget. */
void lt_tooltip_dismiss(lt_ui *ui);
