#include "data/ogre_syntax.h"

#include "base/utf8.h"

#include <strings.h>

typedef struct {
    const char *cursor, *end;
    lt_position at;
    const lt_ogre_dialect *dialect;
    lt_arena *arena;
    lt_report *report;
    LT_ARRAY(lt_ogre_word) words;
} parser;

static bool at_line_end(const parser *p) {
    return p->cursor == p->end || *p->cursor == '\n' || *p->cursor == '\r';
}

static bool looking_at(const parser *p, const char *text) {
    return strncmp(p->cursor, text, strlen(text)) == 0;
}

static void step(parser *p) {
    size_t length = 0;
    uint32_t code = lt_utf8_next(p->cursor, (size_t)(p->end - p->cursor), &length);
    p->cursor += length;
    p->at.column++;
    if (code == '\n' || (code == '\r' && *p->cursor != '\n'))
        p->at = (lt_position){p->at.file, p->at.line + 1, 1};
}

static bool at_space(const parser *p) {
    return lt_utf8_space_length(p->cursor, p->end) || (p->cursor < p->end && !*p->cursor);
}

static void skip_spaces(parser *p) {
    while (!at_line_end(p) && at_space(p)) step(p);
}

static void skip_block_comment(parser *p) {
    lt_position start = p->at;
    step(p), step(p);
    while (p->cursor < p->end && !looking_at(p, "*/")) step(p);
    if (p->cursor == p->end)
        lt_report_warning(p->report, start, "this comment hides the rest of the file; end it with */");
    else
        step(p), step(p);
}

/* Stops at a word, a brace or the end of the line. */
static void skip_blanks(parser *p) {
    for (skip_spaces(p); looking_at(p, "/*"); skip_spaces(p)) skip_block_comment(p);
    bool is_remark = *p->cursor == '#' && p->words.count == 0 && !looking_at(p, "#include");
    if (is_remark || looking_at(p, "//"))
        while (!at_line_end(p)) step(p);
}

static void read_quoted_word(parser *p) {
    lt_position at = p->at;
    step(p);
    const char *start = p->cursor;
    for (; !at_line_end(p) && *p->cursor != '"'; step(p))
        if (looking_at(p, "\\\"")) step(p);
    char *text = lt_arena_text(p->arena, start, (size_t)(p->cursor - start)), *out = text;
    for (const char *in = text; *in; in++)
        if (in[0] != '\\' || in[1] != '"') *out++ = *in;
    *out = 0;
    if (at_line_end(p))
        lt_report_warning(p->report, at, "this quote is not closed; add \" before the end of the line");
    else
        step(p);
    LT_PUSH(p->words, (lt_ogre_word){text, at, start - 1, p->cursor});
}

static void read_word(parser *p, const char *stops) {
    lt_position at = p->at;
    const char *start = p->cursor;
    do {
        /* A lead byte of GBK takes the next byte with it, though that may look like a brace. */
        const char *character = p->cursor;
        step(p);
        bool is_foreign = p->cursor == character + 1 && (unsigned char)*character >= 0x81;
        if (is_foreign && !at_line_end(p) && (unsigned char)*p->cursor >= 0x40) p->cursor++;
    } while (*start != ':' && !at_line_end(p) && !at_space(p) && !strchr(stops, *p->cursor));
    LT_PUSH(p->words, (lt_ogre_word){lt_arena_text(p->arena, start, (size_t)(p->cursor - start)), at, start,
                                     p->cursor});
}

static bool is_literal(const parser *p, const char *attribute) {
    for (const char *const *name = p->dialect->literal_attributes; name && *name; name++)
        if (strcasecmp(*name, attribute) == 0) return true;
    return false;
}

/* Quotes around all of it are dropped. */
static void read_rest_of_line(parser *p) {
    skip_spaces(p);
    lt_position at = p->at;
    const char *start = p->cursor, *end = start;
    while (!at_line_end(p)) {
        bool is_space = at_space(p);
        step(p);
        if (!is_space) end = p->cursor;
    }
    size_t length = (size_t)(end - start);
    size_t quote = length > 1 && *start == '"' && memchr(start + 1, '"', length - 1) == end - 1;
    LT_PUSH(p->words, (lt_ogre_word){lt_arena_text(p->arena, start + quote, length - 2 * quote), at});
}

