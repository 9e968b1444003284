#include "platform/window.h"

#include "platform/clock.h"
#include "platform/input_method.h"

struct lt_window {
    lt_devices devices; /* first, so that GLFW's user pointer is the window too */
    GLFWwindow *glfw;
    lt_window_settings settings;
    lt_string title;
    lt_screen screen;
    bool is_minimised, has_slept;
    void (*tell_of_sleep)(void *context, bool is_asleep);
    void *sleep_context;
    int windowed[4]; /* x, y, width and height to go back to from full screen */
    double refresh_seconds, last_swap;
};

static void measure(lt_window *window, int width, int height) {
    float display_scale;
    glfwGetWindowContentScale(window->glfw, &display_scale, nullptr);
    float scale =
        window->settings.scale > 0 ? window->settings.scale : (float)lt_clamp(display_scale, 0.5, 8);
    window->screen = (lt_screen){lt_max(width, 1), lt_max(height, 1), scale};
    int units;
    glfwGetWindowSize(window->glfw, &units, nullptr);
    window->devices.units_per_point = scale * (float)lt_max(units, 1) / (float)window->screen.width;
}

static void on_resize(GLFWwindow *glfw, int width, int height) {
    measure(glfwGetWindowUserPointer(glfw), width, height);
}

static void on_rescale(GLFWwindow *glfw, float x, float y) {
    (void)x, (void)y;
    int width, height;
    glfwGetFramebufferSize(glfw, &width, &height);
    on_resize(glfw, width, height);
}

static void on_minimise(GLFWwindow *glfw, int is_minimised) {
    ((lt_window *)glfwGetWindowUserPointer(glfw))->is_minimised = is_minimised;
}

static lt_window *fail_to_open(const char *cure, lt_error *error) {
    const char *cause = nullptr;
    glfwGetError(&cause);
    lt_fail(error, "cannot open a window (%s); %s", cause ? cause : "no reason given", cure);
    glfwTerminate();
    return nullptr;
}

lt_window *lt_window_open(const lt_window_settings *settings, lt_error *error) {
    if (!lt_input_method_init_glfw()) return fail_to_open("use --headless where there is no display", error);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_RESIZABLE, settings->is_resizable);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, settings->scale == 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "leitai");
    float scale = settings->scale > 0 ? settings->scale : 1;
    GLFWwindow *glfw =
        glfwCreateWindow(lt_pixel((float)settings->width * scale), lt_pixel((float)settings->height * scale),
                         settings->title, nullptr, nullptr);
    if (!glfw) return fail_to_open("the graphics driver must offer OpenGL 3.3", error);

    lt_window *window = LT_NEW(lt_window);
    window->glfw = glfw;
    window->settings = *settings;
    window->settings.is_full_screen = false;
    lt_string_set(&window->title, settings->title, strlen(settings->title));
    lt_devices_attach(&window->devices, glfw);
    lt_input_method_attach(&window->devices, glfw);
    glfwSetFramebufferSizeCallback(glfw, on_resize);
    glfwSetWindowContentScaleCallback(glfw, on_rescale);
    glfwSetWindowIconifyCallback(glfw, on_minimise);
    glfwMakeContextCurrent(glfw);
    glfwSwapInterval(settings->has_vsync);
    on_rescale(glfw, 0, 0);
    lt_window_configure(window, settings);
    return window;
}

void lt_window_close(lt_window *window) {
    if (!window) return;
    lt_input_method_detach();
    glfwTerminate();
    free(window->devices.queue.items);
    lt_string_free(&window->title);
    free(window);
}

