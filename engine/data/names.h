/* data/names.h: finding objects by name. */
#pragma once
#include "data/object.h"

/* The objects that share one name. */
typedef struct lt_namesakes {
    const char *name;
    lt_object *newest;
    size_t count;
} lt_namesakes;

/* Only an overlay's names contain "/". A longer one than this could not be found. */
enum { LT_MAX_SLASHED_NAME_BYTES = 1024 };

/* The empty name is no name. */
void lt_object_rename(lt_object *object, const char *name);

static inline const char *lt_object_name(const lt_object *object) {
    return object->namesakes ? object->namesakes->name : "";
}

/* Seeks "Name" or "Outer/Inner" below `scope`, or with none in all that is not suspended. Each name of a path
   may lie any number of levels below the one before. A name that contains "/" wins over a path that is spelt
   the same. *out is nullptr if there is none; several are an error. */
bool lt_object_find(lt_registry *registry, lt_object *scope, const char *path, lt_object **out,
                    lt_error *error);
