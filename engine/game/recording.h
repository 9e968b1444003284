/* game/recording.h: all that reaches a run from outside passes through here, so that the run can be repeated.
   A recorder notes it and hands it on, a replay hands on what was noted, and nullptr just hands it on. */
#pragma once
#include "base/array.h"
#include "game/recording_format.h"
#include "platform/window.h"

typedef struct lt_recording lt_recording;

/* How the run began. Zero is what was not said. */
typedef struct {
    const char *game_id, *scene, *language;
    int64_t seed;
    int width, height;
    float scale;
    const char *const *arguments;
    size_t argument_count;
} lt_run_start;

/* Both report their faults, and return nullptr. A recorder replaces no file but a recording. */
lt_recording *lt_recorder_open(const char *path, const lt_run_start *start, lt_report *report);
/* Checks the whole file. The text in `start` lasts as long as the replay. */
lt_recording *lt_replay_open(const char *path, lt_run_start *start, int64_t *frame_count, lt_report *report);
/* Returns false if a recorder could not write all, which it has reported. */
bool lt_recording_close(lt_recording *recording);
bool lt_recording_is_replay(const lt_recording *recording);

/* Begins a frame. */
double lt_recording_step(lt_recording *recording, double seconds);
/* A recorder's are on their way to the disk before any is acted on. */
const lt_input *lt_recording_inputs(lt_recording *recording, const lt_input *inputs, size_t *count);
lt_screen lt_recording_screen(lt_recording *recording, lt_screen screen);
/* It stands still within a frame. */
int64_t lt_recording_calendar(lt_recording *recording, int64_t seconds);
/* The next answer of that kind, good until the next call. A replay that has none in this frame gives "". */
const char *lt_recording_answer(lt_recording *recording, lt_entry_kind kind, const char *bytes,
                                size_t *length);
/* A replay's window has the recorded size, and with vsync keeps to the recorded pace instead. */
lt_window_settings lt_recording_window(lt_recording *recording, lt_window_settings settings);
