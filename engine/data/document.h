/* data/document.h: what the readers of JSON and CSV share: a file's text, places in it, and its numbers. */
#pragma once
#include "data/files.h"

enum { LT_MAX_DOCUMENT_BYTES = 16 << 20, LT_MAX_DOCUMENT_VALUES = 2000000 };

typedef struct {
    const lt_file *file;
    char *text; /* UTF-8 with no byte order mark; lines end with \n, and only the whole with a zero byte */
    size_t length;
    lt_position fault_at;
    lt_error fault;
} lt_document;

/* The encoding is that of the byte order mark, else `encoding`, else UTF-8. The caller frees the text,
   after a failure too. */
bool lt_document_read(lt_files *files, const lt_file *file, const char *encoding, lt_document *out);
/* It counts from the start, so it is only for messages. */
lt_position lt_document_position(const lt_document *document, size_t offset);
/* Sets the fault, and returns false. */
bool lt_document_refuse(lt_document *document, size_t offset, const char *format, ...) LT_PRINTF(3, 4);

typedef enum {
    LT_DATUM_NULL,
    LT_DATUM_BOOLEAN,
    LT_DATUM_INTEGER,
    LT_DATUM_FLOAT,
    LT_DATUM_TEXT,
    LT_DATUM_LIST,
    LT_DATUM_OBJECT
} lt_datum_kind;

typedef struct {
    lt_datum_kind kind;
    uint32_t length; /* in bytes, items or members */
    union {
        bool boolean;
        int64_t integer;
        double number;
        const char *text;
    };
} lt_datum;

typedef enum { LT_NOT_A_NUMBER, LT_NUMBER_READ, LT_NUMBER_TOO_LARGE } lt_number_outcome;

/* By JSON's grammar, with `point` as the decimal mark. */
lt_number_outcome lt_datum_number(const char *text, size_t length, char point, lt_datum *out);
