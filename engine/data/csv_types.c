/* What a table's cells become. A column has one type, so that a line of dialogue such as "100" stays text. */
#include "data/csv_table.h"

#include <strings.h>

/* For one file. Each costs a pass over the text to find its line. */
enum { MAX_WARNINGS = 20 };

typedef struct {
    size_t cells, numbers, booleans, with_decimal_comma;
    const lt_csv_cell *first_text;
} tally;

static bool is_word(lt_datum text, const char *word) {
    return text.length == strlen(word) && strncasecmp(text.text, word, text.length) == 0;
}

static bool convert(lt_datum text, lt_csv_type type, char point, lt_datum *out) {
    text = lt_csv_trim(text);
    if (type == LT_CSV_BOOLEAN) {
        *out = (lt_datum){LT_DATUM_BOOLEAN, .boolean = is_word(text, "true")};
        return out->boolean || is_word(text, "false");
    }
    return lt_datum_number(text.text, text.length, (char)(point ? point : '.'), out) == LT_NUMBER_READ &&
           (type == LT_CSV_NUMBER || out->kind == LT_DATUM_INTEGER);
}

/* A spreadsheet gives an exponent its sign, so "12E3" is somebody's code. */
static bool looks_like_number(lt_datum text, char point) {
    const char *exponent = strpbrk(text.text, "eE");
    lt_datum ignored;
    return (!exponent || exponent[1] == '+' || exponent[1] == '-') &&
           convert(text, LT_CSV_NUMBER, point, &ignored);
}

static void count(const lt_csv_cell *cell, lt_csv_options options, tally *column) {
    lt_datum ignored;
    column->cells++;
    if (looks_like_number(cell->value, options.point))
        column->numbers++;
    else if (convert(cell->value, LT_CSV_BOOLEAN, 0, &ignored))
        column->booleans++;
    else if (!options.point && options.separator == ';' && looks_like_number(cell->value, ','))
        column->with_decimal_comma++;
}

static void decide_types(lt_document *document, lt_csv_table *table, lt_report *report) {
    tally *tallies = lt_alloc(table->columns.count * sizeof *tallies);
    LT_EACH (cell, table->cells) {
        if (table->columns.items[cell->column].type != LT_CSV_UNDECLARED) continue;
        tally *t = &tallies[cell->column];
        count(cell, table->options, t);
        if (!t->first_text && t->numbers < t->cells && t->booleans < t->cells) t->first_text = cell;
    }
    int warnings_left = MAX_WARNINGS;
    for (size_t i = 0; i < table->columns.count; i++) {
        lt_csv_column *column = &table->columns.items[i];
        const tally *t = &tallies[i];
        if (column->type != LT_CSV_UNDECLARED) continue;
        column->type = t->first_text ? LT_CSV_TEXT : t->booleans ? LT_CSV_BOOLEAN : LT_CSV_NUMBER;
        bool is_doubtful = 2 * (t->numbers + t->with_decimal_comma) > t->cells || 2 * t->booleans > t->cells;
        if (t->first_text && is_doubtful && warnings_left-- > 0)
            lt_report_warning(report, lt_document_position(document, t->first_text->offset),
                              "\"%.*s\" makes the whole column \"%.*s\" text; %s, or declare the column as "
                              "\"text\" in `types`",
                              LT_QUOTE(t->first_text->value.text), LT_QUOTE(column->name),
                              t->with_decimal_comma ? "give {decimal = \",\"}" : "correct the cell");
    }
    free(tallies);
}

/* Where spreadsheets separate with semicolons, most also write twelve hundred as 1.200. */
static bool is_ambiguous(lt_datum text, lt_csv_options options) {
    if (options.point || options.separator != ';') return false;
    const char *digits = lt_csv_trim(text).text;
    digits += digits[0] == '-';
    size_t whole = strspn(digits, "0123456789");
    return digits[0] != '0' && whole <= 3 && digits[whole] == '.' &&
           strspn(digits + whole + 1, "0123456789") == 3 && !strpbrk(digits, "eE");
}

static const char *describe(lt_csv_type type) {
    if (type == LT_CSV_BOOLEAN) return "true or false";
    return type == LT_CSV_INTEGER
               ? "a whole number of 64 bits, with no leading zeros, units or thousands' marks"
               : "a number of 64 bits, with no leading zeros, units or thousands' marks";
}

bool lt_csv_apply_types(lt_document *document, lt_csv_table *table, lt_report *report) {
    decide_types(document, table, report);
    LT_EACH (cell, table->cells) {
        const lt_csv_column *column = &table->columns.items[cell->column];
        lt_datum text = cell->value;
        if (column->type != LT_CSV_TEXT && !convert(text, column->type, table->options.point, &cell->value))
            return lt_document_refuse(document, cell->offset,
                                      "the column \"%.*s\" cannot hold \"%.*s\"; write %s",
                                      LT_QUOTE(column->name), LT_QUOTE(text.text), describe(column->type));
        if (column->type == LT_CSV_NUMBER && is_ambiguous(text, table->options))
            return lt_document_refuse(
                document, cell->offset,
                "the point in \"%.*s\" may mark thousands; save the file without such marks, "
                "or give {decimal = \".\"} if it is a fraction",
                LT_QUOTE(text.text));
    }
    return true;
}
