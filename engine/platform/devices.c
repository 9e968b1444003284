#include "platform/devices.h"

#include "platform/clock.h"

#define KEY_CODE(constant, name) GLFW_KEY_##constant,
#define PAD_CODE(constant, name) GLFW_GAMEPAD_BUTTON_##constant,

static const int codes[] = {LT_KEYBOARD_KEYS(KEY_CODE) LT_GAMEPAD_KEYS(PAD_CODE)};

static void push(GLFWwindow *window, lt_input input) {
    lt_devices *devices = glfwGetWindowUserPointer(window);
    LT_PUSH(devices->queue, input);
}

/* Twins share a name. Letters go by what the layout prints on the key, so Ctrl+Z is where it says. */
static int usual_code(int code, int scancode) {
    switch (code) {
    case GLFW_KEY_RIGHT_SHIFT: return GLFW_KEY_LEFT_SHIFT;
    case GLFW_KEY_RIGHT_CONTROL: return GLFW_KEY_LEFT_CONTROL;
    case GLFW_KEY_KP_ENTER: return GLFW_KEY_ENTER;
    default: break;
    }
    const char *printed = code == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(code, scancode);
    return printed && printed[0] >= 'a' && printed[0] <= 'z' ? GLFW_KEY_A + printed[0] - 'a' : code;
}

/* A key that comes back from the input method may arrive after its Ctrl or Shift has been let go. */
static void push_lost_modifiers(GLFWwindow *window, int modifiers, lt_input_kind kind) {
    static const struct {
        int bit, left, right;
        lt_key key;
    } known[] = {{GLFW_MOD_SHIFT, GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT, LT_KEY_LEFT_SHIFT},
                 {GLFW_MOD_CONTROL, GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL, LT_KEY_LEFT_CONTROL},
                 {GLFW_MOD_ALT, GLFW_KEY_LEFT_ALT, GLFW_KEY_LEFT_ALT, LT_KEY_LEFT_ALT}};
    for (size_t i = 0; i < LT_COUNT(known); i++)
        if (modifiers & known[i].bit && !glfwGetKey(window, known[i].left) &&
            !glfwGetKey(window, known[i].right))
            push(window, (lt_input){kind, .key = known[i].key});
}

static void on_key(GLFWwindow *window, int code, int scancode, int action, int modifiers) {
    if (action == GLFW_RELEASE) modifiers = 0;
    push_lost_modifiers(window, modifiers, LT_INPUT_KEY_DOWN);
    code = usual_code(code, scancode);
    for (lt_key key = 0; key < LT_PAD_A; key++)
        if (codes[key] == code)
            push(window,
                 (lt_input){action == GLFW_RELEASE ? LT_INPUT_KEY_UP : LT_INPUT_KEY_DOWN, .key = key});
    push_lost_modifiers(window, modifiers, LT_INPUT_KEY_UP);
}

static void on_character(GLFWwindow *window, unsigned character) {
    push(window, (lt_input){LT_INPUT_CHARACTER, .character = character});
}

static void on_cursor(GLFWwindow *window, double x, double y) {
    float units = ((lt_devices *)glfwGetWindowUserPointer(window))->units_per_point;
    push(window, (lt_input){LT_INPUT_MOUSE_POSITION, .point = {(float)x / units, (float)y / units}});
}

static void on_crossing(GLFWwindow *window, int has_entered) {
    if (!has_entered) push(window, (lt_input){.kind = LT_INPUT_MOUSE_LEAVES});
}

static void on_button(GLFWwindow *window, int button, int action, int modifiers) {
    (void)modifiers;
    static_assert(GLFW_MOUSE_BUTTON_RIGHT == LT_MOUSE_RIGHT && GLFW_MOUSE_BUTTON_MIDDLE == LT_MOUSE_MIDDLE,
                  "same order");
    if (button < LT_MOUSE_BUTTON_COUNT)
        push(window, (lt_input){action == GLFW_PRESS ? LT_INPUT_BUTTON_DOWN : LT_INPUT_BUTTON_UP,
                                .button = (lt_mouse_button)button});
}

