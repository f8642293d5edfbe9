// The terminal that the program was started from, and its job control.
#pragma once

#include "base/base.h"

#include <stdio.h>

bool console_is_terminal(FILE *stream);
// Whether both standard input and standard output are one.
bool console_is_interactive(void);
bool console_has_desktop(void); // on which a window might open instead
// Takes the user's character set for this thread alone, since others may be running.
void console_adopt_locale(void);
void console_drop_locale(void);
bool console_speaks_utf8(void);        // by the locale that has been adopted
const char *console_locale_name(void); // as the environment gives it, installed or not; may be ""
bool console_is_linux_vt(void);        // the kernel's own console
bool console_is_gnu_screen(void);
bool console_size(int *columns, int *rows);

// Makes Ctrl-S and Ctrl-Q ordinary keys.
bool console_disable_flow_control(void);
void console_discard_input(void);

typedef enum { CONSOLE_QUIET, CONSOLE_READABLE, CONSOLE_GONE } console_state;
// Also returns when a caught signal is waiting.
console_state console_wait(int most_ms);
// Gives the count of bytes, which may be 0, or -1 once no more can come.
int console_read(void *bytes, size_t room);

// Queues changes of size, Ctrl-Z and Ctrl-\ for signals_next.
void console_catch_signals(void);
void console_release_signals(void);
bool console_asks_to_suspend(int signal_number);
// Hands the terminal to the shell, and returns when the program is continued.
void console_suspend(void);
