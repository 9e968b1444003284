/* ui/draw_list.h: keeping ui->draw_list in step with the widgets. */
#pragma once
#include "ui/widget.h"

/* After its `bounds` have been set. */
void lt_draw_list_follow(lt_widget *widget);
/* Leaves a gap: an entry with no widget and no area. */
void lt_draw_list_remove(lt_widget *widget);
/* The list may be stale until this has run. */
void lt_draw_list_refresh(lt_ui *ui);
