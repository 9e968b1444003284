/* data/object.h: what widgets, nodes and all else that a file declares have in common: a place in a
   tree, a name, and properties. A destroyed object leaves its tree and its handle at once, but its
   memory lasts until lt_registry_collect, so code that is using it only has to check `is_destroyed`. */
#pragma once
#include "data/registry.h"

enum { LT_MAX_OBJECTS = 2000000, LT_MAX_OBJECT_DEPTH = 1000 };

typedef enum { LT_BY_FILE, LT_BY_SCRIPT, LT_BY_ENGINE } lt_author;

struct lt_field_set {
    uint64_t words[LT_MAX_PROPS / 64];
};

/* One attribute of its file. */
typedef struct {
    uint32_t index; /* of a field, or past those of an event */
    uint32_t line, column, hash;
} lt_value_origin;

typedef LT_ARRAY(lt_value_origin) lt_origins;

/* The ids of the element that made an object, and of that use of its file. Zero unless files are watched. */
typedef struct {
    uint32_t element, scope;
} lt_place;

typedef struct lt_gone {
    struct lt_gone *next;
    lt_place place;
} lt_gone;

struct lt_object {
    const lt_type *type;
    lt_field_set assigned;  /* the properties that no longer have their initial value by default */
    lt_field_set by_script; /* those of them that a script set last */
    uint32_t row;           /* its place in its subsystem's flat arrays, if that has any */
    uint16_t depth;
    bool is_destroyed;
    bool is_discarded; /* by an edit, and not by a script */
    bool is_part;      /* its parent made it, and needs it */
    lt_handle handle;
    lt_object *parent, *first_child, *last_child, *previous, *next;
    struct lt_namesakes *namesakes;
    lt_object *previous_namesake, *next_namesake;
    lt_position at; /* of its element */
    lt_origins origins;
    LT_ARRAY(lt_handler) handlers;
    struct lt_extras *extras;
    lt_binding *bindings;
    lt_translated *translated;
    const lt_template *template; /* if it is a repeated row */
    uint32_t item_index;         /* of such a row, from 1 */
    bool holds_rows;
    bool is_touched;      /* the player or a script has changed it, or its children or handlers */
    bool is_suspended;    /* of a root: its scene lies under another */
    bool lacks_script;    /* it names one that cannot be found */
    bool lacks_extension; /* likewise, or one that has faults */
    int script;           /* the script layer's number for its script, once that is loaded; 0: none */
    uint32_t unheard;     /* a bit for each declared property whose change that script is yet to hear of */
    const lt_file *script_file;
    lt_handle scene; /* of a root that ends with a scene */

    lt_place place;
    uint32_t own_scope;       /* for what a root, a row, a component or a prefab holds */
    lt_gone *gone;            /* the children from its file that scripts have destroyed */
    struct lt_recipe *recipe; /* of a component that a script has added */
    const lt_file *included;  /* by a prefab */
};

extern const lt_class lt_object_class;

#define LT_EACH_CHILD(child, parent)                                                                         \
    for (lt_object *child = (parent)->first_child; (child); (child) = (child)->next)
/* `top` and all below it, parents first. */
#define LT_EACH_IN_TREE(object, top)                                                                         \
    for (lt_object *object = (top); (object); (object) = lt_object_walk(object, top))

/* Makes the last child of `parent`, or a root if that is nullptr. Fails only past the limits above. */
lt_object *lt_object_create(const lt_type *type, lt_object *parent, lt_error *error);
/* A child that belongs to the workings of `parent`. */
lt_object *lt_object_create_part(lt_object *parent, const lt_class *class);
void lt_object_destroy(lt_object *object);
/* For lt_registry_collect alone. */
void lt_object_free(lt_object *object);
/* The classes are not told of this. */
void lt_object_move_before(lt_object *object, lt_object *sibling);
/* Makes it a child of `parent`, in the same tree, before `sibling` or, for nullptr, last. */
void lt_object_move(lt_object *object, lt_object *parent, lt_object *sibling);
void lt_object_remember_gone(lt_object *parent, lt_place place);
void lt_object_forget_gone(lt_object *parent);
/* The object itself, or the part of it that holds its children. */
lt_object *lt_object_content(lt_object *object);
/* Its parent as the user sees it: the inverse of lt_object_content. */
lt_object *lt_object_holder(const lt_object *object);
/* The nearest repeated row at or above the object, or nullptr. */
lt_object *lt_object_row(lt_object *object);
lt_object *lt_object_walk(const lt_object *at, const lt_object *top);
/* Whether `object` is `ancestor` or lies below it. */
bool lt_object_is_within(const lt_object *object, const lt_object *ancestor);

static inline bool lt_object_is_suspended(const lt_object *object) {
    while (object->parent) object = object->parent;
    return object->is_suspended;
}

static inline bool lt_object_is(const lt_object *object, const lt_class *class) {
    return lt_class_is(object->type->class, class);
}

static inline lt_object *lt_object_from_handle(const lt_registry *registry, lt_handle handle) {
    return lt_handles_get(&registry->objects, handle);
}

static inline bool lt_field_set_has(const lt_field_set *set, unsigned index) {
    return set->words[index / 64] >> (index % 64) & 1;
}

static inline void lt_field_set_put(lt_field_set *set, unsigned index, bool is_member) {
    uint64_t bit = (uint64_t)1 << (index % 64);
    set->words[index / 64] = (set->words[index / 64] & ~bit) | (is_member ? bit : 0);
}
