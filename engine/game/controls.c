#include "game/controls.h"

#include "base/suggest.h"

#include <strings.h>

const char *lt_control_name(lt_control control) {
    static const char *const names[LT_CONTROL_COUNT - LT_CONTROL_BUTTONS] = {
        "MouseLeft",       "MouseRight",     "MouseMiddle",   "WheelDown",   "WheelUp",
        "LeftStickLeft",   "LeftStickRight", "LeftStickDown", "LeftStickUp", "RightStickLeft",
        "RightStickRight", "RightStickDown", "RightStickUp",  nullptr,       "LeftTrigger",
        nullptr,           "RightTrigger"};
    return control < LT_CONTROL_BUTTONS ? lt_key_names[control] : names[control - LT_CONTROL_BUTTONS];
}

bool lt_control_find(const char *name, lt_control *out, lt_error *error) {
    for (*out = LT_CONTROL_KEYS; *out < LT_CONTROL_COUNT; (*out)++)
        if (lt_control_name(*out) && strcasecmp(lt_control_name(*out), name) == 0) return true;
    lt_suggestion suggestion = lt_suggest_for(name);
    for (lt_control control = 0; control < LT_CONTROL_COUNT; control++)
        if (lt_control_name(control)) lt_suggest_consider(&suggestion, lt_control_name(control));
    lt_fail(error, "there is no key \"%.*s\"", LT_QUOTE(name));
    lt_suggest_append_nearest(&suggestion, error);
    return false;
}

int lt_control_changes(lt_input input, lt_control_change out[2]) {
    switch (input.kind) {
    case LT_INPUT_KEY_DOWN:
    case LT_INPUT_KEY_UP:
        out[0] = (lt_control_change){(lt_control)input.key, input.kind == LT_INPUT_KEY_DOWN ? 1.0F : 0};
        return 1;
    case LT_INPUT_BUTTON_DOWN:
    case LT_INPUT_BUTTON_UP:
        out[0] = (lt_control_change){LT_CONTROL_BUTTONS + input.button,
                                     input.kind == LT_INPUT_BUTTON_DOWN ? 1.0F : 0};
        return 1;
    case LT_INPUT_MOUSE_WHEEL:
        out[0] = (lt_control_change){input.point.y > 0 ? LT_CONTROL_WHEEL_UP : LT_CONTROL_WHEEL_DOWN, 1};
        out[1] = (lt_control_change){out[0].control, 0};
        return input.point.y != 0 ? 2 : 0;
    case LT_INPUT_PAD_AXIS:
        out[0] = (lt_control_change){LT_CONTROL_AXES + 2 * input.axis + (input.tilt < 0), 0};
        out[1] = (lt_control_change){LT_CONTROL_AXES + 2 * input.axis + (input.tilt >= 0), fabsf(input.tilt)};
        return 2;
    default: return 0;
    }
}
