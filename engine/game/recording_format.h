/* game/recording_format.h: the entries of a recording. Each is a line: a word, and then its values. */
#pragma once
#include "base/disk.h"
#include "platform/input.h"

#include <stdio.h>

/* The kinds of a player's input keep their own numbers. */
typedef enum {
    LT_ENTRY_INPUTS,
    LT_ENTRY_STICK_KEY = LT_INPUT_TIME,
    LT_ENTRY_FRAME,
    LT_ENTRY_SCREEN,
    LT_ENTRY_CALENDAR,
    LT_ENTRY_CLIPBOARD,
    LT_ENTRY_SAVE,
    /* These say how the game was started, and come before the first frame. */
    LT_ENTRY_GAME,
    LT_ENTRY_SCENE,
    LT_ENTRY_LANGUAGE,
    LT_ENTRY_ARGUMENT,
    LT_ENTRY_SEED,
    LT_ENTRY_SIZE,
    LT_ENTRY_SCALE,
    LT_ENTRY_KIND_COUNT
} lt_entry_kind;

typedef struct {
    lt_entry_kind kind;
    int name; /* a key, a button or an axis */
    int64_t integer;
    double numbers[3];
    const char
        *text; /* any bytes; when read, a zero byte follows, and it lasts until the next line is read */
    size_t text_length;
} lt_entry;

lt_entry lt_entry_of_input(lt_input input);
/* Of a line whose kind is below LT_ENTRY_FRAME. */
lt_input lt_entry_to_input(const lt_entry *line);

void lt_entries_begin(FILE *file);
void lt_entry_write(FILE *file, const lt_entry *line);
/* Whether it starts as a recording of any version does. */
bool lt_entries_are_recording(const lt_bytes *bytes);

typedef struct {
    const char *next, *end;
    lt_position at;    /* of what was last read */
    lt_string *buffer; /* readers can share one */
} lt_entry_reader;

/* Reads the first line, which has the version. */
bool lt_entries_open(lt_entry_reader *reader, const lt_bytes *bytes, lt_error *error);
/* False at a fault, which fills `error`, and after the last line that has its line end. */
bool lt_entry_read(lt_entry_reader *reader, lt_entry *out, lt_error *error);
