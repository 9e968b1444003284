#include "game/recording_format.h"

#include "base/suggest.h"
#include "game/settings.h"
#include "text/fonts.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <strings.h>

#define SIGNATURE "leitai-recording "
enum { VERSION = 1, MAX_LINE_BYTES = 1 << 30, MAX_DEVICE_PIXELS = 32000 };

typedef struct {
    const char *word;
    const char *values; /* a letter each: n a name, i an integer, f a number, t text */
    const char *cure;
    const char *const *names;
    double min, max; /* of its numbers */
} line_form;

static const line_form forms[LT_ENTRY_KIND_COUNT] = {
    [LT_INPUT_CHARACTER] = {"char", "i", "a code point"},
    [LT_INPUT_KEY_DOWN] = {"key_down", "n", "a key", lt_key_names},
    [LT_INPUT_KEY_UP] = {"key_up", "n", "a key", lt_key_names},
    [LT_INPUT_BUTTON_DOWN] = {"mouse_button_down", "n", "a mouse button", lt_mouse_button_names},
    [LT_INPUT_BUTTON_UP] = {"mouse_button_up", "n", "a mouse button", lt_mouse_button_names},
    [LT_INPUT_MOUSE_LEAVES] = {"mouse_leaves", "", "nothing"},
    [LT_INPUT_MOUSE_MOVE] = {"mouse_move", "ff", "dx and dy", nullptr, -1e9, 1e9},
    [LT_INPUT_MOUSE_POSITION] = {"mouse_position", "ff", "x and y", nullptr, -1e9, 1e9},
    [LT_INPUT_MOUSE_WHEEL] = {"mouse_wheel", "ff", "dx and dy", nullptr, -1e9, 1e9},
    [LT_INPUT_PAD_AXIS] = {"pad_axis", "nf", "an axis and its tilt", lt_axis_names, -1, 1},
    [LT_ENTRY_STICK_KEY] = {"stick_key", "n", "a key", lt_key_names},
    [LT_ENTRY_FRAME] = {"frame", "f", "seconds in 0..1", nullptr, 0, 1},
    [LT_ENTRY_SCREEN] = {"screen", "fff", "a width, a height and a scale", nullptr, 0.5, MAX_DEVICE_PIXELS},
    [LT_ENTRY_CALENDAR] = {"calendar", "i", "seconds since 1970"},
    [LT_ENTRY_CLIPBOARD] = {"clipboard", "t", "text"},
    [LT_ENTRY_SAVE] = {"save", "t", "text"},
    [LT_ENTRY_GAME] = {"game", "t", "an Id"},
    [LT_ENTRY_SCENE] = {"scene", "t", "a file's name"},
    [LT_ENTRY_LANGUAGE] = {"language", "t", "a tag such as zh-TW"},
    [LT_ENTRY_ARGUMENT] = {"arg", "t", "NAME=VALUE"},
    [LT_ENTRY_SEED] = {"seed", "i", "a whole number"},
    [LT_ENTRY_SIZE] = {"size", "ff", "a width and a height", nullptr, 1, LT_MAX_WINDOW_SIDE},
    [LT_ENTRY_SCALE] = {"scale", "f", "a number in 0.5..4", nullptr, 0.5, 4}};

lt_entry lt_entry_of_input(lt_input input) {
    lt_entry line = {input.is_from_stick ? LT_ENTRY_STICK_KEY : (lt_entry_kind)input.kind};
    switch (input.kind) {
    case LT_INPUT_CHARACTER: line.integer = input.character; break;
    case LT_INPUT_KEY_DOWN:
    case LT_INPUT_KEY_UP: line.name = input.key; break;
    case LT_INPUT_BUTTON_DOWN:
    case LT_INPUT_BUTTON_UP: line.name = input.button; break;
    case LT_INPUT_PAD_AXIS: line.name = input.axis, line.numbers[0] = input.tilt; break;
    default: line.numbers[0] = input.point.x, line.numbers[1] = input.point.y;
    }
    return line;
}

lt_input lt_entry_to_input(const lt_entry *line) {
    bool is_from_stick = line->kind == LT_ENTRY_STICK_KEY;
    lt_input_kind kind = is_from_stick ? LT_INPUT_KEY_DOWN : (lt_input_kind)line->kind;
    switch (kind) {
    case LT_INPUT_CHARACTER: return (lt_input){kind, .character = (uint32_t)line->integer};
    case LT_INPUT_KEY_DOWN:
    case LT_INPUT_KEY_UP: return (lt_input){kind, .key = line->name, .is_from_stick = is_from_stick};
    case LT_INPUT_BUTTON_DOWN:
    case LT_INPUT_BUTTON_UP: return (lt_input){kind, .button = line->name};
    case LT_INPUT_PAD_AXIS: return (lt_input){kind, .axis = line->name, .tilt = (float)line->numbers[0]};
    default: return (lt_input){kind, .point = {(float)line->numbers[0], (float)line->numbers[1]}};
    }
}

void lt_entries_begin(FILE *file) {
    fprintf(file, SIGNATURE "%d\n", VERSION);
}

/* Spaces too, so that an editor that trims the ends of lines changes nothing. */
static void write_text(FILE *file, const lt_entry *line) {
    for (size_t i = 0; i < line->text_length; i++) {
        unsigned char byte = (unsigned char)line->text[i];
        if (byte <= ' ' || byte == '%' || (byte > '~' && line->kind == LT_ENTRY_SAVE))
            fprintf(file, "%%%02X", byte);
        else
            putc(byte, file);
    }
}

