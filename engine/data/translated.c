#include "data/translated.h"

#include "data/phrase.h"
#include "data/property.h"

struct lt_translated {
    lt_translated *next; /* of the same object */
    const lt_field *field;
    lt_position at;
    lt_phrase *phrase;
    lt_string worded, scratch;
    lt_binding *parsed; /* from `worded`; it is not among the object's own bindings */
    lt_string shown;    /* what the property read when it was last set from here */
};

static lt_translated *find(const lt_object *object, const lt_field *field) {
    lt_translated *text = object->translated;
    while (text && text->field != field) text = text->next;
    return text;
}

static bool equals(const lt_string *string, const char *text, size_t length) {
    return string->length == length && memcmp(lt_string_text(string), text, length) == 0;
}

/* nullptr after a warning. */
static lt_binding *parse_anew(lt_object *object, lt_translated *text, const double *numbers, size_t count) {
    lt_registry *registry = object->type->registry;
    lt_phrase_word(text->phrase, registry->translations, numbers, count, &text->scratch);
    const char *worded = lt_string_text(&text->scratch);
    if (text->parsed && equals(&text->worded, worded, text->scratch.length)) return text->parsed;
    lt_string_set(&text->worded, worded, text->scratch.length);
    free(text->parsed);
    lt_error error;
    text->parsed = lt_binding_parse(object, worded, &error);
    if (text->parsed) {
        text->parsed->object = object;
        text->parsed->field = text->field;
        text->parsed->at = text->at;
    } else {
        lt_report_warning(registry->report, text->at, "its translation is not used: %s", error.text);
    }
    return text->parsed;
}

static void show(lt_object *object, lt_translated *text) {
    lt_binding *parsed = parse_anew(object, text, nullptr, 0);
    lt_error error;
    if (parsed && !lt_property_set_text(object, text->field, parsed->tail, strlen(parsed->tail), LT_BY_ENGINE,
                                        text->at, &error))
        lt_report_warning(object->type->registry->report, text->at, "its translation is not used: %s",
                          error.text);
    lt_value value;
    lt_property_get(object, text->field, &value);
    lt_string_set(&text->shown, value.text, value.text_length);
    /* Only a binding is worded often enough to keep these. */
    free(text->parsed);
    text->parsed = nullptr;
    lt_string_free(&text->worded);
    lt_string_free(&text->scratch);
}

void lt_translated_note(lt_object *object, const lt_field *field, const char *written,
                        const lt_parameters *parameters, lt_position at) {
    if (!object->type->registry->translations || !(field->prop->flags & LT_PROP_TRANSLATED)) return;
    lt_translated *text = find(object, field);
    if (!text) {
        text = LT_NEW(lt_translated);
        *text = (lt_translated){object->translated, field};
        object->translated = text;
    }
    /* It points at the rows around the object, which an edit may have replaced. */
    free(text->parsed);
    text->parsed = nullptr;
    lt_phrase_release(text->phrase);
    text->phrase = lt_phrase_make(written, parameters);
    text->at = at;
    if (text->phrase && !lt_binding_of(object, field)) show(object, text);
}

bool lt_translated_is_wanted(const lt_object *object, const lt_field *field) {
    return object->type->registry->translations && field->prop->flags & LT_PROP_TRANSLATED &&
           !find(object, field);
}

void lt_translated_forget(lt_object *object, const lt_field *field) {
    lt_translated *text = find(object, field);
    if (!text) return;
    lt_phrase_release(text->phrase);
    text->phrase = nullptr;
}

static void refresh(lt_object *object, lt_translated *text) {
    if (!text->phrase || lt_field_set_has(&object->by_script, text->field->index)) return;
    lt_binding *binding = lt_binding_of(object, text->field);
    if (binding) {
        if (!lt_binding_is_whole(binding)) lt_string_set(&binding->seen, "", 0);
        return;
    }
    lt_value value;
    lt_property_get(object, text->field, &value);
    if (equals(&text->shown, value.text, value.text_length)) show(object, text);
}

void lt_translated_refresh(lt_registry *registry) {
    /* By number, since setting a text can make objects. */
    for (size_t i = 0; registry->translations && i < registry->objects.slots.count; i++) {
        lt_object *object = registry->objects.slots.items[i].target;
        for (lt_translated *text = object ? object->translated : nullptr; text; text = text->next)
            refresh(object, text);
    }
}

void lt_translated_free(lt_object *object) {
    while (object->translated) {
        lt_translated *text = object->translated;
        object->translated = text->next;
        lt_phrase_release(text->phrase);
        lt_string_free(&text->worded);
        lt_string_free(&text->scratch);
        lt_string_free(&text->shown);
        free(text->parsed);
        free(text);
    }
}

lt_binding *lt_translated_binding(lt_binding *binding, const double *numbers) {
    lt_translated *text = find(binding->object, binding->field);
    lt_binding *parsed = text && text->phrase && !lt_binding_is_whole(binding)
                             ? parse_anew(binding->object, text, numbers, binding->term_count)
                             : nullptr;
    return parsed ? parsed : binding;
}
