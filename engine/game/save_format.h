/* game/save_format.h: the bytes of a save, which docs/saves.md describes. A save is a flat list of tables
   that name one another by number, so that sharing, cycles and depth cost nothing. */
#pragma once
#include "base/disk.h"

enum { LT_SAVE_VERSION = 1, LT_MAX_SAVE_BYTES = 64 << 20 };

/* These numbers are in players' files. */
typedef enum {
    LT_SAVE_END = 0, /* of a table */
    LT_SAVE_FALSE = 1,
    LT_SAVE_TRUE = 2,
    LT_SAVE_INTEGER = 3,
    LT_SAVE_FLOAT = 4,
    LT_SAVE_STRING = 5,
    LT_SAVE_TABLE = 6
} lt_save_kind;

typedef struct {
    lt_save_kind kind;
    union {
        int64_t integer;
        double number;
        uint64_t table; /* from 1 */
        size_t length;
    };
    const char *text;
} lt_save_item;

void lt_save_begin(lt_string *save);
/* False if the save has grown past its limit. */
bool lt_save_put(lt_string *save, lt_save_item item);
void lt_save_finish(lt_string *save);

typedef enum { LT_SAVE_GOOD, LT_SAVE_DAMAGED, LT_SAVE_TOO_NEW } lt_save_health;

/* Of a file past the limit, the first LT_MAX_SAVE_BYTES + 1 bytes are enough. */
lt_save_health lt_save_examine(const lt_bytes *save);

typedef struct {
    const unsigned char *at, *end;
} lt_save_reader;

/* For a good save: keys and values by turns, and LT_SAVE_END after each table. */
lt_save_reader lt_save_items(const lt_bytes *save);
bool lt_save_next(lt_save_reader *reader, lt_save_item *item);
