#include "data/extension.h"

#include "base/suggest.h"
#include "data/binding.h"
#include "data/property.h"
#include "data/translated.h"

typedef struct {
    lt_value value;
    lt_string text;
    const void *meaning;
    uint64_t written; /* a digest of what the file says; 0: it says nothing */
} slot;

typedef struct lt_extras {
    lt_extension *extension;
    LT_ARRAY(slot) slots;
} lt_extras;

static const char *kept_text(lt_extension *extension, const char *text) {
    return text ? lt_arena_text(&extension->texts, text, strlen(text)) : nullptr;
}

static bool is_like(const lt_prop *a, const lt_prop *b) {
    return a->is.type == b->is.type && strcmp(a->name, b->name) == 0;
}

static void fill(lt_extension *extension, lt_extra *extra, const lt_prop *prop) {
    const char *initial = kept_text(extension, prop->initial                ? prop->initial
                                               : prop->is.type == LT_STRING ? ""
                                                                            : nullptr);
    *extra = (lt_extra){{&extra->prop, LT_FIRST_EXTRA + (unsigned)(extra - extension->extras), initial},
                        {kept_text(extension, prop->name), prop->is, .initial = initial,
                         .flags = LT_PROP_EXTRA | (prop->flags & LT_PROP_NAMES_FILE),
                         .doc = kept_text(extension, prop->doc)},
                        extension,
                        true,
                        extra->generation};
    if (initial)
        lt_value_parse(&prop->is, initial, strlen(initial), &extra->field.initial_value, &(lt_error){});
}

static void forget(lt_object *object, const lt_field *field) {
    lt_binding *binding = lt_binding_of(object, field);
    if (binding) binding->is_replaced = true;
    lt_field_set_put(&object->assigned, field->index, false);
    lt_field_set_put(&object->by_script, field->index, false);
}

/* Nothing of the property that had the slot may pass to the next. */
static void vacate(const lt_registry *registry, lt_extra *extra) {
    size_t index = extra->field.index - LT_FIRST_EXTRA;
    extra->generation++;
    LT_EACH (each, registry->objects.slots) {
        lt_object *object = each->target;
        if (!object || lt_object_extension(object) != extra->extension) continue;
        forget(object, &extra->field);
        lt_translated_forget(object, &extra->field);
        if (index >= object->extras->slots.count) continue;
        lt_string_free(&object->extras->slots.items[index].text);
        object->extras->slots.items[index] = (slot){};
    }
}

/* A slot is used again only when all have been used. */
void lt_extension_declare(lt_extension *extension, const lt_registry *registry, const lt_prop *props,
                          size_t count) {
    uint64_t placed = 0;
    for (lt_extra *extra = extension->extras; extra < extension->extras + extension->count; extra++) {
        extra->is_declared = false;
        for (size_t i = 0; i < count; i++)
            if (is_like(&extra->prop, &props[i]))
                fill(extension, extra, &props[i]), placed |= (uint64_t)1 << i;
    }
    for (size_t i = 0; i < count; i++) {
        if (placed >> i & 1) continue;
        lt_extra *extra = extension->extras + (extension->count < LT_MAX_EXTRAS ? extension->count++ : 0);
        while (extra->is_declared) extra++;
        if (extra->extension) vacate(registry, extra);
        fill(extension, extra, &props[i]);
    }
}

void lt_extension_free(lt_extension *extension) {
    lt_arena_free(&extension->texts);
}

const lt_extra *lt_extension_find(const lt_extension *extension, const char *name) {
    for (int i = 0; extension && i < extension->count; i++)
        if (extension->extras[i].is_declared && strcmp(extension->extras[i].prop.name, name) == 0)
            return &extension->extras[i];
    return nullptr;
}

lt_extension *lt_object_extension(const lt_object *object) {
    return object->extras ? object->extras->extension : nullptr;
}

const lt_field *lt_object_field(const lt_object *object, const char *name) {
    const lt_field *field = lt_type_field(object->type, name);
    return field ? field : (const lt_field *)lt_extension_find(lt_object_extension(object), name);
}

bool lt_object_lacks_property(const lt_object *object, const char *name, lt_error *error) {
    const lt_extension *extension = lt_object_extension(object);
    if (!extension) return lt_type_lacks_property(object->type, name, error);
    lt_suggestion suggestion = lt_suggest_for(name);
    for (int i = 0; i < extension->count; i++)
        if (extension->extras[i].is_declared)
            lt_suggest_consider(&suggestion, extension->extras[i].prop.name);
    LT_EACH (field, object->type->fields) lt_suggest_consider(&suggestion, field->prop->name);
    lt_fail(error, "neither %s nor %s has a property \"%.*s\"", object->type->class->name,
            extension->file->shown, LT_QUOTE(name));
    return lt_suggest_append_nearest(&suggestion, error), false;
}

