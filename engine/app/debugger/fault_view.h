/* app/debugger/fault_view.h: shows errors. Each function takes those that the game's report has kept. */
#pragma once
#include "app/debugger/surface.h"

/* The first with its source lines and traceback, and the rest as a list. */
void lt_fault_view_show(lt_debug_surface *surface);
void lt_fault_view_show_banner(lt_debug_surface *surface);
