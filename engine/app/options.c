#include "app/options.h"

#include "base/suggest.h"

#include <errno.h>
#include <getopt.h>

const char lt_usage[] = "Usage: leitai [run] [FILE] [OPTION...]\n"
                        "\n"
                        "Plays a .scene file, or previews a layout (.xml), .overlay or .fontdef. With a\n"
                        "folder or no FILE, plays the first scene of the game.xml at or above it.\n"
                        "\n"
                        "  --headless            open no window; implies --fixed-step\n"
                        "  --fixed-step          advance exactly 1/60 s a frame\n"
                        "  --frames N            quit after N frames\n"
                        "  --size WxH            the window's size in logical pixels (1280x720)\n"
                        "  --scale S             device pixels to a logical one (the display's)\n"
                        "  --screenshot OUT.png  save the last frame\n"
                        "  --dump OUT.json       save the last frame's widgets, nodes and statistics\n"
                        "  --language TAG        the language of the text, such as zh-TW or ja\n"
                        "  --seed N              seed math.random (1 with --fixed-step)\n"
                        "  --no-vsync            do not wait for the display\n"
                        "  --arg NAME=VALUE      set lt.args.NAME\n"
                        "  --stats               show the debug overlay, as F3 does\n"
                        "  --time-frames         print frame_ms=MEAN, of all frames but the first 20\n"
                        "  -h, --help            show this\n"
                        "  --version             show the version\n"
                        "\n"
                        "Exit status: 0; 1 for a fault in the game's files or scripts; 2 for a wrong call.\n";

enum {
    OPERAND = 1,
    HEADLESS = 256,
    FIXED_STEP,
    FRAMES,
    SIZE,
    SCALE,
    SCREENSHOT,
    DUMP,
    LANGUAGE,
    SEED,
    NO_VSYNC,
    ARG,
    STATS,
    TIME_FRAMES,
    VERSION
};

static const struct option known[] = {
    {"headless", no_argument, NULL, HEADLESS},       {"fixed-step", no_argument, NULL, FIXED_STEP},
    {"frames", required_argument, NULL, FRAMES},     {"size", required_argument, NULL, SIZE},
    {"scale", required_argument, NULL, SCALE},       {"screenshot", required_argument, NULL, SCREENSHOT},
    {"dump", required_argument, NULL, DUMP},         {"language", required_argument, NULL, LANGUAGE},
    {"seed", required_argument, NULL, SEED},         {"no-vsync", no_argument, NULL, NO_VSYNC},
    {"arg", required_argument, NULL, ARG},           {"stats", no_argument, NULL, STATS},
    {"time-frames", no_argument, NULL, TIME_FRAMES}, {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, VERSION},         {0}};

static bool read_integer(const char *text, int64_t *out) {
    char *end;
    errno = 0;
    *out = strtoll(text, &end, 10);
    return end > text && !*end && errno == 0;
}

static bool read_size(const char *text, lt_launch *launch) {
    char *end;
    long width = strtol(text, &end, 10);
    size_t cross = *end == 'x' || *end == 'X' ? 1 : strncmp(end, "×", strlen("×")) == 0 ? strlen("×") : 0;
    int64_t height;
    if (!cross || !read_integer(end + cross, &height) || width < 1 || height < 1 ||
        width > LT_MAX_WINDOW_SIDE || height > LT_MAX_WINDOW_SIDE)
        return false;
    launch->width = (int)width;
    launch->height = (int)height;
    return true;
}

static bool read_scale(const char *text, float *out) {
    char *end;
    *out = strtof(text, &end);
    return !*end && *out >= 0.5F && *out <= 4;
}

static bool refuse(const char *option, const char *form, const char *text, lt_error *error) {
    return lt_fail(error, "--%s must be %s, got \"%.*s\"", option, form, LT_QUOTE(text));
}

static bool take_value(int option, const char *text, lt_options *out, lt_error *error) {
    lt_error cause;
    switch (option) {
    case FRAMES:
        return (read_integer(text, &out->frames) && out->frames >= 0) ||
               refuse("frames", "a whole number from 0", text, error);
    case SIZE:
        return read_size(text, &out->launch) ||
               refuse("size", "WxH, such as 1280x720, with sides in 1..8192", text, error);
    case SCALE:
        return read_scale(text, &out->launch.scale) || refuse("scale", "a number in 0.5..4", text, error);
    case SEED:
        return (out->has_seed = read_integer(text, &out->seed)) ||
               refuse("seed", "a whole number", text, error);
    case LANGUAGE:
        return lt_language_check(out->launch.language = text, &cause) ||
               lt_fail(error, "--language %s", cause.text);
    case SCREENSHOT: return *(out->screenshot = text) || refuse("screenshot", "a file's name", text, error);
    case DUMP: return *(out->dump = text) || refuse("dump", "a file's name", text, error);
    case ARG:
        LT_PUSH(out->arguments, text);
        return (text[0] != '=' && strchr(text, '=')) || refuse("arg", "NAME=VALUE", text, error);
    default:
        if (out->launch.path)
            return lt_fail(error, "only one file can be played, got \"%.*s\" and \"%.*s\"",
                           LT_QUOTE(out->launch.path), LT_QUOTE(text));
        out->launch.path = text;
        return true;
    }
}

static bool refuse_unknown(const char *word, lt_error *error) {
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

bool lt_options_parse(int count, char **words, lt_options *out, lt_error *error) {
    *out = (lt_options){.frames = -1};
    optind = count > 1 && strcmp(words[1], "run") == 0 ? 2 : 1;
    for (int option, place = optind; (option = getopt_long(count, words, "-:h", known, NULL)) != -1;
         place = optind) {
        switch (option) {
        case HEADLESS: out->launch.is_headless = out->launch.has_fixed_step = true; break;
        case FIXED_STEP: out->launch.has_fixed_step = true; break;
        case NO_VSYNC: out->launch.lacks_vsync = true; break;
        case STATS: out->launch.shows_debug_overlay = true; break;
        case TIME_FRAMES: out->times_frames = true; break;
        case 'h': out->wants_help = true; break;
        case VERSION: out->wants_version = true; break;
        case ':': return lt_fail(error, "%s needs a value", words[place]);
        case '?': return refuse_unknown(words[place], error);
        default:
            if (!take_value(option, optarg, out, error)) return false;
        }
    }
    for (; optind < count; optind++)
        if (!take_value(OPERAND, words[optind], out, error)) return false;
    if (!out->launch.path) out->launch.path = ".";
    out->launch.keeps_picture = out->screenshot != NULL;
    return true;
}
