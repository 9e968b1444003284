/* ui/widgets/scroll_bar.h: the bars of a widget that scrolls. */
#pragma once
#include "ui/widget.h"

lt_widget *lt_scroll_bar_create_part(lt_widget *owner, int axis);
void lt_scroll_bar_show(lt_widget *bar, double offset, double range, double page);
