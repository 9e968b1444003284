/* data/registry.h: the classes that a game can use, and all the objects made of them. */
#pragma once
#include "base/handle.h"
#include "data/class.h"

typedef struct lt_registry lt_registry;
typedef struct lt_event lt_event;
typedef struct lt_handler lt_handler;
typedef struct lt_binding lt_binding;
typedef struct lt_translated lt_translated;

/* A property as one class has it. */
typedef struct {
    const lt_prop *prop;
    unsigned index; /* the same in every class that inherits it */
    const char *initial;
    lt_value initial_value;
} lt_field;

/* A class with all that it inherits. */
typedef struct {
    const lt_class *class;
    lt_class hooks; /* the class, with the inherited hooks filled in */
    lt_registry *registry;
    void *context;         /* the subsystem that its objects belong to */
    const lt_file *source; /* of a type that a scene file makes: a new object `reread`s it */
    LT_ARRAY(lt_field) fields;
    LT_ARRAY(const lt_event_type *) events;
    lt_map fields_by_name;
    bool is_extensible;
    bool is_complete; /* the four above are filled in when the type is first used */
} lt_type;

/* How objects reach the scripting layer. */
typedef struct {
    void *context;
    void (*call)(void *context, lt_object *owner, const lt_handler *handler, lt_event *event);
    void (*release_handler)(void *context, const lt_handler *handler);
    /* Brings all bound properties up to date. */
    void (*follow_data)(void *context);
    /* The player has changed a bound property. */
    void (*write_back)(void *context, lt_binding *binding);
    /* For edits: the scripts at and below the object exit; references to `former` now mean `heir`; and the
       handlers that a trial's objects name are reported if their scripts lack them. */
    void (*leave)(void *context, lt_object *object);
    void (*succeed)(void *context, lt_object *heir, lt_object *former);
    void (*check_trial)(void *context, lt_object *root);
} lt_script_hooks;

typedef struct {
    lt_handle object;
    lt_binding *binding; /* it lasts as long as the object */
} lt_bound;

/* Told, while a file loads, what share of it has been made. */
typedef struct {
    void *context;
    void (*show)(void *context, double share);
    double share_of_element, share_done; /* of the element being read, and before it; start with 1 and 0 */
} lt_progress;

struct lt_registry {
    lt_report *report;
    struct lt_files *files;
    lt_progress progress;
    LT_ARRAY(lt_handle) unscripted; /* the objects whose scripts are yet to be loaded */
    LT_ARRAY(lt_type *) types;
    lt_map types_by_name;
    const lt_class *scene_class; /* what the types that scene files make are like, but for their names */
    lt_map scene_types;          /* by file and name */
    lt_map declarations;         /* by path */
    LT_ARRAY(lt_handle) altered; /* the objects that have `unheard` changes */
    lt_handles objects;
    lt_map names; /* lt_namesakes */
    LT_ARRAY(lt_object *) destroyed;
    LT_ARRAY(lt_bound) bindings; /* in the order they were made */
    lt_map xml_files;  /* by path: those that components and templates are made from or, if revisable, all */
    bool is_revisable; /* objects keep what it takes to follow an edit of their files */
    bool is_trial;     /* what is being made is only to find the faults of an edit */
    struct lt_revision *revision; /* while objects follow one */
    uint32_t last_id;             /* of elements and scopes */
    lt_script_hooks script;
    struct lt_shaders *shaders;
    struct lt_translations *translations; /* nullptr if the game has none */
    uint32_t handler_count;
};

lt_registry *lt_registry_create(struct lt_files *files, lt_report *report);
/* All objects must have been destroyed. */
void lt_registry_destroy(lt_registry *registry);
void lt_registry_add(lt_registry *registry, const lt_class *class, void *context);
/* Frees what has been destroyed. No pointer to such an object may be in use. */
void lt_registry_collect(lt_registry *registry);

/* nullptr if there is no such class. */
const lt_type *lt_registry_type(lt_registry *registry, const char *name);
/* The type that a user may put inside `parent` under that name. Failing a class, it is a scene file of that
   name, which is sought from `from`. */
const lt_type *lt_registry_child_type(const lt_object *parent, const char *name, const lt_file *from,
                                      lt_error *error);

/* With a capital, or with a letter that has no case. */
static inline bool lt_starts_like_a_type(const char *name) {
    return (name[0] >= 'A' && name[0] <= 'Z') || name[0] & 0x80;
}

static inline const lt_field *lt_type_field(const lt_type *type, const char *name) {
    return lt_map_named(&type->fields_by_name, name);
}

/* nullptr if the type has no such event. */
const lt_event_type *lt_type_event(const lt_type *type, const char *name);
/* Fill the error for a name that the type lacks, and return false. */
bool lt_type_lacks_property(const lt_type *type, const char *name, lt_error *error);
bool lt_type_lacks_event(const lt_type *type, const char *name, lt_error *error);
