/* game/recorded_saves.h: the calls of saves.h, through a recording, which may be nullptr. A replay gets the
   answers that the recorded run got, and never touches the player's saves. */
#pragma once
#include "game/recording.h"
#include "game/saves.h"

bool lt_recorded_saves_write(lt_recording *recording, lt_slot slot, const lt_string *save, lt_error *error);
bool lt_recorded_saves_read(lt_recording *recording, lt_slot slot, lt_found_save *out, lt_error *error);
bool lt_recorded_saves_delete(lt_recording *recording, lt_slot slot, bool *existed, lt_error *error);
bool lt_recorded_saves_list(lt_recording *recording, const char *game_id, lt_slot_names *out,
                            lt_error *error);
