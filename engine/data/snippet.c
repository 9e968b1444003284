#include "data/snippet.h"

#include "base/embedded.h"
#include "data/glsl_names.h"

enum { MAX_FUNCTIONS = 256 };

static const struct {
    const char *name;
    lt_value_type type;
    int count;
} kinds[] = {{"float", LT_NUMBER, 1},    {"int", LT_INTEGER, 1}, {"bool", LT_BOOL, 1},
             {"vec2", LT_VEC2, 2},       {"vec3", LT_VEC3, 3},   {"vec4", LT_COLOR, 4},
             {"sampler2D", LT_STRING, 0}};

typedef struct {
    const char *name;
    size_t start, end;
    bool is_macro;
} function;

typedef struct {
    lt_document *document;
    lt_parsed_snippet *out;
    char *text; /* a copy, from which all that the compiler must not see is blanked */
    lt_glsl_word word;
    function functions[MAX_FUNCTIONS];
    lt_glsl_names names;
    int function_count, number_count, image_count;
    lt_string declarations, assignments;
} parser;

static void advance(parser *p) {
    p->word = lt_glsl_next(p->word.end);
}

static size_t here(const parser *p) {
    return (size_t)(p->word.start - p->text);
}

static const char *copy_word(parser *p) {
    return lt_arena_text(&p->out->arena, p->word.start, (size_t)(p->word.end - p->word.start));
}

LT_PRINTF(2, 3) static void append(lt_string *string, const char *format, ...) {
    lt_error line;
    va_list arguments;
    va_start(arguments, format);
    lt_error_format(&line, format, arguments);
    va_end(arguments);
    lt_string_append(string, line.text, strlen(line.text));
}

/* From `vec3(1, 0.5, 0)`, `2.5f`, `true` or `"name.png"` to what an XML file would write. */
static bool read_default(parser *p, const char *type, lt_uniform *uniform) {
    advance(p);
    size_t at = here(p);
    lt_string text = {};
    int count = 1;
    bool is_text = *p->word.start == '"' && p->word.end - p->word.start > 1 && p->word.end[-1] == '"';
    if (is_text)
        lt_string_set(&text, p->word.start + 1, (size_t)(p->word.end - p->word.start) - 2), advance(p);
    if (lt_glsl_is(p->word, type)) advance(p);
    for (int depth = 0; *p->word.start && !strchr(depth ? ";" : ";,", *p->word.start); advance(p)) {
        size_t length = (size_t)(p->word.end - p->word.start);
        depth += (*p->word.start == '(') - (*p->word.start == ')');
        count += *p->word.start == ',';
        if (!strchr("()", *p->word.start))
            lt_string_append(&text, p->word.start, length - (p->word.end[-1] == 'f'));
    }
    const char *one = lt_arena_text(&p->out->arena, lt_string_text(&text), text.length);
    for (int i = 1; count == 1 && i < uniform->count; i++) append(&text, ",%s", one);
    uniform->prop.initial = lt_arena_text(&p->out->arena, lt_string_text(&text), text.length);
    lt_error error;
    bool is_sound =
        is_text == (uniform->count == 0) &&
        lt_value_parse(&uniform->prop.is, uniform->prop.initial, text.length, &(lt_value){}, &error);
    lt_string_free(&text);
    if (is_text != (uniform->count == 0))
        lt_fail(&error, is_text ? "cannot be a text" : "must be an image's name in quotes");
    return is_sound ||
           lt_document_refuse(p->document, at, "the default of %s %s", uniform->prop.name, error.text);
}

