/* game/saves.h: a game's slots on disk. Each keeps its newest save and the good one before it. */
#pragma once
#include "base/array.h"
#include "game/save_format.h"

typedef struct {
    const char *game_id;
    const char *name; /* any bytes */
    size_t name_length;
} lt_slot;

typedef struct {
    lt_bytes bytes; /* a good save, which the caller frees; without data if there is none */
    bool has_met_damage;
} lt_found_save;

typedef LT_ARRAY(lt_string) lt_slot_names;

/* Once it returns true, the save is on the disk. Otherwise the slot keeps what it had. */
bool lt_saves_write(lt_slot slot, const lt_string *save, lt_error *error);
bool lt_saves_read(lt_slot slot, lt_found_save *out, lt_error *error);
bool lt_saves_delete(lt_slot slot, bool *existed, lt_error *error);
/* In order of their bytes. The caller frees the list and its names. */
bool lt_saves_list(const char *game_id, lt_slot_names *out, lt_error *error);
