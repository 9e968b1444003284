/* json-c builds the tree. Even when strict, it clamps large integers, drops repeated keys, cuts keys at
   \u0000 and takes NaN, all in silence, so the tokens are vetted first. */
#include "data/json_reader.h"

#include "base/utf8.h"

#include <ctype.h>
#include <json.h>

/* An object costs json-c the best part of a kilobyte. */
enum { MAX_OBJECTS = 250000 };

static const char spaces[] = " \t\n";

typedef struct {
    lt_document *document;
    size_t at; /* of the token at hand, which after a failure is the bad one */
    size_t value_count, object_count;
    int depth;
    lt_map keys[LT_MAX_JSON_DEPTH + 1]; /* of each open object, with where each stands */
    size_t openings[LT_MAX_JSON_DEPTH + 1];
} vetter;

static bool add_key(vetter *v, const char *token, size_t length) {
    lt_json *decoded = nullptr;
    if (memchr(token, '\\', length)) {
        char *copy = lt_copy_text(token, length);
        decoded = json_tokener_parse(copy);
        free(copy);
        if (!decoded) return true; /* json-c says why, when it gets here */
    }
    const char *key = decoded ? json_object_get_string(decoded) : token + 1;
    size_t key_length = decoded ? (size_t)json_object_get_string_len(decoded) : length - 2;
    bool has_zero = memchr(key, 0, key_length) != nullptr;
    lt_map_entry *entry = lt_map_put(&v->keys[v->depth], key, key_length);
    json_object_put(decoded);
    if (has_zero) return lt_document_refuse(v->document, v->at, "a key cannot hold \\u0000; take it out");
    if (entry->value)
        return lt_document_refuse(
            v->document, v->at, "the key \"%.*s\" is already on line %u; rename or remove one of them",
            LT_QUOTE(entry->key),
            lt_document_position(v->document, (size_t)((char *)entry->value - v->document->text)).line);
    entry->value = (void *)token;
    return true;
}

/* These return the token's length, or 0 after a fault. */
static size_t vet_string(vetter *v, const char *token) {
    const char *end = token + 1;
    while (*(end += strcspn(end, "\"\\\n")) == '\\') end += end[1] && end[1] != '\n' ? 2 : 1;
    if (*end++ != '"')
        return lt_document_refuse(v->document, v->at,
                                  "this text does not end on its line; close it with \", and write a line "
                                  "break as \\n");
    size_t length = (size_t)(end - token);
    if (end[strspn(end, spaces)] == ':') return add_key(v, token, length) ? length : 0;
    v->value_count++;
    return length;
}

static size_t vet_word(vetter *v, const char *token) {
    static const char *const words[] = {"true", "false", "null"};
    size_t length = 0;
    while (isalnum((unsigned char)token[length]) || (token[length] && strchr("+-._", token[length])))
        length++;
    v->value_count++;
    for (size_t i = 0; i < LT_COUNT(words); i++)
        if (strlen(words[i]) == length && memcmp(words[i], token, length) == 0) return length;
    lt_datum ignored;
    lt_number_outcome outcome = lt_datum_number(token, length, '.', &ignored);
    if (outcome == LT_NUMBER_READ) return length;
    if (!length) lt_utf8_next(token, v->document->length - v->at, &length);
    int quoted = lt_quoted_length(token);
    const char *cause = outcome == LT_NUMBER_TOO_LARGE ? "does not fit in 64 bits; put it in quotes, as text"
                        : token[0] == '/' ? "starts a comment, which JSON does not have; remove it"
                        : isascii(token[0])
                            ? "is not a number, true, false or null; put text and keys in double quotes"
                            : "cannot stand outside a text; put text and keys in double quotes, and write "
                              "punctuation and spaces in their ASCII forms, not full-width or curly";
    return lt_document_refuse(v->document, v->at, "'%.*s' %s", length < (size_t)quoted ? (int)length : quoted,
                              token, cause);
}

static size_t vet_token(vetter *v, const char *token) {
    switch (*token) {
    case '"': return vet_string(v, token);
    case ':': return 1;
    case ',': {
        char next = token[1 + strspn(token + 1, spaces)];
        return (next != ']' && next != '}') ||
               lt_document_refuse(v->document, v->at, "nothing follows this comma; remove it");
    }
    case '{':
    case '[':
        if (v->depth == LT_MAX_JSON_DEPTH)
            return lt_document_refuse(v->document, v->at, "this is nested past the limit of %d; flatten it",
                                      LT_MAX_JSON_DEPTH);
        v->openings[++v->depth] = v->at;
        v->value_count++;
        v->object_count += *token == '{';
        return 1;
    case '}':
    case ']':
        if (v->depth) lt_map_free(&v->keys[v->depth--], nullptr);
        return 1;
    default: return vet_word(v, token);
    }
}

