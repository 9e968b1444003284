#include "game/recorded_saves.h"

typedef struct {
    bool is_done, flag;
    const char *bytes;
    size_t size;
} answer;

/* It is recorded as "!" and the error, or as the flag's digit and the bytes. */
static answer exchange(lt_recording *recording, answer real, lt_error *error) {
    if (!recording) return real;
    lt_string text = {};
    lt_string_set(&text, !real.is_done ? "!" : real.flag ? "1" : "0", 1);
    if (!real.is_done) lt_string_append(&text, error->text, strlen(error->text));
    if (real.is_done && real.size) lt_string_append(&text, real.bytes, real.size);
    size_t length = text.length;
    const char *given = lt_recording_answer(recording, LT_ENTRY_SAVE, text.bytes, &length);
    lt_string_free(&text);
    if (!lt_recording_is_replay(recording)) return real;
    if (given[0] == '!') return (answer){lt_fail(error, "%s", given + 1)};
    return (answer){true, given[0] == '1', given + 1, length ? length - 1 : 0};
}

bool lt_recorded_saves_write(lt_recording *recording, lt_slot slot, const lt_string *save, lt_error *error) {
    bool is_done = lt_recording_is_replay(recording) || lt_saves_write(slot, save, error);
    return exchange(recording, (answer){is_done}, error).is_done;
}

bool lt_recorded_saves_read(lt_recording *recording, lt_slot slot, lt_found_save *out, lt_error *error) {
    *out = (lt_found_save){};
    bool is_replay = lt_recording_is_replay(recording),
         is_done = is_replay || lt_saves_read(slot, out, error);
    answer given =
        exchange(recording, (answer){is_done, out->has_met_damage, out->bytes.data, out->bytes.size}, error);
    out->has_met_damage = given.flag;
    if (!is_replay || !given.size) return given.is_done;
    if (lt_save_examine(&(lt_bytes){given.bytes, given.size}) != LT_SAVE_GOOD)
        return lt_fail(error, "the recording has no good save for this call; record the run again");
    out->bytes = (lt_bytes){lt_copy_text(given.bytes, given.size), given.size};
    return true;
}

bool lt_recorded_saves_delete(lt_recording *recording, lt_slot slot, bool *existed, lt_error *error) {
    *existed = false;
    bool is_done = lt_recording_is_replay(recording) || lt_saves_delete(slot, existed, error);
    answer given = exchange(recording, (answer){is_done, *existed}, error);
    *existed = given.flag;
    return given.is_done;
}

/* Each name is an answer with the flag set, and one without it ends the list. */
bool lt_recorded_saves_list(lt_recording *recording, const char *game_id, lt_slot_names *out,
                            lt_error *error) {
    if (!lt_recording_is_replay(recording)) {
        bool is_done = lt_saves_list(game_id, out, error);
        LT_EACH (name, *out) exchange(recording, (answer){true, true, name->bytes, name->length}, error);
        return exchange(recording, (answer){is_done}, error).is_done;
    }
    answer given;
    while ((given = exchange(recording, (answer){true}, error)).flag) {
        LT_PUSH(*out, (lt_string){});
        lt_string_set(&LT_LAST(*out), given.bytes, given.size);
    }
    if (given.is_done) return true;
    LT_EACH (name, *out) lt_string_free(name);
    free(out->items);
    return false;
}
