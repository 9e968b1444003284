#include "data/binding.h"

#include "data/loader.h"
#include "data/placeholders.h"
#include "data/property.h"

#include <ctype.h>

enum { MAX_TERMS = LT_MAX_PLACEHOLDERS };

/* Reads `in`, and copies the words that it keeps to `out`. */
typedef struct {
    lt_object *object;
    const char *in;
    char *out;
    lt_step *steps;
} parser;

size_t lt_binding_name_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_' || text[length] & 0x80) length++;
    return length;
}

static bool take(parser *p, const char *token) {
    p->in += strspn(p->in, " ");
    size_t length = strlen(token);
    bool is_there = strncmp(p->in, token, length) == 0 &&
                    (!isalpha((unsigned char)token[0]) || lt_binding_name_length(p->in) == length);
    if (is_there) p->in += length;
    return is_there;
}

static const char *keep(parser *p, size_t length) {
    char *kept = memcpy(p->out, p->in, length);
    p->in += length;
    p->out += length + 1;
    return kept;
}

/* Lets a path that starts with `index`, or with the name of a row's item, start at that row. */
static void find_row(const parser *p, lt_operand *path) {
    const char *first = path->steps[0].name;
    for (lt_object *row = lt_object_row(p->object); row && first; row = lt_object_row(row->parent)) {
        bool is_index = strcmp(first, "index") == 0 && path->step_count == 1;
        if (!is_index && strcmp(first, "item") != 0 &&
            strcmp(first, lt_string_text(&row->template->item_name)) != 0)
            continue;
        *path = (lt_operand){is_index ? LT_OPERAND_INDEX : LT_OPERAND_PATH, row, path->steps + 1,
                             path->step_count - 1};
        return;
    }
}

static bool read_path(parser *p, lt_operand *out) {
    *out = (lt_operand){LT_OPERAND_PATH, .steps = p->steps};
    for (;; p->in++) {
        size_t length = lt_binding_name_length(p->in);
        if (length == 0) return false;
        bool is_number = strspn(p->in, "0123456789") == length;
        const char *name = keep(p, length);
        *p->steps++ = is_number ? (lt_step){.index = strtoll(name, nullptr, 10)} : (lt_step){.name = name};
        out->step_count++;
        if (*p->in != '.') break;
    }
    find_row(p, out);
    return true;
}

/* A doubled quote is one. */
static bool read_quoted(parser *p, lt_operand *out) {
    char quote = *p->in++;
    *out = (lt_operand){LT_OPERAND_TEXT, .text = p->out};
    while (*p->in != quote || p->in[1] == quote) {
        if (!*p->in) return false;
        if (*p->in == quote) p->in++;
        *p->out++ = *p->in++;
    }
    p->in++;
    p->out++;
    return true;
}

static bool read_operand(parser *p, lt_operand *out) {
    bool is_true = take(p, "true");
    if (is_true || take(p, "false")) return *out = (lt_operand){LT_OPERAND_BOOL, .number = is_true}, true;
    if (take(p, "#")) return read_path(p, out) && (out->is_length = true);
    if (*p->in == '\'' || *p->in == '"') return read_quoted(p, out);
    if (!isdigit((unsigned char)p->in[*p->in == '-'])) return read_path(p, out);
    char *end;
    *out = (lt_operand){LT_OPERAND_NUMBER, .number = strtod(p->in, &end)};
    p->in = end;
    return true;
}

static bool read_term(parser *p, lt_term *term) {
    static const char *const signs[] = {[LT_EQUAL] = "==",    [LT_UNEQUAL] = "~=", [LT_AT_MOST] = "<=",
                                        [LT_AT_LEAST] = ">=", [LT_BELOW] = "<",    [LT_ABOVE] = ">"};
    term->is_negated = take(p, "not");
    if (!read_operand(p, &term->left)) return false;
    for (lt_comparison sign = LT_EQUAL; sign <= LT_ABOVE && !term->comparison; sign++)
        if (take(p, signs[sign])) term->comparison = sign;
    if (term->comparison && !read_operand(p, &term->right)) return false;
    term->decimals = -1;
    if (take(p, ":")) {
        if (!isdigit((unsigned char)*p->in)) return false;
        term->decimals = *p->in++ - '0';
    }
    return take(p, "}");
}

