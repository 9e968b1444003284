/* ui/widgets/panel.h: the base of the widgets that hold others. */
#pragma once
#include "ui/widgets/all.h"

typedef struct {
    lt_widget widget;
} lt_panel;
