// A console's Ctrl-C and close button, as the signals that they are elsewhere.
#include "platform/signals.h"

#include "platform/windows/win32.h"

#include <stdatomic.h>

static atomic_int waiting;

// On a thread of its own. Unless it was a key, the process ends as soon as this returns, so it
// waits while the main thread saves.
static BOOL WINAPI note(DWORD event) {
    waiting = event == CTRL_C_EVENT ? SIGINT : SIGTERM;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void signals_catch_stops(void) {
    SetConsoleCtrlHandler(note, TRUE);
}

bool signals_is_stop(int number) {
    return number == SIGINT || number == SIGTERM;
}

bool signals_is_interrupt(int number) {
    return number == SIGINT;
}

// They do already.
void signals_let_writes_fail(void) {
}

int signals_next(void) {
    return atomic_exchange(&waiting, 0);
}
