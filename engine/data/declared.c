#include "data/declared.h"

#include "base/suggest.h"
#include "data/binding.h"
#include "data/event.h"
#include "data/property.h"

/* A trial has one of its own, so that a refused edit leaves no mark. */
typedef struct {
    lt_extension extensions[2]; /* by `is_trial` */
    uint64_t digests[2];        /* of what each was last made from without a fault */
} declarations;

static const char *const type_names[] = {"Number", "Integer", "Boolean", "Text", "Color",
                                         "Vec2",   "Vec3",    "Choice",  nullptr};
static const lt_value_type types[] = {LT_NUMBER, LT_INTEGER, LT_BOOL, LT_STRING,
                                      LT_COLOR,  LT_VEC2,    LT_VEC3, LT_ENUM};

typedef struct {
    lt_registry *registry;
    lt_extension *extension;
    lt_prop props[LT_MAX_EXTRAS];
    size_t count;
    const lt_xml_element *element;
    lt_position at; /* of the attribute that was last asked for */
    lt_error error;
} reader;

/* nullptr if the element lacks it. */
static const char *given(reader *r, const char *name) {
    const lt_xml_attribute *attribute = lt_xml_attribute_named(r->element, name);
    if (attribute) r->at = attribute->at;
    return attribute ? attribute->value : nullptr;
}

/* Leaves `out` as it is if the element lacks it. */
static bool parse(reader *r, const char *name, const lt_domain *domain, lt_value *out) {
    const char *text = given(r, name);
    lt_error cause;
    return !text || lt_value_parse(domain, text, strlen(text), out, &cause) ||
           lt_fail(&r->error, "%s %s", name, cause.text);
}

static bool check_attributes(reader *r) {
    static const char *const known[] = {"Name", "Type", "Default", "Min", "Max", "Choices", "Doc"};
    for (size_t i = 0; i < r->element->attribute_count; i++) {
        const char *name = r->element->attributes[i].name;
        lt_suggestion suggestion = lt_suggest_for(name);
        size_t place = 0;
        while (place < LT_COUNT(known) && strcmp(known[place], name) != 0)
            lt_suggest_consider(&suggestion, known[place++]);
        if (place < LT_COUNT(known)) continue;
        r->at = r->element->attributes[i].at;
        lt_fail(&r->error, "Parameter has no property \"%.*s\"", LT_QUOTE(name));
        return lt_suggest_append_nearest(&suggestion, &r->error), false;
    }
    return !(r->element->first_child || r->element->has_text) ||
           lt_fail(&r->error, "Parameter holds only attributes; put its description in Doc=\"...\"");
}

static bool read_name(reader *r, lt_prop *prop) {
    const char *name = prop->name = given(r, "Name");
    if (!name || !name[0] || lt_binding_name_length(name) != strlen(name) || !lt_starts_like_a_type(name))
        return lt_fail(&r->error, "a Parameter needs a Name of one word that starts with a capital, as in "
                                  "<Parameter Name=\"Radius\" Default=\"1\"/>");
    const lt_type *holder = lt_registry_type(r->registry, "Prefab");
    bool is_taken = lt_type_field(holder, name) || lt_event_for_property(holder, name);
    for (size_t i = 0; i < r->count; i++) is_taken |= strcmp(r->props[i].name, name) == 0;
    return !is_taken ||
           lt_fail(&r->error, "the name \"%.*s\" is taken; give the parameter another", LT_QUOTE(name));
}

static bool read_choices(reader *r, lt_domain *domain) {
    const char *text = given(r, "Choices"), *gaps = " ,\t\r\n";
    if (!text && domain->type != LT_ENUM) return true;
    if (!text || domain->type != LT_ENUM || !text[strspn(text, gaps)])
        return lt_fail(&r->error, "write a choice as Type=\"Choice\" Choices=\"Calm Angry\"");
    const char **next = lt_arena_alloc(&r->extension->texts, (strlen(text) / 2 + 2) * sizeof *next);
    domain->names = next;
    for (; *(text += strspn(text, gaps)); text += strcspn(text, gaps))
        *next++ = lt_arena_text(&r->extension->texts, text, strcspn(text, gaps));
    return true;
}

static bool read_range(reader *r, lt_domain *domain) {
    if (!given(r, "Min") && !given(r, "Max")) return true;
    if (domain->type != LT_NUMBER && domain->type != LT_INTEGER && domain->type != LT_VEC2 &&
        domain->type != LT_VEC3)
        return lt_fail(&r->error, "only numbers and vectors have a Min and a Max; take them out");
    lt_value min = {.number = -LT_LARGEST_NUMBER}, max = {.number = LT_LARGEST_NUMBER};
    if (!parse(r, "Min", &(lt_domain){LT_NUMBER}, &min) || !parse(r, "Max", &(lt_domain){LT_NUMBER}, &max))
        return false;
    domain->min = min.number, domain->max = max.number;
    return min.number < max.number || lt_fail(&r->error, "Min must be less than Max");
}

