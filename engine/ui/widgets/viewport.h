/* ui/widgets/viewport.h: for the classes that are based on Viewport. */
#pragma once
#include "ui/viewport.h"
#include "ui/widget.h"

typedef struct {
    lt_widget widget;
    lt_string camera, only;
    bool is_transparent, orbits;
    lt_viewport_targets targets;
} lt_viewport_widget;
