#include "base/long_text.h"

#include "base/memory.h"

#include <stdarg.h>

// Gives the place of `count` more bytes.
static char *lengthen(long_text *self, size_t count) {
    self->length += count;
    if (self->length >= self->room) {
        self->room = 2 * self->length + 1;
        self->text = memory_resize(self->text, self->room);
    }
    self->text[self->length] = '\0';
    return self->text + self->length - count;
}

void long_text_add(long_text *self, const void *bytes, size_t count) {
    memcpy(lengthen(self, count), bytes, count);
}

void long_text_print(long_text *self, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
    vsnprintf(lengthen(self, count), count + 1, format, again);
    va_end(again);
    va_end(arguments);
}
