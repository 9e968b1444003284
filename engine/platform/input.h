/* platform/input.h: what a player does, in a form that a script can inject just as well. */
#pragma once
#include "base/maths.h"

typedef enum { LT_MOUSE_LEFT, LT_MOUSE_RIGHT, LT_MOUSE_MIDDLE, LT_MOUSE_BUTTON_COUNT } lt_mouse_button;

/* Each is KEY(the end of GLFW's constant, the name that scripts use). */
// clang-format off
#define LT_KEYBOARD_KEYS(KEY) \
    KEY(A, "A") KEY(B, "B") KEY(C, "C") KEY(D, "D") KEY(E, "E") KEY(F, "F") KEY(G, "G") KEY(H, "H") \
    KEY(I, "I") KEY(J, "J") KEY(K, "K") KEY(L, "L") KEY(M, "M") KEY(N, "N") KEY(O, "O") KEY(P, "P") \
    KEY(Q, "Q") KEY(R, "R") KEY(S, "S") KEY(T, "T") KEY(U, "U") KEY(V, "V") KEY(W, "W") KEY(X, "X") \
    KEY(Y, "Y") KEY(Z, "Z") KEY(0, "0") KEY(1, "1") KEY(2, "2") KEY(3, "3") KEY(4, "4") KEY(5, "5") \
    KEY(6, "6") KEY(7, "7") KEY(8, "8") KEY(9, "9") KEY(F1, "F1") KEY(F2, "F2") KEY(F3, "F3") \
    KEY(F4, "F4") KEY(F5, "F5") KEY(F6, "F6") KEY(F7, "F7") KEY(F8, "F8") KEY(F9, "F9") KEY(F10, "F10") \
    KEY(F11, "F11") KEY(F12, "F12") KEY(SPACE, "Space") KEY(ENTER, "Enter") KEY(ESCAPE, "Escape") \
    KEY(TAB, "Tab") KEY(BACKSPACE, "Backspace") KEY(DELETE, "Delete") KEY(INSERT, "Insert") \
    KEY(HOME, "Home") KEY(END, "End") KEY(PAGE_UP, "PageUp") KEY(PAGE_DOWN, "PageDown") \
    KEY(LEFT, "Left") KEY(RIGHT, "Right") KEY(UP, "Up") KEY(DOWN, "Down") KEY(LEFT_SHIFT, "Shift") \
    KEY(LEFT_CONTROL, "Ctrl") KEY(LEFT_ALT, "Alt") KEY(MINUS, "Minus") KEY(EQUAL, "Equals") \
    KEY(COMMA, "Comma") KEY(PERIOD, "Period") KEY(SLASH, "Slash") KEY(BACKSLASH, "Backslash") \
    KEY(SEMICOLON, "Semicolon") KEY(APOSTROPHE, "Quote") KEY(GRAVE_ACCENT, "Backquote") \
    KEY(LEFT_BRACKET, "LeftBracket") KEY(RIGHT_BRACKET, "RightBracket")

/* A gamepad's buttons are keys too. */
#define LT_GAMEPAD_KEYS(KEY) \
    KEY(A, "PadA") KEY(B, "PadB") KEY(X, "PadX") KEY(Y, "PadY") KEY(LEFT_BUMPER, "PadL") \
    KEY(RIGHT_BUMPER, "PadR") KEY(BACK, "PadBack") KEY(START, "PadStart") KEY(DPAD_LEFT, "PadLeft") \
    KEY(DPAD_RIGHT, "PadRight") KEY(DPAD_UP, "PadUp") KEY(DPAD_DOWN, "PadDown")

#define LT_KEY_CONSTANT(constant, name) LT_KEY_##constant,
#define LT_PAD_CONSTANT(constant, name) LT_PAD_##constant,
// NOLINTNEXTLINE(misc-confusable-identifiers): a keyboard has both 0 and O, and 1 and I
typedef enum { LT_KEYBOARD_KEYS(LT_KEY_CONSTANT) LT_GAMEPAD_KEYS(LT_PAD_CONSTANT) LT_KEY_COUNT } lt_key;
// clang-format on

/* A stick goes from -1 to 1, with right and up positive; a trigger from 0 to 1. */
typedef enum {
    LT_AXIS_LEFT_X,
    LT_AXIS_LEFT_Y,
    LT_AXIS_RIGHT_X,
    LT_AXIS_RIGHT_Y,
    LT_AXIS_LEFT_TRIGGER,
    LT_AXIS_RIGHT_TRIGGER,
    LT_AXIS_COUNT
} lt_axis;

static inline bool lt_axis_allows(lt_axis axis, double tilt) {
    return tilt <= 1 && tilt >= (axis < LT_AXIS_LEFT_TRIGGER ? -1 : 0);
}

/* Each ends with nullptr. */
extern const char *const lt_key_names[], *const lt_mouse_button_names[], *const lt_axis_names[];

typedef enum {
    LT_INPUT_CHARACTER,
    LT_INPUT_KEY_DOWN, /* also while a held key repeats */
    LT_INPUT_KEY_UP,
    LT_INPUT_BUTTON_DOWN,
    LT_INPUT_BUTTON_UP,
    LT_INPUT_MOUSE_LEAVES,
    LT_INPUT_MOUSE_MOVE,
    LT_INPUT_MOUSE_POSITION,
    LT_INPUT_MOUSE_WHEEL,
    LT_INPUT_PAD_AXIS,
    LT_INPUT_TIME,
} lt_input_kind;

typedef struct {
    lt_input_kind kind;
    union {
        uint32_t character;
        lt_key key;
        lt_mouse_button button;
        lt_point point; /* in logical pixels; of the wheel, in notches, with up positive */
        double seconds;
        struct {
            lt_axis axis;
            float tilt;
        };
    };
    bool is_from_stick; /* a key of the direction pad, for which the left stick stands in */
} lt_input;
