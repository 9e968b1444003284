/* app/run.h: the `run` command. */
#pragma once
#include "app/options.h"

/* Returns the exit status. */
int lt_run(const lt_options *options, lt_report *report);
