/* `leitai codepoints`: between characters and the ranges of a .fontdef. */
#include "app/command.h"
#include "app/fontdef_update.h"
#include "app/gather.h"
#include "text/fontdef.h"

#include <stdio.h>
#include <strings.h>

static const char usage[] =
    "Usage: leitai codepoints [TEXT...] [OPTION...]\n"
    "\n"
    "Prints the characters of TEXT as a code_points line for a .fontdef.\n"
    "\n"
    "  --from PATH...        add those that a game, a folder or a file shows\n"
    "  --decode              TEXT is ranges; print the characters\n"
    "  --list                print each character with its hexadecimal and decimal code\n"
    "  --update FILE         write the line into that .fontdef, in place of its own\n"
    "  --font NAME           update only that font of the file\n";

static const char keyword[] = "code_points";

enum { FROM = LT_FIRST_OWN_OPTION, DECODE, LIST, UPDATE, FONT };

static const struct option known[] = {{"from", required_argument, nullptr, FROM},
                                      {"decode", no_argument, nullptr, DECODE},
                                      {"list", no_argument, nullptr, LIST},
                                      {"update", required_argument, nullptr, UPDATE},
                                      {"font", required_argument, nullptr, FONT},
                                      LT_COMMON_OPTIONS,
                                      {}};

typedef struct {
    LT_ARRAY(const char *) texts, paths;
    const char *fontdef, *font;
    bool decodes, lists, is_after_from;
} request;

static bool take_option(void *context, int option, const char *text, lt_error *error) {
    request *out = context;
    if (option != LT_OPERAND) out->is_after_from = option == FROM;
    switch (option) {
    case DECODE: return out->decodes = true;
    case LIST: return out->lists = true;
    case FONT:
        if (out->font) return lt_fail(error, "--font can be given only once");
        out->font = text;
        return true;
    case UPDATE:
        if (out->fontdef) return lt_fail(error, "--update can be given only once");
        return lt_path_has_extension(out->fontdef = text, ".fontdef") ||
               lt_fail(error, "--update must be a .fontdef file, got \"%.*s\"", LT_QUOTE(text));
    default:
        if (out->is_after_from)
            LT_PUSH(out->paths, text);
        else
            LT_PUSH(out->texts, text);
        return true;
    }
}

/* A whole line of a .fontdef will do. */
static bool add_ranges(lt_characters *set, const char *text, lt_error *error) {
    while (*(text += strspn(text, ",; \t\r\n"))) {
        const char *start = text;
        lt_code_range range;
        if (strncasecmp(text, keyword, strlen(keyword)) == 0)
            text += strlen(keyword);
        else if (lt_code_range_read(&text, &range))
            for (uint32_t code = range.first; code <= range.last; code++) lt_characters_add(set, code);
        else
            return lt_fail(error,
                           "--decode takes rising ranges up to 0x10ffff, such as 19968-40869 or "
                           "0x4e00-0x9fa5, got \"%.*s\"",
                           LT_QUOTE(start));
    }
    return true;
}

static bool add_text(lt_characters *set, const char *text, lt_error *error) {
    size_t length = strlen(text);
    lt_characters_add_text(set, text, length);
    return lt_utf8_valid_length(text, length) == length ||
           lt_fail(error, "the text is not UTF-8; set the terminal to UTF-8");
}

static bool collect(const request *asked, lt_characters *set, lt_report *report, lt_error *error) {
    if (asked->font && !asked->fontdef) return lt_fail(error, "--font needs --update");
    if (!asked->texts.count && !asked->paths.count)
        return lt_fail(error, "give some text, or files with --from, as in leitai codepoints 你好");
    LT_EACH (text, asked->texts)
        if (!(asked->decodes ? add_ranges : add_text)(set, *text, error)) return false;
    LT_EACH (path, asked->paths)
        if (!lt_characters_gather(set, *path, report, error)) return false;
    return true;
}

static void write_ranges(const lt_characters *set, lt_string *out) {
    for (uint32_t code = 0; code <= LT_LAST_CODE_POINT; code++) {
        if (!lt_characters_has(set, code)) continue;
        uint32_t first = code;
        while (lt_characters_has(set, code + 1)) code++;
        char range[32];
        lt_string_append(
            out, range,
            (size_t)snprintf(range, sizeof range, "%s%u-%u", out->length ? " " : "", first, code));
    }
}

static void print_characters(const lt_characters *set, bool has_codes) {
    for (uint32_t code = 0; code <= LT_LAST_CODE_POINT; code++) {
        if (!lt_characters_has(set, code)) continue;
        char bytes[LT_UTF8_MAX_BYTES];
        if (lt_character_can_show(code)) fwrite(bytes, 1, lt_utf8_encode(code, bytes), stdout);
        if (has_codes) printf("\tU+%04X\t%u\n", code, code);
    }
    if (!has_codes) putchar('\n');
}

static bool answer(const request *asked, const lt_characters *set, lt_report *report, lt_error *error) {
    lt_string ranges = {};
    write_ranges(set, &ranges);
    bool is_done = ranges.length || lt_fail(error, "there are no characters in what was given");
    if (is_done && asked->fontdef)
        is_done = lt_fontdef_update(asked->fontdef, asked->font, ranges.bytes, report, error);
    if (is_done && (asked->lists || (asked->decodes && !asked->fontdef)))
        print_characters(set, asked->lists);
    else if (is_done && !asked->fontdef)
        printf("%s %s\n", keyword, ranges.bytes);
    lt_string_free(&ranges);
    return is_done && ((fflush(stdout) == 0 && !ferror(stdout)) || lt_fail(error, "cannot write the output"));
}

static void run(lt_call *call) {
    request asked = {};
    lt_characters *set = LT_NEW(lt_characters);
    lt_report *report = call->report;
    lt_error error;
    if (lt_call_read(call, known, take_option, &asked)) {
        /* After a fault in a file the set is incomplete, and must not replace a good one. */
        if (collect(&asked, set, report, &error) &&
            (report->error_count || answer(&asked, set, report, &error)))
            call->status = report->error_count ? LT_EXIT_FAULT : 0;
        else
            lt_call_refuse(call, &error);
    }
    free(set);
    free(asked.texts.items);
    free(asked.paths.items);
}

const lt_command lt_codepoints_command = {"codepoints", usage, run};
