#include "data/po.h"

#include "base/charset.h"
#include "base/utf8.h"

#include <ctype.h>
#include <strings.h>

typedef struct {
    const char *cursor, *end;
    lt_position at, fault_at;
    lt_error fault;
    lt_po *po;
    lt_string text;
    bool is_fuzzy;
    bool is_undecoded; /* the charset is not known yet, so a backslash may be half of a character */
} reader;

static bool refuse(reader *r, lt_position at, const char *cause) {
    r->fault_at = at;
    lt_fail(&r->fault, "%s", cause);
    return false;
}

/* Zero at the end. */
static char peek(const reader *r) {
    return *(r->cursor < r->end ? r->cursor : "");
}

static bool at_line_end(const reader *r) {
    return r->cursor == r->end || peek(r) == '\n' || peek(r) == '\r';
}

static void step(reader *r) {
    size_t length = 0;
    uint32_t code = lt_utf8_next(r->cursor, (size_t)(r->end - r->cursor), &length);
    r->cursor += length;
    r->at.column++;
    if (code == '\n' || (code == '\r' && peek(r) != '\n'))
        r->at = (lt_position){r->at.file, r->at.line + 1, 1};
}

static void skip_spaces(reader *r) {
    while (lt_utf8_space_length(r->cursor, r->end)) step(r);
}

static void skip_line(reader *r) {
    while (!at_line_end(r)) step(r);
    skip_spaces(r);
}

static bool looking_at(const reader *r, const char *word) {
    size_t length = strlen(word);
    return (size_t)(r->end - r->cursor) >= length && memcmp(r->cursor, word, length) == 0;
}

static bool take(reader *r, const char *word) {
    if (!looking_at(r, word)) return false;
    for (size_t left = strlen(word); left > 0; left--) step(r);
    skip_spaces(r);
    return true;
}

/* Obsolete entries are comments too, and the flags before one are its own. */
static void skip_comments(reader *r) {
    for (skip_spaces(r); peek(r) == '#';) {
        const char *start = r->cursor;
        bool has_flags = looking_at(r, "#,");
        r->is_fuzzy &= !looking_at(r, "#~");
        skip_line(r);
        r->is_fuzzy |= has_flags && memmem(start, (size_t)(r->cursor - start), "fuzzy", strlen("fuzzy"));
    }
}

static int read_digits(reader *r, int base, size_t most) {
    char digits[4] = "";
    for (size_t i = 0; i < most && memchr("0123456789abcdef", tolower((unsigned char)peek(r)), (size_t)base);
         i++)
        digits[i] = peek(r), step(r);
    return (int)strtol(digits, nullptr, base);
}

/* The byte that the escape stands for; 0 if it is none. */
static int read_escape(reader *r) {
    static const char letters[] = "ntrabfv\\\"'?", meanings[] = "\n\t\r\a\b\f\v\\\"'?";
    step(r);
    const char *letter = peek(r) ? strchr(letters, peek(r)) : nullptr;
    if (letter) return step(r), meanings[letter - letters];
    if (peek(r) == 'x') return step(r), read_digits(r, 16, 2);
    int byte = read_digits(r, 8, 3);
    return byte <= UINT8_MAX ? byte : 0;
}

static bool read_quoted(reader *r) {
    lt_position opening = r->at;
    for (step(r); peek(r) != '"';) {
        lt_position at = r->at;
        const char *start = r->cursor;
        if (at_line_end(r))
            return r->is_undecoded ||
                   refuse(r, opening, "this quote is not closed; end each line of a string with \"");
        if (!*start) return refuse(r, at, "a string cannot hold a zero byte; save the file as UTF-8");
        if (*start != '\\') {
            while (!at_line_end(r) && !strchr("\"\\", peek(r))) step(r);
            lt_string_append(&r->text, start, (size_t)(r->cursor - start));
            continue;
        }
        char byte = (char)read_escape(r);
        if (byte) lt_string_append(&r->text, &byte, 1);
        if (!byte && !r->is_undecoded)
            return refuse(r, at,
                          "this escape is unknown; write \\\\ for a backslash, \\\" for a quote and "
                          "\\n for a new line");
    }
    step(r);
    return true;
}

