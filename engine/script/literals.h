/* script/literals.h: the strings that a Lua file spells out, found without running it. */
#pragma once
#include "base/disk.h"

/* Gives each to `take`, with its escapes worked out. Faults are reported. */
void lt_script_each_literal(const lt_bytes *source, const lt_file *file, lt_report *report,
                            void (*take)(void *context, const char *text, size_t length), void *context);