static bool give_place(parser *p, const char *type, lt_uniform *uniform) {
    const char *name = uniform->prop.name;
    if (uniform->count == 0) {
        append(&p->declarations, "uniform sampler2D " LT_GLSL_PREFIX "%s;\n", name);
        return (uniform->place = p->image_count++) < LT_MAX_SNIPPET_IMAGES ||
               lt_document_refuse(p->document, uniform->offset, "a shader may have at most %d images",
                                  LT_MAX_SNIPPET_IMAGES);
    }
    if (p->number_count % 4 + uniform->count > 4) p->number_count += -p->number_count & 3;
    uniform->place = p->number_count;
    append(&p->declarations, "%s " LT_GLSL_PREFIX "%s;\n", type, name);
    append(&p->assignments, LT_GLSL_PREFIX "%s = %s(numbers[%d].%.*s);\n", name, type, uniform->place / 4,
           uniform->count, &"xyzw"[uniform->place % 4]);
    return (p->number_count += uniform->count) <= 4 * LT_MAX_SNIPPET_VECTORS ||
           lt_document_refuse(p->document, uniform->offset,
                              "a shader's uniforms may hold at most %d numbers; make some of them constants",
                              4 * LT_MAX_SNIPPET_VECTORS);
}

static bool read_uniform(parser *p, size_t kind) {
    const size_t longest_name = 64;
    lt_parsed_snippet *out = p->out;
    advance(p);
    const char *name = copy_word(p);
    size_t length = strlen(name);
    if (!lt_glsl_is_name(p->word) || length > longest_name)
        return lt_document_refuse(
            p->document, here(p),
            "a uniform needs a name of up to %zu letters, as in \"uniform float Burn = 0.5;\"", longest_name);
    /* Other engines ask for this declaration. */
    if (kinds[kind].type == LT_NUMBER && strcmp(name, "time") == 0 && *lt_glsl_next(p->word.end).start != '=')
        return advance(p), true;
    lt_glsl_names_add(&p->names, p->word, false);
    for (int i = 0; i < out->uniform_count; i++)
        if (strcmp(out->uniforms[i].prop.name, name) == 0)
            return lt_document_refuse(p->document, here(p), "%s is declared twice; remove one", name);
    if (out->uniform_count == LT_MAX_EXTRAS)
        return lt_document_refuse(p->document, here(p), "a shader may have at most %d uniforms",
                                  LT_MAX_EXTRAS);
    lt_uniform *uniform = &out->uniforms[out->uniform_count++];
    *uniform = (lt_uniform){
        {name, {kinds[kind].type}, .doc = "A uniform of its shader."}, here(p), .count = kinds[kind].count};
    uniform->is_color = uniform->count == 4 ||
                        (uniform->count % 3 == 0 && length >= 5 && strcmp(name + length - 5, "Color") == 0);
    if (uniform->count == 0) uniform->prop.flags = LT_PROP_NAMES_FILE;
    if (uniform->count && uniform->is_color)
        uniform->prop.is.type = LT_COLOR, uniform->prop.initial = "#ffffff";
    advance(p);
    return (!lt_glsl_is(p->word, "=") || read_default(p, kinds[kind].name, uniform)) &&
           give_place(p, kinds[kind].name, uniform);
}

static bool read_uniforms(parser *p) {
    char *start = p->text + here(p);
    do advance(p);
    while (lt_glsl_is(p->word, "lowp") || lt_glsl_is(p->word, "mediump") || lt_glsl_is(p->word, "highp"));
    size_t kind = 0;
    while (kind < LT_COUNT(kinds) && !lt_glsl_is(p->word, kinds[kind].name)) kind++;
    if (kind == LT_COUNT(kinds))
        return lt_document_refuse(p->document, here(p),
                                  "a uniform must be a float, int, bool, vec2, vec3, vec4 or sampler2D");
    do
        if (!read_uniform(p, kind)) return false;
    while (lt_glsl_is(p->word, ","));
    if (!lt_glsl_is(p->word, ";"))
        return lt_document_refuse(p->document, here(p),
                                  *p->word.start == '['
                                      ? "a uniform cannot be an array; declare each on its own"
                                      : "a semicolon is missing before this");
    lt_glsl_blank(start, p->word.end);
    return true;
}

static bool add_function(parser *p, function own) {
    if (p->function_count < MAX_FUNCTIONS) return p->functions[p->function_count++] = own, true;
    return lt_document_refuse(p->document, own.start, "a shader may have at most %d functions and macros",
                              MAX_FUNCTIONS);
}

