/* ui/widgets/window.h: what input routing asks of windows. */
#pragma once
#include "ui/widget.h"

/* Brings the window that holds the widget, if one does, in front of the others. */
void lt_window_raise_around(lt_widget *widget);
