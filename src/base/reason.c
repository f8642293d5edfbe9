#include "base/reason.h"

#include "base/text.h"

void reason_set_list(reason *why, const char *format, va_list arguments) {
    if (!why) {
        return;
    }
    char raw[2 * sizeof why->text];
    vsnprintf(raw, sizeof raw, format, arguments);
    text_printable(why->text, sizeof why->text, raw);
}

void reason_set(reason *why, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    reason_set_list(why, format, arguments);
    va_end(arguments);
}
