/* ui/widgets/sheet.h: what the rest of the interface asks of a sheet. */
#pragma once
#include "ui/widget.h"

bool lt_sheet_is_active(const lt_widget *widget);
/* Device pixels to one of its units. */
float lt_sheet_scale(const lt_widget *widget);
