#include "app/fontdef_update.h"

#include "base/suggest.h"
#include "base/utf8.h"
#include "data/ogre_syntax.h"
#include "text/fontdef.h"

#include <strings.h>

/* Edits are made from the top of the file down. */
typedef struct {
    const char *start, *end, *copied; /* of the old text */
    const char *ranges, *line_end;
    lt_string text;
} editor;

static void put(editor *e, const char *text) {
    lt_string_append(&e->text, text, strlen(text));
}

/* Keeps what is before `from`, and drops the rest up to `to`. */
static void cut(editor *e, const char *from, const char *to) {
    if (from > e->copied) lt_string_append(&e->text, e->copied, (size_t)(from - e->copied));
    e->copied = to;
}

static bool ends_line(char byte) {
    return byte == '\n' || byte == '\r';
}

static const char *skip_spaces(const editor *e, const char *at) {
    for (size_t length; !ends_line(*at) && (length = lt_utf8_space_length(at, e->end));) at += length;
    return at;
}

static const char *skip_spaces_back(const editor *e, const char *at) {
    for (size_t before = (size_t)(at - e->start); before > 0 && !ends_line(at[-1]); at = e->start + before) {
        lt_utf8_previous(e->start, &before);
        if (!lt_utf8_space_length(e->start + before, at)) break;
    }
    return at;
}

/* Word by word, so that comments between them stay. */
static void drop_words(editor *e, const lt_ogre_statement *line, size_t first) {
    for (const lt_ogre_word *word = line->words + first; word < line->words + line->word_count; word++)
        cut(e, skip_spaces_back(e, word->start), word->end);
}

static void rewrite_line(editor *e, const lt_ogre_statement *line) {
    const lt_ogre_word *word = &line->words[line->word_count > 1];
    cut(e, line->word_count > 1 ? word->start : word->end, word->end);
    put(e, line->word_count > 1 ? "" : " ");
    put(e, e->ranges);
    drop_words(e, line, 2);
}

static void drop_line(editor *e, const lt_ogre_statement *line) {
    const char *start = skip_spaces_back(e, line->words[0].start), *after = line->words[0].start;
    for (size_t i = 0; i < line->word_count && after == line->words[i].start; i++)
        after = skip_spaces(e, line->words[i].end);
    if (ends_line(start[-1]) && ends_line(*after)) {
        cut(e, start, after + (after[0] == '\r' && after[1] == '\n' ? 2 : 1));
        return;
    }
    cut(e, line->words[0].start, line->words[0].end);
    drop_words(e, line, 1);
}

/* After the last attribute and its comment, indented alike. */
static void add_line(editor *e, const lt_ogre_statement *block) {
    const lt_ogre_statement *last = nullptr;
    for (const lt_ogre_statement *line = block->first_child; line; line = line->next)
        if (!line->is_block) last = line;
    const char *at = last ? last->words[last->word_count - 1].end : block->inside, *rest = skip_spaces(e, at);
    bool is_open = ends_line(*rest) || strncmp(rest, "//", 2) == 0;
    if (is_open) at = rest + strcspn(rest, "\r\n");
    cut(e, at, at);
    put(e, e->line_end);
    const char *indent = last ? skip_spaces_back(e, last->words[0].start) : nullptr;
    if (indent && ends_line(indent[-1]))
        lt_string_append(&e->text, indent, (size_t)(last->words[0].start - indent));
    else
        put(e, "    ");
    put(e, "code_points ");
    put(e, e->ranges);
    if (!is_open) put(e, e->line_end);
}

/* Returns whether it has a line. Lines add up, so the first takes all the ranges. */
static bool rewrite_lines(editor *e, const lt_ogre_statement *block) {
    bool has_line = false;
    for (const lt_ogre_statement *line = block->first_child; line; line = line->next) {
        if (line->is_block || !lt_ogre_is(line, "code_points")) continue;
        (has_line ? drop_line : rewrite_line)(e, line);
        has_line = true;
    }
    return has_line;
}

static bool is_image(const lt_ogre_statement *block) {
    const char *type = "truetype";
    for (const lt_ogre_statement *line = block->first_child; line; line = line->next)
        if (lt_ogre_is(line, "type") && line->word_count > 1) type = line->words[1].text;
    return strcasecmp(type, "truetype") != 0;
}

static bool update_fonts(editor *e, const lt_ogre_statement *block, const char *font, lt_arena *arena,
                         lt_suggestion *suggestion) {
    lt_map above = {};
    bool has_font = false;
    for (; block; block = block->next) {
        const char *name = block->is_block ? lt_ogre_block_name(block, &lt_font_scripts.dialect, arena) : "";
        if (!name[0]) continue;
        lt_suggest_consider(suggestion, name);
        bool inherits_line = !font && block->parent.text && lt_map_named(&above, block->parent.text);
        lt_map_put(&above, name, strlen(name))->value = e;
        if (is_image(block) || (font && strcmp(name, font) != 0)) continue;
        if (!rewrite_lines(e, block) && !inherits_line) add_line(e, block);
        has_font = true;
    }
    lt_map_free(&above, nullptr);
    cut(e, e->end, e->end);
    return has_font;
}

static const char *line_end_of(const char *text) {
    text += strcspn(text, "\r\n");
    return text[0] != '\r' ? "\n" : text[1] == '\n' ? "\r\n" : "\r";
}

bool lt_fontdef_update(const char *path, const char *font, const char *ranges, lt_report *report,
                       lt_error *error) {
    lt_bytes old;
    if (!lt_disk_read(path, LT_MAX_OGRE_BYTES, &old, error)) return false;
    const lt_file file = {path, path};
    lt_arena arena = {};
    const lt_ogre_statement *blocks = lt_ogre_parse(&old, &file, &lt_font_scripts.dialect, &arena, report);
    editor e = {old.data, old.data + old.size, old.data, ranges, line_end_of(old.data)};
    lt_suggestion suggestion = lt_suggest_for(font ? font : "");
    bool is_done = true, has_font = update_fonts(&e, blocks, font, &arena, &suggestion);
    bool is_changed = e.text.length != old.size || memcmp(lt_string_text(&e.text), old.data, old.size) != 0;
    if (!report->error_count && !has_font) {
        is_done = lt_fail(error, "%s defines no truetype font", path);
        if (font) lt_error_append(error, " \"%.*s\"", LT_QUOTE(font)), lt_suggest_append(&suggestion, error);
    } else if (!report->error_count && is_changed) {
        is_done = lt_disk_replace(path, e.text.bytes, e.text.length, error);
    }
    lt_string_free(&e.text);
    lt_arena_free(&arena);
    lt_bytes_free(&old);
    return is_done;
}
