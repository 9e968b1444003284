/* platform/headless.h: an OpenGL 3.3 core context with no window, current on the calling thread. */
#pragma once
#include "base/report.h"

typedef struct lt_headless lt_headless;
typedef void (*lt_gl_function)(void);

lt_headless *lt_headless_open(lt_error *error);
void lt_headless_close(lt_headless *headless);
lt_gl_function lt_headless_gl_function(const char *name);
