/* base/report.h: faults and where they are. A function that can fail fills an lt_error and returns
   false or nullptr; whoever knows the place in the user's file passes it to an lt_report. */
#pragma once
#include "base/array.h"
#include "base/map.h"

typedef struct {
    const char *path;  /* from the game's root */
    const char *shown; /* as messages name it */
} lt_file;

typedef struct {
    const lt_file *file;   /* nullptr: the fault is in no file */
    uint32_t line, column; /* from 1, in characters; 0: the whole file */
} lt_position;

typedef struct {
    char text[768];
} lt_error;

void lt_error_format(lt_error *error, const char *format, va_list arguments) LT_PRINTF(2, 0);
/* Both return false, so that `return lt_fail(...)` reads well. */
bool lt_fail(lt_error *error, const char *format, ...) LT_PRINTF(2, 3);
bool lt_error_append(lt_error *error, const char *format, ...) LT_PRINTF(2, 3);

/* For "%.*s": as much of the user's text as a message should quote. */
int lt_quoted_length(const char *text);
#define LT_QUOTE(text) lt_quoted_length(text), (text)

typedef struct {
    lt_position at;
    const char *text, *cause; /* the whole of it, and the part after its place and severity */
} lt_kept_message;

/* Writes messages to standard error, each of them once. All zero is ready for use. */
typedef struct {
    size_t error_count;
    lt_map said;
    LT_ARRAY(lt_kept_message) kept; /* the errors among them, in order */
    bool hides_errors;              /* they are only counted */
    bool is_muted;                  /* nothing is written, and warnings are kept too */
} lt_report;

void lt_report_error(lt_report *report, lt_position at, const char *format, ...) LT_PRINTF(3, 4);
void lt_report_warning(lt_report *report, lt_position at, const char *format, ...) LT_PRINTF(3, 4);
/* Drops those that are kept, and lets each message be said once more. */
void lt_report_forget(lt_report *report);
void lt_report_free(lt_report *report);
/* After this many messages, more are only counted: work that serves a message alone can be skipped. */
bool lt_report_is_full(const lt_report *report);