static bool read_directive(parser *p) {
    lt_glsl_word kind = lt_glsl_next(p->word.start + 1), what = lt_glsl_next(kind.end);
    if (lt_glsl_is(kind, "version") || lt_glsl_is(kind, "line"))
        lt_glsl_blank(p->text + here(p), p->word.end);
    if (lt_glsl_is(kind, "define")) {
        lt_glsl_names_add(&p->names, what, true);
        const char *name = lt_arena_text(&p->out->arena, what.start, (size_t)(what.end - what.start));
        return add_function(p, (function){name, here(p), (size_t)(p->word.end - p->text), true});
    }
    if (!lt_glsl_is(kind, "pragma")) return true;
    bool is_additive = lt_glsl_is(what, "additive");
    if (!is_additive && !lt_glsl_is(what, "two_sided"))
        return lt_document_refuse(p->document, here(p), "a #pragma must be additive or two_sided");
    if (is_additive) append(&p->declarations, "#define ADDITIVE\n");
    *(is_additive ? &p->out->is_transparent : &p->out->is_two_sided) = true;
    return true;
}

/* Whether the word, which is outside all brackets, is the name that is being declared. */
static bool is_declared(lt_glsl_word before, lt_glsl_word word) {
    return before.end > before.start && (lt_glsl_is_name(before) || strchr(",]}", *before.start)) &&
           !lt_glsl_is(before, "const") && !lt_glsl_is(word, "float") && !lt_glsl_is(word, "int") &&
           strchr("=;,[({", *lt_glsl_next(word.end).start);
}

/* Up to its semicolon, or the closing brace of a function. */
static bool read_declaration(parser *p) {
    function own = {.start = here(p)};
    size_t opened_at = 0;
    bool is_function = false;
    lt_glsl_word before = {p->word.start, p->word.start};
    for (int depth = 0, parentheses = 0; *p->word.start; before = p->word, advance(p)) {
        char sign = *p->word.start;
        if (sign == '#' && lt_glsl_is(lt_glsl_next(p->word.start + 1), "define") && !read_directive(p))
            return false;
        parentheses += (sign == '(') - (sign == ')');
        if (!depth && !parentheses && is_declared(before, p->word))
            lt_glsl_names_add(&p->names, p->word, false);
        if (sign == '(' && !own.name)
            own.name = lt_arena_text(&p->out->arena, before.start, (size_t)(before.end - before.start));
        if (sign == '{' && depth++ == 0) is_function = *before.start == ')', opened_at = here(p);
        if (sign == '}' && depth-- == 0)
            return lt_document_refuse(p->document, here(p), "this brace closes nothing; remove it");
        if (depth > 0 || (sign != ';' && (sign != '}' || !is_function))) continue;
        own.end = here(p) + 1;
        return !is_function || !own.name || add_function(p, own);
    }
    return lt_document_refuse(p->document, opened_at ? opened_at : own.start,
                              opened_at ? "this brace is never closed; add a }"
                                        : "this never ends; add a semicolon");
}

static bool defines(const parser *p, const char *name) {
    for (int i = 0; i < p->function_count; i++)
        if (strcmp(p->functions[i].name, name) == 0) return true;
    return false;
}

/* `discard` and derivatives do not compile there, so the vertex stage gets only what `vertex` calls. */
static char *vertex_part(parser *p) {
    char *text = lt_arena_text(&p->out->arena, p->text, strlen(p->text));
    bool is_kept[MAX_FUNCTIONS] = {};
    int waiting[MAX_FUNCTIONS], waiting_count = 0;
    for (int i = 0; i < p->function_count; i++)
        if (strcmp(p->functions[i].name, "vertex") == 0) is_kept[waiting[waiting_count++] = i] = true;
    while (waiting_count) {
        const function *caller = &p->functions[waiting[--waiting_count]];
        for (int i = 0; i < p->function_count; i++)
            if (!is_kept[i] && lt_glsl_has(text + caller->start, text + caller->end, p->functions[i].name))
                is_kept[waiting[waiting_count++] = i] = true;
    }
    for (int i = 0; i < p->function_count; i++)
        if (!is_kept[i] && !p->functions[i].is_macro)
            lt_glsl_blank(text + p->functions[i].start, text + p->functions[i].end);
    return text;
}

