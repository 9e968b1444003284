#include "app/debugger/fault_view.h"

#include "base/utf8.h"
#include "data/document.h"
#include "data/property.h"

#include <stdio.h>

enum { LINES_AROUND = 3, MAX_LISTED = 20, MAX_IN_BANNER = 3, MAX_BANNER_LINE_BYTES = 500 };
/* Of a long line, the part near the fault is shown. */
enum { FAR_COLUMN = 90, COLUMNS_BEFORE = 40 };

typedef struct {
    lt_debug_surface *surface;
    lt_position at;
    uint32_t first_number;
    const char *lines[2 * LINES_AROUND + 1];
    size_t count;
} excerpt;

static void append(lt_string *out, const char *text) {
    lt_string_append(out, text, strlen(text));
}

/* The first lines of the errors from `first` on. */
static void list_errors(const lt_report *report, size_t first, size_t most, lt_string *out) {
    for (size_t i = first; i < report->kept.count && i < first + most; i++) {
        const char *text = report->kept.items[i].text;
        if (out->length) append(out, "\n");
        lt_string_append(out, text, lt_utf8_prefix(text, strcspn(text, "\n"), MAX_BANNER_LINE_BYTES));
    }
    if (report->kept.count <= first + most) return;
    char more[32];
    snprintf(more, sizeof more, "\n… +%zu", report->kept.count - first - most);
    append(out, more);
}

/* It ends the lines in `text`, and points at them. */
static void cut_excerpt(excerpt *out, char *text) {
    out->first_number = out->at.line > LINES_AROUND ? out->at.line - LINES_AROUND : 1;
    for (uint32_t number = 1; text && number <= out->at.line + LINES_AROUND; number++) {
        const char *line = strsep(&text, "\n");
        if (number >= out->first_number && (text || line[0] || number <= out->at.line))
            out->lines[out->count++] = line;
    }
}

static void fill_source_row(void *context, lt_object *row, size_t index) {
    const excerpt *source = context;
    uint32_t number = source->first_number + (uint32_t)index;
    bool is_faulty = number == source->at.line;
    const char *line = source->lines[index];
    size_t skipped = 0, length = strlen(line);
    if (is_faulty && source->at.column > FAR_COLUMN)
        for (uint32_t column = COLUMNS_BEFORE; column < source->at.column && skipped < length; column++)
            lt_utf8_next(line, length, &skipped);
    char *margin = lt_format("%s%u", is_faulty ? "> " : "", number),
         *shown = lt_format("%s%s", skipped ? "…" : "", line + skipped);
    lt_property_assign(row, "Background", is_faulty ? "#6b241c" : "#00000000");
    lt_surface_put_line(source->surface, row->first_child, margin, is_faulty ? "#ffffff" : LT_INK_MUTED);
    lt_surface_put_line(source->surface, row->last_child, shown, is_faulty ? "#ffffff" : "#c3c8d4");
    free(margin);
    free(shown);
}

/* In the encoding that its XML declaration names, or else in UTF-8, or else as a Chinese Windows saves it. */
static bool read_source(lt_files *files, const lt_file *file, lt_document *out) {
    bool is_utf8 = lt_document_read(files, file, nullptr, out);
    char encoding[32] = "GB18030";
    bool is_declared =
        out->text && sscanf(out->text, "<?xml version = %*s encoding = %*['\"]%31[^'\"]", encoding) == 1;
    if (is_utf8 && !is_declared) return true;
    free(out->text);
    return lt_document_read(files, file, encoding, out);
}

static void show_source(lt_debug_surface *surface, lt_position at) {
    lt_surface_show(surface, "Excerpt", at.file != nullptr);
    if (!at.file) return;
    char *place =
        at.line ? lt_format("%s:%u:%u", at.file->shown, at.line, at.column) : lt_format("%s", at.file->shown);
    lt_surface_put_line(surface, lt_surface_find(surface, "Place"), place, nullptr);
    free(place);

    excerpt source = {surface, at};
    lt_document document;
    if (read_source(surface->game->files, at.file, &document) && at.line) cut_excerpt(&source, document.text);
    lt_surface_fill(surface, "Source", source.count, fill_source_row, &source);
    free(document.text);
}

void lt_fault_view_show(lt_debug_surface *surface) {
    lt_report *report = surface->game->report;
    if (!report->kept.count) return;
    const lt_kept_message *first = &report->kept.items[0];
    const char *traceback = strstr(first->cause, "\nstack traceback:");
    char *message =
        lt_copy_text(first->cause, traceback ? (size_t)(traceback - first->cause) : strlen(first->cause));
    lt_surface_set(surface, "Message", "Text", message);
    free(message);

    lt_string details = {};
    if (traceback) append(&details, traceback + 1);
    list_errors(report, 1, MAX_LISTED, &details);
    lt_surface_set(surface, "Details", "Text", lt_string_text(&details));
    lt_surface_show(surface, "Details", details.length > 0);
    lt_string_free(&details);
    show_source(surface, first->at);
    lt_surface_set(surface, "Page", "ScrollY", "0");
    lt_report_forget(report);
}

void lt_fault_view_show_banner(lt_debug_surface *surface) {
    lt_string text = {};
    list_errors(surface->game->report, 0, MAX_IN_BANNER, &text);
    lt_surface_set(surface, "BannerText", "Text", lt_string_text(&text));
    lt_string_free(&text);
    lt_report_forget(surface->game->report);
}