/* Neighbouring strings are one. */
static bool read_text(reader *r, const char **out) {
    lt_position at = r->at;
    if (peek(r) != '"') return refuse(r, at, "a string is missing here; put it in straight quotes: \"text\"");
    lt_string_set(&r->text, "", 0);
    for (; peek(r) == '"'; skip_spaces(r))
        if (!read_quoted(r)) return false;
    *out = lt_arena_text(&r->po->arena, lt_string_text(&r->text), r->text.length);
    return r->is_undecoded || lt_utf8_valid_length(*out, r->text.length) == r->text.length ||
           refuse(r, at,
                  "this string is not UTF-8; save the file as UTF-8, or name its charset in the header");
}

static bool read_forms(reader *r, lt_po_entry *entry) {
    lt_po_form forms[LT_MAX_PLURAL_FORMS];
    size_t count = 0;
    for (lt_position at = r->at; take(r, "msgstr"); at = r->at, count++) {
        if (count == LT_MAX_PLURAL_FORMS) return refuse(r, at, "an entry may have at most 16 plural forms");
        bool is_numbered = take(r, "[");
        if (!entry->plural_id && (is_numbered || count))
            return refuse(r, at, "an entry with no msgid_plural has one msgstr, with no number");
        if (entry->plural_id && (!is_numbered || read_digits(r, 10, 2) != (int)count || !take(r, "]")))
            return refuse(r, at, "number the forms of a plural in order: msgstr[0], msgstr[1] and so on");
        forms[count].at = r->at;
        if (!read_text(r, &forms[count].text)) return false;
    }
    if (!count)
        return refuse(r, r->at,
                      "msgstr is missing here; put it after msgid, and write \\\" for a quote in a string");
    entry->forms = memcpy(lt_arena_alloc(&r->po->arena, count * sizeof *forms), forms, count * sizeof *forms);
    entry->form_count = count;
    return true;
}

static bool read_entry(reader *r, lt_po_entry *entry) {
    *entry = (lt_po_entry){};
    if (take(r, "msgctxt") && !read_text(r, &entry->context)) return false;
    entry->at = r->at;
    if (!take(r, "msgid"))
        return refuse(
            r, r->at,
            "msgid is missing here; start an entry with it and a comment with #, and write \\\" for a "
            "quote in a string");
    if (!read_text(r, &entry->id) || (take(r, "msgid_plural") && !read_text(r, &entry->plural_id)))
        return false;
    return read_forms(r, entry);
}

static bool is_header(const lt_po_entry *entry) {
    return !entry->context && !entry->id[0];
}

/* What follows the first `name` at the start of a line or a word, up to one of `stops`; nullptr if that is
 * empty. */
static const char *header_field(lt_po *po, const lt_po_entry *header, const char *name, const char *stops) {
    const char *text = header->forms[0].text, *found = strcasestr(text, name);
    while (found && found > text && !strchr("\n; ", found[-1])) found = strcasestr(found + 1, name);
    if (!found) return nullptr;
    found += strlen(name);
    found += strspn(found, " \t");
    size_t length = strcspn(found, stops);
    return length ? lt_arena_text(&po->arena, found, length) : nullptr;
}

/* A header's lines are often those of the file; if not, its own place has to do. */
static lt_position field_position(reader start, const lt_po_entry *header, const char *end,
                                  const char *name) {
    const char *found = memmem(start.cursor, (size_t)(end - start.cursor), name, strlen(name));
    while (found && start.cursor < found) step(&start);
    return found ? start.at : header->at;
}

static bool read_header(reader *r, const reader *start, const lt_po_entry *header) {
    r->po->language = header_field(r->po, header, "Language:", " \t\r\n");
    const char *rule = header_field(r->po, header, "Plural-Forms:", "\r\n");
    /* A template leaves these words for the translator to replace. */
    if (!rule || strstr(rule, "nplurals=INTEGER") || lt_plural_read(rule, &r->po->plural, &r->fault))
        return true;
    r->fault_at = field_position(*start, header, r->cursor, "Plural-Forms");
    return false;
}