/* Reads up to a brace or the end of the line. `line_attribute` may be nullptr. */
static void read_words(parser *p, bool is_top_level, const char *line_attribute) {
    p->words.count = 0;
    for (skip_blanks(p); !at_line_end(p) && *p->cursor != '{' && *p->cursor != '}'; skip_blanks(p)) {
        if (*p->cursor == '"')
            read_quoted_word(p);
        else
            read_word(p, is_top_level ? "{}:" : "{}");
        if (is_top_level || p->words.count > 1) continue;
        if (line_attribute && strcasecmp(p->words.items[0].text, line_attribute) == 0) read_rest_of_line(p);
        if (!is_literal(p, p->words.items[0].text)) continue;
        for (skip_spaces(p); !at_line_end(p); skip_spaces(p)) read_word(p, "");
    }
}

static lt_ogre_statement *make_statement(parser *p) {
    lt_ogre_statement *statement = lt_arena_alloc(p->arena, sizeof *statement);
    statement->at = p->words.count ? p->words.items[0].at : p->at;
    statement->words = lt_arena_alloc(p->arena, p->words.count * sizeof *statement->words);
    LT_EACH (word, p->words) statement->words[statement->word_count++] = *word;
    return statement;
}

static void make_block(parser *p, lt_ogre_statement *block) {
    block->is_block = true;
    block->inside = p->cursor;
    block->is_abstract = lt_ogre_is(block, "abstract");
    block->words += block->is_abstract;
    block->word_count -= block->is_abstract;
    for (size_t i = 0; i + 1 < block->word_count; i++) {
        if (strcmp(block->words[i].text, ":") != 0) continue;
        block->parent = (lt_ogre_word){lt_ogre_join(block, i + 1, p->arena), block->words[i + 1].at};
        block->word_count = i;
    }
}

/* A file may end without its last braces, as real ones do. */
static lt_ogre_statement *read_statements(parser *p, int depth, bool is_new_syntax) {
    lt_ogre_statement *first = nullptr, *last = nullptr;
    while (p->cursor < p->end) {
        /* The old syntax has no attribute on the line of a brace. */
        bool follows_brace = depth > 0 && p->cursor[-1] == '{';
        read_words(p, depth == 0, is_new_syntax || follows_brace ? nullptr : p->dialect->line_attribute);
        bool opens = *p->cursor == '{', closes = *p->cursor == '}';
        if (p->words.count || (opens && (!last || last->is_block))) {
            lt_ogre_statement *statement = make_statement(p);
            *(last ? &last->next : &first) = statement;
            last = statement;
        }
        lt_position at = p->at;
        if (p->cursor < p->end) step(p);
        if (closes && depth > 0) break;
        if (closes) lt_report_warning(p->report, at, "this } closes nothing; remove it");
        if (!opens) continue;
        if (depth == LT_MAX_OGRE_DEPTH) {
            lt_report_error(p->report, at, "blocks are nested more than %d deep; close some with }",
                            LT_MAX_OGRE_DEPTH);
            p->cursor = p->end;
        }
        make_block(p, last);
        last->first_child =
            read_statements(p, depth + 1, p->dialect->new_block && lt_ogre_is(last, p->dialect->new_block));
    }
    return first;
}

lt_ogre_statement *lt_ogre_parse(const lt_bytes *bytes, const lt_file *file, const lt_ogre_dialect *dialect,
                                 lt_arena *arena, lt_report *report) {
    parser p = {.cursor = bytes->data + lt_utf8_bom_length(bytes->data, bytes->size),
                .end = bytes->data + bytes->size,
                .at = {file, 1, 1},
                .dialect = dialect,
                .arena = arena,
                .report = report};
    if (lt_is_utf16(bytes->data, bytes->size))
        return lt_report_error(report, p.at, "this file is in UTF-16; save it as UTF-8"), nullptr;
    if (bytes->size > LT_MAX_OGRE_BYTES)
        return lt_report_error(report, p.at, "an Ogre script may have at most %d MiB; split it",
                               LT_MAX_OGRE_BYTES >> 20),
               nullptr;
    lt_ogre_statement *first = read_statements(&p, 0, false);
    free(p.words.items);
    return first;
}
