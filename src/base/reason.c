#include "base/reason.h"

#include "base/text.h"

#include <stdarg.h>

void reason_set(reason *why, const char *format, ...) {
    if (!why) {
        return;
    }
    char raw[2 * sizeof why->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_printable(why->text, sizeof why->text, raw);
}
