/* data/ogre_syntax.h: the statements of one Ogre script, just as they are written. */
#pragma once
#include "data/ogre_script.h"

enum { LT_MAX_OGRE_DEPTH = 64, LT_MAX_OGRE_BYTES = 16 << 20 };

lt_ogre_statement *lt_ogre_parse(const lt_bytes *bytes, const lt_file *file, const lt_ogre_dialect *dialect,
                                 lt_arena *arena, lt_report *report);
