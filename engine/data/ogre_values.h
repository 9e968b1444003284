/* data/ogre_values.h: the values of attributes in Ogre scripts. A reader that cannot make sense of a line
   gives a warning, leaves `out` as it is, and returns false. Words count from 0, the attribute's name. */
#pragma once
#include "base/maths.h"
#include "data/ogre_script.h"

enum { LT_MAX_OGRE_NUMBER = 1000000, LT_MAX_OGRE_NUMBERS = 4 };

/* The place of the text in a list that ends with nullptr, in any letter case; -1 if it is not there. */
int lt_ogre_place_of(const char *text, const char *const *names);
/* The place of the line's attribute, or -1. Those in `ignored`, which may be nullptr, give no warning.
   `holder` is for the message, such as "a pass". */
int lt_ogre_attribute(lt_report *report, const lt_ogre_statement *line, const char *holder,
                      const char *const *names, const char *const *ignored);

/* As in Ogre, what follows a number is ignored, unless it looks like the rest of a decimal. */
bool lt_ogre_numbers(lt_report *report, const lt_ogre_statement *line, size_t first, size_t count,
                     float *out);
/* Red, green, blue, and an alpha that may be left out. */
bool lt_ogre_color(lt_report *report, const lt_ogre_statement *line, lt_color *out);
bool lt_ogre_choice(lt_report *report, const lt_ogre_statement *line, size_t word, const char *const *names,
                    int *out);
bool lt_ogre_switch(lt_report *report, const lt_ogre_statement *line, bool *out);
