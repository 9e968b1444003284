#include "data/csv_table.h"

#include "base/suggest.h"
#include "base/utf8.h"

#include <csv.h>
#include <strings.h>

enum { MAX_COLUMNS = 16384 };

typedef struct {
    lt_document *document;
    lt_csv_table *table;
    size_t at, cell_start;
    uint32_t row, column;
    bool has_header, has_failed;
} reader;

lt_datum lt_csv_trim(lt_datum text) {
    const char *end = text.text + text.length;
    for (size_t space; (space = lt_utf8_space_length(text.text, end));) text.text += space;
    size_t length = (size_t)(end - text.text);
    for (size_t last = length; length; length = last) {
        lt_utf8_previous(text.text, &last);
        if (!lt_utf8_space_length(text.text + last, end)) break;
    }
    text.length = (uint32_t)length;
    return text;
}

/* The commonest of the three outside quotes, in the first row from the header on that has any. */
static char find_separator(const char *text, uint32_t header_row) {
    static const char separators[] = "\t;,";
    size_t counts[3] = {}, best = 0;
    bool is_quoted = false;
    for (uint32_t row = 1; *text && !(*text == '\n' && !is_quoted && counts[best]); text++) {
        is_quoted ^= *text == '"';
        row += *text == '\n' && !is_quoted;
        const char *found = is_quoted || row < header_row ? nullptr : strchr(separators, *text);
        if (found && ++counts[found - separators] > counts[best]) best = (size_t)(found - separators);
    }
    return separators[best];
}

static bool add_name(reader *r, lt_datum name) {
    lt_csv_table *table = r->table;
    if (r->column >= MAX_COLUMNS)
        return lt_document_refuse(r->document, r->cell_start,
                                  "this is past the limit of %d columns; split the table", MAX_COLUMNS);
    lt_map_entry *entry = lt_map_put(&table->names, name.text, name.length);
    if (entry->value)
        return lt_document_refuse(r->document, r->cell_start,
                                  "there is already a column \"%.*s\"; rename one of them",
                                  LT_QUOTE(entry->key));
    if (!table->columns.count) table->header_offset = r->cell_start;
    while (table->columns.count < r->column) LT_PUSH(table->columns, (lt_csv_column){});
    LT_PUSH(table->columns, (lt_csv_column){entry->key, LT_CSV_UNDECLARED});
    entry->value = (void *)(uintptr_t)table->columns.count;
    return true;
}

static bool add_cell(reader *r, lt_datum text) {
    lt_csv_table *table = r->table;
    if (r->column >= table->columns.count || !table->columns.items[r->column].name)
        return lt_document_refuse(
            r->document, r->cell_start,
            "this cell's column has no name on line %u; name it, quote text that holds '%c', or give another "
            "`separator`. If that line is a title, give the row of the names, as in {header_row = 2}",
            lt_document_position(r->document, table->header_offset).line, table->options.separator);
    if (table->cells.count == LT_MAX_DOCUMENT_VALUES)
        return lt_document_refuse(r->document, r->cell_start,
                                  "this is past the limit of %d cells; split the table",
                                  LT_MAX_DOCUMENT_VALUES);
    text.text = lt_arena_text(&table->arena, text.text, text.length);
    LT_PUSH(table->cells, (lt_csv_cell){text, r->column, (uint32_t)r->cell_start});
    return true;
}

static void end_cell(void *bytes, size_t length, void *context) {
    reader *r = context;
    const lt_csv_options *options = &r->table->options;
    lt_datum text = {LT_DATUM_TEXT, (uint32_t)length, .text = bytes}, trimmed = lt_csv_trim(text);
    if (trimmed.length && r->row >= (r->has_header ? options->first_row : options->header_row))
        r->has_failed = !(r->has_header ? add_cell(r, text) : add_name(r, trimmed));
    r->column++;
    r->cell_start = r->at + 1;
}

static void end_row(int terminator, void *context) {
    (void)terminator;
    reader *r = context;
    lt_csv_table *table = r->table;
    if (table->cells.count > (table->row_ends.count ? LT_LAST(table->row_ends) : 0))
        LT_PUSH(table->row_ends, (uint32_t)table->cells.count);
    r->has_header = table->columns.count > 0;
    r->row++;
    r->column = 0;
    r->cell_start = r->at + 1;
}

/* libcsv knows no positions, so it is given a byte at a time. */
static bool read_cells(reader *r, struct csv_parser *parser) {
    for (; r->at < r->document->length && !r->has_failed; r->at++) {
        /* Within a cell that does not start with one, a quote is just a character. */
        csv_set_opts(parser, CSV_REPALL_NL | (parser->quoted ? CSV_STRICT | CSV_STRICT_FINI : 0));
        if (csv_parse(parser, r->document->text + r->at, 1, end_cell, end_row, r) == 1) continue;
        if (csv_error(parser) != CSV_EPARSE) lt_out_of_memory();
        return lt_document_refuse(
            r->document, r->cell_start,
            "this cell goes on after its closing quote, on line %u; write a quote within "
            "quotes as \"\"",
            lt_document_position(r->document, r->at).line);
    }
    if (r->has_failed) return false;
    csv_set_opts(parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(parser, end_cell, end_row, r) != 0)
        return lt_document_refuse(r->document, r->cell_start, "this quote is never closed; add a \"");
    return !r->has_failed &&
           (r->has_header ||
            lt_document_refuse(r->document, 0, "there is no header; start with a row of the columns' names"));
}

bool lt_csv_parse(lt_document *document, lt_csv_options options, lt_csv_table *out) {
    reader r = {document, out, .row = 1};
    const char *text = document->text;
    /* Excel takes a first line such as "sep=;" as an order, and not as a row. */
    if (strncasecmp(text, "sep=", strlen("sep=")) == 0 && text[4] && text[5] == '\n') {
        if (!options.separator) options.separator = text[4];
        r.at = r.cell_start = strlen("sep=;\n");
    }
    if (!options.separator) options.separator = find_separator(text + r.at, options.header_row);
    *out = (lt_csv_table){options};

    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)options.separator);
    csv_set_blk_size(&parser, document->length + 1); /* it grows by equal steps, so let one be enough */
    bool is_read = read_cells(&r, &parser);
    csv_free(&parser);
    return is_read;
}

lt_csv_column *lt_csv_find_column(lt_document *document, lt_csv_table *table, const char *name) {
    uintptr_t number = (uintptr_t)lt_map_named(&table->names, name);
    if (number) return &table->columns.items[number - 1];
    lt_document_refuse(document, table->header_offset, "there is no column \"%.*s\"", LT_QUOTE(name));
    lt_suggestion suggestion = lt_suggest_for(name);
    LT_EACH (column, table->columns)
        if (column->name) lt_suggest_consider(&suggestion, column->name);
    lt_suggest_append_nearest(&suggestion, &document->fault);
    return nullptr;
}

void lt_csv_free(lt_csv_table *table) {
    free(table->columns.items);
    free(table->cells.items);
    free(table->row_ends.items);
    lt_map_free(&table->names, nullptr);
    lt_arena_free(&table->arena);
}
