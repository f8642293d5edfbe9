#include "platform/desktop.h"

#include "platform/windows/win32.h"

// There is one desktop, which is never lost, and only its owner can destroy a window.
struct desktop {
    char nothing;
};

desktop *desktop_open(const char *driver) {
    static desktop only;
    (void)driver;
    return &only;
}

void desktop_close(desktop *self) {
    (void)self;
}

double desktop_density(desktop *self) {
    (void)self;
    return (double)GetDpiForSystem() / USER_DEFAULT_SCREEN_DPI;
}

bool desktop_lost_window(desktop *self) {
    (void)self;
    return false;
}

void desktop_overlook_errors(void) {
}

void desktop_on_loss(void (*handler)(void)) {
    (void)handler;
}

void desktop_alert(const char *text) {
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxA(NULL, text, "Starjar", MB_OK | MB_ICONERROR);
    }
}
