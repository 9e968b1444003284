#include "app/options.h"

#include <errno.h>

enum {
    HEADLESS = LT_FIRST_OWN_OPTION,
    FIXED_STEP,
    FRAMES,
    SIZE,
    SCALE,
    SCREENSHOT,
    DUMP,
    SOUND,
    MUTE,
    LANGUAGE,
    SEED,
    NO_VSYNC,
    ARG,
    RECORD,
    REPLAY,
    STATS,
    WATCH,
    NO_WATCH,
    TIME_FRAMES
};

static const struct option known[] = {{"headless", no_argument, nullptr, HEADLESS},
                                      {"fixed-step", no_argument, nullptr, FIXED_STEP},
                                      {"frames", required_argument, nullptr, FRAMES},
                                      {"size", required_argument, nullptr, SIZE},
                                      {"scale", required_argument, nullptr, SCALE},
                                      {"screenshot", required_argument, nullptr, SCREENSHOT},
                                      {"dump", required_argument, nullptr, DUMP},
                                      {"sound", required_argument, nullptr, SOUND},
                                      {"mute", no_argument, nullptr, MUTE},
                                      {"language", required_argument, nullptr, LANGUAGE},
                                      {"seed", required_argument, nullptr, SEED},
                                      {"no-vsync", no_argument, nullptr, NO_VSYNC},
                                      {"arg", required_argument, nullptr, ARG},
                                      {"record", required_argument, nullptr, RECORD},
                                      {"replay", required_argument, nullptr, REPLAY},
                                      {"stats", no_argument, nullptr, STATS},
                                      {"watch", no_argument, nullptr, WATCH},
                                      {"no-watch", no_argument, nullptr, NO_WATCH},
                                      {"time-frames", no_argument, nullptr, TIME_FRAMES},
                                      LT_COMMON_OPTIONS,
                                      {}};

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

static bool take_option(void *options, int option, const char *text, lt_error *error) {
    lt_options *out = options;
    lt_error cause;
    switch (option) {
    case HEADLESS: return out->launch.is_headless = out->launch.has_fixed_step = true;
    case FIXED_STEP: return out->launch.has_fixed_step = true;
    case NO_VSYNC: return out->launch.lacks_vsync = true;
    case STATS: return out->launch.shows_debug_overlay = true;
    case WATCH: return out->launch.watches = true;
    case NO_WATCH: return out->lacks_watch = true;
    case TIME_FRAMES: return out->times_frames = true;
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
    case SOUND: return *(out->sound = text) || refuse("sound", "a file's name", text, error);
    case MUTE: return out->is_muted = true;
    case RECORD: return *(out->record = text) || refuse("record", "a file's name", text, error);
    case REPLAY: return *(out->replay = text) || refuse("replay", "a file's name", text, error);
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

/* The first option that a recording leaves no room for, or nullptr. */
static const char *rival_of_replay(const lt_options *options) {
    if (options->record) return "record";
    if (options->has_seed) return "seed";
    if (options->arguments.count) return "arg";
    if (options->launch.language) return "language";
    if (options->launch.width) return "size";
    return options->launch.scale > 0 ? "scale" : nullptr;
}

static bool check_together(const lt_options *options, lt_error *error) {
    if (options->replay && rival_of_replay(options))
        return lt_fail(error, "--replay repeats a run as it was recorded; leave out --%s",
                       rival_of_replay(options));
    return !options->launch.watches || (!options->record && !options->replay) ||
           lt_fail(error, "a run whose files change cannot be repeated; leave out --watch");
}

bool lt_options_parse(lt_call *call, lt_options *out) {
    *out = (lt_options){.frames = -1};
    if (!lt_call_read(call, known, take_option, out)) return false;
    lt_error error;
    if (!check_together(out, &error)) return lt_call_refuse(call, &error), false;
    out->launch.watches = !out->lacks_watch && !out->record && !out->replay &&
                          (out->launch.watches || !out->launch.is_headless);
    if (!out->launch.path) out->launch.path = ".";
    out->launch.keeps_picture = out->screenshot != nullptr;
    return true;
}
