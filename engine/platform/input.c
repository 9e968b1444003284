#include "platform/input.h"

#define KEY_NAME(constant, name) name,

const char *const lt_key_names[] = {LT_KEYBOARD_KEYS(KEY_NAME) LT_GAMEPAD_KEYS(KEY_NAME) nullptr};
const char *const lt_mouse_button_names[] = {"Left", "Right", "Middle", nullptr};
const char *const lt_axis_names[] = {"LeftX",       "LeftY",        "RightX", "RightY",
                                     "LeftTrigger", "RightTrigger", nullptr};
