// Why something was refused, in words for the player. Functions that can meet bad input return
// false or NULL and fill one in; our own bugs are assertions instead.
#pragma once

#include "base/base.h"

#include <stdarg.h>

typedef struct {
    char text[512];
} reason;

// The text is made safe to print, since it often quotes the input. `why` may be NULL, and its
// present text may be one of the arguments.
PRINTF_LIKE(2) void reason_set(reason *why, const char *format, ...);
void reason_set_list(reason *why, const char *format, va_list arguments);

// `return REFUSE(why, "No place is called %s.", name);`
// A macro, so that the compiler and the analyser can see that it is false.
#define REFUSE(...) (reason_set(__VA_ARGS__), false)
