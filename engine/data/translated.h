/* data/translated.h: the properties whose text came from a file, and so follows the language. Only a game
   with translations keeps track of them. */
#pragma once
#include "data/binding.h"
#include "data/parameters.h"

/* For just after a file has set or bound the property. `written` is its text before parameters were put in.
 */
void lt_translated_note(lt_object *object, const lt_field *field, const char *written,
                        const lt_parameters *parameters, lt_position at);
/* Whether it could be translated, but has never been noted. */
bool lt_translated_is_wanted(const lt_object *object, const lt_field *field);
void lt_translated_forget(lt_object *object, const lt_field *field);
/* Words them all anew, but for those that a script or the player has set since. */
void lt_translated_refresh(lt_registry *registry);
void lt_translated_free(lt_object *object);

/* What to show in place of the binding, given the value of each of its terms: a number, or else NaN. That is
   the binding itself if it has no translation. The result lasts until the next call for that binding. */
lt_binding *lt_translated_binding(lt_binding *binding, const double *numbers);