static bool read_parameter(reader *r, lt_prop *prop) {
    lt_value type = {.integer = given(r, "Choices") ? LT_COUNT(types) - 1 : 0}, initial;
    r->at = r->element->at;
    if (!check_attributes(r) || !read_name(r, prop) ||
        !parse(r, "Type", &(lt_domain){LT_ENUM, .names = type_names}, &type))
        return false;
    prop->is.type = types[type.integer];
    if (!read_choices(r, &prop->is) || !read_range(r, &prop->is)) return false;
    prop->doc = given(r, "Doc");
    prop->initial = given(r, "Default");
    if (!prop->initial && !lt_domain_allows(&prop->is, 0))
        return r->at = r->element->at, lt_fail(&r->error, "0 is outside its range, so it needs a Default");
    if (!prop->initial && prop->is.type == LT_COLOR) prop->initial = "#ffffff";
    return parse(r, "Default", &prop->is, &initial) ||
           (!given(r, "Type") && !prop->is.names && lt_error_append(&r->error, "; or give it a Type"));
}

static void note_change(lt_object *object, const lt_extra *extra) {
    if (!object->script) return;
    if (!object->unheard) LT_PUSH(object->type->registry->altered, object->handle);
    object->unheard |= 1U << (extra->field.index - LT_FIRST_EXTRA);
}

/* A value that the edited declaration would refuse gives way to the default. A choice goes by its name. */
static void carry_over(lt_object *object, const lt_extra *extra, const lt_prop *former) {
    const lt_field *field = &extra->field;
    const lt_domain *domain = &extra->prop.is;
    note_change(object, extra);
    if (!lt_field_set_has(&object->assigned, field->index)) return;
    lt_value value;
    lt_error ignored;
    double numbers[4];
    bool fits = true;
    lt_extra_get(object, field, &value);
    if (domain->names) {
        const char *choice = former->is.names[value.integer];
        lt_author author = lt_field_set_has(&object->by_script, field->index) ? LT_BY_SCRIPT : LT_BY_FILE;
        fits = lt_property_set_text(object, field, choice, strlen(choice), author, object->at, &ignored);
    } else if (domain->min != domain->max) {
        int count = lt_value_to_numbers(domain->type, &value, numbers);
        fits = lt_value_from_numbers(domain, numbers, count, &value, &ignored);
    }
    if (!fits) lt_field_set_put(&object->assigned, field->index, false);
}

static void replace(reader *r) {
    lt_extension *extension = r->extension;
    bool has_users = extension->count && !r->registry->is_trial;
    lt_prop former[LT_MAX_EXTRAS];
    for (int i = 0; i < LT_MAX_EXTRAS; i++) former[i] = extension->extras[i].prop;
    lt_extension_declare(extension, r->registry, r->props, r->count);
    if (!has_users) return;
    LT_EACH (slot, r->registry->objects.slots)
        for (int i = 0;
             slot->target && lt_object_extension(slot->target) == extension && i < extension->count; i++)
            if (extension->extras[i].is_declared) carry_over(slot->target, &extension->extras[i], &former[i]);
}

static bool read_all(lt_registry *registry, lt_extension *extension, const lt_xml_element *root) {
    reader r = {registry, extension};
    bool is_sound = true;
    for (r.element = root->first_child; r.element; r.element = r.element->next) {
        if (!lt_element_declares(root, r.element)) continue;
        lt_prop prop = {};
        r.at = r.element->at;
        if (r.count < LT_MAX_EXTRAS
                ? read_parameter(&r, &prop)
                : lt_fail(&r.error, "a scene may have at most %d parameters", LT_MAX_EXTRAS))
            r.props[r.count++] = prop;
        else
            lt_report_error(registry->report, r.at, "%s", r.error.text), is_sound = false;
    }
    replace(&r);
    return is_sound;
}

/* 0 if it declares nothing. */
static uint64_t digest_of(const lt_xml_element *root) {
    uint64_t digest = 0;
    for (const lt_xml_element *child = root->first_child; child; child = child->next) {
        if (!lt_element_declares(root, child)) continue;
        digest = digest * 31 + 1 + (child->first_child || child->has_text);
        for (const lt_xml_attribute *a = child->attributes; a < child->attributes + child->attribute_count;
             a++)
            digest =
                (digest * 31 + lt_hash(a->name, strlen(a->name))) * 31 + lt_hash(a->value, strlen(a->value));
    }
    return digest;
}

void lt_object_declare(lt_object *object, const lt_xml_element *root) {
    lt_registry *registry = object->type->registry;
    const lt_file *file = root->at.file;
    uint64_t digest = digest_of(root);
    object->lacks_extension = false;
    if (!digest) {
        lt_object_extend(object, nullptr);
        return;
    }
    lt_map_entry *entry = lt_map_put(&registry->declarations, file->path, strlen(file->path));
    declarations *own = entry->value ? entry->value : (entry->value = LT_NEW(declarations));
    lt_extension *extension = &own->extensions[registry->is_trial];
    extension->file = file, extension->changed = note_change;
    if (own->digests[registry->is_trial] != digest) {
        object->lacks_extension = !read_all(registry, extension, root);
        own->digests[registry->is_trial] = object->lacks_extension ? 0 : digest;
    }
    lt_object_extend(object, extension);
}

lt_object *lt_declarer_above(const lt_object *object, const char *name) {
    if (!object->type->registry->declarations.count) return nullptr;
    for (lt_object *above = object->parent; above; above = above->parent) {
        const lt_extension *extension = lt_object_extension(above);
        if (extension && extension->changed == note_change && lt_extension_find(extension, name))
            return above;
    }
    return nullptr;
}

static void free_declarations(void *own) {
    for (int i = 0; i < 2; i++) lt_extension_free(&((declarations *)own)->extensions[i]);
    free(own);
}

void lt_declarations_free(lt_registry *registry) {
    lt_map_free(&registry->declarations, free_declarations);
    free(registry->altered.items);
}
