#include "data/edits.h"

#include "data/event.h"
#include "data/property.h"
#include "data/translated.h"

unsigned lt_origin_of_event(const lt_type *type, const lt_event_type *event) {
    unsigned place = 0;
    while (type->events.items[place] != event) place++;
    return LT_MAX_PROPS + place;
}

uint64_t lt_origins_digest(const lt_origins *origins, unsigned index) {
    uint64_t digest = 0;
    LT_EACH (origin, *origins)
        if (origin->index == index) digest = digest * 0x9e3779b97f4a7c15U + origin->hash + 1;
    return digest;
}

static bool is_from_file(const lt_handler *handler) {
    return !handler->owner.generation;
}

static void note_change(lt_edits *edits, unsigned index) {
    lt_object *object = edits->object;
    if (index < LT_MAX_PROPS) {
        lt_field_set_put(&edits->changed, index, true);
        return;
    }
    edits->changed_events |= (uint64_t)1 << (index - LT_MAX_PROPS);
    for (size_t i = object->handlers.count; i-- > 0;) {
        const lt_handler *handler = &object->handlers.items[i];
        if (handler->event == object->type->events.items[index - LT_MAX_PROPS] && is_from_file(handler))
            lt_event_remove_handler(object, handler->id);
    }
}

static const lt_field *footprint_of(const lt_type *type, const lt_field *field) {
    return field->prop->steers ? lt_type_field(type, field->prop->steers) : field;
}

static bool is_plain(const lt_prop *prop) {
    return !(prop->flags & LT_PROP_NOT_STORED) && prop->is.type != LT_STRING;
}

/* As Dimension and Width do. */
static bool share_storage(const lt_prop *a, const lt_prop *b) {
    return is_plain(a) && is_plain(b) && !((a->flags ^ b->flags) & LT_PROP_IN_ROW) &&
           a->offset < b->offset + lt_value_size(b->is.type) &&
           b->offset < a->offset + lt_value_size(a->is.type);
}

static bool is_empty(const lt_field_set *set) {
    return !set->words[0] && !set->words[1];
}

static bool overlaps(const lt_type *type, const lt_field_set *set, const lt_field *field) {
    if (is_empty(set)) return false;
    LT_EACH (other, type->fields)
        if (lt_field_set_has(set, other->index) &&
            share_storage(footprint_of(type, other)->prop, footprint_of(type, field)->prop))
            return true;
    return false;
}

/* Without Height, Dimension is read again, and would undo what a script has made of X. */
static void put_aside_script_values(lt_edits *edits) {
    lt_object *object = edits->object;
    if (is_empty(&edits->changed)) return;
    LT_EACH (field, object->type->fields) {
        if (!lt_field_set_has(&object->by_script, field->index) || !is_plain(field->prop) ||
            field->prop->steers || overlaps(object->type, &edits->changed, field))
            continue;
        lt_script_value kept = {field};
        lt_property_get_stored(object, field, &kept.value);
        LT_PUSH(edits->script_values, kept);
    }
}

static void take_away(lt_edits *edits, const lt_field *field) {
    lt_binding *binding = lt_binding_of(edits->object, field);
    if (binding) binding->is_replaced = true;
    lt_translated_forget(edits->object, field);
    lt_property_reset(edits->object, field);
    if (field->prop->steers) lt_property_reset(edits->object, footprint_of(edits->object->type, field));
    lt_field_set_put(&edits->overwritten, field->index, true);
}

lt_edits lt_edits_begin(lt_object *object, const lt_origins *former) {
    lt_edits edits = {object};
    LT_EACH (origin, object->origins)
        if (lt_origins_digest(former, origin->index) != lt_origins_digest(&object->origins, origin->index))
            note_change(&edits, origin->index);
    LT_EACH (origin, *former) {
        if (lt_origins_digest(&object->origins, origin->index)) continue;
        note_change(&edits, origin->index);
        if (origin->index < LT_MAX_PROPS) take_away(&edits, &object->type->fields.items[origin->index]);
    }
    put_aside_script_values(&edits);
    if (object->type->hooks.picked) edits.picked = object->type->hooks.picked(object, &edits.changed);
    return edits;
}

void lt_edits_end(lt_edits *edits) {
    lt_error ignored;
    LT_EACH (kept, edits->script_values)
        if (overlaps(edits->object->type, &edits->overwritten, kept->field) &&
            lt_field_set_has(&edits->object->by_script, kept->field->index))
            lt_property_set(edits->object, kept->field, &kept->value, LT_BY_SCRIPT, edits->object->at,
                            &ignored);
    free(edits->script_values.items);
    if (edits->picked) edits->object->type->hooks.pick(edits->object, edits->picked);
}

/* After the game has got its first .po file. */
static bool awaits_translation(lt_object *object, const lt_field *field, const char *text) {
    if (!lt_translated_is_wanted(object, field)) return false;
    lt_value value;
    lt_property_get(object, field, &value);
    return strcmp(value.text, text) == 0;
}

bool lt_edits_cover(lt_edits *edits, const lt_field *field, const char *text) {
    lt_object *object = edits->object;
    if (!lt_field_set_has(&edits->changed, field->index)) {
        if (lt_field_set_has(&object->by_script, field->index)) return false;
        /* A binding points at the rows around it, which may be others now. */
        if (lt_binding_of(object, field) || awaits_translation(object, field, text)) return true;
        if (!overlaps(object->type, &edits->overwritten, field)) return false;
    }
    /* A binding that a script has replaced must stay so, once the mark is gone. */
    lt_binding_of(object, field);
    lt_field_set_put(&object->by_script, field->index, false);
    lt_field_set_put(&edits->overwritten, field->index, true);
    return true;
}

bool lt_edits_cover_event(const lt_edits *edits, const lt_event_type *event, const char *name,
                          lt_position at) {
    lt_object *object = edits->object;
    LT_EACH (handler, object->handlers)
        if (handler->event == event && is_from_file(handler) && strcmp(handler->function_name, name) == 0)
            handler->at = at;
    return edits->changed_events >> (lt_origin_of_event(object->type, event) - LT_MAX_PROPS) & 1;
}