static bool vet(vetter *v) {
    const char *text = v->document->text;
    for (size_t length; text[v->at += strspn(text + v->at, spaces)]; v->at += length) {
        if (!(length = vet_token(v, text + v->at))) return false;
        if (v->value_count > LT_MAX_DOCUMENT_VALUES || v->object_count > MAX_OBJECTS)
            return lt_document_refuse(v->document, v->at,
                                      "this is past the limit of %d values or %d objects; split the file",
                                      LT_MAX_DOCUMENT_VALUES, MAX_OBJECTS);
    }
    if (v->depth)
        return lt_document_refuse(v->document, v->openings[v->depth], "this is never closed; add its '%c'",
                                  text[v->openings[v->depth]] == '[' ? ']' : '}');
    return v->value_count || lt_document_refuse(v->document, 0, "there is no value here; write [] or {}");
}

static const char *explain(enum json_tokener_error fault) {
    switch (fault) {
    case json_tokener_error_parse_array: return "a list cannot go on like this; put ',' or ']' here";
    case json_tokener_error_parse_object_value_sep:
        return "an object cannot go on like this; put ',' or '}' here";
    case json_tokener_error_parse_object_key_name: return "a key is wanted here; put it in double quotes";
    case json_tokener_error_parse_object_key_sep: return "this key has no value; put ':' here";
    case json_tokener_error_parse_string: return "JSON has no such escape; write a backslash as \\\\";
    default: return "this is out of place; a file holds one value, so check the commas and brackets";
    }
}

bool lt_json_parse(lt_document *document, lt_json **out) {
    vetter v = {document};
    bool is_vetted = vet(&v);
    for (; v.depth >= 0; v.depth--) lt_map_free(&v.keys[v.depth], nullptr);

    /* What lies before a bad token is parsed all the same, so that the first fault is the one reported.
       The zero byte tells json-c that a whole text has ended. */
    json_tokener *tokener = json_tokener_new_ex(LT_MAX_JSON_DEPTH + 1);
    if (!tokener) lt_out_of_memory();
    json_tokener_set_flags(tokener, JSON_TOKENER_STRICT);
    *out = json_tokener_parse_ex(tokener, document->text, (int)v.at + is_vetted);
    enum json_tokener_error fault = json_tokener_get_error(tokener);
    size_t end = json_tokener_get_parse_end(tokener);
    json_tokener_free(tokener);
    if (fault == json_tokener_success && is_vetted) return true;
    json_object_put(*out);
    *out = nullptr;
    if (fault == json_tokener_success || (fault == json_tokener_continue && !is_vetted)) return false;
    return lt_document_refuse(document, end < document->length ? end : document->length, "%s",
                              explain(fault));
}

void lt_json_free(lt_json *json) {
    json_object_put(json);
}

lt_datum lt_json_datum(lt_json *json) {
    switch (json_object_get_type(json)) {
    case json_type_boolean: return (lt_datum){LT_DATUM_BOOLEAN, .boolean = json_object_get_boolean(json)};
    case json_type_int: return (lt_datum){LT_DATUM_INTEGER, .integer = json_object_get_int64(json)};
    case json_type_double: return (lt_datum){LT_DATUM_FLOAT, .number = json_object_get_double(json)};
    case json_type_string:
        return (lt_datum){LT_DATUM_TEXT, (uint32_t)json_object_get_string_len(json),
                          .text = json_object_get_string(json)};
    case json_type_array: return (lt_datum){LT_DATUM_LIST, (uint32_t)json_object_array_length(json)};
    case json_type_object: return (lt_datum){LT_DATUM_OBJECT, (uint32_t)json_object_object_length(json)};
    default: return (lt_datum){LT_DATUM_NULL};
    }
}

lt_json *lt_json_item(lt_json *list, size_t index) {
    return json_object_array_get_idx(list, index);
}

void lt_json_each_member(lt_json *object, void (*visit)(void *context, const char *key, lt_json *value),
                         void *context) {
    json_object_iter member;
    json_object_object_foreachC(object, member) visit(context, member.key, member.val);
}