static const char *with_prelude(parser *p, const char *text) {
    lt_string renamed = {};
    lt_glsl_names_apply(&p->names, text, &renamed);
    char *whole = lt_format(
        "%s%s#define OWN_VECTORS %d\nfloat time;\n%s%s"
        "void take_numbers(vec4 numbers[OWN_VECTORS], float seconds) {\ntime = seconds;\n%s}\n#line %d\n%s",
        defines(p, "surface") ? "#define OWN_SURFACE\n" : "",
        p->out->moves_vertices ? "#define OWN_VERTEX\n" : "", lt_max((p->number_count + 3) / 4, 1),
        lt_embedded_find("noise.glsl")->text, lt_string_text(&p->declarations),
        lt_string_text(&p->assignments), LT_SNIPPET_LINE_BASE + 1, lt_string_text(&renamed));
    lt_string_free(&renamed);
    const char *kept = lt_arena_text(&p->out->arena, whole, strlen(whole));
    free(whole);
    return kept;
}

/* Whether it assigns to that member of anything. */
static bool assigns(const char *text, const char *member) {
    for (lt_glsl_word word = lt_glsl_next(text), next; *word.start; word = next) {
        next = lt_glsl_next(*word.start == '#' ? word.start + 1 : word.end);
        if (!lt_glsl_is(word, ".") || !lt_glsl_is(next, member)) continue;
        const char *sign = lt_glsl_next(next.end).start;
        if (sign[0] == '=' ? sign[1] != '=' : sign[0] && strchr("+-*/", sign[0]) && sign[1] == '=')
            return true;
    }
    return false;
}

static bool finish(parser *p) {
    lt_parsed_snippet *out = p->out;
    out->moves_vertices = defines(p, "vertex");
    if (!out->moves_vertices && !defines(p, "surface"))
        return lt_document_refuse(
            p->document, 0,
            "a shader needs \"void surface(inout Surface s)\" or \"void vertex(inout Vertex v)\"");
    out->is_transparent |= assigns(p->text, "alpha");
    out->has_holes = out->is_transparent || lt_glsl_has(p->text, p->text + strlen(p->text), "discard");
    out->is_physical = assigns(p->text, "metallic") || assigns(p->text, "roughness");
    const char **samplers = lt_arena_alloc(&out->arena, (LT_MAX_SNIPPET_IMAGES + 1) * sizeof *samplers);
    for (const lt_uniform *each = out->uniforms; each < out->uniforms + out->uniform_count; each++) {
        lt_error name = {LT_GLSL_PREFIX};
        lt_error_append(&name, "%s", each->prop.name);
        if (!each->count) samplers[each->place] = lt_arena_text(&out->arena, name.text, strlen(name.text));
    }
    out->snippet = (lt_snippet){with_prelude(p, p->text), samplers, samplers + LT_MAX_SNIPPET_IMAGES,
                                with_prelude(p, vertex_part(p)), p->document->file};
    return true;
}

bool lt_snippet_parse(lt_document *document, lt_parsed_snippet *out) {
    *out = (lt_parsed_snippet){};
    if (document->length > LT_MAX_SNIPPET_BYTES)
        return lt_document_refuse(document, 0, "a shader may have at most %d KiB",
                                  LT_MAX_SNIPPET_BYTES >> 10);
    parser p = {document, out, lt_arena_text(&out->arena, document->text, document->length)};
    lt_glsl_blank_comments(p.text);
    const char *foreign = lt_glsl_foreign(p.text);
    bool is_sound =
        !foreign ||
        lt_document_refuse(document, (size_t)(foreign - p.text),
                           "outside comments and quotes, GLSL has only plain ASCII; retype this character");
    for (p.word = lt_glsl_next(p.text); is_sound && *p.word.start; advance(&p))
        is_sound = *p.word.start == '#'            ? read_directive(&p)
                   : lt_glsl_is(p.word, "uniform") ? read_uniforms(&p)
                                                   : read_declaration(&p);
    is_sound = is_sound && finish(&p);
    lt_map_free(&p.names, nullptr);
    lt_string_free(&p.declarations);
    lt_string_free(&p.assignments);
    return is_sound;
}
