#include "game/recording.h"

#include "platform/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

struct lt_recording {
    lt_report *report;
    lt_file file;
    lt_screen screen; /* the last that was written or read */
    int64_t calendar;
    bool has_calendar;

    /* Of a recorder. */
    FILE *out;
    bool has_failed, is_calendar_fresh;

    /* Of a replay. */
    lt_bytes bytes;
    lt_string buffer;
    lt_arena texts;
    LT_ARRAY(const char *) arguments;
    lt_entry_reader frames, answers; /* both are within the present frame's lines */
    double next_step, due_at;
    LT_ARRAY(lt_input) inputs;
    bool keeps_pace;
};

static lt_recording *create(const char *path, lt_report *report) {
    lt_recording *recording = LT_NEW(lt_recording);
    *recording = (lt_recording){report, {path, path}};
    return recording;
}

static void fail_to_write(lt_recording *recording) {
    if (!recording->has_failed)
        lt_report_error(recording->report, (lt_position){}, "cannot write %s: %s", recording->file.shown,
                        strerror(errno));
    recording->has_failed = true;
}

/* What the system has been given survives a crash or a kill. */
static void flush(lt_recording *recording) {
    if (fflush(recording->out) != 0 || ferror(recording->out)) fail_to_write(recording);
}

static void note(lt_recording *recording, lt_entry line) {
    lt_entry_write(recording->out, &line);
    flush(recording);
}

static void note_text(lt_recording *recording, lt_entry_kind kind, const char *text) {
    if (text) note(recording, (lt_entry){kind, .text = text, .text_length = strlen(text)});
}

static bool is_other_file(const char *path) {
    lt_bytes bytes;
    lt_error ignored;
    if (!lt_disk_is_file(path) || !lt_disk_map(path, &bytes, &ignored)) return false;
    bool is_other = !lt_entries_are_recording(&bytes);
    lt_bytes_free(&bytes);
    return is_other;
}

lt_recording *lt_recorder_open(const char *path, const lt_run_start *start, lt_report *report) {
    if (is_other_file(path)) {
        lt_report_error(report, (lt_position){},
                        "%s is not a recording, and is left as it is; give --record another name", path);
        return nullptr;
    }
    lt_recording *recording = create(path, report);
    /* Private, since it will hold whatever is typed. */
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0 || !(recording->out = fdopen(file, "w"))) {
        fail_to_write(recording);
        return lt_recording_close(recording), nullptr;
    }
    lt_entries_begin(recording->out);
    note_text(recording, LT_ENTRY_GAME, start->game_id);
    note_text(recording, LT_ENTRY_SCENE, start->scene);
    note_text(recording, LT_ENTRY_LANGUAGE, start->language);
    for (size_t i = 0; i < start->argument_count; i++)
        note_text(recording, LT_ENTRY_ARGUMENT, start->arguments[i]);
    note(recording, (lt_entry){LT_ENTRY_SEED, .integer = start->seed});
    if (start->width) note(recording, (lt_entry){LT_ENTRY_SIZE, .numbers = {start->width, start->height}});
    if (start->scale > 0) note(recording, (lt_entry){LT_ENTRY_SCALE, .numbers = {start->scale}});
    return recording->has_failed ? (lt_recording_close(recording), nullptr) : recording;
}

static void read_start(lt_recording *replay, const lt_entry *line, lt_run_start *start) {
    const char *text = lt_arena_text(&replay->texts, line->text, line->text_length);
    switch (line->kind) {
    case LT_ENTRY_GAME: start->game_id = text; break;
    case LT_ENTRY_SCENE: start->scene = text; break;
    case LT_ENTRY_LANGUAGE: start->language = text; break;
    case LT_ENTRY_ARGUMENT: LT_PUSH(replay->arguments, text); break;
    case LT_ENTRY_SEED: start->seed = line->integer; break;
    case LT_ENTRY_SIZE: start->width = (int)line->numbers[0], start->height = (int)line->numbers[1]; break;
    default: start->scale = (float)line->numbers[0];
    }
    start->arguments = replay->arguments.items;
    start->argument_count = replay->arguments.count;
}

static bool survey(lt_recording *replay, lt_entry_reader *reader, lt_run_start *start, int64_t *frame_count,
                   lt_error *error) {
    for (lt_entry line; lt_entry_read(reader, &line, error);) {
        if (line.kind >= LT_ENTRY_GAME && *frame_count)
            return lt_fail(error, "the recording is damaged: this line belongs before the first frame");
        if (line.kind < LT_ENTRY_FRAME && !*frame_count)
            return lt_fail(error,
                           "the recording is damaged: input belongs after a line that starts with frame");
        if (line.kind >= LT_ENTRY_GAME) read_start(replay, &line, start);
        *frame_count += line.kind == LT_ENTRY_FRAME;
    }
    return !error->text[0];
}

