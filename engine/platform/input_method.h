/* platform/input_method.h: the desktop's input method, such as fcitx, over XIM. For window.c alone.
   There is one for the process. */
#pragma once
#include "platform/devices.h"
#include "platform/window.h"

/* In place of glfwInit. It keeps GLFW from connecting to the input method itself. */
bool lt_input_method_init_glfw(void);
/* What it commits is added to the queue of `devices`. It connects only when text is first wanted. */
void lt_input_method_attach(lt_devices *devices, GLFWwindow *window);
void lt_input_method_detach(void);
/* After glfwPollEvents: waits a moment for its answers to the keys just pressed. */
void lt_input_method_collect(void);
void lt_input_method_follow(lt_text_focus focus);
