#include "app/command.h"

#include "base/suggest.h"

#include <stdio.h>

/* The first needs no name. */
static const lt_command *const commands[] = {&lt_run_command, &lt_codepoints_command};

static void print_help(const lt_call *call) {
    for (size_t i = 0; i < LT_COUNT(commands); i++)
        if (!call->is_named || commands[i] == call->command) printf("%s\n", commands[i]->usage);
    puts("Every command takes:\n"
         "\n"
         "  -h, --help            show this\n"
         "  --version             show the version\n"
         "\n"
         "Exit status: 0; 1 for a fault in the game's files or scripts; 2 for a wrong call.");
}

static bool refuse_unknown(const struct option *known, const char *word, lt_error *error) {
    lt_suggestion suggestion = lt_suggest_for(word);
    for (const struct option *option = known; option->name; option++) {
        lt_error spelt;
        lt_fail(&spelt, "--%s", option->name);
        size_t length = strlen(spelt.text);
        if (strncmp(word, spelt.text, length) == 0 && word[length] == '=')
            return lt_fail(error, "%s takes no value", spelt.text);
        lt_suggest_consider(&suggestion, spelt.text);
    }
    lt_fail(error, "unknown option \"%.*s\"", LT_QUOTE(word));
    lt_suggest_append(&suggestion, error);
    return false;
}

void lt_call_refuse(lt_call *call, const lt_error *error) {
    lt_report_error(call->report, (lt_position){}, "%s\nleitai --help lists the options.", error->text);
    call->status = LT_EXIT_WRONG_CALL;
}

bool lt_call_read(lt_call *call, const struct option *known, lt_option_taker *take, void *context) {
    lt_error error;
    bool is_right = true, wants_help = false, wants_version = false;
    for (int option, place = optind;
         is_right && (option = getopt_long(call->count, call->words, "-:h", known, nullptr)) != -1;
         place = optind) {
        switch (option) {
        case 'h': wants_help = true; break;
        case LT_VERSION_OPTION: wants_version = true; break;
        case ':': is_right = lt_fail(&error, "%s needs a value", call->words[place]); break;
        case '?': is_right = refuse_unknown(known, call->words[place], &error); break;
        default: is_right = take(context, option, optarg, &error);
        }
    }
    for (; is_right && optind < call->count; optind++)
        is_right = take(context, LT_OPERAND, call->words[optind], &error);
    if (!is_right)
        lt_call_refuse(call, &error);
    else if (wants_help)
        print_help(call);
    else if (wants_version)
        puts("leitai " LT_VERSION);
    return is_right && !wants_help && !wants_version;
}

int lt_command_main(int count, char **words) {
    lt_report report = {};
    lt_call call = {commands[0], count, words, .report = &report};
    for (size_t i = 0; i < LT_COUNT(commands) && count > 1; i++)
        if (strcmp(words[1], commands[i]->name) == 0)
            call = (lt_call){commands[i], count - 1, words + 1, true, &report};
    call.command->run(&call);
    lt_report_free(&report);
    return call.status;
}
