#include "app/run.h"

#include <stdio.h>

#ifdef __SANITIZE_ADDRESS__
#include <dlfcn.h>

/* What an unloaded driver's globals pointed to would count as leaked, with no name to suppress it by. */
int dlclose(void *library) {
    (void)library;
    return 0;
}
#endif

int main(int count, char **words) {
    lt_options options;
    lt_report report = {0};
    lt_error error;
    int status = 0;
    if (!lt_options_parse(count, words, &options, &error)) {
        lt_report_error(&report, (lt_position){0}, "%s\nleitai --help lists the options.", error.text);
        status = LT_EXIT_WRONG_CALL;
    } else if (options.wants_help) {
        fputs(lt_usage, stdout);
    } else if (options.wants_version) {
        puts("leitai " LT_VERSION);
    } else {
        status = lt_run(&options, &report);
    }
    free(options.arguments.items);
    lt_report_free(&report);
    return status;
}
