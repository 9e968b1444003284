/* GLFW 3.3 gives an input method every key, reports those keys although they were used up, has no way to say
   where the caret is, and uses freed memory once the input method has quit. So GLFW gets only Xlib's own dead
   keys, and this file has the connection. Its context belongs to an unseen child window, the relay. While
   text is wanted, keys are sent there, and GLFW sees only those that the input method sends back. */
#include "platform/input_method.h"

#include "base/utf8.h"
#include "platform/clock.h"

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3native.h>
#include <dlfcn.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>

enum { KEY_CODES = 256, PATIENCE_FRAMES = 10, WAKING_MILLISECONDS = 20 };
static const double patience_seconds = 1, usual_answer_seconds = 0.004;

/* Global, since XFilterEvent is given no context. */
static struct {
    lt_devices *devices;
    Display *display; /* nullptr: there is no window, or no input method is set up */
    Window window, relay;
    XIM connection;
    XIC context;
    lt_text_focus focus;
    bool is_window_focused, is_context_focused;
    bool is_held[KEY_CODES];
    lt_box sent_caret;
    XKeyEvent awaited; /* the latest key sent, until it comes back; then its type is 0 */
    double last_traffic_at;
    int quiet_frames;
    double gives_up_at; /* on an acknowledgement; 0: none is awaited */
} method;

static Bool filter_in_xlib(XEvent *event, Window window) {
    static Bool (*filter)(XEvent *, Window);
    if (!filter) *(void **)&filter = dlsym(RTLD_NEXT, "XFilterEvent");
    return filter(event, window);
}

/* Xlib waits in here for acknowledgements, and for ever if the input method quits meanwhile. Given a message
   that is not the input method's, it gives up. */
int XIfEvent(Display *display, XEvent *event, Bool (*matches)(Display *, XEvent *, XPointer), XPointer data) {
    while (!XCheckIfEvent(display, event, matches, data)) {
        if (method.gives_up_at > 0 && lt_clock_now() > method.gives_up_at) {
            *event = (XEvent){.xclient = {.type = ClientMessage}};
            break;
        }
        poll(&(struct pollfd){ConnectionNumber(display), POLLIN}, 1, WAKING_MILLISECONDS);
    }
    return 0;
}

static void focus_context(bool is_focused) {
    if (!method.context || is_focused == method.is_context_focused) return;
    (is_focused ? XSetICFocus : XUnsetICFocus)(method.context);
    method.is_context_focused = is_focused;
}

static bool wants_text(void) {
    return method.focus.field && method.is_window_focused;
}

static void send_caret(void) {
    if (!method.context) return;
    method.sent_caret = method.focus.caret;
    XPoint spot = {method.focus.caret.left, method.focus.caret.bottom};
    XVaNestedList list = XVaCreateNestedList(0, XNSpotLocation, &spot, nullptr);
    method.gives_up_at = lt_clock_now() + patience_seconds;
    XSetICValues(method.context, XNPreeditAttributes, list, nullptr);
    method.gives_up_at = 0;
    XFree(list);
}

/* Xlib frees both when the input method quits. */
// NOLINTNEXTLINE(readability-non-const-parameter): the type is Xlib's
static void forget_connection(XIM connection, XPointer unused, XPointer unused_too) {
    (void)connection, (void)unused, (void)unused_too;
    method.connection = nullptr;
    method.context = nullptr;
    method.is_context_focused = false;
}

/* It is tried again at each key, so the input method can start or restart at any time. */
static void connect_if_needed(void) {
    if (method.connection || !(method.connection = XOpenIM(method.display, nullptr, nullptr, nullptr)))
        return;
    XSetIMValues(method.connection, XNDestroyCallback, &(XIMCallback){nullptr, forget_connection}, nullptr);
    method.context = XCreateIC(method.connection, XNInputStyle, XIMPreeditNothing | XIMStatusNothing,
                               XNClientWindow, method.relay, XNFocusWindow, method.relay, nullptr);
    focus_context(true);
    send_caret();
}

static void note_traffic(void) {
    method.last_traffic_at = lt_clock_now();
    method.quiet_frames = 0;
}

/* Answers come in order, and nearly every release comes back. Frames count too, since the game may stall. */
static bool owes_answers(void) {
    return method.awaited.type && (method.quiet_frames < PATIENCE_FRAMES ||
                                   lt_clock_now() < method.last_traffic_at + patience_seconds);
}

static void take_committed_text(XKeyEvent *event) {
    Status status;
    int size = Xutf8LookupString(method.context, event, nullptr, 0, nullptr, &status);
    if (status != XBufferOverflow) return;
    char *text = lt_alloc((size_t)size + 1);
    size = Xutf8LookupString(method.context, event, text, size, nullptr, &status);
    for (size_t at = 0; at < (size_t)size && method.focus.field;)
        LT_PUSH(method.devices->queue,
                (lt_input){LT_INPUT_CHARACTER, .character = lt_utf8_next(text, (size_t)size, &at)});
    free(text);
}