/* Takes in the lines up to the next frame's. */
static void read_frame(lt_recording *replay) {
    replay->answers = replay->frames;
    replay->inputs.count = 0;
    lt_error none;
    lt_entry line = {};
    while (lt_entry_read(&replay->frames, &line, &none) && line.kind != LT_ENTRY_FRAME) {
        if (line.kind < LT_ENTRY_FRAME) LT_PUSH(replay->inputs, lt_entry_to_input(&line));
        if (line.kind == LT_ENTRY_CALENDAR) replay->calendar = line.integer, replay->has_calendar = true;
        if (line.kind == LT_ENTRY_SCREEN)
            replay->screen = (lt_screen){(int)line.numbers[0], (int)line.numbers[1], (float)line.numbers[2]};
    }
    replay->next_step = line.kind == LT_ENTRY_FRAME ? line.numbers[0] : 0;
    replay->answers.end = replay->frames.next;
}

lt_recording *lt_replay_open(const char *path, lt_run_start *start, int64_t *frame_count, lt_report *report) {
    lt_recording *replay = create(path, report);
    lt_entry_reader reader = {.at = {&replay->file, 0, 1}, .buffer = &replay->buffer};
    lt_error error;
    *frame_count = 0;
    bool is_read = lt_disk_map(path, &replay->bytes, &error);
    bool is_open = is_read && lt_entries_open(&reader, &replay->bytes, &error);
    replay->frames = reader;
    if (!is_open || !survey(replay, &reader, start, frame_count, &error)) {
        lt_report_error(report, is_read ? reader.at : (lt_position){}, "%s", error.text);
        return lt_recording_close(replay), nullptr;
    }
    reader.at.line++;
    if (reader.next != reader.end)
        lt_report_warning(report, reader.at, "the recording stops within this line, which is left out");
    read_frame(replay);
    return replay;
}

bool lt_recording_close(lt_recording *recording) {
    if (!recording) return true;
    if (recording->out && fclose(recording->out) != 0) fail_to_write(recording);
    bool is_whole = !recording->has_failed;
    lt_bytes_free(&recording->bytes);
    lt_string_free(&recording->buffer);
    lt_arena_free(&recording->texts);
    free(recording->arguments.items);
    free(recording->inputs.items);
    free(recording);
    return is_whole;
}

bool lt_recording_is_replay(const lt_recording *recording) {
    return recording && !recording->out;
}

double lt_recording_step(lt_recording *recording, double seconds) {
    if (!recording) return seconds;
    if (recording->out) {
        recording->is_calendar_fresh = false;
        note(recording, (lt_entry){LT_ENTRY_FRAME, .numbers = {seconds}});
        return seconds;
    }
    seconds = recording->next_step;
    read_frame(recording);
    if (recording->keeps_pace) {
        double now = lt_clock_now();
        recording->due_at = fmax(recording->due_at + seconds, now);
        lt_clock_sleep(recording->due_at - now);
    }
    return seconds;
}

const lt_input *lt_recording_inputs(lt_recording *recording, const lt_input *inputs, size_t *count) {
    if (!recording) return inputs;
    if (!recording->out) return *count = recording->inputs.count, recording->inputs.items;
    for (size_t i = 0; i < *count; i++) {
        lt_entry line = lt_entry_of_input(inputs[i]);
        lt_entry_write(recording->out, &line);
    }
    flush(recording);
    return inputs;
}

lt_screen lt_recording_screen(lt_recording *recording, lt_screen screen) {
    if (!recording) return screen;
    if (!recording->out) return recording->screen.width ? recording->screen : screen;
    if (!lt_screen_equal(screen, recording->screen))
        note(recording, (lt_entry){LT_ENTRY_SCREEN, .numbers = {screen.width, screen.height, screen.scale}});
    return recording->screen = screen;
}

int64_t lt_recording_calendar(lt_recording *recording, int64_t seconds) {
    if (!recording) return seconds;
    if (recording->out && !recording->is_calendar_fresh) {
        if (!recording->has_calendar || seconds != recording->calendar)
            note(recording, (lt_entry){LT_ENTRY_CALENDAR, .integer = seconds});
        recording->calendar = seconds;
        recording->has_calendar = recording->is_calendar_fresh = true;
    }
    return recording->has_calendar ? recording->calendar : seconds;
}

const char *lt_recording_answer(lt_recording *recording, lt_entry_kind kind, const char *bytes,
                                size_t *length) {
    if (!recording) return bytes;
    lt_entry line = {kind, .text = bytes, .text_length = *length};
    if (recording->out) return note(recording, line), bytes;
    lt_error none;
    while (lt_entry_read(&recording->answers, &line, &none))
        if (line.kind == kind) return *length = line.text_length, line.text;
    return *length = 0, "";
}

lt_window_settings lt_recording_window(lt_recording *recording, lt_window_settings settings) {
    if (!lt_recording_is_replay(recording)) return settings;
    recording->keeps_pace = settings.has_vsync;
    settings.has_vsync = false;
    if (!recording->screen.width) return settings;
    return (lt_window_settings){settings.title, recording->screen.width, recording->screen.height,
                                .scale = 1};
}