/* If the header names another charset, makes the reader read a copy in UTF-8, which the caller frees. */
static bool decode(reader *r, char **copy) {
    reader ahead = *r;
    ahead.is_undecoded = true;
    lt_po_entry header;
    skip_comments(&ahead);
    const char *charset = read_entry(&ahead, &header) && is_header(&header)
                              ? header_field(r->po, &header, "charset=", " \t\r\n;/\\")
                              : nullptr;
    lt_string_free(&ahead.text);
    if (!charset || strcasecmp(charset, "UTF-8") == 0 || strcmp(charset, "CHARSET") == 0) return true;

    size_t length;
    bool is_whole;
    *copy = lt_charset_to_utf8(charset, r->cursor, (size_t)(r->end - r->cursor), &length, &is_whole);
    if (!*copy) {
        r->fault_at = field_position(*r, &header, ahead.cursor, "charset=");
        return lt_fail(&r->fault,
                       "the charset \"%.*s\" is unknown; save the file as UTF-8, and write charset=UTF-8",
                       LT_QUOTE(charset));
    }
    r->cursor = *copy;
    r->end = *copy + length;
    if (is_whole) return true;
    while (r->cursor < r->end) step(r);
    r->fault_at = r->at;
    return lt_fail(&r->fault,
                   "these bytes are not %.*s; correct the header's charset=, or save the file in that",
                   LT_QUOTE(charset));
}

/* Goes on after a fault, at the next line that can start an entry. */
static void recover(reader *r, const char *entry_start) {
    while (r->cursor < r->end &&
           (r->cursor == entry_start || r->at.column > 1 || looking_at(r, "msgid_plural") ||
            !(looking_at(r, "msgid") || looking_at(r, "msgctxt"))))
        skip_line(r);
}

static bool read_next(reader *r, bool is_first) {
    const reader start = *r;
    lt_po_entry entry;
    if (!read_entry(r, &entry)) return recover(r, start.cursor), false;
    if (is_header(&entry))
        return is_first ? read_header(r, &start, &entry)
                        : refuse(r, entry.at, "only the header has an empty msgid; make it the first entry");
    if (!r->is_fuzzy) LT_PUSH(r->po->entries, entry);
    return true;
}

static bool tell(const reader *r, lt_report *report) {
    if (report) lt_report_error(report, r->fault_at, "%s", r->fault.text);
    return false;
}

static bool read_entries(reader *r, lt_report *report) {
    bool is_sound = true;
    for (bool is_first = true; skip_comments(r), r->cursor < r->end; is_first = r->is_fuzzy = false) {
        if (!read_next(r, is_first)) is_sound = tell(r, report);
        if (!report || (!is_sound && lt_report_is_full(report))) break;
    }
    return is_sound;
}

static bool prepare(reader *r, char **copy) {
    size_t size = (size_t)(r->end - r->cursor), mark = lt_utf8_bom_length(r->cursor, size);
    if (size > LT_MAX_PO_BYTES) return refuse(r, r->at, "a .po file may have at most 64 MiB; split it");
    if (lt_is_utf16(r->cursor, size)) return refuse(r, r->at, "this file is in UTF-16; save it as UTF-8");
    r->cursor += mark;
    return mark || decode(r, copy);
}

bool lt_po_read(const lt_bytes *bytes, const lt_file *file, lt_report *report, lt_po *out) {
    *out = (lt_po){};
    reader r = {bytes->data, bytes->data + bytes->size, {file, 1, 1}, .po = out};
    char *copy = nullptr;
    bool is_sound = prepare(&r, &copy) ? read_entries(&r, report) : tell(&r, report);
    free(copy);
    lt_string_free(&r.text);
    return is_sound;
}

void lt_po_free(lt_po *po) {
    lt_arena_free(&po->arena);
    free(po->entries.items);
    *po = (lt_po){};
}