/* Up to the next term or the end. A doubled brace is one. */
static const char *read_text(parser *p) {
    const char *text = p->out;
    while (*p->in && (*p->in != '{' || p->in[1] == '{')) {
        p->in += (*p->in == '{' || *p->in == '}') && p->in[1] == *p->in;
        *p->out++ = *p->in++;
    }
    p->out++;
    return text;
}

static size_t count_of(const char *text, char wanted) {
    size_t count = 0;
    for (; *text; text++) count += *text == wanted;
    return count;
}

static size_t at_most(size_t count, size_t limit) {
    return count < limit ? count : limit;
}

lt_binding *lt_binding_parse(lt_object *object, const char *text, lt_error *error) {
    size_t terms = at_most(count_of(text, '{'), MAX_TERMS), steps = count_of(text, '.') + 2 * terms;
    lt_binding *binding = lt_alloc(sizeof *binding + terms * sizeof(lt_term) + steps * sizeof(lt_step) +
                                   strlen(text) + 3 * terms + 1);
    parser p = {object, text, .steps = (lt_step *)(binding->terms + terms)};
    p.out = (char *)(p.steps + steps);
    for (binding->tail = read_text(&p); *p.in; binding->tail = read_text(&p)) {
        const char *start = p.in++;
        if (binding->term_count < terms && read_term(&p, &binding->terms[binding->term_count])) {
            binding->terms[binding->term_count++].before = binding->tail;
            continue;
        }
        if (binding->term_count == terms)
            lt_fail(error, "one value may have at most %d bindings; split it", MAX_TERMS);
        else
            lt_fail(error,
                    "\"%.*s\" is not a binding; write {gold}, {bag.1.name}, {#bag}, {not busy} or {gold >= "
                    "5}, and "
                    "{{ for a brace",
                    lt_min(lt_quoted_length(start), (int)strcspn(start, "}") + 1), start);
        free(binding);
        return nullptr;
    }
    return binding;
}

bool lt_binding_read(lt_object *object, const lt_field *field, const char *text, lt_position at,
                     lt_error *error) {
    lt_binding *overruled = lt_binding_of(object, field);
    if (overruled) overruled->is_replaced = true;
    if (!strpbrk(text, "{}"))
        return lt_property_set_text(object, field, text, strlen(text), LT_BY_FILE, at, error);
    lt_binding *binding = lt_binding_parse(object, text, error);
    if (!binding) return false;
    if (!binding->term_count || field->prop->flags & (LT_PROP_READ_ONLY | LT_PROP_FILE_ONLY)) {
        bool is_set = binding->term_count
                          ? lt_fail(error, "%s cannot be bound; write its value out, with {{ for a brace",
                                    field->prop->name)
                          : lt_property_set_text(object, field, binding->tail, strlen(binding->tail),
                                                 LT_BY_FILE, at, error);
        free(binding);
        return is_set;
    }
    binding->object = object;
    binding->field = field;
    binding->at = at;
    binding->next = object->bindings;
    object->bindings = binding;
    LT_PUSH(object->type->registry->bindings, (lt_bound){object->handle, binding});
    return true;
}

lt_binding *lt_binding_of(const lt_object *object, const lt_field *field) {
    lt_binding *binding = object->bindings;
    while (binding && (binding->field != field || !lt_binding_is_live(binding))) binding = binding->next;
    return binding;
}

static void free_first(lt_binding **list) {
    lt_binding *binding = *list;
    *list = binding->next;
    lt_string_free(&binding->seen);
    free(binding);
}

void lt_bindings_free(lt_object *object) {
    while (object->bindings) free_first(&object->bindings);
}

void lt_bindings_sweep(lt_registry *registry) {
    size_t kept = 0;
    LT_EACH (bound, registry->bindings) {
        lt_object *object = lt_object_from_handle(registry, bound->object);
        if (!object) continue;
        lt_binding **link = &object->bindings;
        while (*link != bound->binding) link = &(*link)->next;
        if (lt_binding_is_live(*link))
            registry->bindings.items[kept++] = *bound;
        else
            free_first(link);
    }
    registry->bindings.count = kept;
}