void lt_entry_write(FILE *file, const lt_entry *line) {
    const line_form *form = &forms[line->kind];
    const double *number = line->numbers;
    fputs(form->word, file);
    for (const char *value = form->values; *value; value++) {
        putc(' ', file);
        if (*value == 'n') fputs(form->names[line->name], file);
        if (*value == 'i') fprintf(file, "%" PRId64, line->integer);
        if (*value == 'f')
            fprintf(file, "%.*g", line->kind == LT_ENTRY_FRAME ? DBL_DECIMAL_DIG : FLT_DECIMAL_DIG,
                    *number++);
        if (*value == 't') write_text(file, line);
    }
    putc('\n', file);
}

static bool read_text(char *word, lt_entry *out) {
    out->text = word;
    for (const char *in = word; *in; in++) {
        char byte = *in;
        if (byte == '%') {
            if (!in[1] || strspn((char[]){in[1], in[2], 0}, "0123456789ABCDEFabcdef") != 2) return false;
            byte = (char)strtol((char[]){in[1], in[2], 0}, nullptr, 16);
            in += 2;
        }
        word[out->text_length++] = byte;
    }
    word[out->text_length] = 0;
    return true;
}

/* Cuts it out of the line. After the last, it is empty. */
static char *next_word(char **rest) {
    char *word = *rest + strspn(*rest, " \t\r");
    *rest = word + strcspn(word, " \t\r");
    if (**rest) *(*rest)++ = 0;
    return word;
}

static bool read_values(const line_form *form, char *rest, lt_entry *out) {
    double *number = out->numbers;
    for (const char *value = form->values; *value; value++) {
        char *word = next_word(&rest), *end = word;
        errno = 0;
        if (*value == 't' && !read_text(word, out)) return false;
        if (*value == 'i') out->integer = strtoll(word, &end, 10);
        if (*value == 'f') *number = strtod(word, &end);
        if ((*value == 'i' || *value == 'f') && (end == word || *end || errno)) return false;
        if (*value == 'f' && !(*number >= form->min && *number <= form->max)) return false;
        if (*value == 'f') number++;
        for (; *value == 'n' && strcasecmp(form->names[out->name], word) != 0; out->name++)
            if (!form->names[out->name + 1]) return false;
    }
    return !*next_word(&rest);
}

static bool makes_sense(const lt_entry *line) {
    lt_error ignored;
    switch ((int)line->kind) {
    case LT_INPUT_CHARACTER:
        return line->integer >= 0 && line->integer <= 0x10FFFF &&
               (line->integer < 0xD800 || line->integer > 0xDFFF);
    case LT_INPUT_PAD_AXIS: return lt_axis_allows(line->name, line->numbers[0]);
    case LT_ENTRY_SCREEN: return line->numbers[0] >= 1 && line->numbers[1] >= 1 && line->numbers[2] <= 8;
    case LT_ENTRY_LANGUAGE: return lt_language_check(line->text, &ignored);
    case LT_ENTRY_ARGUMENT: return line->text[0] != '=' && strchr(line->text, '=');
    default: return true;
    }
}

/* nullptr if no whole line is left. */
static char *next_line(lt_entry_reader *reader, lt_error *error) {
    const char *end = memchr(reader->next, '\n', (size_t)(reader->end - reader->next));
    if (!end) return nullptr;
    size_t length = (size_t)(end - reader->next);
    reader->at.line++;
    if (length > MAX_LINE_BYTES || memchr(reader->next, 0, length))
        return lt_fail(error, "the recording is damaged: this is not a line of text"), nullptr;
    lt_string_set(reader->buffer, reader->next, length + 1);
    reader->buffer->bytes[length] = 0;
    reader->next = end + 1;
    return reader->buffer->bytes;
}

bool lt_entry_read(lt_entry_reader *reader, lt_entry *out, lt_error *error) {
    error->text[0] = 0;
    char *rest, *word;
    do {
        if (!(rest = next_line(reader, error))) return false;
        word = next_word(&rest);
    } while (!*word);
    for (*out = (lt_entry){.text = ""}; out->kind < LT_ENTRY_KIND_COUNT; out->kind++) {
        const line_form *form = &forms[out->kind];
        if (strcmp(form->word, word) != 0) continue;
        return (read_values(form, rest, out) && makes_sense(out)) ||
               lt_fail(error, "the recording is damaged: %s must be followed by %s", word, form->cure);
    }
    lt_suggestion suggestion = lt_suggest_for(word);
    for (size_t i = 0; i < LT_COUNT(forms); i++) lt_suggest_consider(&suggestion, forms[i].word);
    lt_fail(error, "the recording is damaged: no line starts like this one");
    lt_suggest_append(&suggestion, error);
    return false;
}

/* What follows the signature, or nullptr. */
static const char *skip_signature(const lt_bytes *bytes) {
    size_t mark = bytes->size >= 3 && memcmp(bytes->data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    size_t length = mark + strlen(SIGNATURE);
    return bytes->size >= length && memcmp(bytes->data + mark, SIGNATURE, length - mark) == 0
               ? bytes->data + length
               : nullptr;
}

bool lt_entries_are_recording(const lt_bytes *bytes) {
    return skip_signature(bytes) != nullptr;
}

bool lt_entries_open(lt_entry_reader *reader, const lt_bytes *bytes, lt_error *error) {
    reader->next = skip_signature(bytes);
    reader->end = bytes->data + bytes->size;
    char *rest = reader->next ? next_line(reader, error) : nullptr;
    if (!rest) return lt_fail(error, "this is not a recording; make one with --record");
    long version = strtol(rest, nullptr, 10);
    return version == VERSION ||
           lt_fail(
               error,
               "the recording has version %ld, and this Leitai reads version %d; use the one that made it",
               version, VERSION);
}
