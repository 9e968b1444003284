#include "base/report.h"

#include "base/utf8.h"

#include <stdio.h>

enum { MAX_MESSAGES = 1000, MAX_MESSAGE_BYTES = 8192, MAX_QUOTED_BYTES = 120 };

void lt_error_format(lt_error *error, const char *format, va_list arguments) {
    vsnprintf(error->text, sizeof error->text, format, arguments);
}

bool lt_fail(lt_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    lt_error_format(error, format, arguments);
    va_end(arguments);
    return false;
}

bool lt_error_append(lt_error *error, const char *format, ...) {
    size_t used = strlen(error->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
    va_end(arguments);
    return false;
}

int lt_quoted_length(const char *text) {
    return (int)lt_utf8_prefix(text, strlen(text), MAX_QUOTED_BYTES);
}

bool lt_report_is_full(const lt_report *report) {
    return report->said.count >= MAX_MESSAGES;
}

LT_PRINTF(4, 0)
static void say(lt_report *report, lt_position at, bool is_error, const char *format, va_list arguments) {
    char cause[MAX_MESSAGE_BYTES];
    vsnprintf(cause, sizeof cause, format, arguments);
    const char *file = at.file ? at.file->shown : "leitai";
    const char *severity = is_error ? "error" : "warning";
    char *head = at.line ? lt_format("%s:%u:%u: %s: ", file, at.line, at.column, severity)
                         : lt_format("%s: %s: ", file, severity);
    lt_string message = {};
    lt_utf8_append_valid(&message, head, strlen(head));
    size_t head_length = message.length;
    lt_utf8_append_valid(&message, cause, strlen(cause));
    lt_map_entry *said = lt_map_put(&report->said, message.bytes, message.length);
    if (!said->value && (is_error || report->is_muted))
        LT_PUSH(report->kept, (lt_kept_message){at, said->key, said->key + head_length});
    if (!said->value && !report->is_muted) {
        fflush(stdout);
        fprintf(stderr, "%s\n", message.bytes);
        if (report->said.count == MAX_MESSAGES)
            fputs("leitai: too many messages; the rest are left out\n", stderr);
    }
    said->value = report;
    lt_string_free(&message);
    free(head);
}

void lt_report_error(lt_report *report, lt_position at, const char *format, ...) {
    /* The first error is always shown, however many warnings came before it. */
    if ((report->error_count++ > 0 && lt_report_is_full(report)) || report->hides_errors) return;
    va_list arguments;
    va_start(arguments, format);
    say(report, at, true, format, arguments);
    va_end(arguments);
}

void lt_report_warning(lt_report *report, lt_position at, const char *format, ...) {
    if (lt_report_is_full(report)) return;
    va_list arguments;
    va_start(arguments, format);
    say(report, at, false, format, arguments);
    va_end(arguments);
}

void lt_report_forget(lt_report *report) {
    lt_map_free(&report->said, nullptr);
    report->kept.count = 0;
}

void lt_report_free(lt_report *report) {
    lt_report_forget(report);
    free(report->kept.items);
}
