/* data/csv_table.h: a spreadsheet's table: named columns, and rows of cells. */
#pragma once
#include "data/document.h"

typedef enum { LT_CSV_TEXT, LT_CSV_NUMBER, LT_CSV_INTEGER, LT_CSV_BOOLEAN, LT_CSV_UNDECLARED } lt_csv_type;

typedef struct {
    char separator;                 /* 0: as the file has it */
    char point;                     /* the decimal mark; 0: a full stop, though the author has not said so */
    uint32_t header_row, first_row; /* from 1, as a spreadsheet counts; 0: the next that is not empty */
} lt_csv_options;

typedef struct {
    lt_datum value;
    uint32_t column, offset;
} lt_csv_cell;

typedef struct {
    const char *name; /* nullptr: it has none, and no cells */
    lt_csv_type type;
} lt_csv_column;

typedef struct {
    lt_csv_options options;
    LT_ARRAY(lt_csv_column) columns;
    LT_ARRAY(lt_csv_cell) cells; /* those that are not empty, row by row */
    LT_ARRAY(uint32_t) row_ends; /* in `cells`; empty rows are left out */
    lt_map names;                /* each column's number, from 1 */
    size_t header_offset;
    lt_arena arena;
} lt_csv_table;

/* Every cell is text. The caller frees the table, after a failure too. */
bool lt_csv_parse(lt_document *document, lt_csv_options options, lt_csv_table *out);
void lt_csv_free(lt_csv_table *table);
/* nullptr, with a fault, if there is none of that name. */
lt_csv_column *lt_csv_find_column(lt_document *document, lt_csv_table *table, const char *name);
/* Without the white space around it. */
lt_datum lt_csv_trim(lt_datum text);

/* csv_types.c. Gives each cell its column's type, which the cells decide where it is undeclared. */
bool lt_csv_apply_types(lt_document *document, lt_csv_table *table, lt_report *report);
