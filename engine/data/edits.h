/* data/edits.h: what an edit of its file has changed about one object. All else stays as the game left it. */
#pragma once
#include "data/object.h"

typedef struct {
    const lt_field *field;
    lt_value value;
} lt_script_value;

typedef struct {
    lt_object *object;
    lt_field_set changed, overwritten;
    uint64_t changed_events;
    LT_ARRAY(lt_script_value) script_values;
    lt_object *picked;
} lt_edits;

/* Remembers that the file gives this text for a field's index or an event. */
static inline void lt_origin_note(lt_object *object, unsigned index, const char *text, lt_position at) {
    uint32_t hash = object->type->registry->is_revisable ? lt_hash(text, strlen(text)) : 0;
    LT_PUSH(object->origins, (lt_value_origin){index, at.line, at.column, hash});
}

unsigned lt_origin_of_event(const lt_type *type, const lt_event_type *event);
/* A digest of all that was noted for the index; 0 if nothing was. */
uint64_t lt_origins_digest(const lt_origins *origins, unsigned index);

/* Compares the object's origins with those it had, and takes away the values and handlers that are gone. */
lt_edits lt_edits_begin(lt_object *object, const lt_origins *former);
void lt_edits_end(lt_edits *edits);
/* Whether the attribute must be read again. They are asked in the order of the file. */
bool lt_edits_cover(lt_edits *edits, const lt_field *field, const char *text);
bool lt_edits_cover_event(const lt_edits *edits, const lt_event_type *event, const char *name,
                          lt_position at);
