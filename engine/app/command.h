/* app/command.h: the commands of the executable, and reading their options. A new command is a file, a name
   below and a row of the table in command.c. */
#pragma once
#include "base/report.h"

#include <getopt.h>

enum { LT_EXIT_FAULT = 1, LT_EXIT_WRONG_CALL = 2 };
enum { LT_OPERAND = 1, LT_VERSION_OPTION = 256, LT_FIRST_OWN_OPTION };

/* Every command's list of options has these. */
#define LT_COMMON_OPTIONS                                                                                    \
    {"help", no_argument, nullptr, 'h'}, {                                                                   \
        "version", no_argument, nullptr, LT_VERSION_OPTION                                                   \
    }

typedef struct lt_command lt_command;

typedef struct {
    const lt_command *command;
    int count;
    char **words; /* the first is the command's name, or the program's */
    bool is_named;
    lt_report *report;
    int status; /* to exit with */
} lt_call;

struct lt_command {
    const char *name, *usage;
    void (*run)(lt_call *call);
};

extern const lt_command lt_run_command, lt_codepoints_command;

/* Returns the exit status. */
int lt_command_main(int count, char **words);

/* `text` is the option's value, or the word itself for LT_OPERAND. */
typedef bool lt_option_taker(void *context, int option, const char *text, lt_error *error);
/* Returns false if the call has been dealt with: it was wrong, or asked for help or the version. */
bool lt_call_read(lt_call *call, const struct option *known, lt_option_taker *take, void *context);
/* Reports a wrong call. */
void lt_call_refuse(lt_call *call, const lt_error *error);
