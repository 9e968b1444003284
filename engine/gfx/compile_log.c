#include "gfx/compile_log.h"

#include "data/glsl_names.h"

#include <strings.h>

/* Mesa writes `0:12(5): error: ...`, NVIDIA `0(12) : error C1008: ...`, and others `ERROR: 0:12: ...`. */
static bool report_line(lt_report *report, const char *line, const lt_file *file) {
    const char *place = line + strcspn(line, "0123456789");
    char *rest;
    strtoul(place, &rest, 10);
    if (!strcasestr(line, "error") || (*rest != ':' && *rest != '(')) return false;
    unsigned long number = strtoul(rest + 1, &rest, 10),
                  column = *rest == '(' ? strtoul(rest + 1, &rest, 10) : 1;
    if (number <= LT_SNIPPET_LINE_BASE) return false;
    rest += strspn(rest, "): ");
    char *colon = strchr(rest, ':'), *word = strcasestr(rest, "error");
    if (colon && word && word < colon) rest = colon + strspn(colon, ": ");
    lt_report_error(
        report,
        (lt_position){file, (uint32_t)(number - LT_SNIPPET_LINE_BASE), (uint32_t)lt_max((int)column, 1)},
        "%s", rest);
    return true;
}

/* Later complaints mostly follow from the first, so only that is told. */
void lt_compile_log_report(lt_report *report, const char *log, const char *host, const lt_snippet *snippet) {
    if (!snippet || !snippet->file) {
        lt_report_error(report, (lt_position){}, "the graphics driver cannot compile %s: %s", host, log);
        return;
    }
    bool is_told = false;
    for (const char *start = log; *start && !is_told; start += strspn(start, "\n")) {
        char *line = lt_copy_text(start, strcspn(start, "\n"));
        start += strlen(line);
        lt_glsl_names_restore(line);
        is_told = report_line(report, line, snippet->file);
        free(line);
    }
    if (!is_told)
        lt_report_error(
            report, (lt_position){snippet->file, 1, 1},
            "this does not fit into the engine's program; check the parameters of surface and vertex: %.*s",
            (int)strcspn(log, "\n"), log);
}