/* The monitor under the window's centre. */
static GLFWmonitor *monitor_of(const lt_window *window) {
    int count, x, y, width, height;
    glfwGetWindowPos(window->glfw, &x, &y);
    glfwGetWindowSize(window->glfw, &width, &height);
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int left, top;
        glfwGetMonitorPos(monitors[i], &left, &top);
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        int across = x + width / 2 - left, down = y + height / 2 - top;
        if (mode && across >= 0 && down >= 0 && across < mode->width && down < mode->height)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

static void set_full_screen(lt_window *window, bool is_full_screen) {
    int *place = window->windowed;
    GLFWmonitor *monitor = monitor_of(window);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
    if (is_full_screen && mode) {
        glfwGetWindowPos(window->glfw, &place[0], &place[1]);
        glfwGetWindowSize(window->glfw, &place[2], &place[3]);
        glfwSetWindowMonitor(window->glfw, monitor, 0, 0, mode->width, mode->height, GLFW_DONT_CARE);
    } else if (glfwGetWindowMonitor(window->glfw)) {
        glfwSetWindowMonitor(window->glfw, nullptr, place[0], place[1], place[2], place[3], GLFW_DONT_CARE);
    }
}

void lt_window_configure(lt_window *window, const lt_window_settings *settings) {
    const lt_window_settings *old = &window->settings;
    if (strcmp(settings->title, lt_string_text(&window->title)) != 0) {
        lt_string_set(&window->title, settings->title, strlen(settings->title));
        glfwSetWindowTitle(window->glfw, settings->title);
    }
    if (settings->has_vsync != old->has_vsync) glfwSwapInterval(settings->has_vsync);
    if (settings->is_resizable != old->is_resizable)
        glfwSetWindowAttrib(window->glfw, GLFW_RESIZABLE, settings->is_resizable);
    if (settings->is_full_screen != old->is_full_screen) set_full_screen(window, settings->is_full_screen);
    if (settings->width != old->width || settings->height != old->height) {
        window->windowed[2] = lt_pixel((float)settings->width * window->devices.units_per_point);
        window->windowed[3] = lt_pixel((float)settings->height * window->devices.units_per_point);
        if (!settings->is_full_screen)
            glfwSetWindowSize(window->glfw, window->windowed[2], window->windowed[3]);
    }
    window->settings = *settings;
}

lt_gl_function lt_window_gl_function(const char *name) {
    return glfwGetProcAddress(name);
}

const lt_input *lt_window_poll(lt_window *window, size_t *count) {
    window->devices.queue.count = 0;
    glfwPollEvents();
    lt_input_method_collect();
    window->has_slept = window->is_minimised;
    bool tells = window->has_slept && window->tell_of_sleep;
    if (tells) window->tell_of_sleep(window->sleep_context, true);
    while (window->is_minimised && !lt_window_is_closing(window)) glfwWaitEvents();
    if (tells) window->tell_of_sleep(window->sleep_context, false);
    lt_devices_poll_gamepads(&window->devices);
    *count = window->devices.queue.count;
    return window->devices.queue.items;
}

void lt_window_tell_of_sleep(lt_window *window, void (*tell)(void *context, bool is_asleep), void *context) {
    window->tell_of_sleep = tell;
    window->sleep_context = context;
}

bool lt_window_has_slept(const lt_window *window) {
    return window->has_slept;
}

lt_screen lt_window_screen(const lt_window *window) {
    return window->screen;
}

bool lt_window_is_closing(const lt_window *window) {
    return glfwWindowShouldClose(window->glfw);
}

/* Software drivers, and others while the window is covered, swap at once although vsync is on.
   Waiting for a little less than the fastest display's period never holds up one that does wait. */
static void pace(lt_window *window) {
    if (window->refresh_seconds == 0) {
        int count, fastest = 60;
        GLFWmonitor **monitors = glfwGetMonitors(&count);
        for (int i = 0; i < count; i++) {
            const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
            if (mode) fastest = lt_max(fastest, mode->refreshRate);
        }
        window->refresh_seconds = 0.97 / fastest;
    }
    double due = window->last_swap + window->refresh_seconds, now = lt_clock_now();
    lt_clock_sleep(due - now);
    window->last_swap = now > due + window->refresh_seconds ? now : due;
}

void lt_window_swap(lt_window *window) {
    glfwSwapBuffers(window->glfw);
    if (window->settings.has_vsync) pace(window);
}

void lt_window_set_text_focus(lt_window *window, lt_text_focus focus) {
    (void)window;
    lt_input_method_follow(focus);
}

const char *lt_window_clipboard(lt_window *window) {
    const char *text = glfwGetClipboardString(window->glfw);
    return text ? text : "";
}

void lt_window_set_clipboard(lt_window *window, const char *text) {
    glfwSetClipboardString(window->glfw, text);
}
