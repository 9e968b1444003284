/* platform/devices.h: turns GLFW's keyboard, mouse and gamepad into lt_input. For window.c alone. */
#pragma once
#include "base/array.h"
#include "platform/input.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

typedef struct {
    LT_ARRAY(lt_input) queue;
    float units_per_point;               /* of GLFW's cursor positions to a logical pixel */
    double pad_repeats_at[LT_KEY_COUNT]; /* 0: not held */
    float tilts[LT_AXIS_COUNT];
} lt_devices;

void lt_devices_attach(lt_devices *devices, GLFWwindow *window);
void lt_devices_poll_gamepads(lt_devices *devices);
