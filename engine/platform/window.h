/* platform/window.h: the game's window, with an OpenGL 3.3 core context current on the calling thread. */
#pragma once
#include "platform/headless.h"
#include "platform/input.h"

typedef struct lt_window lt_window;

typedef struct {
    const char *title;
    int width, height; /* in logical pixels */
    float scale;       /* 0: the display's */
    bool is_full_screen, is_resizable, has_vsync;
} lt_window_settings;

typedef struct {
    int width, height; /* in device pixels */
    float scale;       /* device pixels to a logical one */
} lt_screen;

static inline bool lt_screen_equal(lt_screen a, lt_screen b) {
    return a.width == b.width && a.height == b.height && a.scale == b.scale;
}

/* All zero: no text is wanted. */
typedef struct {
    uint64_t field; /* tells one place for text from another */
    lt_box caret;   /* in device pixels */
} lt_text_focus;

lt_window *lt_window_open(const lt_window_settings *settings, lt_error *error);
void lt_window_close(lt_window *window);
/* Applies those settings that differ from the last ones. */
void lt_window_configure(lt_window *window, const lt_window_settings *settings);
lt_gl_function lt_window_gl_function(const char *name);

/* The input since the last call, good until the next. While the window is minimised, it sleeps. */
const lt_input *lt_window_poll(lt_window *window, size_t *count);
/* In the last poll. */
bool lt_window_has_slept(const lt_window *window);
/* `tell` is called as the window falls asleep, and as it wakes. */
void lt_window_tell_of_sleep(lt_window *window, void (*tell)(void *context, bool is_asleep), void *context);
lt_screen lt_window_screen(const lt_window *window);
bool lt_window_is_closing(const lt_window *window);
void lt_window_swap(lt_window *window);

/* While text is wanted, keys go to the input method first, and those that it uses are not reported. */
void lt_window_set_text_focus(lt_window *window, lt_text_focus focus);

/* The text is good until the next call. */
const char *lt_window_clipboard(lt_window *window);
void lt_window_set_clipboard(lt_window *window, const char *text);
