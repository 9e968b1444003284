/* data/extension.h: properties that a game's own file declares, such as a shader's uniforms. An object has at
   most one extension, whose fields XML, Lua, tweens and bindings find through lt_object_field. */
#pragma once
#include "data/object.h"

enum { LT_MAX_EXTRAS = 32, LT_FIRST_EXTRA = LT_MAX_PROPS - LT_MAX_EXTRAS };

typedef struct lt_extension lt_extension;

/* A property keeps its slot through edits of its file, since bindings and tweens point at the field. */
typedef struct {
    lt_field field;
    lt_prop prop;
    lt_extension *extension;
    bool is_declared;    /* by the file as it is now */
    uint32_t generation; /* counts the other properties that have had this slot */
} lt_extra;

/* Fill in the first three, and leave the rest zero. It must not move, and must outlast its objects. */
struct lt_extension {
    const lt_file *file;
    /* Both may be nullptr. The first may refuse a value, or keep what it means, such as the image that it
     * names. */
    bool (*accept)(lt_object *object, const lt_extra *extra, const lt_value *value, lt_position at,
                   const void **meaning, lt_error *error);
    void (*changed)(lt_object *object, const lt_extra *extra);

    lt_extra extras[LT_MAX_EXTRAS];
    int count;
    lt_arena texts;
};

/* Makes these its properties, by their `name`, `is`, `initial`, `doc` and LT_PROP_NAMES_FILE. The texts are
   copied, but not an enum's names. There are at most LT_MAX_EXTRAS, and each `initial` must parse. */
void lt_extension_declare(lt_extension *extension, const lt_registry *registry, const lt_prop *props,
                          size_t count);
void lt_extension_free(lt_extension *extension);
/* nullptr unless it is declared. */
const lt_extra *lt_extension_find(const lt_extension *extension, const char *name);

/* What keeps a field for later keeps this too: once it differs, the field is another property's. */
static inline uint32_t lt_field_generation(const lt_field *field) {
    return field->prop->flags & LT_PROP_EXTRA ? ((const lt_extra *)field)->generation : 0;
}

/* nullptr takes the object's away. Values go over to properties of the same name and type. A file's
   attributes wait for this if the class has a property with LT_PROP_EXTENDS. */
void lt_object_extend(lt_object *object, lt_extension *extension);
lt_extension *lt_object_extension(const lt_object *object);
/* Of its type, or else of its extension. nullptr if there is none. */
const lt_field *lt_object_field(const lt_object *object, const char *name);
/* Fills the error for a name that both lack, and returns false. */
bool lt_object_lacks_property(const lt_object *object, const char *name, lt_error *error);
/* What `accept` kept; nullptr while the property has its default. */
const void *lt_extra_meaning(const lt_object *object, const lt_extra *extra);

/* For data/ alone. A field of another extension reads as its default, and ignores what is set. */
void lt_extra_get(const lt_object *object, const lt_field *field, lt_value *out);
bool lt_extra_set(lt_object *object, const lt_field *field, const lt_value *value, lt_author author,
                  lt_position at, lt_error *error);
/* Sets or binds it, unless the file said the same before an edit. */
bool lt_extra_read(lt_object *object, const lt_field *field, const char *text, lt_position at,
                   lt_error *error);
/* Takes away the values that the file gave before, and that are not among `given` now. */
void lt_extras_keep_only(lt_object *object, const lt_field_set *given);
