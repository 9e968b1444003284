/* data/class.h: how a kind of widget or node declares itself. XML, Lua and the reference pages all
   walk these tables, so a property is written down once. */
#pragma once
#include "data/value.h"

typedef struct lt_object lt_object;
typedef struct lt_class lt_class;
typedef struct lt_template lt_template;
typedef struct lt_field_set lt_field_set;

enum { LT_MAX_PROPS = 128, LT_MAX_EVENTS = 64 };

typedef enum {
    LT_PROP_READ_ONLY = 1 << 0,
    LT_PROP_FILE_ONLY = 1 << 1,        /* scripts can read it, but not assign it */
    LT_PROP_IN_ROW = 1 << 2,           /* `offset` counts from the class's row, not from the object */
    LT_PROP_NOT_STORED = 1 << 3,       /* `accept` and `read` do all the work */
    LT_PROP_NAMES_FILE = 1 << 4,       /* it is sought from where it was set */
    LT_PROP_AFTER_CHILDREN = 1 << 5,   /* a file sets it once the element's children exist */
    LT_PROP_LAID_OUT = 1 << 6,         /* reading it needs all bindings and the layout up to date */
    LT_PROP_COUNTS_ITEMS = 1 << 7,     /* bound to an array, it takes its length */
    LT_PROP_TRANSLATED = 1 << 8,       /* the player reads it, so what a file writes is sought in .po files */
    LT_PROP_NAMES_DEFINITION = 1 << 9, /* a font or material; `accept` runs again when those are edited */
    LT_PROP_EXTENDS = 1 << 10, /* its `accept` may give the object more properties; see data/extension.h */
    LT_PROP_EXTRA = 1 << 11,   /* it is one of those */
} lt_prop_flag;

typedef struct {
    const char *name;
    lt_domain is;
    size_t offset;
    const char *initial; /* as a file would write it; nullptr: zero */
    unsigned dirties;    /* passed to the class's `changed`; each family has its own bits */
    unsigned flags;
    /* Runs before a new value is stored, and may refuse it. */
    bool (*accept)(lt_object *object, const lt_value *value, lt_position at, lt_error *error);
    /* Turns the stored value into the one in effect. */
    void (*read)(lt_object *object, lt_value *value);
    const char *doc;
    const char *steers; /* another property, which the class works out from this one */
} lt_prop;

/* What a handler finds in its `event`, beside `target`. */
typedef enum {
    LT_EVENT_HAS_POINT = 1 << 0,
    LT_EVENT_HAS_BUTTON = 1 << 1,
    LT_EVENT_HAS_DELTA = 1 << 2,
    LT_EVENT_HAS_KEY = 1 << 3,
    LT_EVENT_HAS_TEXT = 1 << 4,
    LT_EVENT_HAS_SECONDS = 1 << 5,
    LT_EVENT_HAS_OTHER = 1 << 6,
    LT_EVENT_HAS_ACTION = 1 << 7,
    LT_EVENT_HAS_CONTACT = 1 << 8, /* a place in `point`, and a normal in `delta` */
} lt_event_field;

typedef struct {
    const char *name;
    unsigned fields;
    bool bubbles;
    const char *doc;
    bool (*skips)(
        const lt_object *ancestor); /* it bubbles past such an object, without calling its handlers */
} lt_event_type;

enum { LT_MAX_PARAMETERS = 2 };

/* What scripts can call on an object. A parameter with an `initial` may be left out. */
typedef struct {
    const char *name;
    void (*call)(lt_object *object, const lt_value *arguments);
    const char *doc;
    struct {
        const char *name;
        lt_domain is;
        const char *initial;
    } parameters[LT_MAX_PARAMETERS];
    bool needs_layout; /* as LT_PROP_LAID_OUT */
} lt_method;

typedef struct {
    const char *prop, *initial;
} lt_default;

/* Lists end with a zeroed element. A hook that is nullptr is inherited. */
struct lt_class {
    const char *name;
    const lt_class *base;
    size_t size;
    const char *doc;
    const lt_prop *props;
    const lt_default *defaults; /* other initial values for properties of the base */
    const lt_event_type *const *events;
    const lt_method *methods;
    bool is_internal; /* only the engine makes one */

    /* These two run for every class of the object: the base is made first, and ended last. */
    void (*create)(lt_object *object);
    void (*destroy)(lt_object *object);
    /* Runs once the initial values are in place, for every class of the object, the base first. */
    void (*ready)(lt_object *object);
    /* Runs for every class of the object, the base first, once it has another place or parent. */
    void (*moved)(lt_object *object, lt_object *former_parent);
    bool (*holds)(const lt_object *parent, const lt_class *child);
    /* The part of it that its children go into. */
    lt_object *(*content)(lt_object *object);
    /* Adds the child that stands for a repeated element, and returns its template with the owner filled in.
     */
    lt_template *(*make_template)(lt_object *parent);
    /* Of that child. */
    lt_template *(*own_template)(lt_object *owner);
    void (*changed)(lt_object *object, unsigned dirties);
    /* It has been given a handler of that event. */
    void (*listens)(lt_object *object, const lt_event_type *event);
    /* Whether the property takes rich text just now, so that a bound value must have its brackets doubled. */
    bool (*reads_markup)(const lt_object *object, const lt_prop *prop);
    void *(*row)(const lt_object *object);
    /* Runs when a file has set all its properties, to check them against each other. */
    bool (*verify)(lt_object *object, lt_error *error);
    /* After an edit: reads the file that `model` has included into the object, which may be the same. */
    void (*reread)(lt_object *object, const lt_object *model);
    /* The child that the player or a script has picked by a number, unless that number is among `edited`. */
    lt_object *(*picked)(lt_object *object, const lt_field_set *edited);
    void (*pick)(lt_object *object, lt_object *child);
};

static inline bool lt_class_is(const lt_class *class, const lt_class *ancestor) {
    while (class && class != ancestor) class = class->base;
    return class != nullptr;
}
