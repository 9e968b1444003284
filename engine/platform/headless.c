#include "platform/headless.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

struct lt_headless {
    EGLDisplay display;
    EGLContext context;
};

static bool open_device(lt_headless *headless, EGLDeviceEXT device) {
    static const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                                        3,
                                        EGL_CONTEXT_MINOR_VERSION,
                                        3,
                                        EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                        EGL_NONE};
    headless->display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
    if (!eglInitialize(headless->display, nullptr, nullptr)) return false;
    eglBindAPI(EGL_OPENGL_API);
    headless->context = eglCreateContext(headless->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (headless->context &&
        eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->context))
        return true;
    eglTerminate(headless->display);
    return false;
}

lt_headless *lt_headless_open(lt_error *error) {
    EGLDeviceEXT devices[16];
    EGLint count = 0;
    PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    if (query_devices) query_devices(LT_COUNT(devices), devices, &count);
    lt_headless *headless = LT_NEW(lt_headless);
    for (EGLint i = 0; i < count; i++)
        if (open_device(headless, devices[i])) return headless;
    free(headless);
    lt_fail(
        error,
        "no EGL device offers OpenGL 3.3; install a graphics driver, or libegl-mesa0 and libgl1-mesa-dri");
    return nullptr;
}

void lt_headless_close(lt_headless *headless) {
    if (!headless) return;
    eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(headless->display, headless->context);
    eglTerminate(headless->display);
    eglReleaseThread();
    free(headless);
}

lt_gl_function lt_headless_gl_function(const char *name) {
    return eglGetProcAddress(name);
}
