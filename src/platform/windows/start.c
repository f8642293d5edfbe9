// Before `main`: every stream carries bytes as they are, and the console takes them as UTF-8.
#include "platform/windows/win32.h"

#include <fcntl.h>
#include <io.h>

static UINT usual_code_page; // the console outlives us

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(usual_code_page);
}

__attribute__((constructor)) static void start(void) {
    _fmode = O_BINARY;
    for (int stream = 0; stream <= 2; stream++) {
        setmode(stream, O_BINARY);
    }
    usual_code_page = GetConsoleOutputCP();
    if (usual_code_page && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_console);
    }
}
