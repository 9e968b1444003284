/* app/fontdef_update.h: rewriting the code_points lines of a .fontdef file, and no other byte of it. */
#pragma once
#include "base/report.h"

/* Gives `ranges` to the font of that name or, for nullptr, to each that is not an image font. Faults in the
   file are reported, and leave it as it was. It fails if the file cannot be read or written, or has no such
   font.
 */
bool lt_fontdef_update(const char *path, const char *font, const char *ranges, lt_report *report,
                       lt_error *error);