static void on_scroll(GLFWwindow *window, double x, double y) {
    push(window, (lt_input){LT_INPUT_MOUSE_WHEEL, .point = {(float)x, (float)y}});
}

void lt_devices_attach(lt_devices *devices, GLFWwindow *window) {
    glfwSetWindowUserPointer(window, devices);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_character);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetCursorEnterCallback(window, on_crossing);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_scroll);
}

/* GLFW has a stick's up negative, and a trigger at rest at -1. */
static float tilt_of(const GLFWgamepadstate *state, lt_axis axis) {
    static_assert(GLFW_GAMEPAD_AXIS_RIGHT_Y == LT_AXIS_RIGHT_Y &&
                      GLFW_GAMEPAD_AXIS_LAST == LT_AXIS_RIGHT_TRIGGER,
                  "same order");
    float value = state->axes[axis];
    if (axis >= LT_AXIS_LEFT_TRIGGER) return (value + 1) / 2;
    return axis == LT_AXIS_LEFT_Y || axis == LT_AXIS_RIGHT_Y ? -value : value;
}

/* All gamepads act as one. */
static void read_gamepads(bool is_down[LT_KEY_COUNT], float tilts[LT_AXIS_COUNT]) {
    for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; pad++) {
        GLFWgamepadstate state;
        if (!glfwGetGamepadState(pad, &state)) continue;
        for (lt_key key = LT_PAD_A; key < LT_KEY_COUNT; key++)
            is_down[key] |= state.buttons[codes[key]] == GLFW_PRESS;
        for (lt_axis axis = 0; axis < LT_AXIS_COUNT; axis++)
            if (fabsf(tilt_of(&state, axis)) > fabsf(tilts[axis])) tilts[axis] = tilt_of(&state, axis);
    }
}

static bool stick_presses(const float tilts[LT_AXIS_COUNT], lt_key key) {
    const float threshold = 0.6F;
    switch (key) {
    case LT_PAD_DPAD_LEFT: return tilts[LT_AXIS_LEFT_X] < -threshold;
    case LT_PAD_DPAD_RIGHT: return tilts[LT_AXIS_LEFT_X] > threshold;
    case LT_PAD_DPAD_UP: return tilts[LT_AXIS_LEFT_Y] > threshold;
    case LT_PAD_DPAD_DOWN: return tilts[LT_AXIS_LEFT_Y] < -threshold;
    default: return false;
    }
}

void lt_devices_poll_gamepads(lt_devices *devices) {
    const double first_repeat = 0.4, later_repeats = 0.1;
    bool is_down[LT_KEY_COUNT] = {false};
    float tilts[LT_AXIS_COUNT] = {};
    read_gamepads(is_down, tilts);
    for (lt_axis axis = 0; axis < LT_AXIS_COUNT; axis++) {
        if (tilts[axis] != devices->tilts[axis])
            LT_PUSH(devices->queue, (lt_input){LT_INPUT_PAD_AXIS, .axis = axis, .tilt = tilts[axis]});
        devices->tilts[axis] = tilts[axis];
    }
    for (lt_key key = LT_PAD_A; key < LT_KEY_COUNT; key++) {
        bool is_from_stick = !is_down[key] && stick_presses(tilts, key);
        is_down[key] |= is_from_stick;
        double *repeats_at = &devices->pad_repeats_at[key];
        bool was_down = *repeats_at > 0;
        bool repeats = was_down && key >= LT_PAD_DPAD_LEFT && lt_clock_now() >= *repeats_at;
        if (is_down[key] == was_down && !repeats) continue;
        LT_PUSH(devices->queue, (lt_input){is_down[key] ? LT_INPUT_KEY_DOWN : LT_INPUT_KEY_UP, .key = key,
                                           .is_from_stick = is_from_stick});
        *repeats_at = is_down[key] ? lt_clock_now() + (was_down ? later_repeats : first_repeat) : 0;
    }
}