/* nullptr unless the field is of the object's extension. */
static slot *slot_of(const lt_object *object, const lt_field *field) {
    if (((const lt_extra *)field)->extension != lt_object_extension(object)) return nullptr;
    size_t index = field->index - LT_FIRST_EXTRA;
    while (object->extras->slots.count <= index) LT_PUSH(object->extras->slots, (slot){});
    return &object->extras->slots.items[index];
}

void lt_object_extend(lt_object *object, lt_extension *extension) {
    lt_extras *former = object->extras;
    if (extension == lt_object_extension(object)) return;
    lt_field_set assigned = object->assigned, by_script = object->by_script;
    for (int i = 0; former && i < former->extension->count; i++)
        forget(object, &former->extension->extras[i].field);
    object->extras = extension ? LT_NEW(lt_extras) : nullptr;
    if (extension) object->extras->extension = extension;
    if (!former) return;
    LT_EACH (each, former->slots) {
        const lt_extra *old = &former->extension->extras[each - former->slots.items];
        const lt_extra *heir = lt_extension_find(extension, old->prop.name);
        if (heir && is_like(&heir->prop, &old->prop) && !old->prop.is.names &&
            lt_field_set_has(&assigned, old->field.index))
            lt_extra_set(object, &heir->field, &each->value,
                         lt_field_set_has(&by_script, old->field.index) ? LT_BY_SCRIPT : LT_BY_FILE,
                         object->at, &(lt_error){});
        lt_string_free(&each->text);
    }
    free(former->slots.items);
    free(former);
}

const void *lt_extra_meaning(const lt_object *object, const lt_extra *extra) {
    const slot *own = slot_of(object, &extra->field);
    return own && lt_field_set_has(&object->assigned, extra->field.index) ? own->meaning : nullptr;
}

void lt_extra_get(const lt_object *object, const lt_field *field, lt_value *out) {
    const slot *own = slot_of(object, field);
    bool is_set = own && lt_field_set_has(&object->assigned, field->index);
    *out = is_set ? own->value : field->initial_value;
    if (is_set && field->prop->is.type == LT_STRING)
        *out = (lt_value){.text = lt_string_text(&own->text), .text_length = own->text.length};
}

static bool holds_already(const lt_object *object, const lt_field *field, const lt_value *value) {
    lt_value now;
    lt_extra_get(object, field, &now);
    if (field->prop->is.type == LT_STRING) return strcmp(now.text, value->text) == 0;
    return memcmp((const void *)&now, (const void *)value, lt_value_size(field->prop->is.type)) == 0;
}

bool lt_extra_set(lt_object *object, const lt_field *field, const lt_value *value, lt_author author,
                  lt_position at, lt_error *error) {
    const lt_extra *extra = (const lt_extra *)field;
    const lt_extension *extension = extra->extension;
    slot *own = slot_of(object, field);
    if (!own) return true;
    bool is_same = lt_field_set_has(&object->assigned, field->index) && holds_already(object, field, value);
    if (!is_same && extension->accept && !extension->accept(object, extra, value, at, &own->meaning, error))
        return false;
    lt_field_set_put(&object->assigned, field->index, true);
    lt_field_set_put(&object->by_script, field->index, author == LT_BY_SCRIPT);
    if (is_same) return true;
    own->value = *value;
    if (field->prop->is.type == LT_STRING) {
        lt_string_set(&own->text, value->text, value->text_length);
        own->value.text = lt_string_text(&own->text);
    }
    if (extension->changed) extension->changed(object, extra);
    return true;
}

bool lt_extra_read(lt_object *object, const lt_field *field, const char *text, lt_position at,
                   lt_error *error) {
    slot *own = slot_of(object, field);
    uint64_t written = (uint64_t)lt_hash(text, strlen(text)) + 1;
    if (own->written == written && !lt_binding_of(object, field)) return true;
    own->written = written;
    lt_field_set_put(&object->by_script, field->index, false);
    return lt_binding_read(object, field, text, at, error);
}

void lt_extras_keep_only(lt_object *object, const lt_field_set *given) {
    for (size_t i = 0; object->extras && i < object->extras->slots.count; i++) {
        const lt_field *field = &object->extras->extension->extras[i].field;
        if (!object->extras->slots.items[i].written || lt_field_set_has(given, field->index)) continue;
        object->extras->slots.items[i].written = 0;
        lt_property_reset(object, field);
        forget(object, field);
    }
}