/* Returns whether it is a press that the input method had no use for, now addressed to the window again. */
static bool take_answer(XEvent *event) {
    const XKeyEvent *key = &event->xkey, *sent = &method.awaited;
    if (key->type == sent->type && key->keycode == sent->keycode && key->time == sent->time)
        method.awaited.type = 0;
    note_traffic();
    /* Xlib must see each answer, and looks only while the context has the focus. */
    focus_context(true);
    bool is_press = !filter_in_xlib(event, None) && event->type == KeyPress && method.context;
    if (is_press && !event->xkey.keycode) take_committed_text(&event->xkey);
    focus_context(wants_text());
    if (!is_press || !event->xkey.keycode) return false;
    event->xkey.window = method.window;
    if (!method.is_held[event->xkey.keycode % KEY_CODES]) {
        XEvent release = *event;
        release.type = KeyRelease;
        release.xkey.subwindow = method.relay;
        XPutBackEvent(method.display, &release);
    }
    return true;
}

/* Returns whether GLFW is to see the key now. It sees every release, since an input method may keep one,
   which would leave the key stuck. A press that comes back after its release gets another, above. */
static bool offer_key(const XEvent *event) {
    if (event->xkey.subwindow == method.relay || !event->xkey.keycode) return true;
    bool is_press = method.is_held[event->xkey.keycode % KEY_CODES] = event->type == KeyPress;
    if (!wants_text()) return true;
    if (is_press) connect_if_needed();
    XEvent copy = *event;
    copy.xkey.window = method.relay;
    if (!method.context || !filter_in_xlib(&copy, None)) return true;
    method.awaited = event->xkey;
    note_traffic();
    return !is_press;
}

static void follow_window_focus(const XFocusChangeEvent *event) {
    if (event->mode == NotifyGrab || event->mode == NotifyUngrab) return;
    method.is_window_focused = event->type == FocusIn;
    memset(method.is_held, 0, sizeof method.is_held);
    focus_context(wants_text());
}

/* GLFW calls this with each event before it looks at it. Being in the executable, it comes before Xlib's. */
Bool XFilterEvent(XEvent *event, Window window) {
    if (!method.display) return filter_in_xlib(event, window);
    bool is_key = event->type == KeyPress || event->type == KeyRelease;
    if ((event->type == FocusIn || event->type == FocusOut) && event->xany.window == method.window)
        follow_window_focus(&event->xfocus);
    if (!is_key || (event->xany.window == method.relay ? take_answer(event) : offer_key(event)))
        return filter_in_xlib(event, window);
    event->type = 0; /* no kind of event */
    return True;
}

bool lt_input_method_init_glfw(void) {
    /* Without a UTF-8 locale, Xlib drops typed hanzi. */
    if (!setlocale(LC_CTYPE, "") || strcmp(nl_langinfo(CODESET), "UTF-8") != 0 || !XSupportsLocale())
        setlocale(LC_CTYPE, "C.UTF-8");
    const char *variable = getenv("XMODIFIERS");
    if (!variable) return glfwInit();
    char *chosen = lt_copy_text(variable, strlen(variable));
    setenv("XMODIFIERS", "@im=none", true);
    bool is_ready = glfwInit();
    setenv("XMODIFIERS", chosen, true);
    XSetLocaleModifiers("");
    free(chosen);
    return is_ready;
}

void lt_input_method_attach(lt_devices *devices, GLFWwindow *window) {
    if (!getenv("XMODIFIERS")) return;
    method.devices = devices;
    method.display = glfwGetX11Display();
    method.window = glfwGetX11Window(window);
    method.relay =
        XCreateWindow(method.display, method.window, 0, 0, 1, 1, 0, 0, InputOnly, nullptr, 0, nullptr);
    method.is_window_focused = glfwGetWindowAttrib(window, GLFW_FOCUSED);
}

void lt_input_method_detach(void) {
    if (method.context) XDestroyIC(method.context);
    if (method.connection) XCloseIM(method.connection);
    memset(&method, 0, sizeof method);
}

/* It sends one answer at a time, so without this, typing would be no faster than the frames. */
void lt_input_method_collect(void) {
    while (method.awaited.type && lt_clock_now() < method.last_traffic_at + usual_answer_seconds)
        glfwWaitEventsTimeout(usual_answer_seconds);
    if (method.quiet_frames < PATIENCE_FRAMES) method.quiet_frames++;
}

void lt_input_method_follow(lt_text_focus focus) {
    if (!method.display) return;
    lt_text_focus old = method.focus;
    method.focus = focus;
    /* Losing the focus ends a composition, so that it cannot land in another field. */
    if (focus.field != old.field) focus_context(false);
    if (!focus.field) return;
    if (focus.field != old.field) connect_if_needed();
    focus_context(wants_text());
    /* Xlib waits for this to be acknowledged, and would shuffle any answers to keys that came meanwhile. */
    if (!lt_box_equal(focus.caret, method.sent_caret) && !owes_answers()) send_caret();
}
